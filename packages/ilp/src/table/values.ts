import { InputError } from "@explorer/core";
import { needsOrder } from "./dates.js";
import { type ColumnEncoding, encodeNumber, type Header, isNumeric } from "./encoding.js";
import type { Feature } from "./features.js";
import { type Column, frequencies, ONE_NUMBER } from "./kinds.js";
import { matchValues, type Value } from "./matching.js";
import { isMissingNumber } from "./missing.js";
import { type Notation, parseValue, splitUnit } from "./notation.js";
import { quote, quoteAll } from "./spelling.js";
import { checkDoubts, columnNamed, type Table } from "./table.js";

/** A header lists no more of a column's values than this. */
const MAX_LISTED = 1000;

const hasMark = ({ values }: Column, mark: string) =>
  values.some((value) => value.includes(mark) && splitUnit(value).digits.includes(mark));

function pointOf(column: Column, levels: Float64Array): ColumnEncoding["point"] {
  if (hasMark(column, ".")) return column.notation?.mark === "," ? "thousands" : undefined;
  return (levels.at(-1) ?? 0) >= 1000 ? "none" : undefined;
}

/** How training wrote a column, so that other spellings can be told from new values. The rules name `named`. */
export function spellingOf(
  { column, texts, levels }: Feature,
  named: readonly string[],
): Partial<ColumnEncoding> {
  const { time, unit, mark, order } = column.notation ?? {};
  const isListed = texts.length <= MAX_LISTED;
  const others: Value[] = isListed ? texts.filter((text) => !named.includes(text)) : [];
  if (isListed && texts.length > 0 && column.cells.includes(-1)) others.push(null);
  if (column.kind === "text")
    return isListed ? { others, open: frequencies(column).includes(1) || undefined } : {};
  if (!time && levels.length === 2 && levels.join() === "0,1") others.push("0", "1");
  return {
    time,
    unit,
    order: time && column.values.some(needsOrder) ? order : undefined,
    point: time ? undefined : pointOf(column, levels),
    comma: !time && hasMark(column, ",") ? (mark === "," ? "decimal" : "thousands") : undefined,
    others: isListed && named.length + others.length > 0 ? others : undefined,
  };
}

/** Where a table leaves open what a mark or a date means, it means what it did in training. */
function notationFor({ time, unit, order, point, comma }: ColumnEncoding, column: Column): Notation {
  const byComma = comma && (comma === "decimal" ? "," : ".");
  const mark = hasMark(column, ",") ? byComma : point === "thousands" ? "," : undefined;
  return { time, unit, mark: column.notation?.mark ?? mark, order: column.notation?.order ?? order };
}

/** Where training had thousands and never a point, `1.094` may well be 1094. */
function checkPoints({ name, values }: Column, file: string): void {
  const unclear = values.find((value) => /^\d{1,3}\.\d{3}$/.test(splitUnit(value).digits.replace("-", "")));
  if (unclear === undefined) return;
  throw new InputError(
    `${file}: in the column ${quote(name)}, ${quote(unclear)} may have decimals or a mark between thousands.`,
    ONE_NUMBER,
  );
}

/** A column that the rules test, in a table to which they are applied. */
export interface Source {
  readonly encoding: ColumnEncoding;
  readonly column: Column;
  /** The value of a row is `values[cells[row] + 1]`: an integer, text in the rules' spelling, or null for missing. */
  readonly values: readonly (number | Value)[];
  /** The values that training is known not to have had. */
  readonly unknown: readonly string[];
}

export function sourcesOf({ columns, version }: Header, table: Table): Source[] {
  return columns.map((encoding) => {
    const column = columnNamed(table, encoding.name, "The table needs every column that the rules test.");
    const notation = isNumeric(encoding) ? notationFor(encoding, column) : undefined;
    if (notation) checkDoubts(column, notation);
    if (encoding.point === "none" && !notation?.mark && !column.literal) checkPoints(column, table.file);
    const { values: named = [], others } = encoding;
    const given = [null, ...column.values];
    const known = [...named, ...(others ?? [])];
    const matches = matchValues(known, given, { complete: others !== undefined, literal: column.literal });
    const unknown: string[] = [];
    const values = given.map((value, place) => {
      const match = matches[place];
      if (value === null || match === null) return match ?? null;
      const number = notation && (parseValue(value, notation) ?? parseValue(match ?? "", notation));
      if (typeof number === "number" && !named.includes(value)) return encodeNumber(encoding, number);
      if (match !== undefined) return match;
      if (notation && version > 1 && (value === "" || isMissingNumber(value))) return null;
      if (notation || others) unknown.push(value);
      return value;
    });
    return { encoding, column, values, unknown };
  });
}

/** Warns of values that training lacked. A column of nothing else is written in another way, and is refused. */
export function checkValues({ encoding, column, values, unknown }: Source, file: string): string[] {
  if (unknown.length === 0) return [];
  const about = `${file}: the column ${quote(column.name)}`;
  const { time, unit, open, values: named = [], others = [] } = encoding;
  const numeric = isNumeric(encoding);
  const isAll = unknown.length === values.slice(1).filter((value) => value !== null).length;
  // One new word, or several where training had words that stood only once, is no surprise.
  if (isAll && !open && (unknown.length > 1 || (numeric && /\d/.test(unknown.join())))) {
    const had = numeric
      ? {
          date: "dates",
          datetime: "dates",
          clock: "times of day",
          none: `numbers ${unit ? `in ${quote(unit)}` : "without a unit"}`,
        }[time ?? "none"]
      : quoteAll(
          [...named, ...others].filter((value) => value !== null),
          5,
        );
    throw new InputError(
      `${about} has ${quoteAll(unknown, 5)}, but in training it had ${had}.`,
      "Write its values as they were in training, or empty the cells that have no such value.",
    );
  }
  return [`${about} has ${quoteAll(unknown, 5)}, which training lacked.`];
}
