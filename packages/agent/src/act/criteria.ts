import type { Comparison } from "../reason.js";

/** Tests in the order in which they count, each with a measure of which less is better. Choices and their reasons share them. */
export type Criteria<Test, Item> = readonly (readonly [Test, (item: Item) => number])[];

/** Null if no test tells the two apart. */
export function comparisonOf<Test, Item>(
  criteria: Criteria<Test, Item>,
  winner: Item,
  loser: Item,
): Comparison<Test> | null {
  const [test, measure] = criteria.find(([, measure]) => measure(winner) !== measure(loser)) ?? [];
  return test && measure ? { test, winner: measure(winner), loser: measure(loser) } : null;
}

export function compare<Item>(criteria: Criteria<unknown, Item>, one: Item, other: Item): number {
  for (const [, measure] of criteria) {
    const difference = measure(one) - measure(other);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** The items that no other beats, in their order. */
export function bestOf<Item>(criteria: Criteria<unknown, Item>, items: readonly Item[]): Item[] {
  let best = [...items];
  for (const [, measure] of criteria) {
    const values = best.map(measure);
    const least = values.reduce((low, value) => Math.min(low, value), Number.POSITIVE_INFINITY);
    best = best.filter((_, place) => values[place] === least);
  }
  return best;
}
