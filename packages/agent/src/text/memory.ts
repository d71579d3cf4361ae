import type { Observation } from "@explorer/core";
import { isAbout, isDenial } from "./names.js";
import { type Act, type Deed, GO, OPEN, OPPOSITES, type Scene, type Sight } from "./scene.js";

/** A command that was given, and what came of it. */
export interface Event extends Act {
  readonly room: string;
  readonly before: Scene;
  /** The feedback, without the room's description and the inventory. */
  readonly answer: string;
  readonly reward: number;
  readonly isExit: boolean;
  readonly moved: boolean;
  readonly changed: boolean;
  /** Whether the agent built the command itself. */
  readonly isComposed: boolean;
  /** Whether a command that the agent built had no effect, and was a mere guess or had an answer that does not tell of its thing. */
  readonly isRefused: boolean;
}

/** A room as it was last seen, after so many commands. */
export interface Visit {
  readonly scene: Scene;
  readonly turn: number;
}

/** Rooms, where their exits lead, and what had to be opened for a thing to be seen. */
export interface Chart {
  readonly rooms: ReadonlyMap<string, Visit>;
  readonly ways: ReadonlyMap<string, string>;
  readonly sources: ReadonlyMap<string, string>;
}

/** Simulators round their scores. */
const ROUNDING = 0.002;

export const wayOf = (room: string, direction: string): string => `${room}\n${direction}`;

export function answerIn({ feedback, description, inventory, objective }: Observation): string {
  return [description, inventory, objective]
    .reduce((rest, known) => rest.replace(known.trim(), ""), feedback)
    .trim();
}

/**
 * Whether a command that the agent built has changed the game. A game may also change by itself, so an answer
 * that leaves the command's thing out is a refusal if it `wasIdle`: given before, when nothing changed.
 */
export function hasChanged(
  before: Observation,
  after: Observation,
  { args: [thing] }: Deed,
  wasIdle: (answer: string) => boolean,
): boolean {
  if (after.description === before.description && after.inventory === before.inventory) return false;
  const answer = answerIn(after);
  if (isDenial(after.feedback)) return false;
  return thing === undefined || answer === "" || isAbout(after.feedback, thing) || !wasIdle(answer);
}

function namesWith(names: readonly string[], { things, exits }: Scene, room: string): readonly string[] {
  const all = new Set([...names, room, ...things]);
  for (const { named } of exits) if (named) all.add(named);
  return all.size > names.length ? [...all] : names;
}

/** All that one episode has shown. It never changes, so training can go on from any earlier one. */
export class Memory implements Chart {
  private constructor(
    readonly sight: Sight,
    readonly room: string,
    readonly rooms: ReadonlyMap<string, Visit>,
    readonly ways: ReadonlyMap<string, string>,
    readonly sources: ReadonlyMap<string, string>,
    readonly events: readonly Event[],
    /** Every thing and room that a command has named. The same array until there is a new one. */
    readonly names: readonly string[],
    /** What the game said before the first room. */
    readonly intro: string,
  ) {}

  static of(sight: Sight): Memory {
    const { scene } = sight;
    return new Memory(
      sight,
      scene.room,
      new Map([[scene.room, { scene, turn: 0 }]]),
      new Map(),
      new Map(),
      [],
      namesWith([], scene, scene.room),
      answerIn(sight.observation),
    );
  }

  get scene(): Scene {
    return this.sight.scene;
  }

  /** Whether the last command lost the game or cost points. Giving back what another deed with its thing had earned only undoes that. */
  get isHurt(): boolean {
    const last = this.events.at(-1);
    if (!last || this.sight.lost || last.reward >= 0) return this.sight.lost;
    const own = this.events.filter(({ args }) => args[0] === last.args[0]);
    const isUndone = ({ verb, reward }: Event): boolean =>
      verb !== last.verb && Math.abs(reward + last.reward) < ROUNDING;
    return !own.some(isUndone) || own.reduce((sum, { reward }) => sum + reward, 0) < -ROUNDING;
  }

  after(command: string, sight: Sight): Memory {
    const [before, { scene }] = [this.scene, sight];
    const exit = before.exits.find((one) => one.command === command);
    const trip = exit?.named;
    const hasLeft =
      scene.room !== before.room ||
      (trip !== undefined && !scene.exits.some((one) => one.command === command));
    const room = hasLeft && !sight.isOver ? (trip ?? scene.room) : this.room;
    const act = exit
      ? { command, verb: GO, args: [trip ?? exit.direction] }
      : (before.acts.find((one) => one.command === command) ?? { command, verb: command, args: [] });
    // The commands that the agent builds also change with what it has read.
    const changed = this.sight.isComposed
      ? hasChanged(this.sight.observation, sight.observation, act, (said) =>
          this.events.some((one) => !one.changed && one.answer === said),
        )
      : scene !== before;
    const isRefused =
      this.sight.isComposed &&
      !changed &&
      sight.score === this.sight.score &&
      (!this.sight.observation.admissibleCommands.includes(command) ||
        !isAbout(sight.observation.feedback, act.args[0] ?? "\0"));
    let answer: string | undefined;
    const event = {
      command,
      verb: act.verb,
      args: act.args,
      room: this.room,
      before,
      get answer(): string {
        answer ??= answerIn(sight.observation);
        return answer;
      },
      reward: sight.score - this.sight.score,
      isExit: exit !== undefined,
      moved: room !== this.room,
      changed,
      isComposed: this.sight.isComposed,
      isRefused,
    };
    const rooms = new Map(this.rooms).set(room, { scene, turn: this.events.length + 1 });
    // One place may have several names, whose exits all go when it is reached.
    for (const { named } of trip && hasLeft ? before.exits : [])
      if (named && scene.things.has(named) && !scene.exits.some((one) => one.named === named))
        rooms.set(named, { scene, turn: this.events.length + 1 });
    const ways = event.moved && !trip ? this.waysWith(exit?.direction ?? command, room, scene) : this.ways;
    const revealed =
      act.verb === OPEN ? [...scene.things].filter((thing) => !this.names.includes(thing)) : [];
    const sources = revealed.map((thing) => [thing, act.args[0] ?? ""] as const);
    return new Memory(
      sight,
      room,
      rooms,
      ways,
      sources.length > 0 ? new Map([...this.sources, ...sources]) : this.sources,
      [...this.events, event],
      scene !== before ? namesWith(this.names, scene, room) : this.names,
      this.intro,
    );
  }

  /** The way back is taken for granted until it is said or found to lead elsewhere. */
  private waysWith(direction: string, room: string, { exits }: Scene): Map<string, string> {
    const ways = new Map(this.ways).set(wayOf(this.room, direction), room);
    const back = OPPOSITES.get(direction);
    const { to = this.room } = exits.find((exit) => exit.direction === back) ?? {};
    if (back && to === this.room && !ways.has(wayOf(room, back))) ways.set(wayOf(room, back), this.room);
    return ways;
  }
}
