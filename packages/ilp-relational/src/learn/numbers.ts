import { Comparison, type Relation } from "../engine/database.js";
import type { Meter } from "../engine/meter.js";
import { range } from "../engine/tuples.js";
import { type Bindings, rowsOf, type Sample, UNIT } from "./bindings.js";
import type { Feature, Variables } from "./features.js";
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
  const near = range(16).map((digits) => Number(middle.toPrecision(digits + 1)));
  return near.find((value) => value > low && Math.abs(value - middle) <= (high - low) / 10) ?? high;
}

/**
 * For each merit, the best limit that an example's peak must reach. A counterexample's weight is negative, and an
 * example without a finite peak is left out.
 */
export function bestCuts(peaks: Float64Array, weights: Float64Array, merits: readonly Merit[]): Cut[] {
  const order = range(peaks.length)
    .filter((at) => Number.isFinite(peaks[at]))
    .sort((one, other) => (peaks[other] as number) - (peaks[one] as number));
  const best = merits.map((merit) => ({ merit, score: Number.NEGATIVE_INFINITY, at: -1, p: 0, n: 0 }));
  const peakAt = (at: number): number => peaks[order[at] as number] as number;
  for (let at = 0, p = 0, n = 0; at < order.length - 1; at++) {
    const weight = weights[order[at] as number] as number;
    if (weight > 0) p += weight;
    else n -= weight;
    // No merit is greatest just before a lone positive.
    const next = peakAt(at + 1);
    if (p === 0 || peakAt(at) === next) continue;
    if ((weights[order[at + 1] as number] as number) > 0 && at + 2 < order.length && peakAt(at + 2) < next)
      continue;
    for (const own of best) {
      const score = own.merit(p, n);
      if (score > own.score) Object.assign(own, { score, at, p, n });
    }
  }
  return best
    .filter(({ at }, place) => at >= 0 && best.findIndex((other) => other.at === at) === place)
    .map(({ at, p, n }) => ({ limit: between(peakAt(at + 1), peakAt(at)), p, n }));
}

/** The best thresholds on each number that a rule has bound, and the comparisons of two, with what each covers. */
export function* orderings(
  { bindings, types, focus }: { bindings: Bindings; types: readonly number[]; focus: number },
  sample: Sample,
  { database, scales }: Language,
  merits: readonly Merit[],
  meter: Meter,
): Generator<{ group: Variables; feature: Feature; p: number; n: number }> {
  const scaleOf = (variable: number): number | undefined => scales.get(types[variable] as number);
  const numbers = range(types.length).filter((variable) => scaleOf(variable) !== undefined);
  if (numbers.length === 0) return;
  const { data, width, examples, ends } = bindings;
  const { values } = database;
  const weights = new Float64Array(examples.length).map((_, at) => {
    const example = examples[at] as number;
    return (sample.weights[example] as number) / (example < sample.positives ? UNIT : -UNIT);
  });
  /** For each example, the greatest value of `one - other`, and of its opposite. A missing `other` is 0. */
  const peaksOf = (one: number, other?: number): [Float64Array, Float64Array] => {
    const [ups, downs] = [weights.slice(), weights.slice()];
    for (let at = 0, row = 0; at < examples.length; at++) {
      let [most, least] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
      for (; row < (ends[at] as number); row++) {
        let value = values[data[row * width + one] as number] as number;
        if (other !== undefined) value -= values[data[row * width + other] as number] as number;
        if (value > most) most = value;
        if (value < least) least = value;
      }
      ups[at] = most;
      downs[at] = -least;
    }
    meter.spend(rowsOf(bindings) / 2 + (other === undefined ? 10 : 1) * examples.length);
    return [ups, downs];
  };
  const test = (relation: Relation, variables: number[]) => ({
    group: { variables, mask: variables.reduce((mask, variable) => mask | (1 << variable), 0) },
    feature: {
      predicate: { relation, types: [], inputs: [], plain: true, negatable: false },
      places: range(variables.length),
      free: 0,
    },
  });
  for (const one of numbers) {
    for (const [side, peaks] of (focus >> one) & 1 ? peaksOf(one).entries() : []) {
      for (const { limit, p, n } of bestCuts(peaks, weights, merits))
        yield {
          ...test(side ? database.comparison("<=", -limit) : database.comparison(">=", limit), [one]),
          p,
          n,
        };
    }
    for (const other of numbers) {
      if (other >= one || scaleOf(one) !== scaleOf(other) || ((focus >> one) | (focus >> other)) % 2 === 0)
        continue;
      for (const [side, peaks] of peaksOf(one, other).entries()) {
        for (const operator of ["<", "<="] as const) {
          let [p, n] = [0, 0];
          for (let at = 0; at < peaks.length; at++) {
            const [peak, weight] = [peaks[at] as number, weights[at] as number];
            if (peak < 0 || (peak === 0 && operator === "<")) continue;
            if (weight > 0) p += weight;
            else n -= weight;
          }
          yield { ...test(database.comparison(operator), side ? [one, other] : [other, one]), p, n };
        }
      }
    }
  }
}
