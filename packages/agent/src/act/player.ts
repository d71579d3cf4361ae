import type { Random } from "@explorer/core";
import type { Action } from "../state/actions.js";
import type { Constant } from "../state/facts.js";
import type { Moment } from "../state/state.js";
import type { Firing } from "./program.js";

/** Why a firing was not followed. */
export type Obstacle = { readonly kind: "avoided"; readonly by: Firing } | { readonly kind: "tried" };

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

const meritOf = ({ rule, handicap = 0 }: Firing): number => rule.confidence - handicap;

const byPreference = (one: Firing, other: Firing): number =>
  meritOf(other) - meritOf(one) ||
  one.rule.rank - other.rule.rank ||
  (one.journey?.distance ?? 0) - (other.journey?.distance ?? 0) ||
  one.action.order - other.action.order ||
  Number((one.journey?.target.text ?? "") > (other.journey?.target.text ?? "")) - 0.5;

/** The memory of one episode: what was tried where, and the place that it is on its way to. */
export class Player {
  private readonly tries = new Map<number, Map<string, number>>();
  private readonly uses = new Map<string, number>();
  private target: Constant | undefined;

  constructor(private readonly patience: number) {}

  advise(state: Moment, firings: readonly Firing[]): Advice {
    const tried = this.tries.get(state.key);
    const avoided = new Map<Action, Firing>();
    const blocked = new Map<Firing, Obstacle>();
    const open: Firing[] = [];
    let isLoop = false;
    for (const firing of firings.toSorted(byPreference)) {
      const by = avoided.get(firing.action);
      if (firing.rule.avoids) avoided.set(firing.action, by ?? firing);
      else if (by) blocked.set(firing, { kind: "avoided", by });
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

  /** Where no rule applies: what was tried least in this state, and then least in the episode. */
  explore(state: Moment, { avoided }: Advice, random: Random): Action {
    const tried = this.tries.get(state.key);
    const weight = ({ command }: Action): number =>
      (tried?.get(command) ?? 0) * 1e6 + (this.uses.get(command) ?? 0);
    const fresh = (actions: readonly Action[]): Action[] =>
      actions.filter(({ command }) => !tried?.has(command));
    const allowed = state.choices.filter((action) => !avoided.has(action));
    // Twins may differ in ways that the facts do not show, so they get their turn once all else has had one.
    const isStale = fresh(allowed).length === 0;
    const actions = isStale ? state.actions : allowed;
    const least = actions.reduce((low, action) => Math.min(low, weight(action)), Number.POSITIVE_INFINITY);
    const best = actions
      .filter((action) => weight(action) === least)
      .sort((one, other) => one.order - other.order);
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
