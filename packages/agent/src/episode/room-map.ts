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

export const isDirection = (name: string): boolean => OPPOSITE.has(name);

/** A way from the current room: how many commands it takes, and the first of them. */
export interface Route {
  readonly steps: number;
  readonly command: string;
}

/** The way through an exit that has not been taken. `name` is its direction, or the place that it names. */
export interface Frontier extends Route {
  readonly name: string;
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
  readonly rooms = new Map<string, Map<string, Passage>>();
  /** Where each exit that names a place leads. That is the same from every room. */
  private readonly places = new Map<string, string>();
  private here = "";
  private commands: ReadonlySet<string> = new Set();
  private routes: { rooms: Map<string, Route>; frontier: Frontier[] } | null = null;

  /** `command` led to the room, whose admissible commands are `commands`. */
  update(room: string, exits: Percept["exits"], commands: ReadonlySet<string>, command: string | null): void {
    const used = [...(this.rooms.get(this.here)?.values() ?? [])].find(
      ({ exit }) => this.commandFor(exit) === command,
    );
    const passages = this.rooms.get(room) ?? new Map<string, Passage>();
    this.rooms.set(room, passages);
    if (used && room === this.here) used.stuck = true;
    const before = this.commands;
    this.commands = commands;
    for (const exit of exits) {
      if (exit.door !== null) this.doors.add(exit.door);
      const known = passages.get(exit.direction);
      const way = this.commandFor(exit);
      const opened =
        way !== null &&
        (way !== (known && this.commandFor(known.exit)) || (room === this.here && !before.has(way)));
      passages.set(exit.direction, {
        exit,
        to: known?.to ?? null,
        stuck: way === null || (!opened && (known?.stuck ?? false)),
        barred: false,
      });
    }
    if (used && room !== this.here) this.connect(used, room);
    this.here = room;
    this.routes = null;
  }

  private connect(used: Passage, room: string): void {
    used.to = room;
    const opposite = OPPOSITE.get(used.exit.direction);
    const back = this.rooms.get(room)?.get(opposite ?? "");
    if (back) back.to ??= this.here;
    if (opposite === undefined) this.locate(used.exit.direction, room);
  }

  /** Notes the room of a place that an exit names. */
  locate(name: string, room: string): void {
    this.places.set(name, room);
  }

  /** Lets the ways that were refused be tried again, since something has changed. */
  retry(): void {
    for (const passages of this.rooms.values())
      for (const passage of passages.values()) passage.stuck &&= passage.exit.command === null;
  }

  /** Keeps routes off the ways out of this room that these commands take. */
  bar(commands: ReadonlySet<string>): void {
    for (const passage of this.rooms.get(this.here)?.values() ?? [])
      passage.barred = commands.has(this.commandFor(passage.exit) ?? "");
    this.routes = null;
  }

  /** Where a way leads, if it has been taken or the text has named a room that was seen. */
  destinationOf({ exit, to }: Pick<Passage, "exit" | "to">): string | null {
    return (
      to ?? this.places.get(exit.direction) ?? (this.rooms.has(exit.to ?? "\n") ? (exit.to as string) : null)
    );
  }

  /** The shortest known way to another room. */
  routeTo(room: string): Route | null {
    return this.search().rooms.get(room) ?? null;
  }

  /** The exits that have not been taken, nearest first. */
  get frontier(): readonly Frontier[] {
    return this.search().frontier;
  }

  /** What takes or opens a way out of this room. A game may withhold it for a turn, as when it asks a question. */
  commandFor(exit: Exit): string | null {
    const command = exit.command ?? `open ${exit.door}`;
    return this.commands.has(command) ? command : null;
  }

  private search(): NonNullable<RoomMap["routes"]> {
    if (this.routes) return this.routes;
    const rooms = new Map<string, Route>();
    const frontier = new Map<unknown, Frontier>();
    const queue: [string, Route | null][] = [[this.here, null]];
    for (const [room, route] of queue) {
      for (const passage of this.rooms.get(room)?.values() ?? []) {
        const { exit, stuck, barred } = passage;
        const to = this.destinationOf(passage);
        const key = isDirection(exit.direction) ? passage : exit.direction;
        if (stuck || barred || to === this.here || (to === null ? frontier.has(key) : rooms.has(to)))
          continue;
        const command = route?.command ?? this.commandFor(exit);
        if (command === null) continue;
        const next = {
          steps: (route?.steps ?? 0) + (exit.command === null && passage.to === null ? 2 : 1),
          command,
        };
        if (to === null) frontier.set(key, { ...next, name: exit.direction });
        else {
          rooms.set(to, next);
          queue.push([to, next]);
        }
      }
    }
    this.routes = { rooms, frontier: [...frontier.values()].sort((one, other) => one.steps - other.steps) };
    return this.routes;
  }
}
