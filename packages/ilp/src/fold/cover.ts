import type { Hypothesis } from "@explorer/core";
import type { Condition } from "./dataset.js";
import type { Candidate, Counts } from "./gain.js";

/** What covering needs of the examples, however sets of them are stored. */
export interface Examples<Set> {
  /** The negatives, and the positives that still need a rule. */
  open(): Counts & { readonly covered: Set };
  count(set: Set): Counts;
  select(set: Set, condition: Condition): Set;
  /** The condition of the highest gain, among those that keep `support` positives and exclude as many negatives. */
  best(set: Set, negation: boolean, support: number): Candidate | null;
  /** The positives of the set need no further rule. */
  setAside(set: Set): void;
}

export interface Search {
  readonly negation: boolean;
  readonly defaults: boolean;
  readonly support: number;
  readonly deadline: number;
}

interface Clause<Set> extends Counts {
  readonly conditions: readonly Condition[];
  /** The open examples that it covers. */
  readonly covered: Set;
}

/** A clause as it was grown. `stages[i]` is what it covered before condition `i` was added. */
interface Grown<Set> extends Clause<Set> {
  readonly stages: readonly Set[];
}

/** Positives dominate a default when it covers at most this many negatives for each of them. */
const DOMINANCE = 0.5;

/** With a minimum support, this many rejected rules in a row mean that only noise is left. */
const PATIENCE = 2;

/** Grows a rule, sets its positives aside, and starts on the next. */
export function cover<Set>(
  examples: Examples<Set>,
  search: Search,
): { bodies: (readonly Condition[])[]; stopReason: Hypothesis["stopReason"] } {
  const { support } = search;
  const bodies: (readonly Condition[])[] = [];
  let rejected = 0;
  while (examples.open().p >= support && (support === 1 || rejected < PATIENCE)) {
    const grown = grow(examples, search);
    if (!grown) return { bodies, stopReason: "time-limit" };
    const clause = simplify(examples, grown, support);
    const accepted = clause.p - clause.n >= support;
    if (accepted) bodies.push(clause.conditions);
    rejected = accepted ? 0 : rejected + 1;
    // A rejected rule's positives are set aside too, so that a contradiction never hides the rules after it.
    examples.setAside((accepted ? clause : grown).covered);
  }
  return { bodies, stopReason: "complete" };
}

/** Adds conditions until the rule is pure, is a good default, or cannot improve. Null at the time limit. */
function grow<Set>(examples: Examples<Set>, search: Search): Grown<Set> | null {
  const { support } = search;
  const open = examples.open();
  let clause: Grown<Set> = { conditions: [], stages: [], covered: open.covered, p: open.p, n: open.n };
  while (performance.now() < search.deadline) {
    const { p, n } = clause;
    if (n < support) return clause;
    const isDefault = search.defaults && p - n >= support;
    const best = examples.best(clause.covered, search.negation || isDefault, support);
    if (!best) return clause;
    // What marks out the negatives is better said as an exception, and a good default is not split up for nothing.
    if (isDefault && (best.test === "not" || (n <= DOMINANCE * p && best.p - best.n <= p - n))) return clause;
    const covered = examples.select(clause.covered, best);
    const stages = [...clause.stages, clause.covered];
    clause = { conditions: [...clause.conditions, best], stages, covered, p: best.p, n: best.n };
  }
  return null;
}

/** Drops the conditions that later ones made needless. The last was needed when it was added. */
function simplify<Set>(examples: Examples<Set>, grown: Grown<Set>, support: number): Clause<Set> {
  let clause: Clause<Set> = grown;
  for (let place = grown.conditions.length - 2; place >= 0; place--) {
    const conditions = clause.conditions.toSpliced(place, 1);
    const covered = conditions.slice(place).reduce(examples.select, grown.stages[place] as Set);
    const { p, n } = examples.count(covered);
    if (n - grown.n < support) clause = { conditions, covered, p, n };
  }
  return clause;
}
