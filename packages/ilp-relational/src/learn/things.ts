import type { Meter } from "../engine/meter.js";
import { mix, Tuples } from "../engine/tuples.js";
import { type Bindings, type Sample, UNIT } from "./bindings.js";
import { TUNING } from "./tuning.js";

/** Collects the things at the end of a trail, example after example. Most trails are dropped, so all share its arrays. */
export class Things {
  size = 0;
  examples = 0;
  /** Equal for the same things in any order. */
  print = 0;
  private readonly data = new Int32Array(TUNING.workPerTrail + 1);
  private readonly owners = new Int32Array(2 * TUNING.pathSample);
  private readonly ends = new Int32Array(2 * TUNING.pathSample);
  /** For each constant, the last turn in which it was added. Each example of each trail has a turn. */
  private readonly turns: Int32Array;
  private turn = 0;

  constructor(constants: number) {
    this.turns = new Int32Array(constants);
  }

  clear(): void {
    this.size = this.examples = this.print = 0;
  }

  add(example: number, constant: number): void {
    if (this.examples === 0 || this.owners[this.examples - 1] !== example) {
      this.owners[this.examples++] = example;
      this.turn++;
    }
    if (this.turns[constant] === this.turn) return;
    this.turns[constant] = this.turn;
    this.data[this.size++] = constant;
    this.ends[this.examples - 1] = this.size;
    this.print += mix(mix(mix(5, example), constant), 0);
  }

  /** How many of the examples before `end` have any. */
  examplesBefore(end: number): number {
    let count = 0;
    while (count < this.examples && (this.owners[count] as number) < end) count++;
    return count;
  }

  copy(): Bindings {
    const { data, owners, ends, size, examples } = this;
    return {
      width: 1,
      data: data.slice(0, size),
      examples: owners.slice(0, examples),
      ends: ends.slice(0, examples),
    };
  }
}

/** The end of a trail. */
interface End {
  readonly type: number;
  readonly things: Bindings;
}

/** Numbers the spots, each a thing of an example, of as many trails as the work allows, and counts the trails at each. */
function spotsOf(
  trails: readonly End[],
  work: number,
  meter: Meter,
): { spots: Int32Array[]; counts: Int32Array } {
  const stop = meter.work + work;
  const [numbers, key] = [new Tuples(3), new Int32Array(3)];
  const counts = new Int32Array(trails.reduce((sum, { things }) => sum + things.data.length, 0));
  const spots: Int32Array[] = [];
  for (const { type, things } of trails) {
    if (meter.work > stop) break;
    const { data, examples, ends } = things;
    const own = new Int32Array(data.length);
    let meetings = 0;
    key[0] = type;
    for (let at = 0, row = 0; at < examples.length; at++) {
      for (key[1] = examples[at] as number; row < (ends[at] as number); row++) {
        key[2] = data[row] as number;
        const spot = numbers.add(key, 0, numbers.columns);
        own[row] = spot;
        meetings += (counts[spot] as number)++;
      }
    }
    meter.spend((spots.length + meetings + 5 * data.length) / 8);
    spots.push(own);
  }
  return { spots, counts: counts.subarray(0, numbers.size) };
}

/** Gives `visit` each trail and each earlier one, with the weights of the positives and negatives in which they meet. */
export function forEachMeeting<Trail extends End>(
  trails: readonly Trail[],
  { weights, positives }: Sample,
  work: number,
  meter: Meter,
  visit: (trail: Trail, other: Trail, p: number, n: number) => void,
): void {
  const { spots, counts } = spotsOf(trails, work, meter);
  // The trails that have reached a spot so far lie side by side in `visitors`, from its start to its end.
  const starts = new Int32Array(counts.length + 1);
  for (let spot = 0; spot < counts.length; spot++)
    starts[spot + 1] = (starts[spot] as number) + (counts[spot] as number);
  const [ends, visitors] = [starts.slice(), new Int32Array(starts[counts.length] as number)];
  const [sums, metIn] = [new Float64Array(2 * spots.length), new Int32Array(spots.length)];
  for (const [place, own] of spots.entries()) {
    const trail = trails[place] as Trail;
    const { examples, ends: rowEnds } = trail.things;
    sums.fill(0);
    metIn.fill(-1);
    for (let at = 0, row = 0; at < examples.length; at++) {
      const example = examples[at] as number;
      const weight = (weights[example] as number) / UNIT;
      const side = example < positives ? 0 : 1;
      for (; row < (rowEnds[at] as number); row++) {
        const spot = own[row] as number;
        const end = (ends[spot] as number)++;
        visitors[end] = place;
        for (let next = starts[spot] as number; next < end; next++) {
          const other = visitors[next] as number;
          // A branch here would be mispredicted too often.
          sums[2 * other + side] = (sums[2 * other + side] as number) + weight * +(metIn[other] !== example);
          metIn[other] = example;
        }
      }
    }
    for (let other = 0; other < place; other++) {
      const p = sums[2 * other] as number;
      if (p > 0) visit(trail, trails[other] as Trail, p, sums[2 * other + 1] as number);
    }
  }
}
