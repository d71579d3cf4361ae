import { InputError } from "@explorer/core";
import { parseNumber } from "./numbers.js";
import { checkShape } from "./records.js";
import { quote } from "./spelling.js";
import { type Column, kindOf, type Table } from "./table.js";

/** Null, undefined, NaN, `""` and `"?"` are missing values. */
export type Cell = string | number | boolean | null | undefined;

export interface RowsOptions {
  /** The columns that hold categories, even where those look like numbers. */
  readonly text?: readonly string[];
  /** Names the table in messages. */
  readonly file?: string;
}

/** A table from rows in memory. Names and values are taken as they are. */
export function tableFromRows(
  names: readonly string[],
  rows: readonly (readonly Cell[])[],
  { text = [], file = "table" }: RowsOptions = {},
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
  const columns = names.map((name, place): Column => {
    const places = new Map<string, number>();
    const cells = Int32Array.from(rows, (row) => {
      const cell = row[place] ?? "";
      if (cell === "" || cell === "?" || Number.isNaN(cell)) return -1;
      const value = String(cell);
      if (!places.has(value)) places.set(value, places.size);
      return places.get(value) as number;
    });
    const values = [...places.keys()];
    const numbers = values.map((value) => parseNumber(value, "."));
    const kind = text.includes(name) ? "text" : kindOf({ values, cells }, (_, at) => numbers[at] !== null);
    return { name, kind, values, numbers, cells };
  });
  return { file, rowCount: rows.length, columns, warnings: [] };
}
