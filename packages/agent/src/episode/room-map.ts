import type { Exit, Percept } from "@explorer/core";

const OPPOSITE = new Map(
  [
    ["north", "south"],
    ["east", "west"],
    ["northeast", "southwest"],
    ["northwest", "southeast"],
    ["up", "down"],
  ].flatMap(([one = "", other = ""]): [string, string][] => [
    [one, other],
    [other, one],
  ]),
);

/** A way from the current room: how many commands it takes, and the first of them. */
export interface Route {
  readonly steps: number;
  readonly command: string;
}

interface Passage {
  exit: Exit;
  to: string | null;
  /** Tried without getting through. Cleared when the way opens or a new command for its door turns up. */
  stuck: boolean;
  /** The rules warned against it when the room was last seen. */
  barred: boolean;
}

/** The rooms seen in an episode, and the ways between them. */
export class RoomMap {
  readonly doors = new Set<string>();
  private readonly rooms = new Map<string, Map<string, Passage>>();
  private here = "";
  private commands: ReadonlySet<string> = new Set();
  private routes: { rooms: Map<string, Route>; unexplored: Route | null } | null = null;

  /** `command` led to the percept, whose admissible commands are `commands`. */
  update(percept: Percept, commands: ReadonlySet<string>, command: string | null): void {
    const used = [...(this.rooms.get(this.here)?.values() ?? [])].find(
      ({ exit }) => this.commandFor(exit) === command,
    );
    const passages = this.rooms.get(percept.room) ?? new Map<string, Passage>();
    this.rooms.set(percept.room, passages);
    if (used && percept.room === this.here) used.stuck = true;
    const before = this.commands;
    this.commands = commands;
    for (const exit of percept.exits) {
      if (exit.door !== null) this.doors.add(exit.door);
      const known = passages.get(exit.direction);
      const way = this.commandFor(exit);
      const opened =
        way !== null &&
        (way !== (known && this.commandFor(known.exit)) || (percept.room === this.here && !before.has(way)));
      passages.set(exit.direction, {
        exit,
        to: known?.to ?? null,
        stuck: way === null || (!opened && (known?.stuck ?? false)),
        barred: false,
      });
    }
    if (used && percept.room !== this.here) {
      used.to = percept.room;
      const back = passages.get(OPPOSITE.get(used.exit.direction) ?? "");
      if (back) back.to ??= this.here;
    }
    this.here = percept.room;
    this.routes = null;
  }

  /** Keeps routes off the ways out of this room that these commands take. */
  bar(commands: ReadonlySet<string>): void {
    for (const passage of this.rooms.get(this.here)?.values() ?? [])
      passage.barred = commands.has(this.commandFor(passage.exit) ?? "");
    this.routes = null;
  }

  /** The shortest known way to another room. */
  routeTo(room: string): Route | null {
    return this.search().rooms.get(room) ?? null;
  }

  /** The shortest way through an exit that has not been taken. */
  routeToUnexplored(): Route | null {
    return this.search().unexplored;
  }

  private commandFor(exit: Exit): string | null {
    const opening = `open ${exit.door}`;
    return exit.command ?? (this.commands.has(opening) ? opening : null);
  }

  private search(): NonNullable<RoomMap["routes"]> {
    if (this.routes) return this.routes;
    const rooms = new Map<string, Route>();
    let unexplored: Route | null = null;
    const queue: [string, Route | null][] = [[this.here, null]];
    for (const [room, route] of queue) {
      for (const { exit, to, stuck, barred } of this.rooms.get(room)?.values() ?? []) {
        const command = route?.command ?? this.commandFor(exit);
        if (stuck || barred || command === null || to === this.here) continue;
        const next = { steps: (route?.steps ?? 0) + (exit.command === null && to === null ? 2 : 1), command };
        if (to === null) {
          if (!unexplored || next.steps < unexplored.steps) unexplored = next;
        } else if (!rooms.has(to)) {
          rooms.set(to, next);
          queue.push([to, next]);
        }
      }
    }
    this.routes = { rooms, unexplored };
    return this.routes;
  }
}
