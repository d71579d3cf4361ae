import type { Step } from "../engine/join.js";
import type { Meter } from "../engine/meter.js";
import { mix, withRoom } from "../engine/tuples.js";
import type { Group } from "./features.js";
import { TUNING } from "./tuning.js";

/** The weight of one example. Weights are whole numbers, so that their sums are exact in any order. */
export const UNIT = 2 ** 28;

/** The examples that one search looks at: first those to cover, then those to avoid. */
export interface Sample {
  /** Their arguments, row after row. */
  readonly rows: Int32Array;
  readonly positives: number;
  /** Each differs a little from the others, so that a sum of weights identifies a set of examples. */
  readonly weights: Float64Array;
}

/** The ways in which a rule's body holds: rows of values for its variables, grouped by example. */
export interface Bindings {
  readonly width: number;
  readonly data: Int32Array;
  /** The covered examples, as places in the sample, and where the rows of each end. */
  readonly examples: Int32Array;
  readonly ends: Int32Array;
}

export const rowsOf = ({ data, width }: Bindings): number => data.length / width;

let scratch: Int32Array = new Int32Array(0);

/** The bindings after one more condition, or null if there are too many. */
export function extend(
  from: Bindings,
  { index, key, columns, negated }: Step,
  meter: Meter,
): Bindings | null {
  const { data, width } = from;
  const wider = width + columns.length;
  const [examples, ends] = [new Int32Array(from.examples.length), new Int32Array(from.examples.length)];
  const { data: facts, width: arity } = index.rows;
  let [rows, covered, row] = [0, 0, 0];
  for (let at = 0; at < from.examples.length && rows <= TUNING.rowsPerRule; at++) {
    const [start, full, end] = [rows, rows + TUNING.rowsPerExample, from.ends[at] as number];
    scratch = withRoom(scratch, full * wider);
    const out = scratch;
    for (; row < end && rows < full; row++) {
      let fact = index.first(data, row * width, key);
      if (negated ? fact >= 0 : fact < 0) continue;
      do {
        const base = rows++ * wider;
        for (let place = 0; place < width; place++) out[base + place] = data[row * width + place] as number;
        if (wider === width) break;
        for (let place = width; place < wider; place++) {
          out[base + place] = facts[fact * arity + (columns[place - width] as number)] as number;
        }
        fact = index.next[fact] as number;
      } while (fact >= 0 && rows < full);
    }
    row = end;
    if (rows === start) continue;
    examples[covered] = from.examples[at] as number;
    ends[covered++] = rows;
  }
  meter.spend(row + rows);
  if (rows > TUNING.rowsPerRule) return null;
  const kept = scratch.slice(0, rows * wider);
  return {
    width: wider,
    data: kept,
    examples: examples.subarray(0, covered),
    ends: ends.subarray(0, covered),
  };
}

/** Equal for bindings that differ only in the order of their rows, or of the variables after the head's. */
export function fingerprint(
  { data, width, examples, ends }: Bindings,
  types: readonly number[],
  arity: number,
): number {
  let [sum, row] = [0, 0];
  for (let at = 0; at < examples.length; at++) {
    for (const end = ends[at] as number; row < end; row++) {
      let values = 0;
      for (let place = arity; place < width; place++) {
        values =
          (values + mix((types[place] as number) << 24, (data[row * width + place] as number) + 1)) | 0;
      }
      sum += mix(mix(7, examples[at] as number), values);
    }
  }
  return sum;
}

/** Whether a variable from `firstNew` on only ever repeats an earlier one of its type. */
export function repeatsVariable(
  { data, width }: Bindings,
  types: readonly number[],
  firstNew: number,
): boolean {
  for (let late = firstNew; late < width; late++) {
    for (let early = 0; early < firstNew; early++) {
      if (types[early] !== types[late]) continue;
      let base = 0;
      while (base < data.length && data[base + early] === data[base + late]) base += width;
      if (base >= data.length) return true;
    }
  }
  return false;
}

/** Where `tally` puts the weight of the examples in which a feature holds of some row, and of all rows. */
export const [SOME, ALL, NEGATIVES] = [0, 32, 64];
const totals = new Float64Array(128);

/**
 * The tuple of a group's table that each row has, or -1. The head's variables have one value in all rows of an example,
 * so a group of those has one tuple for each example. The result is good until the next call.
 */
export function tuplesOf(bindings: Bindings, { variables, mask, table }: Group, arity: number): Int32Array {
  const { data, width, ends } = bindings;
  const { tuples } = table;
  const length = mask >>> arity === 0 ? ends.length : rowsOf(bindings);
  scratch = withRoom(scratch, length);
  const found = scratch.subarray(0, length);
  for (let at = 0; at < length; at++) {
    const row = length === ends.length ? (ends[at] as number) - 1 : at;
    found[at] = tuples.find(data, row * width, variables);
  }
  return found;
}

/**
 * Weighs 32 features of a group in one pass. The total for bit `b` is at `b + SOME` or `b + ALL`, plus `NEGATIVES` for
 * that class. The result is good until the next call.
 */
export function tally(
  { examples, ends }: Bindings,
  sample: Sample,
  tuples: Int32Array,
  words: Int32Array,
): Float64Array {
  totals.fill(0);
  for (let at = 0, row = 0; at < examples.length; at++) {
    const end = tuples.length === examples.length ? at + 1 : (ends[at] as number);
    let some = 0;
    let all = -1;
    for (; row < end; row++) {
      const tuple = tuples[row] as number;
      const word = tuple < 0 ? 0 : (words[tuple] as number);
      some |= word;
      all &= word;
    }
    const example = examples[at] as number;
    const weight = sample.weights[example] as number;
    const side = example < sample.positives ? 0 : NEGATIVES;
    add(some & ~all, side + SOME, weight);
    add(all, side + ALL, weight);
  }
  for (let bit = 0; bit < 32; bit++) {
    totals[bit] = (totals[bit] as number) + (totals[bit + ALL] as number);
    totals[bit + NEGATIVES] = (totals[bit + NEGATIVES] as number) + (totals[bit + NEGATIVES + ALL] as number);
  }
  return totals;
}

function add(bits: number, offset: number, weight: number): void {
  for (let word = bits; word !== 0; word &= word - 1) {
    const at = offset + 31 - Math.clz32(word & -word);
    totals[at] = (totals[at] as number) + weight;
  }
}
