import { InputError } from "@explorer/core";
import { type Column, type TextColumn, typeColumns } from "./kinds.js";
import { checkShape } from "./records.js";
import { quote } from "./spelling.js";
import type { Table } from "./table.js";

/** Null, undefined, NaN, `""` and `"?"` are missing values. */
export type Cell = string | number | boolean | null | undefined;

export interface RowsOptions {
  /** The columns that hold categories, even where those look like numbers. */
  readonly text?: readonly string[];
  /** Only null, undefined and NaN are missing: every text is a value, as in a data frame. */
  readonly literal?: boolean;
  /** Names the table in messages. */
  readonly file?: string;
}

/** A table from rows in memory. Names and values are taken as they are. */
export function tableFromRows(
  names: readonly string[],
  rows: readonly (readonly Cell[])[],
  { text = [], literal = false, file = "table" }: RowsOptions = {},
): Table {
  checkShape(file, rows.length, names.length);
  const twice = names.find((name, place) => names.indexOf(name) < place);
  if (twice !== undefined) {
    throw new InputError(`${file} names two columns ${quote(twice)}.`, "Give each column its own name.");
  }
  const unknown = text.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(
      `${file} has no column ${quote(unknown)} to read as text.`,
      "Name one of its columns.",
    );
  }
  const odd = rows.findIndex((row) => row.length !== names.length);
  if (odd >= 0) {
    throw new InputError(
      `Row ${odd + 1} of ${file} has ${rows[odd]?.length} cells for ${names.length} columns.`,
      "Give each row one cell for each column, with null for a missing value.",
    );
  }
  const texts = names.map((name, place): TextColumn => {
    const places = new Map<string, number>();
    const cells = Int32Array.from(rows, (row) => {
      const cell = row[place] ?? Number.NaN;
      if (Number.isNaN(cell) || (!literal && (cell === "" || cell === "?"))) return -1;
      const value = String(cell);
      if (!places.has(value)) places.set(value, places.size);
      return places.get(value) as number;
    });
    return { name, values: [...places.keys()], cells };
  });
  const origin = { file, doubtful: null, warn() {}, locate: (row: number) => `in row ${row + 1}` };
  // Numbers in memory have decimal points, whatever the text of another column has.
  const columns = texts
    .flatMap((column) => typeColumns([column], origin))
    .map(
      (column): Column => ({ ...column, literal, kind: text.includes(column.name) ? "text" : column.kind }),
    );
  return { file, rowCount: rows.length, columns, warnings: [] };
}
