import type { Condition } from "./conditions.js";
import { type Bits, type Counts, difference, type ExampleSets, intersection, keyOf } from "./examples.js";

/** A rule for the goal, with the examples that it covers. */
export interface Candidate extends Counts {
  readonly body: readonly Condition[];
  readonly set: Bits;
}

export interface Search {
  readonly sets: ExampleSets;
  readonly conditions: readonly Condition[];
  /** How many literals one misclassified example is worth. */
  readonly errorCost: number;
  /** True once the time limit has passed. */
  expired(): boolean;
}

/** Budgets count work and not time, so that a result does not depend on the machine. */
const ENUMERATION = { tries: 60_000, words: 4_000_000, rules: 3_000 };
const BEAM = { width: 6, depth: 8, rounds: 60, kept: 6, patience: 2, cautions: [1, 16] };

/** The head counts as a literal. */
export function sizeOf({ body }: Candidate): number {
  return body.length + 1;
}

export function candidateOf(sets: ExampleSets, body: readonly Condition[]): Candidate {
  const set = body.reduce((covered, condition) => intersection(covered, condition.set), sets.all);
  return { body, set, ...sets.count(set) };
}

/** A rule must be right more often than wrong, and cover enough to pay for its literals. */
function isWorthwhile({ errorCost }: Search, rule: Candidate): boolean {
  return rule.p > rule.n && errorCost * rule.p > sizeOf(rule);
}

/** Without the rules that another, no longer one covers at least as well. Order is kept. */
function withoutDominated(sets: ExampleSets, rules: readonly Candidate[]): Candidate[] {
  const kept: Candidate[] = [];
  for (const rule of rules.toSorted((a, b) => sizeOf(a) - sizeOf(b) || b.p - a.p || a.n - b.n)) {
    const beaten = kept.some(({ p, n, set }) => p >= rule.p && n <= rule.n && sets.dominates(set, rule.set));
    if (!beaten) kept.push(rule);
  }
  const survivors = new Set(kept);
  return rules.filter((rule) => survivors.delete(rule));
}

/** Every rule that a shortest hypothesis could need, shortest first; null if there are too many to list. */
export function enumerate(search: Search): Candidate[] | null {
  const { sets, conditions, errorCost } = search;
  let tries = Math.min(ENUMERATION.tries, ENUMERATION.words / sets.all.length);
  let level = [candidateOf(sets, [])];
  const found: Candidate[] = [];
  const seen = new Set<string>();
  while (level.length > 0) {
    found.push(...level.filter((rule) => isWorthwhile(search, rule)));
    // No refinement of a rule can beat a shorter one that has all its positives and no negative.
    const pure = found.filter(({ n }) => n === 0);
    const open = level.filter(
      (rule) =>
        rule.n > 0 &&
        errorCost * rule.p > sizeOf(rule) + 1 &&
        !pure.some(({ p, set }) => p >= rule.p && sets.dominates(set, rule.set)),
    );
    tries -= open.length * conditions.length;
    if (tries < 0) return null;
    const next: Candidate[] = [];
    for (const rule of open) {
      if (search.expired() || seen.size > ENUMERATION.rules) return null;
      for (const condition of conditions) {
        const { p, n } = sets.count(rule.set, condition.set);
        if (n === rule.n || errorCost * p <= sizeOf(rule) + 1) continue;
        const set = intersection(rule.set, condition.set);
        const key = keyOf(set);
        if (!seen.has(key)) next.push({ body: [...rule.body, condition], set, p, n });
        seen.add(key);
      }
    }
    level = withoutDominated(sets, next);
  }
  return withoutDominated(sets, found);
}

/** A rule of the beam. Its counts and set leave out the positives that earlier rounds have dealt with. */
interface Scored extends Candidate {
  readonly gain: number;
}

/** The rules that a beam search by FOIL gain meets among the `open` examples. A negative counts `caution` times. */
function beam(search: Search, open: Bits, caution: number): Scored[] {
  const { sets, conditions, errorCost } = search;
  const total = sets.count(open);
  const prior = Math.log2(total.p / (total.p + caution * total.n));
  let level: Scored[] = [{ body: [], set: open, ...total, gain: 0 }];
  const met = [...level];
  for (let size = 2; size <= BEAM.depth + 1 && level.length > 0; size++) {
    const steps: (Counts & { rule: Scored; condition: Condition; gain: number })[] = [];
    for (const rule of level) {
      if (rule.n === 0 || search.expired()) continue;
      for (const condition of conditions) {
        const { p, n } = sets.count(rule.set, condition.set);
        if (errorCost * p <= size || p * rule.n <= rule.p * n) continue;
        steps.push({ rule, condition, p, n, gain: p * (Math.log2(p / (p + caution * n)) - prior) });
      }
    }
    const next = new Map<string, Scored>();
    for (const { rule, condition, ...scores } of steps.sort((left, right) => right.gain - left.gain)) {
      const set = intersection(rule.set, condition.set);
      const key = keyOf(set);
      if (!next.has(key)) next.set(key, { body: [...rule.body, condition], set, ...scores });
      if (next.size === BEAM.width) break;
    }
    level = [...next.values()];
    met.push(...level);
  }
  return met;
}

/**
 * Promising rules, for when they cannot all be listed. Each round of a covering searches among the positives that
 * earlier rounds left, and adds its best rule. `pool` has the runners-up too, the best of every round first.
 */
export function propose(search: Search): { coverings: Candidate[][]; pool: Candidate[] } {
  const { sets, errorCost } = search;
  const saving = (rule: Candidate): number => errorCost * (rule.p - rule.n) - sizeOf(rule);
  const inFull = (bodies: readonly (readonly Condition[])[]): Candidate[] =>
    bodies.map((body) => candidateOf(sets, body)).filter((rule) => isWorthwhile(search, rule));
  const ranks: (readonly Condition[])[][] = Array.from({ length: BEAM.kept }, () => []);
  const coverings = BEAM.cautions.map((caution) => {
    const bodies: (readonly Condition[])[] = [];
    let open = sets.all;
    for (let round = 0, failures = 0; round < BEAM.rounds && failures < BEAM.patience; round++) {
      if (sets.count(open).p === 0 || search.expired()) break;
      const byGain = beam(search, open, caution).sort((left, right) => right.gain - left.gain);
      const paying = byGain.filter((rule) => saving(rule) > 0);
      const bySaving = paying.toSorted((left, right) => saving(right) - saving(left));
      ranks.forEach((rank, place) => {
        for (const rule of [bySaving[place], paying[place]]) if (rule) rank.push(rule.body);
      });
      if (paying[0]) bodies.push(paying[0].body);
      failures = paying[0] ? 0 : failures + 1;
      // After a failure its positives are set aside too, so that a contradiction does not hide the rules after it.
      const done = ((paying[0] ?? byGain[0]) as Scored).set.slice().fill(0, sets.positiveWords);
      open = difference(open, done);
    }
    return inFull(bodies);
  });
  // A condition that was chosen early may be needless beside the later ones.
  const shortened = coverings.flat().flatMap(({ body }) => body.map((_, place) => body.toSpliced(place, 1)));
  const [first = [], ...rest] = ranks;
  return { coverings, pool: withoutDominated(sets, inFull([first, shortened, ...rest].flat())) };
}
