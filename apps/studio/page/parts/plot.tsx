import { useEffect, useRef } from "react";

/** The plots that `draw` makes for the room that there is. They are drawn again when that or `draw` changes. */
export function Plots({ draw }: { draw(width: number, height: number): Element[] }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const place = box.current as Element;
    const observer = new ResizeObserver(() =>
      place.replaceChildren(...draw(place.clientWidth, place.clientHeight)),
    );
    observer.observe(place);
    return () => observer.disconnect();
  }, [draw]);
  return <div ref={box} className="plots" />;
}
