import { InputError } from "@explorer/core";
import { type ReadOptions, readTableText } from "./decode.js";
import { type Column, frequencies, type TextColumn, typeColumns } from "./kinds.js";
import type { FileRecord } from "./margins.js";
import type { Notation } from "./notation.js";
import { type Records, readRecords } from "./records.js";
import { findName, fold, foldValue, quote, quoteAll, valueKey } from "./spelling.js";

export interface Table {
  /** Names the table in messages. */
  readonly file: string;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  /** What was ignored, merged or read as text. */
  readonly warnings: readonly string[];
}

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
  const { header, rows, separator } = records;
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
  // Semicolons stand between cells where commas stand before decimals.
  const doubtful = separator === ";" ? /[.,]/ : /,/;
  const columns = typeColumns(texts, { file, doubtful, warn, locate: (row) => `on line ${rows[row]?.line}` });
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

/** Refuses a column whose values, in that notation, could be read in two ways. */
export function checkDoubts({ doubts = [] }: Column, { time, mark, order }: Notation): void {
  const [about, settled] = time ? ["dates", order] : ["numbers", mark];
  const doubt = doubts.find((one) => one.about === about && !(one.open && settled));
  if (doubt) throw new InputError(doubt.problem, doubt.remedy);
}

/** The rows whose cells are all missing. */
export function emptyRows({ rowCount, columns }: Table): number[] {
  const rows = Array.from({ length: rowCount }, (_, row) => row);
  return rows.filter((row) => columns.every(({ cells }) => cells[row] === -1));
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
    const like = byFold.get(foldValue(spelling));
    if (like === undefined) byFold.set(foldValue(spelling), spelling);
    else notes.set(byKey.has(key) ? "the same value" : "different values", quoteAll([like, spelling]));
    if (!byKey.has(key)) byKey.set(key, values.push(spelling) - 1);
    bySpelling.set(spelling, byKey.get(key) as number);
  }
  for (const [outcome, pair] of notes) {
    warn(
      `in the column ${quote(name)}, ${pair} differ only in case, spacing or a full stop and are read as ${outcome}.`,
    );
  }
  return {
    name,
    values,
    cells: Int32Array.from(rows, ({ cells }) => bySpelling.get(cells[place] ?? "") ?? -1),
  };
}
