import type { Random } from "@explorer/core";
import type { Preference, Reluctance } from "../reason.js";
import type { Action } from "../state/actions.js";
import type { Constant } from "../state/facts.js";
import type { Moment } from "../state/state.js";
import { bestOf, type Criteria, compare, comparisonOf } from "./criteria.js";
import type { Firing } from "./program.js";

/** Why a firing was not followed. */
export type Obstacle =
  | { readonly kind: "avoided"; readonly by: Firing }
  | { readonly kind: "tried" | "unreachable" }
  | { readonly kind: "done"; readonly times: number }
  /** The `best` firing was done before, so the agent looks around first. */
  | { readonly kind: "waits"; readonly best: Firing };

/** What the rules say in a state, given what the episode has already tried there. */
export interface Advice {
  /** Absent when no rule can be followed. */
  readonly chosen?: Firing;
  /** The firings that could be followed, best first. */
  readonly open: readonly Firing[];
  readonly blocked: ReadonlyMap<Firing, Obstacle>;
  readonly avoided: ReadonlyMap<Action, Firing>;
  /** Whether the best of the rules has led back to this state. */
  readonly isLoop: boolean;
}

const PREFERENCES: Criteria<Preference, Firing> = [
  // Rounded, so that the last bit of a subtraction decides nothing.
  ["merit", ({ rule, handicap = 0 }) => Math.round(1e9 * (handicap - rule.confidence))],
  ["confidence", ({ rule }) => -rule.confidence],
  ["order", ({ rule }) => rule.rank],
  ["distance", ({ journey }) => journey?.distance ?? 0],
  ["tie", ({ action }) => action.order],
];

export const byPreference = (one: Firing, other: Firing): number =>
  compare(PREFERENCES, one, other) ||
  Number((one.journey?.target.text ?? "") > (other.journey?.target.text ?? "")) - 0.5;

/** What put the chosen firing before another open one. Only a journey under way overrules the preferences. */
export function preferenceFor(chosen: Firing, other: Firing): Preference {
  const { test = "tie", winner = 0, loser = 0 } = comparisonOf(PREFERENCES, chosen, other) ?? {};
  return winner > loser ? "journey" : test;
}

/** The memory of one episode: what was tried where, and the place that it is on its way to. */
export class Player {
  private readonly tries = new Map<number, Map<string, number>>();
  private readonly uses = new Map<string, number>();
  private target: Constant | undefined;

  constructor(private readonly patience: number) {}

  /** Actions that have one `meaning` are one choice under several names. */
  advise(state: Moment, firings: readonly Firing[], meaning = (action: Action): unknown => action): Advice {
    const bars = new Map<unknown, Firing>();
    const tried = this.tries.get(state.key);
    const avoided = new Map<Action, Firing>();
    const blocked = new Map<Firing, Obstacle>();
    const open: Firing[] = [];
    let isLoop = false;
    for (const firing of firings.toSorted(byPreference)) {
      const by = bars.get(meaning(firing.action));
      if (firing.rule.avoids) {
        bars.set(meaning(firing.action), by ?? firing);
        avoided.set(firing.action, avoided.get(firing.action) ?? firing);
      } else if (by) blocked.set(firing, { kind: "avoided", by });
      else if ((tried?.get(firing.action.command) ?? 0) < this.patience) open.push(firing);
      else {
        blocked.set(firing, { kind: "tried" });
        isLoop ||= open.length === 0;
      }
    }
    // Two rules that lead to two places would take turns for ever, so a journey is finished before another begins.
    const onward = open[0]?.journey && open.find(({ journey }) => journey && journey.target === this.target);
    return { chosen: onward ?? open[0], open, blocked, avoided, isLoop };
  }

  /** What counts against an action where no rule applies. It holds until the next `record`. */
  reluctance(state: Moment, { avoided }: Advice): Criteria<Reluctance, Action> {
    const tried = this.tries.get(state.key);
    const choices = new Set(state.choices);
    const counts: Criteria<Reluctance, Action> = [
      ["tries", ({ command }) => tried?.get(command) ?? 0],
      ["uses", ({ command }) => this.uses.get(command) ?? 0],
    ];
    // Twins may differ in ways that the facts do not show, so they get their turn once all else has had one.
    if (state.choices.every((action) => avoided.has(action) || tried?.has(action.command))) return counts;
    return [
      ["twin", (action) => Number(!choices.has(action))],
      ["avoided", (action) => Number(avoided.has(action))],
      ...counts,
    ];
  }

  /** Where no rule applies: what was tried least in this state, and then least in the episode. */
  explore(state: Moment, advice: Advice, random: Random): Action {
    const best = bestOf(this.reluctance(state, advice), state.actions);
    best.sort((one, other) => one.order - other.order);
    const verb = random.pick([...new Set(best.map((action) => action.verb))]);
    return random.pick(best.filter((action) => action.verb === verb));
  }

  record(state: Moment, command: string, firing?: Firing): void {
    const tried = this.tries.get(state.key) ?? new Map<string, number>();
    this.tries.set(state.key, tried.set(command, (tried.get(command) ?? 0) + 1));
    this.uses.set(command, (this.uses.get(command) ?? 0) + 1);
    this.target = firing?.journey?.target;
  }
}
