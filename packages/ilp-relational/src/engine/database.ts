import { type Atom, formatTerm, type Mode, type Situation, type Term } from "@explorer/core";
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

  /** The first column of a `situated` relation is the situation in which a row holds, and counts in its `arity`. */
  constructor(
    readonly name: string,
    readonly arity: number,
    readonly situated = false,
  ) {
    this.rows = new Tuples(arity);
  }

  index(columns: readonly number[]): Index {
    return remember(this.indexes, columns.join(), () => new Index(this.rows, columns));
  }

  /** A relation with the same name and rows, to which more can be added. */
  copy(): Relation {
    const copy = new Relation(this.name, this.arity, this.situated);
    const { data, size, columns } = this.rows;
    for (let row = 0; row < size; row++) copy.rows.add(data, row * this.arity, columns);
    return copy;
  }
}

/** The rows of a relation that have a constant in one column, without that column. */
export class Selection extends Relation {
  /** How many constants a rule could have named there. */
  choices = 1;

  constructor(
    readonly whole: Relation,
    readonly column: number,
    readonly constant: number,
  ) {
    super(whole.name, whole.arity - 1, whole.situated);
    const { data, width, columns } = whole.rows;
    const [index, others] = [whole.index([column]), columns.toSpliced(column, 1)];
    for (let row = index.first(Int32Array.of(constant), 0, [0]); row >= 0; row = index.next[row] as number)
      this.rows.add(data, row * width, others);
  }
}

/** `X >= Y`, or with a limit `X >= limit`. It has no rows, and answers only when its arguments are bound. */
export class Comparison extends Relation {
  private readonly test = new Index(this.rows, []);

  constructor(
    values: readonly number[],
    readonly operator: "<" | "<=" | ">" | ">=",
    readonly limit?: number,
  ) {
    super(operator, limit === undefined ? 2 : 1);
    const [below, strict] = [operator[0] === "<", operator.length === 1];
    this.test.first = (source, base, columns) => {
      const one = values[source[base + (columns[0] as number)] as number] as number;
      const other = limit ?? (values[source[base + (columns[1] as number)] as number] as number);
      return (one === other ? !strict : below ? one < other : one > other) ? 0 : -1;
    };
  }

  override index(): Index {
    return this.test;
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

/** The number that a term stands for, or NaN. What clingo has no number for is a string. */
export function numericValue(term: Term): number {
  if (term.kind === "integer") return term.value;
  if (term.kind !== "string" || !/^-?\d+(\.\d+(e[+-]\d+)?)?$/.test(term.value)) return Number.NaN;
  const value = Number(term.value);
  return term.value.includes(".") || ((value | 0) !== value && Number.isSafeInteger(value))
    ? value
    : Number.NaN;
}

export function numericTerm(value: number, decimal = !Number.isSafeInteger(value)): Term {
  if (decimal) return { kind: "string", value: String(value).replace(/^-?\d+(?=e|$)/, "$&.0") };
  return (value | 0) === value
    ? { kind: "integer", value: value | 0 }
    : { kind: "string", value: String(value) };
}

/** Facts as relations over numbered constants. */
export class Database {
  readonly constants: Term[] = [];
  /** The number that each constant stands for, or NaN. */
  readonly values: number[] = [];
  readonly relations: Relation[] = [];
  readonly hasSituations: boolean;
  private readonly named = new Map<string, Relation[]>();
  private readonly numbers = new Map<string | number, number>();
  private readonly strings = new Map<string | number, number>();
  private readonly made = new Map<string, Relation>();

  /** With situations, the first constants stand for them, and the goal is situated. */
  constructor(facts: readonly Atom[], within?: { goal: Mode; situations: readonly Situation[] }) {
    const { goal, situations = [] } = within ?? {};
    this.hasSituations = goal !== undefined;
    if (goal) this.relation(goal.predicate, goal.arity, true);
    for (const place of situations.keys()) {
      this.constants.push({ kind: "variable", name: `S${place}` });
      this.values.push(Number.NaN);
    }
    let row: Int32Array = new Int32Array(0);
    const add = ({ predicate, args }: Atom, situation?: number): void => {
      const { rows, situated } = this.relation(predicate, args.length, situation !== undefined);
      row = withRoom(row, args.length + 1);
      for (let place = 0; place < args.length; place++) row[place + 1] = this.numberOf(args[place] as Term);
      // What holds everywhere, of a predicate that situations have too, is copied into each.
      const last = situation ?? (situated ? situations.length - 1 : 0);
      for (let place = situation ?? 0; place <= last; place++) {
        row[0] = place;
        rows.add(row, situated ? 0 : 1, rows.columns);
      }
    };
    for (const [situation, own] of situations.entries()) for (const fact of own.facts) add(fact, situation);
    for (const fact of facts) add(fact);
  }

  /** Empty if no fact has the predicate, and only then does `situated` matter. */
  relation(predicate: string, arity: number, situated = false): Relation {
    const known = this.named.get(predicate)?.[arity];
    if (known) return known;
    const relation = new Relation(predicate, arity + Number(situated), situated);
    remember(this.named, predicate, () => [])[arity] = relation;
    this.relations.push(relation);
    return relation;
  }

  numberOf(term: Term): number {
    const numbers = term.kind === "string" ? this.strings : this.numbers;
    const key = term.kind === "integer" || term.kind === "string" ? term.value : formatTerm(term);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, this.constants.length);
    this.values.push(numericValue(term));
    return this.constants.push(term) - 1;
  }

  /** The arguments of atoms of one arity, row after row. */
  encode(atoms: readonly Atom[], arity: number): Int32Array {
    const rows = new Int32Array(atoms.length * arity);
    let end = 0;
    for (const { args } of atoms) for (const term of args) rows[end++] = this.numberOf(term);
    return rows;
  }

  selection(whole: Relation, column: number, constant: number): Relation {
    const key = `${whole.name}/${whole.arity} ${column} ${constant}`;
    return remember(this.made, key, () => new Selection(whole, column, constant));
  }

  comparison(operator: Comparison["operator"], limit?: number): Relation {
    return remember(this.made, `${operator}${limit}`, () => new Comparison(this.values, operator, limit));
  }

  /** The relation named `=` that holds of one constant, which lets a join treat `X = red` as any other condition. */
  only(constant: number): Relation {
    return remember(this.made, `=${constant}`, () => {
      const relation = new Relation(EQUALS, 1);
      relation.rows.add(Int32Array.of(constant), 0, [0]);
      return relation;
    });
  }

  /** The relation named `=` that holds of each constant so far and itself. */
  identity(): Relation {
    return remember(this.made, EQUALS, () => {
      const relation = new Relation(EQUALS, 2);
      const all = Int32Array.from(this.constants.keys());
      const twice = [0, 0];
      for (const constant of all) relation.rows.add(all, constant, twice);
      return relation;
    });
  }
}

export const EQUALS = "=";
