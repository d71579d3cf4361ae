import {
  type Atom,
  atom,
  constant,
  coverageOf,
  type Example,
  formatAtom,
  formatTerm,
  InputError,
  type LearningTask,
  type Literal,
  variable,
} from "@explorer/core";
import {
  type ColumnEncoding,
  encodeValues,
  featureColumn,
  numberAtom,
  predicatesFor,
  rowAtom,
  textAtom,
} from "./encoding.js";
import { decimalsFor, parseNumber } from "./numbers.js";
import { type Bits, toBits } from "./program.js";
import { byCodePoint, findName, fold, quote, quoteAll, withLookAlikes } from "./spelling.js";
import { type Column, columnNamed, frequencies, type Table } from "./table.js";

export const ROW = variable("X");

/** The class of each row that has one. */
export interface Labels {
  readonly column: Column;
  /** The positive class as the table spells it; undefined if no row has it. */
  readonly positive: string | undefined;
  /** The rows, from 0, whose target is not missing. */
  readonly rows: readonly number[];
  /** For each of the column's values, whether it is the positive class. */
  readonly isPositive: readonly boolean[];
}

export function readLabels(table: Table, target: string, positive: string): Labels {
  const column = columnNamed(table, target, "Name one of them as the target.");
  const number = column.kind === "number" ? parseNumber(positive.trim(), ".") : null;
  const named = findName(column.values, positive);
  const isPositive = column.values.map(
    (_, place) => place === named || (number !== null && column.numbers[place] === number),
  );
  const rows: number[] = [];
  for (let row = 0; row < table.rowCount; row++) if (column.cells[row] !== -1) rows.push(row);
  if (rows.length === 0) {
    throw new InputError(
      `${table.file} has no values in the target column ${quote(column.name)}.`,
      "Fill in each row's class.",
    );
  }
  return { column, positive: column.values[isPositive.indexOf(true)], rows, isPositive };
}

/** The goal, and the encoding of every other column. Text in fewer than `minSupport` rows is left out. */
export function encodeTable(
  table: Table,
  labels: Labels,
  positive: string,
  minSupport: number,
): { goal: Atom; columns: ColumnEncoding[] } {
  if (labels.positive === undefined) {
    throw new InputError(
      `No row of ${table.file} has ${quote(positive)} in the column ${quote(labels.column.name)}; it holds ${quoteAll(labels.column.values)}.`,
      "Name one of these as the positive class.",
    );
  }
  // Ties go to earlier predicates, so sorting keeps the order of rows and columns from changing the rules.
  const features = table.columns
    .filter((column) => column !== labels.column)
    .map((column) => ({ column, key: `${fold(column.name)}\n${column.name}` }))
    .sort((a, b) => byCodePoint(a.key, b.key))
    .map(({ column }) => column);
  const { name } = labels.column;
  const [target, ...predicates] = predicatesFor([name, ...features.map((column) => column.name)]);
  const columns = features.map((column, place): ColumnEncoding => {
    const numeric = column.kind === "number";
    const counts = frequencies(column);
    const values = withLookAlikes(
      column.values,
      (_, at) => (counts[at] as number) >= minSupport && !(numeric && column.numbers[at] !== null),
    );
    return {
      name: column.name,
      predicate: predicates[place],
      decimals: numeric ? decimalsFor(column.numbers) : undefined,
      values: values.sort(byCodePoint),
    };
  });
  const goal = target ? atom(target, ROW, constant(labels.positive)) : atom("positive", ROW);
  return { goal, columns };
}

/** A column as a task reads it: a row has `lookup[cells[row]]`, unless its cell is missing. */
interface Source<T> {
  readonly cells: Int32Array;
  readonly lookup: readonly T[];
}

export interface TableTask {
  readonly task: LearningTask;
  /** The examples that satisfy a literal about the table. */
  bitsOf(literal: Literal): Bits;
}

/** A measure's variable is named after its column's place in `all`, so that it is the same in every task. */
export function measureOf(encoding: ColumnEncoding, all: readonly ColumnEncoding[]): Atom {
  return numberAtom(encoding, ROW, variable(`N${all.indexOf(encoding) + 1}`));
}

/** One example for each labelled row. Only the columns that `wanted` accepts are read. */
export function taskFor(
  table: Table,
  labels: Labels,
  { goal, columns }: { goal: Atom; columns: readonly ColumnEncoding[] },
  wanted: (encoding: ColumnEncoding) => boolean = () => true,
): TableTask {
  const predicates: Atom[] = [];
  const measures: Atom[] = [];
  const texts: Source<number>[] = [];
  const numbers: Source<number | null>[] = [];
  for (const encoding of columns.filter(wanted)) {
    const column = featureColumn(table, encoding);
    const { cells } = column;
    const values = encodeValues(encoding, column);
    const places = new Map<string | number, number>();
    for (const value of encoding.values ?? [])
      places.set(value, predicates.push(textAtom(encoding, ROW, value)) - 1);
    if (places.size > 0) texts.push({ cells, lookup: values.map((value) => places.get(value) ?? -1) });
    if (encoding.decimals === undefined) continue;
    measures.push(measureOf(encoding, columns));
    numbers.push({ cells, lookup: values.map((value) => (typeof value === "number" ? value : null)) });
  }
  const examples = labels.rows.map(
    (row): Example => ({
      positive: labels.isPositive[labels.column.cells[row] as number] === true,
      holds: predicatesOf(texts, row),
      values: valuesOf(numbers, row),
    }),
  );
  const task = { goal, domain: [rowAtom(ROW)], predicates, measures, examples };
  const keys = predicates.map(formatAtom);
  const variables = measures.map(({ args }) => args.slice(-1).map(formatTerm)[0]);
  // The usual literals are decided once for each value of their column, which is far quicker than for each row.
  const bitsOf = (literal: Literal): Bits => {
    if (literal.kind === "atom") {
      const predicate = keys.indexOf(formatAtom(literal.atom));
      const source = predicate >= 0 && texts.find(({ lookup }) => lookup.includes(predicate));
      const { negated } = literal;
      if (source)
        return rowsWhere(labels.rows, source, (value) => (value === predicate) !== negated, negated);
    } else if (literal.right.kind === "integer" && (literal.operator === "<=" || literal.operator === ">")) {
      const source = numbers[variables.indexOf(formatTerm(literal.left))];
      const [threshold, below] = [literal.right.value, literal.operator === "<="];
      if (source) return rowsWhere(labels.rows, source, (v) => v !== null && v <= threshold === below, false);
    }
    return toBits(coverageOf(task, { head: goal, body: [literal] }));
  };
  return { task, bitsOf };
}

function rowsWhere<T>(
  rows: readonly number[],
  { cells, lookup }: Source<T>,
  test: (value: T) => boolean,
  whenMissing: boolean,
): Bits {
  // Shifted by one, so that a missing cell has a place too.
  const passes = new Uint8Array(lookup.length + 1).fill(Number(whenMissing));
  lookup.forEach((value, place) => {
    passes[place + 1] = test(value) ? 1 : 0;
  });
  return pack(rows, cells, passes);
}

function pack(rows: readonly number[], cells: Int32Array, passes: Uint8Array): Bits {
  const bits = new Int32Array((rows.length + 31) >>> 5);
  for (let at = 0; at < rows.length; at++) {
    const bit = passes[(cells[rows[at] as number] as number) + 1] as number;
    bits[at >>> 5] = (bits[at >>> 5] as number) | (bit << at);
  }
  return bits;
}

function predicatesOf(texts: readonly Source<number>[], row: number): number[] {
  const holds = new Array<number>(texts.length);
  let count = 0;
  for (let at = 0; at < texts.length; at++) {
    const { cells, lookup } = texts[at] as Source<number>;
    const cell = cells[row] as number;
    const predicate = cell < 0 ? -1 : (lookup[cell] as number);
    if (predicate >= 0) holds[count++] = predicate;
  }
  if (count < holds.length) holds.length = count;
  return holds;
}

function valuesOf(numbers: readonly Source<number | null>[], row: number): (number | null)[] {
  return numbers.map(({ cells, lookup }) => lookup[cells[row] as number] ?? null);
}
