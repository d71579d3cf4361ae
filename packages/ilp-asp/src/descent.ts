import { type Candidate, type Search, sizeOf } from "./candidates.js";
import { type Bits, difference } from "./examples.js";

function uncovered({ sets }: Search, rules: readonly Candidate[]): Bits {
  return rules.reduce((rest, { set }) => difference(rest, set), sets.all);
}

/** The description length: literals, plus the cost of the positives missed and the negatives covered. */
export function lengthOf(search: Search, rules: readonly Candidate[]): number {
  const { sets, errorCost } = search;
  const rest = sets.count(uncovered(search, rules));
  const errors = rest.p + sets.count(sets.all).n - rest.n;
  return rules.reduce((sum, rule) => sum + sizeOf(rule), errorCost * errors);
}

/** Adds, drops or swaps one rule at a time while that shortens the description. This is the answer if clingo runs out of budget. */
export function descend(
  search: Search,
  start: readonly Candidate[],
  pool: readonly Candidate[],
): Candidate[] {
  const { sets, errorCost } = search;
  /** The best rule to stand beside `others`: `own`, unless one saves more; none if none saves anything. */
  const best = (others: readonly Candidate[], own?: Candidate): Candidate | undefined => {
    const rest = uncovered(search, others);
    let [winner, most]: [Candidate | undefined, number] = [undefined, 0];
    for (const rule of own ? [own, ...pool] : pool) {
      const { p, n } = sets.count(rule.set, rest);
      const saving = errorCost * (p - n) - sizeOf(rule);
      if (saving > most) [winner, most] = [rule, saving];
    }
    return winner;
  };
  let rules = [...start];
  for (let changed = true; changed; ) {
    changed = false;
    for (const own of rules.toReversed()) {
      if (search.expired()) return rules;
      const others = rules.filter((rule) => rule !== own);
      const winner = best(others, own);
      if (winner === own) continue;
      rules = winner ? [...others, winner] : others;
      changed = true;
    }
    for (let added = best(rules); added && !search.expired(); added = best(rules)) {
      rules.push(added);
      changed = true;
    }
  }
  return rules;
}
