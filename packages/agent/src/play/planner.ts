import type { Action } from "@explorer/core";
import type { Intent } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { isDirection, type Route } from "../episode/room-map.js";
import { nounOf } from "../facts/texts.js";
import { matches } from "../vocabulary.js";
import type { KnowHow } from "./know-how.js";

/** The next step towards an action. */
export interface Plan {
  /** `search` and `make-room` leave the command to whoever follows the plan. */
  readonly means: "act" | "fetch" | "open" | "travel" | "search" | "make-room";
  readonly command: string | null;
  /** The moves that come before the action, as far as they are known. */
  readonly distance: number;
  /** The thing that is fetched, opened, gone to, searched for or made room for. */
  readonly object: string | null;
  /** Whether that thing is wanted in hand. */
  readonly fetching: boolean;
}

/** Why there is no plan. */
export type Obstacle = string;

const plan = (means: Plan["means"], route: Route | null, object: string | null, fetching = false): Plan => ({
  means,
  command: route?.command ?? null,
  distance: route?.steps ?? 0,
  object,
  fetching,
});

const atOnce = ({ command }: Action): Route => ({ command, steps: 0 });

/** Works back from an action, through what it needs, to a command that is admissible now. */
export class Planner {
  /** Actions that were not offered where they should have been: how often, and the progress made by then. */
  private readonly inVain = new Map<string, { times: number; progress: number }>();
  private indexed: { actions: readonly Action[]; bySubject: Map<string | undefined, Action[]> } | undefined;

  constructor(
    private readonly memory: EpisodeMemory,
    readonly knowHow: KnowHow,
  ) {}

  /** The admissible actions with this first argument. */
  actionsOn(name: string | undefined): readonly Action[] {
    const { actions } = this.memory.percept;
    if (this.indexed?.actions !== actions) {
      const bySubject = new Map<string | undefined, Action[]>();
      for (const action of actions) {
        const group = bySubject.get(action.args[0]);
        if (group) group.push(action);
        else bySubject.set(action.args[0], [action]);
      }
      this.indexed = { actions, bySubject };
    }
    return this.indexed.bySubject.get(name) ?? [];
  }

  /** The admissible actions that carry out an intent. */
  offersOf(intent: Intent): Action[] {
    const [first] = intent.args;
    return (first === undefined ? this.memory.percept.actions : this.actionsOn(first)).filter((action) =>
      matches(intent, action),
    );
  }

  picksUp(verb: string): boolean {
    return this.knowHow.isEmpty ? this.memory.mayPickUp(verb) : this.knowHow.does(verb, "take");
  }

  /** Fetches a tool that the verb needs, if one is lacking and may be had. */
  toolFor(verb: string): Plan | null {
    for (const noun of this.knowHow.needs(verb, "holding")) {
      if (this.memory.held.some(({ head }) => head === noun)) continue;
      const step = this.fetch(this.nearest([noun]) ?? noun);
      if (typeof step !== "string") return step;
    }
    return null;
  }

  /** The way to an action that is not admissible now. */
  approach(intent: Intent): Plan | Obstacle {
    const { memory, knowHow } = this;
    const { verb, args } = intent;
    const [first, second] = args;
    if (first !== undefined && memory.isMove(intent)) return this.leave(first);
    const place = args.find(
      (name) =>
        !memory.isMet(name) && (isDirection(name) || memory.map.rooms.has(name) || memory.verbs.has(name)),
    );
    if (place !== undefined) return `${place} is no thing`;
    if (first !== undefined && second === undefined && this.picksUp(verb)) return this.fetch(first, verb);
    const gone = args.find((name) => memory.isMet(name) && memory.isGone(name));
    if (gone !== undefined) return `the ${gone} is gone`;
    if (first !== undefined && second !== undefined) {
      if (knowHow.isEmpty && !memory.isHeld(first)) return `the ${first} is not in hand`;
      if (!this.mayAccept(second, verb)) return `"${verb}" does not go with the ${second}`;
    }
    const lacking = args.filter((name, place) => knowHow.needsInHand(verb, place) && !memory.isHeld(name));
    if (lacking[0] !== undefined) return this.fetch(lacking[0]);
    return this.toolFor(verb) ?? this.reach(intent);
  }

  /** Goes to where the action can be done, and opens what is shut there. */
  private reach(intent: Intent): Plan | Obstacle {
    const { memory } = this;
    const { verb, args } = intent;
    const nouns = this.knowHow.needs(verb, "near");
    const place = args.findLast((name) => !memory.isHeld(name)) ?? this.nearest(nouns) ?? nouns[0];
    const room = place === undefined ? (memory.whereOffered(verb) ?? null) : memory.roomOf(place);
    if (place === undefined && room === null) return "it has not been offered anywhere";
    const isForFixtures = !this.knowHow.isEmpty && args.length > 0 && !this.knowHow.needsInHand(verb, 0);
    if (place === undefined && isForFixtures && !memory.history(args[0] ?? "").offered.has(verb))
      return `"${verb}" does not go with the ${args[0]}`;
    const key = `${verb}\n${args.join("\n")}`;
    const progress = memory.tries.progress + memory.tries.deeds;
    const vain = this.inVain.get(key);
    const isHere = room === memory.percept.room;
    if (!isHere && vain && (vain.progress === progress || vain.times > 1)) return "it was not offered there";
    if (!isHere) return this.travel(place ?? null, room, false);
    const opening = this.actionsOn(place).find((action) => action.verb === "open");
    if (opening && args[0] !== place && !memory.tries.isSpent(opening))
      return plan("open", atOnce(opening), place ?? null);
    // A place that does not take a thing now never will. Other actions may be waiting for some change.
    const times = args.length > 1 && memory.isHeld(args[0]) ? 2 : args.length === 0 ? 0 : 1;
    this.giveUp(intent, times);
    return "it is not offered here";
  }

  /** Notes that an action cannot be done here, so that it is not come back for until there has been progress. */
  giveUp({ verb, args }: Intent, times: number): void {
    const key = `${verb}\n${args.join("\n")}`;
    const progress = this.memory.tries.progress + this.memory.tries.deeds;
    const vain = this.inVain.get(key);
    if (vain?.progress !== progress) this.inVain.set(key, { times: (vain?.times ?? 0) + times, progress });
  }

  private fetch(name: string, verb?: string): Plan | Obstacle {
    const { memory } = this;
    if (memory.isHeld(name)) return `the ${name} is in hand`;
    if (memory.isMet(name) && memory.isGone(name)) return `the ${name} is gone`;
    const history = memory.history(name);
    const isTaking = (one: string): boolean => (verb === undefined ? this.picksUp(one) : one === verb);
    const wasOffered = [...history.offered].some(isTaking);
    if (
      !wasOffered &&
      (history.portable === false || memory.map.doors.has(name) || memory.map.rooms.has(name))
    )
      return `the ${name} cannot be carried`;
    const isFull = memory.held.length >= this.knowHow.hands;
    if (isFull && memory.roomOf(name) === memory.percept.room) return plan("make-room", null, name, true);
    const takings = this.actionsOn(name).filter((action) => isTaking(action.verb));
    const taking = takings.find((action) => !memory.tries.isSpent(action)) ?? takings[0];
    if (taking && !memory.tries.isSpent(taking)) return plan("fetch", atOnce(taking), name, true);
    if (taking)
      return this.wasRefused(taking)
        ? plan("make-room", null, name, true)
        : `the ${name} cannot be picked up`;
    const room = memory.roomOf(name);
    const progress = memory.tries.progress + memory.tries.deeds;
    const vain = this.inVain.get(`\n${name}`);
    // Progress may free a hand, but it makes no fixture portable.
    const isFixture = vain !== undefined && !wasOffered && !memory.handsWereFull && !this.knowHow.isEmpty;
    if (room !== memory.percept.room)
      return vain?.progress === progress || isFixture
        ? `the ${name} could not be picked up`
        : this.travel(name, room, true);
    this.giveUp({ verb: "", args: [name] }, 0);
    const handsMayBeFull =
      memory.held.length > 0 && !memory.percept.actions.some((action) => isTaking(action.verb));
    return handsMayBeFull &&
      !memory.last?.released &&
      (wasOffered || memory.handsWereFull || this.knowHow.isEmpty)
      ? plan("make-room", null, name, true)
      : `the ${name} cannot be picked up`;
  }

  /** Whether the last command tried to pick something up, and nothing happened. */
  wasRefused({ command, verb, args }: Action): boolean {
    const { last } = this.memory;
    const failed =
      last?.action.command === command && !last.altered && !last.informed && last.held.length > 0;
    return failed && this.picksUp(verb) && args.length > 0 && !this.memory.isHeld(args[0]);
  }

  private travel(name: string | null, room: string | null, fetching: boolean): Plan | Obstacle {
    const { map } = this.memory;
    const route = room === null ? map.frontier.find((exit) => exit.name === name) : map.routeTo(room);
    if (room === null && !route && this.knowHow.chatter.has(nounOf(name ?? "")))
      return `the ${name} is no thing`;
    if (route) return plan("travel", route, name, fetching);
    return room === null && name !== null ? plan("search", null, name, fetching) : "no way there is known";
  }

  private leave(direction: string): Plan | Obstacle {
    const exit = this.memory.exits.find((one) => one.direction === direction);
    const command = exit && this.memory.map.commandFor(exit);
    const opening = this.actionsOn(exit?.door ?? "").find((action) => action.command === command);
    return opening && !this.memory.tries.isSpent(opening)
      ? plan("open", atOnce(opening), exit?.door ?? null)
      : "there is no such way from here";
  }

  /** Whether a thing may yet turn out to be a second argument of the verb. */
  private mayAccept(name: string, verb: string): boolean {
    const { memory, knowHow } = this;
    if (knowHow.needsInHand(verb, 1)) return true;
    if (!memory.percept.things.has(name)) return true;
    const { accepts, portable, offered, done } = memory.history(name);
    if (accepts.has(verb)) return true;
    if (
      memory.map.doors.has(name) ||
      (portable === true && (knowHow.isEmpty || knowHow.does(verb, "release")))
    )
      return false;
    return accepts.size === 0 || (offered.has("open") && !done.has("open"));
  }

  /** The nearest thing with one of these nouns. */
  private nearest(nouns: readonly string[]): string | undefined {
    const { memory } = this;
    const distance = (name: string): number => {
      const room = memory.roomOf(name);
      return room === memory.percept.room ? 0 : (memory.map.routeTo(room ?? "")?.steps ?? 1.5);
    };
    const known = [...memory.percept.things.values()].filter(
      ({ head, name }) => nouns.includes(head) && !memory.isGone(name),
    );
    return known.map(({ name }) => name).sort((one, other) => distance(one) - distance(other))[0];
  }
}
