/** The objects of one fact. */
export type Row = readonly number[];

const NONE: readonly Row[] = [];

/** The facts of one predicate. Every list of them is sorted by their objects. */
export class Relation {
  readonly rows: Row[] = [];
  private readonly keys = new Set<number>();
  /** For each argument, the rows by the object there. */
  private readonly indexes: (Row[] | undefined)[][];

  /** `base` is above the number of every object. */
  constructor(
    readonly name: string,
    readonly arity: number,
    private readonly base: number,
  ) {
    this.indexes = Array.from({ length: arity }, () => new Array(base).fill(undefined));
  }

  keyOf(row: Row): number {
    let key = 0;
    for (const object of row) key = key * this.base + object;
    return key;
  }

  /** Whether it holds of the objects in those slots. */
  holdsAt(values: ArrayLike<number>, slots: readonly number[]): boolean {
    let key = 0;
    for (const slot of slots) key = key * this.base + (values[slot] as number);
    return this.keys.has(key);
  }

  rowsWith(argument: number, object: number): readonly Row[] {
    return this.indexes[argument]?.[object] ?? NONE;
  }

  /** Makes a fact true or false, and says whether that changed anything. */
  set(row: Row, truth: boolean): boolean {
    const key = this.keyOf(row);
    if (this.keys.has(key) === truth) return false;
    if (truth) this.keys.add(key);
    else this.keys.delete(key);
    this.edit(this.rows, row, key, truth);
    for (let argument = 0; argument < row.length; argument++) {
      const index = this.indexes[argument] as (Row[] | undefined)[];
      const object = row[argument] as number;
      index[object] ??= [];
      this.edit(index[object], row, key, truth);
    }
    return true;
  }

  private edit(rows: Row[], row: Row, key: number, truth: boolean): void {
    let low = 0;
    let high = rows.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.keyOf(rows[middle] as Row) < key) low = middle + 1;
      else high = middle;
    }
    if (!truth) rows.splice(low, 1);
    else if (low === rows.length) rows.push(row);
    else rows.splice(low, 0, row);
  }
}
