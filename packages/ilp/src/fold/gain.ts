import type { Condition, Dataset, Measure } from "./dataset.js";

/** The weights of the positive and the negative examples in some set. */
export interface Counts {
  p: number;
  n: number;
}

/** The counts of a set of examples, and of each feature in it: positives at `2 * feature`, negatives next. */
export interface Tally extends Counts {
  readonly byFeature: Float64Array;
}

export interface Candidate extends Condition, Counts {}

export function emptyTally(data: Dataset): Tally {
  return { p: 0, n: 0, byFeature: new Float64Array(2 * data.featureCount) };
}

/** Adds examples to a tally or, with a sign of -1, takes them out. */
export function addToTally(data: Dataset, tally: Tally, examples: Int32Array, sign: 1 | -1): void {
  const { weights, starts, features } = data;
  const { byFeature } = tally;
  for (let at = 0; at < examples.length; at++) {
    const example = examples[at] as number;
    const signed = weights[example] as number;
    const side = signed > 0 ? 0 : 1;
    const weight = sign * Math.abs(signed);
    if (side === 0) tally.p += weight;
    else tally.n += weight;
    for (let next = starts[example] as number, end = starts[example + 1] as number; next < end; next++) {
      const slot = 2 * (features[next] as number) + side;
      byFeature[slot] = (byFeature[slot] as number) + weight;
    }
  }
}

export function countsOf({ weights }: Dataset, examples: Int32Array): Counts {
  let p = 0;
  let n = 0;
  for (let at = 0; at < examples.length; at++) {
    const weight = weights[examples[at] as number] as number;
    if (weight > 0) p += weight;
    else n -= weight;
  }
  return { p, n };
}

/** Gains this close are a tie, whatever the rounding. */
const TIE = 1e-9;

/**
 * The condition with the highest FOIL gain, p1 * (log2(p1 / (p1 + n1)) - log2(p0 / (p0 + n0))), among those that
 * keep `support` positives and exclude as many negatives. A gain of zero will do, or parity could not be learned.
 * Ties go to a predicate, then a threshold, then a negated predicate, each in the task's order.
 */
export function bestCondition(
  data: Dataset,
  tally: Tally,
  negation: boolean,
  support: number,
): Candidate | null {
  const { p: p0, n: n0, byFeature } = tally;
  let best: Candidate | null = null;
  let bestGain = -2 * TIE;
  const consider = (test: Condition["test"], place: number, threshold: number, p: number, n: number) => {
    if (p < support || n0 - n < support) return;
    const lift = (p * (p0 + n0)) / (p0 * (p + n));
    // ln(x) <= x - 1 spares most of the logarithms.
    if (p * (lift - 1) * Math.LOG2E <= bestGain) return;
    const gain = p * Math.log2(lift);
    if (gain <= bestGain + TIE) return;
    bestGain = gain;
    best = { test, place, threshold, p, n };
  };
  for (let place = 0; place < data.predicateCount; place++) {
    const p = byFeature[2 * place] as number;
    if (p > 0) consider("holds", place, 0, p, byFeature[2 * place + 1] as number);
  }
  data.measures.forEach((measure, place) => {
    const knownP = p0 - (byFeature[2 * measure.first - 2] as number);
    const knownN = n0 - (byFeature[2 * measure.first - 1] as number);
    forEachCut(measure, byFeature, (threshold, p, n) => {
      consider("<=", place, threshold, p, n);
      consider(">", place, threshold, knownP - p, knownN - n);
    });
  });
  for (let place = 0; negation && place < data.predicateCount; place++) {
    const n = byFeature[2 * place + 1] as number;
    if (n > 0) consider("not", place, 0, p0 - (byFeature[2 * place] as number), n0 - n);
  }
  return best;
}

/** Visits the point midway between each two neighbouring values, with the counts up to it. */
function forEachCut(
  { first, levels }: Measure,
  byFeature: Float64Array,
  visit: (threshold: number, p: number, n: number) => void,
): void {
  let p = 0;
  let n = 0;
  let last = 0;
  for (let rank = 0; rank < levels.length; rank++) {
    const positives = byFeature[2 * (first + rank)] as number;
    const negatives = byFeature[2 * (first + rank) + 1] as number;
    if (positives + negatives === 0) continue;
    const level = levels[rank] as number;
    if (p + n > 0) visit(Math.floor((last + level) / 2), p, n);
    p += positives;
    n += negatives;
    last = level;
  }
  // The last cut separates the examples that have a value from those that have none.
  if (p + n > 0) visit(last, p, n);
}
