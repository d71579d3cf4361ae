import { type Atom, formatTerm, type Term } from "@explorer/core";
import { Tuples, withRoom } from "./tuples.js";

/** The rows of a relation, chained by their values in some columns. It follows the relation as that grows. */
export class Index {
  /** For each row, the next with the same key, or -1. */
  next: Int32Array = new Int32Array(0);
  private readonly keys: Tuples;
  private firsts: Int32Array = new Int32Array(0);
  private indexed = 0;

  constructor(
    readonly rows: Tuples,
    private readonly columns: readonly number[],
  ) {
    this.keys = new Tuples(columns.length);
  }

  /** The first row with this key, or -1. */
  first(source: Int32Array, base: number, columns: readonly number[]): number {
    if (this.indexed < this.rows.size) this.catchUp();
    const key = this.keys.find(source, base, columns);
    return key < 0 ? -1 : (this.firsts[key] as number) - 1;
  }

  /** The mean number of rows with one key. */
  get fanOut(): number {
    this.catchUp();
    return this.rows.size / Math.max(1, this.keys.size);
  }

  private catchUp(): void {
    const { data, width, size } = this.rows;
    this.next = withRoom(this.next, size);
    this.firsts = withRoom(this.firsts, size);
    for (; this.indexed < size; this.indexed++) {
      const key = this.keys.add(data, this.indexed * width, this.columns);
      this.next[this.indexed] = (this.firsts[key] as number) - 1;
      this.firsts[key] = this.indexed + 1;
    }
  }
}

export class Relation {
  readonly rows: Tuples;
  private readonly indexes = new Map<string, Index>();

  constructor(
    readonly name: string,
    readonly arity: number,
  ) {
    this.rows = new Tuples(arity);
  }

  index(columns: readonly number[]): Index {
    return remember(this.indexes, columns.join(), () => new Index(this.rows, columns));
  }

  /** A relation with the same name and rows, to which more can be added. */
  copy(): Relation {
    const copy = new Relation(this.name, this.arity);
    const { data, size, columns } = this.rows;
    for (let row = 0; row < size; row++) copy.rows.add(data, row * this.arity, columns);
    return copy;
  }
}

export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    value = make();
    known.set(key, value);
  }
  return value;
}

/** Facts as relations over numbered constants. */
export class Database {
  readonly constants: Term[] = [];
  readonly relations = new Map<string, Relation>();
  private readonly numbers = new Map<string | number, number>();

  constructor(facts: readonly Atom[]) {
    let relation: Relation | undefined;
    let row: Int32Array = new Int32Array(0);
    for (const { predicate, args } of facts) {
      if (relation?.name !== predicate || relation.arity !== args.length) {
        relation = this.relation(predicate, args.length);
        row = withRoom(row, args.length);
      }
      for (let place = 0; place < args.length; place++) row[place] = this.numberOf(args[place] as Term);
      relation.rows.add(row, 0, relation.rows.columns);
    }
  }

  /** Empty if no fact has the predicate. */
  relation(predicate: string, arity: number): Relation {
    return remember(this.relations, `${predicate}/${arity}`, () => new Relation(predicate, arity));
  }

  numberOf(term: Term): number {
    const key = term.kind === "integer" ? term.value : formatTerm(term);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    this.numbers.set(key, this.constants.length);
    return this.constants.push(term) - 1;
  }

  /** The arguments of atoms of one arity, row after row. */
  encode(atoms: readonly Atom[], arity: number): Int32Array {
    const rows = new Int32Array(atoms.length * arity);
    let end = 0;
    for (const { args } of atoms) for (const term of args) rows[end++] = this.numberOf(term);
    return rows;
  }

  /** The relation named `=` that holds of one constant, which lets a join treat `X = red` as any other condition. */
  only(constant: number): Relation {
    const relation = new Relation(EQUALS, 1);
    relation.rows.add(Int32Array.of(constant), 0, [0]);
    return relation;
  }

  /** The relation named `=` that holds of each constant so far and itself. */
  identity(): Relation {
    const relation = new Relation(EQUALS, 2);
    const all = Int32Array.from(this.constants.keys());
    const twice = [0, 0];
    for (const constant of all) relation.rows.add(all, constant, twice);
    return relation;
  }
}

export const EQUALS = "=";
