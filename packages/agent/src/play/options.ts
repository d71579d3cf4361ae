import type { Action } from "@explorer/core";
import type { EpisodeMemory } from "../episode/memory.js";
import type { Route } from "../episode/room-map.js";
import { matches } from "../vocabulary.js";
import type { Verdict, Wish } from "./policy.js";

/** The next command towards a wish, and how many commands come before the wished action itself. */
export interface Option {
  readonly wish: Wish;
  readonly command: string;
  readonly means: "act" | "open" | "travel" | "search" | "make-room";
  readonly distance: number;
}

/** Below this confidence a wish is a guess, and any warning outweighs it. */
export const SURE = 0.5;
/** The share of its confidence that a rule keeps, within an episode, for each thing that it has misplaced. */
const AFTER_MISS = 0.5;

/** The warning that overrules an action wished for with this confidence, if any. */
export function warningAgainst(
  action: Pick<Action, "verb" | "args">,
  confidence: number,
  verdict: Verdict,
): Wish | undefined {
  for (const warning of verdict.warnings)
    if (matches(warning, action) && (warning.confidence >= confidence || confidence < SURE)) return warning;
  return undefined;
}

/** Works out, for each wish, whether and how it can be pursued from here. */
export class Options {
  /** Pairs of a verb and a thing that were seen not to go together. */
  private readonly ruledOut = new Set<string>();

  /** Wishes that could not be met on the spot, and the progress made by then. They are not worth a second trip yet. */
  private readonly inVain = new Map<string, number>();
  /** How many things each rule has misplaced at each place. */
  private readonly misses = new Map<Wish["rule"], Map<string | undefined, number>>();

  constructor(private readonly memory: EpisodeMemory) {}

  /** Notes how the last choice went. A rule that has just misplaced one thing is trusted less with that place. */
  review(chosen: Option | null): void {
    const { last } = this.memory;
    if (chosen?.means !== "act" || !last?.released || last.reward > 0) return;
    const { rule, args } = chosen.wish;
    const places = this.misses.get(rule) ?? new Map();
    this.misses.set(rule, places.set(args[1], (places.get(args[1]) ?? 0) + 1));
  }

  list(verdict: Verdict): Option[] {
    const bySubject = new Map<string | undefined, Action[]>();
    for (const action of this.memory.percept.actions) {
      const group = bySubject.get(action.args[0]);
      if (group) group.push(action);
      else bySubject.set(action.args[0], [action]);
    }
    const options: Option[] = [];
    for (const derived of verdict.wishes) {
      const misses = this.misses.get(derived.rule)?.get(derived.args[1]) ?? 0;
      const wish =
        misses > 0 ? { ...derived, confidence: derived.confidence * AFTER_MISS ** misses } : derived;
      const candidates =
        wish.args.length === 0 ? this.memory.percept.actions : (bySubject.get(wish.args[0]) ?? []);
      const option = this.pursue(wish, candidates, verdict);
      if (option) options.push(option);
    }
    return options;
  }

  private pursue(wish: Wish, candidates: readonly Action[], verdict: Verdict): Option | null {
    // Learned rules about opening never saw a door: the map opens those when it needs to.
    if (wish.verb === "open" && wish.rule?.annotated && this.memory.map.doors.has(wish.args[0] ?? ""))
      return null;
    let admissible = false;
    let refused = false;
    for (const action of candidates) {
      if (!matches(wish, action)) continue;
      admissible = true;
      if (warningAgainst(action, wish.confidence, verdict)) continue;
      if (!this.memory.isSpent(action)) return { wish, command: action.command, means: "act", distance: 0 };
      refused ||= this.wasRefused(action);
    }
    if (admissible) return refused ? this.makeRoom(wish, verdict) : null;
    return warningAgainst(wish, wish.confidence, verdict) ? null : this.approach(wish, verdict);
  }

  private wasRefused({ command, args: [first] }: Action): boolean {
    const { last } = this.memory;
    return (
      last?.action.command === command &&
      !last.changed &&
      last.informed.length === 0 &&
      first !== undefined &&
      !last.inHand
    );
  }

  private approach(wish: Wish, verdict: Verdict): Option | null {
    const { memory } = this;
    const { 0: first, 1: second } = wish.args;
    if (first === undefined) return this.travel(wish, memory.whereOffered(wish.verb));
    const target = second ?? first;
    const { key } = wish;
    const thing = memory.percept.things.get(target);
    // Most wishes are for places that this house does not have.
    if (!thing && second !== undefined && !memory.map.routeToUnexplored()) return null;
    if (thing?.held || this.ruledOut.has(key) || memory.map.doors.has(target)) return null;
    if (!(second === undefined ? this.mayActOn(wish.verb, first) : this.mayApply(wish.verb, first, second)))
      return null;
    const room = thing?.room ?? null;
    if (room === null) {
      const route = memory.isTangible(target)
        ? null
        : (memory.map.routeToUnexplored() ?? (second === undefined ? this.routeToUnopened(verdict) : null));
      return route ? { wish, command: route.command, means: "search", distance: route.steps } : null;
    }
    if (room !== memory.percept.room)
      return this.inVain.get(key) === memory.progress ? null : this.travel(wish, room);
    this.inVain.set(key, memory.progress);
    const opening = this.openingOf(second);
    if (opening && !memory.isSpent(opening))
      return { wish, command: opening.command, means: "open", distance: 0 };
    const handsMayBeFull = second === undefined && !this.isOffered(wish.verb);
    if (handsMayBeFull && memory.held.length > 0)
      return memory.last?.released ? null : this.makeRoom(wish, verdict);
    if (!memory.history(first).offered.has(wish.verb) || second !== undefined) this.ruledOut.add(key);
    return null;
  }

  private openingOf(name: string | undefined): Action | undefined {
    return this.memory.percept.actions.find(({ verb, args }) => verb === "open" && args[0] === name);
  }

  private isOffered(verb: string): boolean {
    return this.memory.percept.actions.some((action) => action.verb === verb);
  }

  /** Where to look when no rule applies. Instructions that cannot be followed yet may need something that is shut away. */
  lookFurther(verdict: Verdict): Route | null {
    const unexplored = this.memory.map.routeToUnexplored();
    const unopened = this.memory.hasReadAnything ? this.routeToUnopened(verdict) : null;
    return unopened && (!unexplored || unopened.steps <= unexplored.steps) ? unopened : unexplored;
  }

  /** The way to the nearest thing that is still shut, or the command that opens it. */
  private routeToUnopened(verdict: Verdict): Route | null {
    const { memory } = this;
    const routes = [...memory.percept.things.values()].flatMap(({ name, room }): Route[] => {
      const { offered, done } = memory.history(name);
      if (room === null || !offered.has("open") || done.has("open") || memory.map.doors.has(name)) return [];
      const opening = { command: `open ${name}`, verb: "open", args: [name] };
      if (memory.isSpent(opening) || warningAgainst(opening, 0, verdict)) return [];
      const route = memory.commands.has(opening.command)
        ? { command: opening.command, steps: 0 }
        : memory.map.routeTo(room);
      return route ? [route] : [];
    });
    return routes.sort((one, other) => one.steps - other.steps)[0] ?? null;
  }

  private travel(wish: Wish, room: string | null): Option | null {
    const route = room === null ? null : this.memory.map.routeTo(room);
    return route ? { wish, command: route.command, means: "travel", distance: route.steps } : null;
  }

  /** Whether a verb may yet work on a thing that is not in hand. */
  private mayActOn(verb: string, name: string): boolean {
    const history = this.memory.history(name);
    if (history.done.has(verb) || this.memory.hasRead(name)) return false;
    return history.offered.has(verb) || (history.portable !== false && this.memory.mayPickUp(verb));
  }

  /** Whether a thing in hand may yet be applied to another. */
  private mayApply(verb: string, name: string, target: string): boolean {
    const { accepts, portable } = this.memory.history(target);
    const plausible = portable !== true && (accepts.has(verb) || accepts.size === 0);
    return plausible && this.memory.isHeld(name) && !this.memory.hasApplied(verb, name, target);
  }

  /** Puts down the thing that the rules want least, in case full hands are what stands in the way. */
  private makeRoom(wish: Wish, verdict: Verdict): Option | null {
    const { memory } = this;
    const [wanted = ""] = wish.args;
    if (wish.confidence < SURE || memory.history(wanted).portable === false || !memory.mayPickUp(wish.verb))
      return null;
    const pending = verdict.wishes.filter(
      ({ verb, args: [first = "", second], confidence }) =>
        confidence >= SURE &&
        (second === undefined ? verb === wish.verb : !memory.hasApplied(verb, first, second)),
    );
    const need = (name: string): number =>
      pending.filter(({ args }) => args.includes(name)).length +
      (memory.percept.things.get(name)?.named ? 0.5 : 0);
    // Only what is needed less may give way, so two things never keep replacing each other.
    const spare = memory.held.map(({ name }) => name).filter((name) => need(name) < need(wanted));
    for (const name of spare.sort((one, other) => need(one) - need(other))) {
      const ways = memory.percept.actions.filter(
        (action) => action.args[0] === name && !warningAgainst(action, 0, verdict),
      );
      const way = ways.find(({ verb }) => verb === "drop") ?? this.commonestPlacing(ways);
      if (way) return { wish, command: way.command, means: "make-room", distance: 0 };
    }
    return null;
  }

  /** Without `drop`, the verb that goes with the most furniture is the likeliest to put a thing down. */
  private commonestPlacing(ways: readonly Action[]): Action | undefined {
    const placings = ways.filter(
      ({ args: [, target] }) => target !== undefined && !this.memory.isHeld(target),
    );
    const count = (verb: string): number => placings.filter((action) => action.verb === verb).length;
    return placings.toSorted((one, other) => count(other.verb) - count(one.verb))[0];
  }
}
