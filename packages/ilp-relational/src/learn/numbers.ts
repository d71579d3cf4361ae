import { Comparison, type Database, type Relation } from "../engine/database.js";
import type { Meter } from "../engine/meter.js";
import { range } from "../engine/tuples.js";
import { type Bindings, rowsOf, type Sample, UNIT } from "./bindings.js";
import type { Language } from "./language.js";

export const isThreshold = (relation: Relation): relation is Comparison =>
  relation instanceof Comparison && relation.limit !== undefined;

/** Scores the weights of the covered positives and negatives. */
type Merit = (p: number, n: number) => number;

interface Cut {
  readonly limit: number;
  readonly p: number;
  readonly n: number;
}

/** A number of few digits near the middle of a gap, above `low` and at most `high`. */
function between(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  if (Number.isInteger(low) && Number.isInteger(high)) return Math.ceil(middle);
  for (let digits = 1; digits < 17; digits++) {
    const near = Number(middle.toPrecision(digits));
    if (near > low && Math.abs(near - middle) <= (high - low) / 10) return near;
  }
  return high;
}

const FEW_VALUES = 24;

/** The finite values, each once and in order. Most columns have few, which are found faster than all are sorted. */
function distinct(peaks: Float64Array): Float64Array {
  const found: number[] = [];
  for (let at = 0; at < peaks.length; at++) {
    const peak = peaks[at] as number;
    if (Number.isFinite(peak) && (found.length > FEW_VALUES || !found.includes(peak))) found.push(peak);
  }
  const sorted = new Float64Array(found).sort();
  let size = 0;
  for (const peak of sorted) if (size === 0 || peak !== sorted[size - 1]) sorted[size++] = peak;
  return sorted.subarray(0, size);
}

/**
 * The distinct peaks in order, and for each the weights of its positives and of its negatives. A counterexample's weight
 * is negative, and an example without a finite peak is left out.
 */
function histogram(peaks: Float64Array, weights: Float64Array): { sorted: Float64Array; sums: Float64Array } {
  const sorted = distinct(peaks);
  const { length: size } = sorted;
  const sums = new Float64Array(2 * size);
  for (let at = 0; at < peaks.length && size > 1; at++) {
    const peak = peaks[at] as number;
    if (!Number.isFinite(peak)) continue;
    let low = 0;
    for (let high = size - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((sorted[middle] as number) < peak) low = middle + 1;
      else high = middle;
    }
    const weight = weights[at] as number;
    const place = 2 * low + (weight > 0 ? 0 : 1);
    sums[place] = (sums[place] as number) + Math.abs(weight);
  }
  return { sorted, sums };
}

/**
 * Where labels are uncertain, many limits make almost the fewest errors, and the very best is so by chance. This is the
 * median of all limits, of which each error makes one `odds` times less likely. Undefined if there is no gap to cut.
 */
export function medianCut(peaks: Float64Array, weights: Float64Array, odds: number): number | undefined {
  const { sorted, sums } = histogram(peaks, weights);
  const value = (at: number): number => sorted[Math.floor(at)] as number;
  // The gap before an outlier would outweigh any errors.
  const widest = value(0.75 * sorted.length) - value(0.25 * sorted.length);
  let [errors, fewest] = [0, Number.POSITIVE_INFINITY];
  const gaps = range(sorted.length - 1).map((at) => {
    errors += (sums[2 * at] as number) - (sums[2 * at + 1] as number);
    fewest = Math.min(fewest, errors);
    return { errors, width: Math.min(widest, value(at + 1) - value(at)) };
  });
  const chances = gaps.map(({ errors, width }) => width * odds ** (fewest - errors));
  let rest = chances.reduce((sum, chance) => sum + chance, 0) / 2;
  for (const [at, chance] of chances.entries()) {
    rest -= chance;
    if (rest <= 0) return between(value(at), value(at + 1));
  }
  return undefined;
}

/** For each merit, the best limit that an example's peak must reach. */
export function bestCuts(peaks: Float64Array, weights: Float64Array, merits: readonly Merit[]): Cut[] {
  const { sorted, sums } = histogram(peaks, weights);
  const { length: size } = sorted;
  const best = merits.map((merit) => ({ merit, score: Number.NEGATIVE_INFINITY, at: -1, p: 0, n: 0 }));
  for (let at = size - 1, p = 0, n = 0; at > 0; at--) {
    p += sums[2 * at] as number;
    n += sums[2 * at + 1] as number;
    // No merit is greatest just before a value that only positives have.
    if (p === 0 || (sums[2 * at - 1] === 0 && at > 1)) continue;
    for (const own of best) {
      const score = own.merit(p, n);
      if (score > own.score) [own.score, own.at, own.p, own.n] = [score, at, p, n];
    }
  }
  return best
    .filter(({ at }, place) => at >= 0 && best.findIndex((other) => other.at === at) === place)
    .map(({ at, p, n }) => ({ limit: between(sorted[at - 1] as number, sorted[at] as number), p, n }));
}

/** The weights of some examples of a sample, negative for counterexamples. */
export const signedWeights = (examples: readonly number[], { weights, positives }: Sample): Float64Array =>
  new Float64Array(examples.map((at) => (weights[at] as number) / (at < positives ? UNIT : -UNIT)));

/** For each example of a sample, the greatest value of the variable `one`, less `other`, and that of the opposite. */
export function peaksOf(
  { data, width, examples, ends }: Bindings,
  size: number,
  values: readonly number[],
  one: number,
  other?: number,
): [Float64Array, Float64Array] {
  const ups = new Float64Array(size).fill(Number.NEGATIVE_INFINITY);
  const downs = ups.slice();
  for (let at = 0, row = 0; at < examples.length; at++) {
    let [most, least] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (; row < (ends[at] as number); row++) {
      let value = values[data[row * width + one] as number] as number;
      if (other !== undefined) value -= values[data[row * width + other] as number] as number;
      if (value > most) most = value;
      if (value < least) least = value;
    }
    ups[examples[at] as number] = most;
    downs[examples[at] as number] = -least;
  }
  return [ups, downs];
}

/** A comparison, and what it covers. */
interface Tried {
  readonly relation: Relation;
  readonly p: number;
  readonly n: number;
}

export function thresholds(
  peaks: readonly Float64Array[],
  weights: Float64Array,
  merits: readonly Merit[],
  database: Database,
): Tried[] {
  return peaks.flatMap((own, side) =>
    bestCuts(own, weights, merits).map(({ limit, p, n }) => ({
      relation: side ? database.comparison("<=", -limit) : database.comparison(">=", limit),
      p,
      n,
    })),
  );
}

/** `X < Y` and `X <= Y`, given each example's greatest `Y - X`. */
export function comparisons(gaps: Float64Array, weights: Float64Array, database: Database): Tried[] {
  return (["<", "<="] as const).map((operator) => {
    let [p, n] = [0, 0];
    for (let at = 0; at < gaps.length; at++) {
      if (operator === "<" ? (gaps[at] as number) <= 0 : (gaps[at] as number) < 0) continue;
      if ((weights[at] as number) > 0) p += weights[at] as number;
      else n -= weights[at] as number;
    }
    return { relation: database.comparison(operator), p, n };
  });
}

/** The best thresholds on each number that a rule has bound, and the comparisons of two. Each has a variable of `focus`. */
export function orderings(
  { bindings, types, focus }: { bindings: Bindings; types: readonly number[]; focus: number },
  weights: Float64Array,
  { database, scales }: Language,
  merits: readonly Merit[],
  meter: Meter,
): (Tried & { variables: number[] })[] {
  const scaleOf = (variable: number): number | undefined => scales.get(types[variable] as number);
  const numbers = range(types.length).filter((variable) => scaleOf(variable) !== undefined);
  const peaks = (one: number, other?: number): Float64Array[] => {
    meter.spend(
      rowsOf(bindings) / 2 + weights.length + (other === undefined ? 8 * bindings.examples.length : 0),
    );
    return peaksOf(bindings, weights.length, database.values, one, other);
  };
  const about = (variables: number[], tried: Tried[]) => tried.map((own) => ({ ...own, variables }));
  return numbers.flatMap((one) => [
    ...((focus >> one) & 1 ? about([one], thresholds(peaks(one), weights, merits, database)) : []),
    ...numbers
      .filter(
        (other) => other < one && scaleOf(one) === scaleOf(other) && ((focus >> one) | (focus >> other)) & 1,
      )
      .flatMap((other) =>
        peaks(one, other).flatMap((gaps, side) =>
          about(side ? [one, other] : [other, one], comparisons(gaps, weights, database)),
        ),
      ),
  ]);
}
