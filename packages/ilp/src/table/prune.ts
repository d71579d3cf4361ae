import {
  type ClassRule,
  type Clause,
  covered,
  type DecisionList,
  type Link,
  passing,
  rightRows,
  testsOf,
  uncovered,
} from "./clauses.js";
import type { Bits, Rows, Stakes } from "./rows.js";

/** The share of its description length that a condition must earn back. Chosen by cross-validation. */
const STRICTNESS = 0.7;

/** The cost rises in steps, so that the least useful conditions go first. */
const STEPS = [0.25, 0.5, 1, 1, 1, 1];

export interface Pruning {
  readonly rows: Rows;
  /** The rows of each class. */
  readonly classes: readonly Bits[];
  /** About how many conditions there are to choose from. */
  readonly choices: number;
  readonly support: number;
  /** Until then, conditions are also exchanged for better ones. */
  readonly refitUntil: number;
}

interface Pass extends Pruning {
  /** How many rows a condition must put right. */
  readonly cost: number;
  changed: boolean;
}

/**
 * Removes the rules, conditions and exceptions that do not pay for themselves. The price of a condition is high
 * on noisy data and nothing on data that the rules fit exactly.
 */
export function prune(pruning: Pruning, list: DecisionList): DecisionList {
  const { rows, classes } = pruning;
  const total = rows.count(rows.all);
  let pruned = list;
  for (const step of STEPS) {
    const errors = total - rows.count(rightRows(rows, classes, pruned));
    const pass = { ...pruning, cost: step * priceOf(pruning.choices, total, errors), changed: false };
    pruned = { ...pruned, rules: pruneRules(pass, pruned) };
    if (!pass.changed && (step === 1 || errors === 0)) break;
  }
  return pruned;
}

/**
 * How many rows a condition must put right, by minimum description length: naming it takes log(choices) bits,
 * and each error that need not be listed saves log(right / wrong).
 */
function priceOf(choices: number, total: number, errors: number): number {
  return (STRICTNESS * Math.log(choices + 1)) / Math.log(Math.max(2, (total - errors) / errors));
}

/** From the last rule to the first. A rule matters where none before it applies and those after it disagree. */
function pruneRules(pass: Pass, { rules, fallback }: DecisionList): ClassRule[] {
  const { rows, classes } = pass;
  const reached = reachedBy(
    rows,
    rows.all,
    rules.map(({ clause }) => clause),
  );
  let right = classes[fallback] as Bits;
  const kept: ClassRule[] = [];
  for (let place = rules.length - 1; place >= 0; place--) {
    const { label, clause: before } = rules[place] as ClassRule;
    const [own, reach] = [classes[label] as Bits, reached[place] as Bits];
    const good = rows.minus(rows.and(reach, own), right);
    const clause = pruneClause(pass, before, { good, bad: rows.minus(rows.and(reach, right), own) }, 0);
    if (!clause) continue;
    const taken = covered(rows, rows.all, clause);
    right = rows.or(rows.minus(right, taken), rows.and(taken, own));
    kept.unshift({ label, clause });
  }
  return kept;
}

/** For each clause, the rows of a set that those before it leave. */
function reachedBy(rows: Rows, set: Bits, clauses: readonly Clause[]): Bits[] {
  const reached = [set];
  for (const clause of clauses.slice(0, -1)) reached.push(uncovered(rows, reached.at(-1) as Bits, [clause]));
  return reached;
}

/** The clause without what does not pay, keeping `least` tests; null if the rest does not pay either. */
function pruneClause(pass: Pass, before: Clause, stakes: Stakes, least: number): Clause | null {
  const { rows, cost } = pass;
  const matter = rows.or(stakes.good, stakes.bad);
  const lead = (set: Bits) => rows.count(set, stakes.good) - rows.count(set, stakes.bad);
  let { tests, links } = before;
  for (const link of before.links) {
    const others = links.filter((other) => other !== link);
    const clauses = pruneHelper(pass, link, covered(rows, matter, { tests, links: others }), stakes);
    if (clauses.length === 0 && !link.negated) return null;
    links = clauses.length > 0 ? links.with(links.indexOf(link), { ...link, clauses }) : others;
  }
  const linked = covered(rows, matter, { tests: [], links });
  let worth = lead(passing(rows, linked, tests));
  for (let place = tests.length - 1; place >= 0; place--) {
    const others = tests.toSpliced(place, 1);
    const set = passing(rows, linked, others);
    const refit = performance.now() < pass.refitUntil;
    const best = refit ? rows.best(set, stakes, { negation: true, support: 1, byLead: true }) : null;
    const better = best && best.p - best.n >= worth + pass.support ? best : null;
    const reachable = better ? better.p - better.n : worth;
    if (others.length >= least && reachable - lead(set) <= cost) [tests, worth] = [others, lead(set)];
    else if (better) [tests, worth] = [tests.with(place, better), reachable];
    else continue;
    pass.changed = true;
  }
  const clause = { tests, links };
  if (worth > cost * testsOf(clause).length) return clause;
  pass.changed = true;
  return null;
}

/** `scope` is what the rest of the helper's rule covers. */
function pruneHelper(pass: Pass, { clauses, negated }: Link, scope: Bits, stakes: Stakes): Clause[] {
  const { rows } = pass;
  const [good, bad] = negated ? [stakes.bad, stakes.good] : [stakes.good, stakes.bad];
  const reached = reachedBy(rows, scope, clauses);
  let taken = rows.none;
  const kept: Clause[] = [];
  for (let place = clauses.length - 1; place >= 0; place--) {
    const own = rows.minus(reached[place] as Bits, taken);
    // An exception without a condition would cover as much as its default.
    const ownStakes = { good: rows.and(own, good), bad: rows.and(own, bad) };
    const clause = pruneClause(pass, clauses[place] as Clause, ownStakes, 1);
    if (!clause) continue;
    taken = rows.or(taken, covered(rows, scope, clause));
    kept.unshift(clause);
  }
  return kept;
}
