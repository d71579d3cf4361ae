import { InputError } from "@explorer/core";
import { type ReadOptions, readTableText } from "./decode.js";
import { isMissingNumber } from "./missing.js";
import { type DecimalMark, marksShown, parseNumber, significantDigits } from "./numbers.js";
import { type FileRecord, type Records, readRecords } from "./records.js";
import { findName, fold, quote, quoteAll, valueKey } from "./spelling.js";

export interface Column {
  readonly name: string;
  /** `number` if most of its cells or of its values are numbers, not counting missing ones. */
  readonly kind: "number" | "text";
  /** Its distinct values, as they are written. */
  readonly values: readonly string[];
  /** The number that each of `values` shows, or null. */
  readonly numbers: readonly (number | null)[];
  /** For each row, a place in `values`; -1 where the cell is missing. */
  readonly cells: Int32Array;
}

export interface Table {
  /** Names the table in messages. */
  readonly file: string;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  /** What was ignored, merged or read as text. */
  readonly warnings: readonly string[];
}

type TextColumn = Pick<Column, "name" | "values" | "cells">;

/** Reads a CSV file as people and spreadsheets save it. `?` and empty cells are missing values. */
export function readTable(path: string, options: ReadOptions = {}): Table {
  return parseTable(readTableText(path, options), path);
}

/** As `readTable`, from text. */
export function parseTable(text: string, file = "table"): Table {
  return tableOf(readRecords(text, file), file);
}

/** `name`, or else the first of `name_2`, `name_3` and so on that is not taken. */
export function freeName(name: string, taken: readonly string[]): string {
  const names = new Set(taken.map(fold));
  let free = name;
  for (let count = 2; names.has(fold(free)); count++) free = `${name}_${count}`;
  return free;
}

export function tableOf(records: Records, file: string): Table {
  const { header, rows } = records;
  const warnings = [...records.warnings];
  const warn = (message: string) => warnings.push(`${file}: ${message}`);
  const names = [...header.cells];
  const texts = header.cells.flatMap((name, place) => {
    if (name === "") {
      if (rows.some(({ cells }) => cells[place])) warn(`column ${place + 1} has no name and is ignored.`);
      return [];
    }
    const own = names.indexOf(name) < place ? freeName(name, names) : name;
    if (own !== name)
      warn(`the name ${quote(name)} is used twice; column ${place + 1} is called ${quote(own)}.`);
    names[place] = own;
    return [textColumn(own, rows, place, warn)];
  });
  const tableMarks = new Set(texts.flatMap(({ values }) => [...marksShown(values).keys()]));
  const columns = texts.map((column) => typedColumn(column, tableMarks, records, file, warn));
  return { file, rowCount: rows.length, columns, warnings };
}

/** The column of that name, forgiving letter case and padding. */
export function columnNamed({ columns, file }: Table, name: string, remedy: string): Column {
  const names = columns.map((column) => column.name);
  const column = columns[findName(names, name)];
  if (column) return column;
  throw new InputError(`${file} has no column ${quote(name)}; its columns are ${quoteAll(names)}.`, remedy);
}

/** The columns of those names. A name that no column has may be several, with commas between them. */
export function columnsNamed(table: Table, names: readonly string[], remedy: string): Column[] {
  const known = new Set(table.columns.map(({ name }) => fold(name)));
  return names
    .flatMap((name) => (known.has(fold(name)) ? [name] : name.split(",")))
    .map((name) => columnNamed(table, name, remedy));
}

/** How many rows have each of a column's values. */
export function frequencies({
  values,
  cells,
}: {
  values: { length: number };
  cells: Int32Array;
}): Int32Array {
  const counts = new Int32Array(values.length);
  for (let row = 0; row < cells.length; row++) {
    const value = cells[row] as number;
    if (value >= 0) counts[value] = (counts[value] as number) + 1;
  }
  return counts;
}

/** A table of some of the rows, in that order. The columns keep their kinds. */
export function withRows(table: Table, rows: readonly number[]): Table {
  const columns = table.columns.map((column): Column => {
    const cells = Int32Array.from(rows, (row) => column.cells[row] as number);
    const counts = frequencies({ values: column.values, cells });
    const isKept = (_: unknown, place: number) => counts[place] !== 0;
    let next = 0;
    const places = counts.map((count) => (count > 0 ? next++ : -1));
    return {
      ...column,
      values: column.values.filter(isKept),
      numbers: column.numbers.filter(isKept),
      cells: cells.map((cell) => places[cell] ?? -1),
    };
  });
  return { ...table, rowCount: rows.length, columns };
}

/** One word may fill most cells of a column of numbers, such as `not measured`, so distinct values count too. */
export function kindOf(
  column: Pick<Column, "values" | "cells">,
  isNumber: (value: string, place: number) => boolean,
): Column["kind"] {
  const counts = frequencies(column);
  let [valueLead, cellLead] = [0, 0];
  column.values.forEach((value, place) => {
    const vote = isNumber(value, place) ? 1 : isMissingNumber(value) ? 0 : -1;
    valueLead += vote;
    cellLead += vote * (counts[place] as number);
  });
  return valueLead > 0 || cellLead > 0 ? "number" : "text";
}

function textColumn(
  name: string,
  rows: readonly FileRecord[],
  place: number,
  warn: (message: string) => void,
): TextColumn {
  const counts = new Map<string, number>();
  for (const { cells } of rows) counts.set(cells[place] ?? "", (counts.get(cells[place] ?? "") ?? 0) + 1);
  counts.delete("");
  counts.delete("?");
  const values: string[] = [];
  const byKey = new Map<string, number>();
  const bySpelling = new Map<string, number>();
  const byFold = new Map<string, string>();
  const notes = new Map<string, string>();
  // The commonest spelling stands for the others.
  for (const [spelling] of [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? 1 : -1))) {
    const key = valueKey(spelling);
    const like = byFold.get(fold(spelling));
    if (like === undefined) byFold.set(fold(spelling), spelling);
    else notes.set(byKey.has(key) ? "the same value" : "different values", quoteAll([like, spelling]));
    if (!byKey.has(key)) byKey.set(key, values.push(spelling) - 1);
    bySpelling.set(spelling, byKey.get(key) as number);
  }
  for (const [outcome, pair] of notes) {
    warn(`in the column ${quote(name)}, ${pair} differ only in case or spacing and are read as ${outcome}.`);
  }
  return {
    name,
    values,
    cells: Int32Array.from(rows, ({ cells }) => bySpelling.get(cells[place] ?? "") ?? -1),
  };
}

function typedColumn(
  column: TextColumn,
  tableMarks: ReadonlySet<DecimalMark>,
  { rows, separator }: Records,
  file: string,
  warn: (message: string) => void,
): Column {
  const { name, values, cells } = column;
  const cite = (value: string) =>
    `${quote(value)} on line ${rows[cells.indexOf(values.indexOf(value))]?.line}`;
  const isMost = (test: (value: string) => boolean) => kindOf(column, test) === "number";

  const shown = marksShown(values);
  const marks = shown.size > 0 ? [...shown.keys()] : [...tableMarks];
  const mark = marks.length === 1 && marks[0] === "," && (shown.size > 0 || separator !== ",") ? "," : ".";
  const numbers = values.map((value) => parseNumber(value, mark));
  const word = values.find((value, place) => numbers[place] === null && !isMissingNumber(value));
  if (!isMost((value) => (parseNumber(value, ".") ?? parseNumber(value, ",")) !== null)) {
    if (values.length > 10 && isMost((value) => /^\P{L}*\d\P{L}*$/u.test(value.slice(0, 40)))) {
      warn(`the column ${quote(name)} is read as text, because ${cite(word ?? "")} is not a plain number.`);
    }
    return { ...column, kind: "text", numbers };
  }
  if (shown.size > 1) {
    throw new InputError(
      `${file}: the column ${quote(name)} has both decimal marks: ${[...shown.values()].map(cite).join(" and ")}.`,
      "Write all of its numbers in one way.",
    );
  }
  // With nothing to go by, a point is a decimal point, except in a file with semicolons.
  const doubtful = separator === ";" ? /[.,]/ : /,/;
  const unclear =
    marks.length !== 1 && values.find((value, place) => numbers[place] !== null && doubtful.test(value));
  if (unclear) {
    throw new InputError(
      `${file}: in the column ${quote(name)}, ${cite(unclear)} may have decimals or a mark between thousands.`,
      "Save the table with commas between cells, decimal points and no marks between thousands.",
    );
  }
  if (word !== undefined) {
    warn(
      `the column ${quote(name)} holds numbers, but cells such as ${cite(word)} are not numbers and are read as text.`,
    );
  }
  const long = values.filter(
    (value, place) => value.length > 15 && numbers[place] !== null && significantDigits(value) > 15,
  );
  if (new Set(long.map((value) => parseNumber(value, mark))).size < long.length) {
    warn(`the column ${quote(name)} has numbers that differ only after 16 digits; they are read as equal.`);
  }
  return { ...column, kind: "number", numbers };
}
