import {
  type Atom,
  compare,
  holds,
  integer,
  type LearningTask,
  type Literal,
  not,
  type Term,
} from "@explorer/core";
import { type Bits, type Counts, difference, type ExampleSets } from "./examples.js";

/** `index` is a place in the task's predicates or, for a comparison, in its measures. */
export type Test =
  | { readonly kind: "holds" | "not"; readonly index: number }
  | { readonly kind: "<=" | ">"; readonly index: number; readonly threshold: number };

/** A test that a body may make, with the examples that pass it. */
export interface Condition extends Counts {
  readonly test: Test;
  readonly set: Bits;
}

const MAX_PREDICATES = 1000;
const MAX_THRESHOLDS = 48;

/** The conditions worth trying. `restricted` is set if some were left out that might have been useful. */
export function conditionsOf(
  task: LearningTask,
  sets: ExampleSets,
  negation: boolean,
): { conditions: Condition[]; restricted: boolean } {
  const total = sets.count(sets.all);
  const make = (test: Test, set: Bits): Condition => ({ test, set, ...sets.count(set) });
  const occurring = occurrences(task, total);
  const plain = occurring
    .toSorted((left, right) => right.contrast - left.contrast)
    .slice(0, MAX_PREDICATES)
    .sort((left, right) => left.index - right.index)
    .map(({ index, places }) => make({ kind: "holds", index }, sets.of(places)));
  let restricted = plain.length < occurring.length;
  const conditions = [...plain];

  const measures = task.measures ?? [];
  const allowed = Math.min(MAX_THRESHOLDS, Math.ceil(MAX_PREDICATES / measures.length));
  for (const index of measures.keys()) {
    const levels = levelsOf(task, index);
    for (const kind of ["<=", ">"] as const) {
      const ordered = kind === "<=" ? levels : levels.toReversed();
      const cuts = cutsOf(ordered);
      restricted ||= cuts.length > allowed;
      let rest = sets.all;
      let taken = 0;
      for (const cut of evenly(cuts, allowed)) {
        rest = difference(rest, sets.of(ordered.slice(taken, cut + 1).flatMap(({ places }) => places)));
        taken = cut + 1;
        const [last, next] = [ordered[cut] as Level, ordered[cut + 1]];
        // Past the last level the test only asks for a value, and `<=` says that.
        if (!next && kind === ">") continue;
        const threshold = Math.floor((last.value + (next ?? last).value) / 2);
        conditions.push(make({ kind, index, threshold }, difference(sets.all, rest)));
      }
    }
  }
  if (negation) {
    for (const { test, set } of plain)
      conditions.push(make({ kind: "not", index: test.index }, difference(sets.all, set)));
  }
  const useful = conditions.filter(({ p, n }) => p > 0 && n < total.n);
  return { conditions: undominated(useful, sets), restricted };
}

/** Of conditions with equal sets the first stays, so a plain predicate is preferred to a negation. */
function undominated(conditions: readonly Condition[], sets: ExampleSets): Condition[] {
  return conditions.filter(
    (own, place) =>
      !conditions.some(
        (other, otherPlace) =>
          other.p >= own.p &&
          other.n <= own.n &&
          (otherPlace < place || other.p > own.p || other.n < own.n) &&
          sets.dominates(other.set, own.set),
      ),
  );
}

function occurrences(
  task: LearningTask,
  total: Counts,
): { index: number; places: number[]; contrast: number }[] {
  const found = task.predicates.map((_, index) => ({ index, places: [] as number[], lean: 0 }));
  task.examples.forEach(({ positive, weight = 1, holds }, place) => {
    for (const index of holds) {
      const entry = found[index];
      if (!entry || entry.places.at(-1) === place) continue;
      entry.places.push(place);
      entry.lean += weight * (positive ? total.n : -total.p);
    }
  });
  return found
    .filter(({ places }) => places.length > 0)
    .map(({ index, places, lean }) => ({ index, places, contrast: Math.abs(lean) }));
}

/** The examples that have one value of a measure. */
interface Level {
  readonly value: number;
  readonly places: number[];
  positive: boolean;
  negative: boolean;
}

function levelsOf(task: LearningTask, measure: number): Level[] {
  const levels = new Map<number, Level>();
  task.examples.forEach(({ positive, values }, place) => {
    const value = values?.[measure];
    if (value == null) return;
    const level = levels.get(value) ?? { value, places: [], positive: false, negative: false };
    levels.set(value, level);
    level.places.push(place);
    level[positive ? "positive" : "negative"] = true;
  });
  return [...levels.values()].sort((left, right) => left.value - right.value);
}

/** The levels after which a test may stop. Any other cut can move to gain a positive or lose a negative for free. */
function cutsOf(levels: readonly Level[]): number[] {
  return [...levels.keys()].filter(
    (place) => levels[place]?.positive && (levels[place + 1]?.negative ?? true),
  );
}

function evenly(items: readonly number[], count: number): readonly number[] {
  if (items.length <= count) return items;
  return Array.from(
    { length: count },
    (_, place) => items[Math.floor(((place + 0.5) * items.length) / count)] as number,
  );
}

/** A body for some tests: predicates, then measures with their comparisons, then negations. */
export function literalsOf(task: LearningTask, tests: readonly Test[]): Literal[] {
  const rank = ({ kind }: Test): number => (kind === "holds" ? 0 : kind === "not" ? 2 : 1);
  const sorted = tests.toSorted((left, right) => rank(left) - rank(right) || left.index - right.index);
  const bound = new Set<number>();
  return sorted.flatMap((test) => {
    if (!("threshold" in test))
      return [(test.kind === "not" ? not : holds)(task.predicates[test.index] as Atom)];
    const measure = task.measures?.[test.index] as Atom;
    const comparison = compare(measure.args.at(-1) as Term, test.kind, integer(test.threshold));
    if (bound.has(test.index)) return [comparison];
    bound.add(test.index);
    return [holds(measure), comparison];
  });
}
