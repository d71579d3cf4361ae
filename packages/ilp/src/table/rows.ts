import { readFileSync } from "node:fs";
import type { Condition } from "../fold/dataset.js";
import type { Candidate } from "../fold/gain.js";

/** A set of a table's rows, one bit for each. It is never changed. */
export type Bits = Int32Array;

/** A column whose cells have codes: first the categories, then the numbers in rising order. */
export interface Coded {
  /** For each row, a place in the column's values; -1 where it has none. */
  readonly cells: Int32Array;
  /** The code of a cell is `codes[cell + 1]`. */
  readonly codes: Int32Array;
  readonly categories: number;
  /** How many codes there are. */
  readonly size: number;
}

/** The functions of kernel/rows.ts. */
type Kernel = Record<
  | "firstFreeByte"
  | "recode"
  | "keepRange"
  | "intersect"
  | "unite"
  | "countCommon"
  | "listCommon"
  | "startSearch"
  | "searchColumn",
  (...args: number[]) => number
> & { memory: { buffer: ArrayBuffer; grow(pages: number): void } };

// Node has this global, but its types come only with those of the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

const TESTS = ["holds", "<=", ">", "not"] as const;
const PAGE_BYTES = 65_536;
let compiled: object | undefined;

/** Sets of rows, and the search for a condition on them. A condition's `place` is a column, its `threshold` a code. */
export class Rows {
  readonly all: Bits;
  readonly none: Bits;
  private readonly kernel: Kernel;
  private readonly heap: Int32Array;
  private readonly bytes: number;
  /** Addresses: three sets, a list of rows, two counts for each code, the best condition, and the columns. */
  private readonly at: Record<"a" | "b" | "c" | "list" | "counts" | "best" | "columns", number>;

  /** `labels` comes after the features, and no search considers it. */
  constructor(
    private readonly features: readonly Coded[],
    labels: Coded,
  ) {
    compiled ??= new WebAssembly.Module(readFileSync(new URL("../../assets/rows.wasm", import.meta.url)));
    this.kernel = new WebAssembly.Instance(compiled).exports;
    const columns = [...features, labels];
    const count = labels.cells.length;
    const bytes = 16 * Math.ceil(count / 128);
    const a = this.kernel.firstFreeByte();
    const list = a + 3 * bytes;
    const counts = list + 32 * bytes;
    const best = counts + 16 * Math.max(...columns.map(({ codes, size }) => Math.max(codes.length, size)));
    this.bytes = bytes;
    this.at = { a, b: a + bytes, c: a + 2 * bytes, list, counts, best, columns: best + 32 };
    this.kernel.memory.grow(Math.ceil(this.address(columns.length) / PAGE_BYTES));
    this.heap = new Int32Array(this.kernel.memory.buffer);
    columns.forEach(({ cells, codes }, place) => {
      this.kernel.recode(this.put(this.address(place), cells), count, this.put(counts, codes));
    });
    this.heap.fill(0, counts / 4, best / 4);
    this.none = new Int32Array(bytes / 4);
    this.all = this.none.slice().fill(-1, 0, count >>> 5);
    if (count % 32 > 0) this.all[count >>> 5] = ~(-1 << count);
  }

  /** The rows whose flag is 1. */
  where(flags: Uint8Array): Bits {
    const bits = this.none.slice();
    flags.forEach((flag, row) => {
      bits[row >>> 5] = (bits[row >>> 5] as number) | (flag << row);
    });
    return bits;
  }

  ofClass(label: number): Bits {
    return this.select(this.all, { test: "holds", place: this.features.length, threshold: label });
  }

  select(set: Bits, { test, place, threshold }: Condition): Bits {
    const feature = this.features[place] as Coded;
    const low = test === "<=" ? feature.categories : test === ">" ? threshold + 1 : threshold;
    const high = test === ">" ? feature.size : threshold;
    const flip = test === "not" ? -1 : 0;
    this.kernel.keepRange(this.put(this.at.a, set), this.bytes, this.address(place), low, high, flip);
    return this.result();
  }

  and(set: Bits, other: Bits): Bits {
    this.kernel.intersect(this.put(this.at.a, set), this.put(this.at.b, other), this.bytes, 0);
    return this.result();
  }

  minus(set: Bits, other: Bits): Bits {
    this.kernel.intersect(this.put(this.at.a, set), this.put(this.at.b, other), this.bytes, -1);
    return this.result();
  }

  or(set: Bits, other: Bits): Bits {
    this.kernel.unite(this.put(this.at.a, set), this.put(this.at.b, other), this.bytes);
    return this.result();
  }

  /** How many rows of a set are also in `other`. */
  count(set: Bits, other: Bits = set): number {
    return this.kernel.countCommon(this.put(this.at.a, set), this.put(this.at.b, other), this.bytes);
  }

  /**
   * As `bestCondition` of the `fold` back end, for the `good` and `bad` rows of a set. With `byLead`, the best
   * condition is the one that keeps the most more good rows than bad ones.
   */
  best(
    set: Bits,
    { good, bad }: Stakes,
    { negation, support, byLead = false }: { negation: boolean; support: number; byLead?: boolean },
  ): Candidate | null {
    const { kernel, bytes, at } = this;
    const p0 = kernel.listCommon(this.put(at.a, set), this.put(at.b, good), bytes, at.list);
    const n0 = kernel.listCommon(at.a, this.put(at.c, bad), bytes, at.list + 4 * p0);
    kernel.startSearch(at.best, p0, n0, support, Number(byLead));
    this.features.forEach(({ categories, size }, place) => {
      kernel.searchColumn(place, this.address(place), categories, size, Number(negation), at.list, at.counts);
    });
    const field = (place: number) => this.heap[at.best / 4 + place] as number;
    const test = TESTS[field(0)];
    return test ? { test, place: field(1), threshold: field(2), p: field(3), n: field(4) } : null;
  }

  private address(column: number): number {
    return this.at.columns + 32 * this.bytes * column;
  }

  private put(address: number, words: Int32Array): number {
    this.heap.set(words, address >>> 2);
    return address;
  }

  private result(): Bits {
    return this.heap.slice(this.at.a >>> 2, this.at.b >>> 2);
  }
}

/** The rows that a rule should cover, and those that it should not. The others do not matter. */
export interface Stakes {
  readonly good: Bits;
  readonly bad: Bits;
}

export function hasRow(set: Bits, row: number): boolean {
  return (((set[row >>> 5] as number) >>> row) & 1) === 1;
}
