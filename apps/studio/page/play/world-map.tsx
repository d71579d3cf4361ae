import { useEffect, useRef } from "react";
import { Card } from "../parts/controls.js";
import { counted } from "../parts/words.js";
import type { Situation } from "./game-text.js";

type Cell = readonly [x: number, y: number];

const [WIDTH, HEIGHT, ROOM_WIDTH, ROOM_HEIGHT] = [112, 60, 94, 40];
const LONGEST_NAME = 13;

/** A way that has no bearing leads to the right. */
function bearingOf(direction: string): Cell {
  const has = (word: RegExp) => Number(word.test(direction));
  const [x, y] = [has(/east/) - has(/west/), has(/south|^down/) - has(/north|^up/)];
  return x === 0 && y === 0 ? [1, 0] : [x, y];
}

/** Puts each room where its way points, or in the nearest free cell. */
function layOut(rooms: readonly string[], ways: Situation["map"]): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  const taken = new Set<string>();
  function put(room: string, [x, y]: Cell): void {
    if (cells.has(room)) return;
    const near = (reach: number) =>
      Array.from({ length: reach + 1 }, (_, down): Cell => [x + reach - down, y + down]);
    let cell: Cell | undefined;
    for (let reach = 0; !cell; reach++) cell = near(reach).find((one) => !taken.has(String(one)));
    cells.set(room, cell);
    taken.add(String(cell));
    for (const way of ways.filter((one) => one.room === room)) {
      const [east, south] = bearingOf(way.direction);
      if (way.to !== null) put(way.to, [cell[0] + east, cell[1] + south]);
    }
  }
  for (const room of rooms) put(room, [0, 0]);
  return cells;
}

export function WorldMap({ situation: { map, things, room: here, observation } }: { situation: Situation }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector(".here")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [here]);
  // The agent keeps no map of a game that gives facts.
  if (observation.facts) return null;
  const rooms = [...map.map(({ room }) => room), ...things.flatMap(({ room }) => room ?? []), here];
  const cells = layOut([...new Set(rooms)], map);
  const centre = (room: string): Cell => [
    (cells.get(room)?.[0] ?? 0) * WIDTH,
    (cells.get(room)?.[1] ?? 0) * HEIGHT,
  ];
  const extent = (axis: 0 | 1, margin: number) => {
    const places = [...cells.keys()].map((room) => centre(room)[axis]);
    return [Math.min(...places) - margin, Math.max(...places) - Math.min(...places) + 2 * margin] as const;
  };
  const [[left, width], [top, height]] = [extent(0, WIDTH * 0.6), extent(1, HEIGHT * 0.62)];
  return (
    <Card title="Map" className="low">
      <div className="map" ref={box}>
        <svg
          viewBox={`${left} ${top} ${width} ${height}`}
          style={{ minWidth: width * 0.8, minHeight: height * 0.8, maxWidth: width * 1.2 }}
          role="img"
        >
          <title>{`Rooms seen: ${[...cells.keys()].join(", ")}`}</title>
          {map.map(({ room, direction, to }) => {
            const [[x, y], [east, south]] = [centre(room), bearingOf(direction)];
            const [endX, endY] =
              to === null ? [x + east * WIDTH * 0.58, y + south * HEIGHT * 0.6] : centre(to);
            return (
              <line
                key={`${room} ${direction}`}
                x1={x}
                y1={y}
                x2={endX}
                y2={endY}
                className={to === null ? "untried" : ""}
              />
            );
          })}
          {[...cells.keys()].map((room) => {
            const inside = things
              .filter((thing) => thing.room === room && !thing.held)
              .map(({ name }) => name);
            return (
              <g key={room} transform={`translate(${centre(room)})`} className={room === here ? "here" : ""}>
                <title>{`${room}: ${inside.join(", ")}`}</title>
                <rect
                  x={-ROOM_WIDTH / 2}
                  y={-ROOM_HEIGHT / 2}
                  width={ROOM_WIDTH}
                  height={ROOM_HEIGHT}
                  rx={8}
                />
                <text y={-2}>
                  {room.length > LONGEST_NAME ? `${room.slice(0, LONGEST_NAME - 1)}…` : room || "here"}
                </text>
                <text y={12} className="count">
                  {counted(inside.length, "thing")}
                </text>
              </g>
            );
          })}
        </svg>
      </div>
    </Card>
  );
}
