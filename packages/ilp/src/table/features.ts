import { countBelow } from "../rising.js";
import type { Column } from "./kinds.js";
import { isMissingNumber } from "./missing.js";
import type { Coded } from "./rows.js";
import { byCodePoint, fold, quote } from "./spelling.js";
import { checkDoubts, columnsNamed, type Table } from "./table.js";

/** A column that rules may test. Its codes are those of `texts`, one for a missing cell, and those of `levels`. */
export interface Feature extends Coded {
  readonly column: Column;
  readonly texts: readonly string[];
  /** Its distinct numbers, rising. */
  readonly levels: Float64Array;
}

export interface ColumnChoice {
  /** Columns that the rules must not test. */
  readonly ignore?: readonly string[];
  /** Columns to use although they look like the rows' names or numbers. In the target, `NA` is then a class. */
  readonly keep?: readonly string[];
}

/** Ties go to earlier features, so sorting keeps the order of rows and columns from changing the rules. */
export function featuresOf(columns: readonly Column[]): Feature[] {
  return columns
    .map((column) => ({ column, key: `${fold(column.name)}\n${column.name}` }))
    .sort((a, b) => byCodePoint(a.key, b.key))
    .map(({ column }) => featureOf(column));
}

function featureOf(column: Column): Feature {
  const { values, cells } = column;
  const numbers = column.kind === "number" ? column.numbers : [];
  if (column.kind === "number") checkDoubts(column, column.notation ?? {});
  const isText = (value: string, place: number) =>
    column.kind === "text" || (numbers[place] === null && (column.literal || !isMissingNumber(value)));
  const texts = values.filter(isText).sort(byCodePoint);
  const places = new Map(texts.map((text, place) => [text, place]));
  const levels = new Float64Array(numbers.filter((number) => number !== null))
    .sort()
    .filter((level, place, all) => level !== all[place - 1]);
  const categories = texts.length + 1;
  const codes = new Int32Array(values.length + 1).fill(texts.length);
  values.forEach((value, place) => {
    const number = numbers[place] ?? null;
    codes[place + 1] =
      number === null ? (places.get(value) ?? texts.length) : categories + countBelow(levels, number);
  });
  return { column, texts, levels, cells, codes, categories, size: categories + levels.length };
}

/** About how many comparisons of one column differ enough to matter. */
const THRESHOLDS = 32;

/** About how many conditions a rule can choose from. */
export function countChoices(features: readonly Feature[], support: number): number {
  return features.reduce(
    (sum, { texts, levels, cells }) =>
      sum + 2 * Math.min(texts.length, cells.length / support) + (levels.length > 0 ? THRESHOLDS : 0),
    0,
  );
}

/** In a smaller table, names that all differ may well be what the rules are about. */
const LEAST_ROWS = 20;
const ID_NAME = /(^|[^a-z])(id|uuid|nr|no)\.?$|^(#|key|index|idx|row.?(num(ber)?|id|names?)?|unnamed: 0)$/;
/** These mean row numbers only if the column counts up. */
const COUNTER_NAME =
  /^(i|n|sn|line|rec(ord)?|obs(ervation)?|case|sample|entry|item)$|num(ber)?$|^(serial|seq|row)|ind(ex)?$/i;

/** The columns to learn from, with a warning for each that is left out unasked. */
export function chooseColumns(
  table: Table,
  target: Column,
  { ignore = [], keep = [] }: ColumnChoice,
  warn: (message: string) => void,
): Column[] {
  const ignored = columnsNamed(table, ignore, "Name one of them to leave out.");
  const kept = columnsNamed(table, keep, "Name one of them to keep.");
  const columns = table.columns.filter((column) => column !== target && !ignored.includes(column));
  return columns.filter((column) => {
    const role = kept.includes(column) ? null : roleOf(column, columns.length === 1);
    const about = `${table.file}: the column ${quote(column.name)}`;
    if (role === "doubtful") warn(`${about} may just number the rows; --ignore leaves it out.`);
    else if (role) warn(`${about} seems to ${role} the rows and is left out; --keep keeps it.`);
    return role === null || role === "doubtful";
  });
}

/** What a column does if it says nothing about a row but which row it is. */
function roleOf(
  { name, kind, values, numbers, cells, notation }: Column,
  isAlone: boolean,
): "name" | "number" | "doubtful" | null {
  if (values.length < 0.9 * cells.length || cells.length < 4) return null;
  const named = ID_NAME.test(name.replace(/(?<=[a-z])I[dD]$/, " id").toLowerCase());
  if (kind === "text") return named || cells.length >= LEAST_ROWS ? "name" : null;
  if (notation?.time || notation?.unit || !numbers.every(Number.isInteger)) return null;
  if (named) return "number";
  const rising = new Float64Array(numbers as number[]).sort();
  const first = rising[0] as number;
  const counts = rising.length === cells.length && rising.every((number, place) => number === first + place);
  if (!counts || cells.length < LEAST_ROWS || isAlone) return null;
  // Years, ages and doses can count up too, but seldom from 1.
  return first === 1 || COUNTER_NAME.test(name) ? "number" : "doubtful";
}
