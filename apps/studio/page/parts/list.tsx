import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";

interface ListProps<Item> {
  label: string;
  items: readonly Item[];
  /** The place of the selected item, or -1. */
  selected: number;
  onSelect(item: Item, place: number): void;
  /** Follows a click, or Enter. */
  onOpen?(item: Item): void;
  /** A first guess at a row's height, in pixels. */
  rowHeight: number;
  children(item: Item, place: number): ReactNode;
}

/** A list of any length: only the rows in sight are drawn. It is one stop for Tab, and the arrows move in it. */
export function List<Item>({
  label,
  items,
  selected,
  onSelect,
  onOpen,
  rowHeight,
  children,
}: ListProps<Item>) {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 6,
    useFlushSync: false,
  });
  useEffect(() => {
    // What a choice brings up beside the list may take room from it. An observer also reports once at its start.
    const observer = new ResizeObserver(() => selected >= 0 && rows.scrollToIndex(selected));
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, [rows, selected]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && selected in items) onOpen?.(items[selected] as Item);
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity };
    const move = moves[event.key as keyof typeof moves];
    if (move === undefined || items.length === 0) return;
    event.preventDefault();
    const place = Math.max(0, Math.min(items.length - 1, selected + move));
    onSelect(items[place] as Item, place);
  }

  return (
    <div
      ref={box}
      className="list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={selected >= 0 ? `${id}${selected}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          // biome-ignore lint/a11y: the list has the focus, and takes the keys for its rows
          <div
            key={index}
            ref={rows.measureElement}
            id={`${id}${index}`}
            data-index={index}
            role="option"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ top: start }}
            onClick={() => {
              onSelect(items[index] as Item, index);
              onOpen?.(items[index] as Item);
            }}
          >
            {children(items[index] as Item, index)}
          </div>
        ))}
      </div>
    </div>
  );
}
