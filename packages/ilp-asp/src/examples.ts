import type { Example } from "@explorer/core";

/** A set of examples, in the layout of an `ExampleSets`. */
export type Bits = Int32Array;

/** The weights of the positive and of the negative examples in a set. */
export interface Counts {
  readonly p: number;
  readonly n: number;
}

function ones(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Weighted sets of examples as bits. An example has one bit for each power of two in its weight, and all the
 * bits of a word have one label and one power, so a weighted count is a population count. Positives come first.
 */
export class ExampleSets {
  /** The weight of each bit of a word. */
  readonly weights: number[] = [];
  readonly positiveWords: number;
  readonly all: Bits;
  private readonly bitsOf: number[][];

  constructor(examples: readonly Example[]) {
    this.bitsOf = examples.map(() => []);
    this.layOut(examples, true);
    this.positiveWords = this.weights.length;
    this.layOut(examples, false);
    this.all = this.of(examples.keys());
  }

  /** The set of the examples at these places in the task. */
  of(places: Iterable<number>): Bits {
    const set = new Int32Array(this.weights.length);
    for (const place of places) {
      for (const bit of this.bitsOf[place] ?? []) set[bit >> 5] = (set[bit >> 5] as number) | (1 << bit);
    }
    return set;
  }

  /** Counts a set, or what it shares with another. */
  count(set: Bits, within: Bits = set): Counts {
    const { positiveWords, weights } = this;
    return {
      p: this.weigh(set, within, 0, positiveWords),
      n: this.weigh(set, within, positiveWords, weights.length),
    };
  }

  /** Whether `better` has every positive of `worse` and no negative that `worse` lacks. */
  dominates(better: Bits, worse: Bits): boolean {
    for (let word = 0; word < better.length; word++) {
      const [a, b] = [better[word] as number, worse[word] as number];
      if (word < this.positiveWords ? b & ~a : a & ~b) return false;
    }
    return true;
  }

  private weigh(set: Bits, within: Bits, from: number, to: number): number {
    let sum = 0;
    for (let word = from; word < to; word++) {
      const shared = (set[word] as number) & (within[word] as number);
      if (shared) sum += ones(shared) * (this.weights[word] as number);
    }
    return sum;
  }

  private layOut(examples: readonly Example[], label: boolean): void {
    const heaviest = examples.reduce((most, { weight = 1 }) => Math.max(most, weight), 0);
    for (let power = 1; power <= heaviest; power *= 2) {
      let bit = this.weights.length * 32;
      examples.forEach(({ positive, weight = 1 }, place) => {
        if (positive !== label || !(weight & power)) return;
        if (bit % 32 === 0) this.weights.push(power);
        this.bitsOf[place]?.push(bit++);
      });
    }
  }
}

export function intersection(left: Bits, right: Bits): Bits {
  const result = left.slice();
  for (let word = 0; word < result.length; word++)
    result[word] = (left[word] as number) & (right[word] as number);
  return result;
}

export function difference(left: Bits, right: Bits): Bits {
  return left.map((word, place) => word & ~(right[place] as number));
}

/** Equal for equal sets. */
export function keyOf(set: Bits): string {
  return Buffer.from(set.buffer, set.byteOffset, set.byteLength).toString("latin1");
}
