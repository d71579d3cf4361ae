import { compare, holds, integer, type LearningTask, type Literal, not } from "@explorer/core";
import { countBelow } from "../rising.js";

/**
 * A task as flat arrays. A feature is a predicate, or one value of one measure: the predicates come first,
 * then for each measure "missing" and its values in rising order. One pass over some examples counts them all.
 */
export interface Dataset {
  readonly size: number;
  readonly predicateCount: number;
  readonly featureCount: number;
  /** Each example's weight, below zero for a negative example. */
  readonly weights: Int32Array;
  /** The features of example `e` are `features[starts[e]]` up to `features[starts[e + 1]]`. */
  readonly starts: Int32Array;
  readonly features: Int32Array;
  /** A bitset over the examples for each predicate, `words` words long. */
  readonly bits: Int32Array;
  readonly words: number;
  readonly measures: readonly Measure[];
}

export interface Measure {
  /** The feature of its lowest value. The one before it stands for a missing value. */
  readonly first: number;
  /** The distinct values, rising. */
  readonly levels: Int32Array;
  /** Each example's value; NaN, which fails every comparison, where it is missing. */
  readonly values: Float64Array;
}

/** One test in a rule's body. `place` is among the task's predicates or, for a comparison, its measures. */
export interface Condition {
  readonly test: "holds" | "not" | "<=" | ">";
  readonly place: number;
  readonly threshold: number;
}

export function compileTask(task: LearningTask): Dataset {
  const size = task.examples.length;
  const predicateCount = task.predicates.length;
  const words = (size + 31) >>> 5;
  let featureCount = predicateCount;
  const measures = (task.measures ?? []).map((_, place): Measure => {
    const measure = compileMeasure(task, place, featureCount + 1);
    featureCount += measure.levels.length + 1;
    return measure;
  });
  const data: Dataset = {
    size,
    predicateCount,
    featureCount,
    words,
    measures,
    weights: new Int32Array(size),
    starts: new Int32Array(size + 1),
    features: new Int32Array(task.examples.reduce((sum, e) => sum + e.holds.length, size * measures.length)),
    bits: new Int32Array(predicateCount * words),
  };
  task.examples.forEach((example, place) => {
    data.weights[place] = (example.positive ? 1 : -1) * (example.weight ?? 1);
    addFeatures(data, place, example.holds);
  });
  return data;
}

function addFeatures(data: Dataset, example: number, predicates: readonly number[]): void {
  const { bits, features, words, measures } = data;
  const bit = 1 << example;
  let end = data.starts[example] as number;
  for (let at = 0; at < predicates.length; at++) {
    const predicate = predicates[at] as number;
    const word = predicate * words + (example >>> 5);
    const before = bits[word] as number;
    // A predicate that is listed twice must count once.
    if (before & bit) continue;
    bits[word] = before | bit;
    features[end++] = predicate;
  }
  for (let at = 0; at < measures.length; at++) {
    const { first, levels, values } = measures[at] as Measure;
    const value = values[example] as number;
    features[end++] = first + (Number.isNaN(value) ? -1 : countBelow(levels, value));
  }
  data.starts[example + 1] = end;
}

function compileMeasure({ examples }: LearningTask, place: number, first: number): Measure {
  const values = new Float64Array(examples.length);
  const known = new Set<number>();
  for (let at = 0; at < examples.length; at++) {
    const value = examples[at]?.values?.[place] ?? null;
    values[at] = value ?? Number.NaN;
    if (value !== null) known.add(value);
  }
  return { first, values, levels: new Int32Array([...known]).sort() };
}

/** Those of `examples` that pass a condition. */
export function select(data: Dataset, examples: Int32Array, condition: Condition): Int32Array {
  const { test, place, threshold } = condition;
  const kept = new Int32Array(examples.length);
  let count = 0;
  if (test === "holds" || test === "not") {
    const { bits } = data;
    const offset = place * data.words;
    const wanted = test === "holds" ? 1 : 0;
    for (let at = 0; at < examples.length; at++) {
      const example = examples[at] as number;
      if ((((bits[offset + (example >>> 5)] as number) >>> example) & 1) === wanted) kept[count++] = example;
    }
  } else {
    const { values } = data.measures[place] as Measure;
    const below = test === "<=";
    for (let at = 0; at < examples.length; at++) {
      const value = values[examples[at] as number] as number;
      if (below ? value <= threshold : value > threshold) kept[count++] = examples[at] as number;
    }
  }
  return kept.subarray(0, count);
}

/** A rule's body. A measure's atom is written once, before the first comparison of it. */
export function literalsOf(task: LearningTask, conditions: readonly Condition[]): Literal[] {
  const bound = new Set<number>();
  return conditions.flatMap(({ test, place, threshold }) => {
    const compared = test === "<=" || test === ">";
    const subject = (compared ? task.measures : task.predicates)?.[place];
    if (!subject) throw new RangeError(`The task has no predicate or measure ${place}.`);
    if (!compared) return [test === "holds" ? holds(subject) : not(subject)];
    const comparison = subject.args.slice(-1).map((value) => compare(value, test, integer(threshold)));
    if (bound.has(place)) return comparison;
    bound.add(place);
    return [holds(subject), ...comparison];
  });
}
