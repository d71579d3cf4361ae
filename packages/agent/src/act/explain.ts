import { type Atom, formatAtom } from "@explorer/core";
import type { Decision, Insight } from "../decision.js";
import type { Cause, Comparison, Origin, Reason, Reluctance } from "../reason.js";
import type { Action } from "../state/actions.js";
import { type Advice, byPreference, type Obstacle, preferenceFor } from "./player.js";
import type { Firing, Program, Solution } from "./program.js";
import { Prover } from "./proofs.js";
import { inWords } from "./words.js";

/** All that a decision was made from. */
export interface Grounds {
  readonly program: Program;
  readonly solution: Solution;
  readonly advice: Advice;
  readonly chosen: string;
  /** Set if the command leads to a place that the agent wants to see. */
  readonly looks?: "unseen" | "changed";
  /** Set if the agent took what it had tried least: the comparison that each command lost. */
  readonly passed?: ReadonlyMap<string, Comparison<Reluctance> | null>;
  /** What a command is to the rules. Undefined if the game does not admit it. */
  actionsOf(command: string): readonly Action[] | undefined;
  /** The next command towards an action, if there is one. */
  commandOf(action: Action): string | undefined;
  originOf(fact: Atom): Origin;
}

class Reasons {
  private readonly prover: Prover;

  constructor(private readonly grounds: Grounds) {
    this.prover = new Prover(grounds.program, grounds.solution, grounds.originOf);
  }

  of(command: string): Reason {
    const { chosen, actionsOf } = this.grounds;
    if (command === chosen) return { command, chosen, causes: this.ofChoice() };
    if (!actionsOf(command)) return { command, chosen, causes: [{ kind: "inadmissible" }] };
    return { command, chosen, causes: [...this.ofRules(command), ...this.ofFallback(command)] };
  }

  private ofChoice(): Cause[] {
    const { advice, chosen, looks, passed } = this.grounds;
    const looking: Cause[] = looks ? [{ kind: "looks", place: looks }] : [];
    if (advice.chosen) return [this.wanted(advice.chosen, chosen), ...looking];
    const [best] = this.blocked();
    const cause: Cause[] = best ? [{ kind: "stuck" }, ...this.setAside(best)] : [{ kind: "silent" }];
    const how: Cause[] = looks ? looking : [{ kind: "explores", explorer: !passed }];
    return [...cause, ...how, ...this.avoided(chosen)];
  }

  /** What the rules say of a command that was not given. */
  private ofRules(command: string): Cause[] {
    const { advice, chosen, actionsOf, commandOf } = this.grounds;
    const actions = actionsOf(command) ?? [];
    const isTwin = (one: string | undefined): boolean =>
      one !== undefined && one !== command && actions.some((action) => actionsOf(one)?.includes(action));
    const twin = actions.map(commandOf).find(isTwin);
    if (twin === undefined && advice.chosen && actions.includes(advice.chosen.action))
      return [this.wanted(advice.chosen, command), { kind: "later", after: chosen }];
    if (twin === chosen && advice.chosen) return [{ kind: "twin", of: twin }];
    const lead: Cause[] = twin === undefined ? [] : [{ kind: "twin", of: twin }];
    const serves = ({ action }: Firing): boolean => actions.includes(action) || commandOf(action) === command;
    const rival = advice.open.find(serves);
    if (rival && advice.chosen) {
      const [winner, loser] = [this.prover.derivationOf(advice.chosen), this.prover.derivationOf(rival)];
      const test = preferenceFor(advice.chosen, rival);
      return [...lead, this.wanted(rival, command), { kind: "outranked", test, winner, loser }];
    }
    const blocked = this.blocked().find(serves);
    if (blocked) return [...lead, ...this.setAside(blocked, command)];
    const failures = actions.flatMap((action) => this.prover.failuresOf(action));
    if (failures.length === 0) failures.push({ kind: "unmatched", action: actions[0]?.key ?? null });
    return [...lead, ...this.avoided(command), ...failures];
  }

  /** Why a command was not given where the rules left the choice to the agent. */
  private ofFallback(command: string): Cause[] {
    const { advice, looks, passed } = this.grounds;
    if (looks) return [{ kind: "looks", place: looks }];
    if (advice.chosen) return [];
    return [
      passed
        ? { kind: "passed", comparison: passed.get(command) ?? null }
        : { kind: "explores", explorer: true },
    ];
  }

  private blocked(): Firing[] {
    return [...this.grounds.advice.blocked.keys()].sort(byPreference);
  }

  private wanted(firing: Firing, command?: string): Cause {
    const towards = command !== undefined && !this.grounds.actionsOf(command)?.includes(firing.action);
    return { kind: "wanted", by: this.prover.derivationOf(firing), towards };
  }

  private setAside(firing: Firing, command?: string): Cause[] {
    const [obstacle, action] = [this.grounds.advice.blocked.get(firing) as Obstacle, firing.action.key];
    const wanted = this.wanted(firing, command);
    if (obstacle.kind === "avoided")
      return [wanted, { kind: "avoided", by: this.prover.derivationOf(obstacle.by) }];
    if (obstacle.kind === "waits") return [wanted, { kind: "waits", action, best: obstacle.best.action.key }];
    return [wanted, { ...obstacle, action }];
  }

  private avoided(command: string): Cause[] {
    const { advice, actionsOf } = this.grounds;
    const bars = (actionsOf(command) ?? []).flatMap((action) => advice.avoided.get(action) ?? []);
    return bars.slice(0, 1).map((bar) => ({ kind: "avoided", by: this.prover.derivationOf(bar) }));
  }
}

function insightInto({ solution, advice, commandOf }: Grounds): Insight {
  const firings = new Set([
    ...(advice.chosen ? [advice.chosen] : []),
    ...advice.open,
    ...advice.avoided.values(),
  ]);
  const best = [...firings].filter(
    (one, _, all) =>
      one === all.find((other) => other.action === one.action && other.rule.avoids === one.rule.avoids),
  );
  const ranking = best.map(({ action, rule }) => ({
    action: action.key,
    command: commandOf(action) ?? null,
    confidence: rule.confidence,
    rule: rule.text,
    line: rule.line,
    avoid: rule.avoids,
  }));
  return {
    room: "",
    things: [],
    map: [],
    facts: solution.given.map(formatAtom),
    derived: solution.derived.filter(({ predicate }) => !predicate.startsWith("_")).map(formatAtom),
    ranking,
  };
}

export type Explained = Required<Pick<Decision, "reasonFor" | "explanation" | "whyNot" | "insight">>;

export function explained(grounds: Grounds): Explained {
  const reasons = new Reasons(grounds);
  return {
    reasonFor: (command) => reasons.of(command),
    explanation: inWords(reasons.of(grounds.chosen)),
    whyNot: (command) => (command === grounds.chosen ? ["It was chosen."] : inWords(reasons.of(command))),
    insight: insightInto(grounds),
  };
}
