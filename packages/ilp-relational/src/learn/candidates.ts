import type { Counts } from "./beam.js";
import { hashOf, without } from "./bits.js";
import type { Clause, ClauseFinder } from "./clauses.js";
import type { Examples } from "./examples.js";
import { TUNING } from "./tuning.js";

/** The bits that the labels of so many positives and negatives take. */
const entropy = (p: number, n: number): number =>
  p > 0 && n > 0 ? p * Math.log2((p + n) / p) + n * Math.log2((p + n) / n) : 0;

/**
 * A varied choice among the clauses that the search met, for a caller who orders rules by a measure of its own. Each
 * merit covers the positives in its own way, and they take turns.
 */
export function candidatesOf(
  met: readonly Clause[],
  chosen: readonly Clause[],
  finder: ClauseFinder,
  { positives, negatives, weigh }: Examples,
): Clause[] {
  const all = { want: positives, avoid: negatives };
  const odds = weigh(positives) / (weigh(negatives) || 1);
  const base = odds / (1 + odds);
  const gain = ({ p, n }: Counts): number => p * Math.log2(p / (p + n) / base || 1);
  const turns = [
    ({ p, n, size }: Counts) => p / (p + n + 2 * size),
    (counts: Counts) => gain(counts) - TUNING.literalBits * counts.size,
    (counts: Counts) => gain(counts) / counts.size ** 2,
    ({ p, n, size }: Counts) => p - (n * odds) / 2 - size,
  ].map((merit) => ({ merit, want: positives }));

  /** Without the conditions and exceptions that exclude examples no worse than the rest, as far as the labels show. */
  const pruned = (clause: Clause): Clause => {
    const { p, n, size } = finder.countsOf(clause, all);
    const loss = (wider: Counts): number =>
      wider.p * n >= p * wider.n
        ? 0
        : entropy(wider.p, wider.n) - entropy(p, n) - entropy(wider.p - p, wider.n - n);
    const saving = (wider: Counts): number => TUNING.evidenceBits * (size - wider.size) - loss(wider);
    const shorter = finder.generalise(clause, all, false).filter((other) => other.size < size);
    const best = finder.bestOf(shorter, all, saving);
    return best && saving(finder.countsOf(best, all)) > 0 ? pruned(best) : clause;
  };

  const found = new Map<number, Clause>();
  const taken = new Set(chosen.map(({ covered }) => hashOf(covered)));
  const add = (clause: Clause | null): void => {
    if (clause && !taken.has(hashOf(clause.covered)))
      found.set(hashOf(clause.covered), found.get(hashOf(clause.covered)) ?? clause);
  };
  add(finder.close([], all));
  let open = met.filter((clause) => gain(finder.countsOf(clause, all)) > 0);
  for (let turn = 0; turn < 2 * TUNING.candidates && found.size < TUNING.candidates; turn++) {
    const own = turns[turn % turns.length] as (typeof turns)[number];
    const useful = open.filter(({ covered }) => weigh(covered, own.want) > 0);
    const clause = finder.bestOf(useful, { want: own.want, avoid: negatives }, own.merit);
    // Once a merit has covered all that it can, it starts again with the clauses that are left.
    own.want = clause ? without(own.want, clause.covered) : positives;
    open = open.filter((other) => other !== clause);
    if (clause) add(pruned(clause));
  }
  return [...found.values()];
}
