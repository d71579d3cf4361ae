import { type DateOrder, lacksCentury, needsOrder, parseTime } from "./dates.js";
import { isMissingNumber } from "./missing.js";
import { type Notation, parseValue, showsTime, splitUnit, unitOf } from "./notation.js";
import { type DecimalMark, parseNumber, significantDigits } from "./numbers.js";
import { quote } from "./spelling.js";

export interface Column {
  readonly name: string;
  /** `number` if most of its cells or of its values are numbers or times, not counting missing ones. */
  readonly kind: "number" | "text";
  /** Its distinct values, as they are written. */
  readonly values: readonly string[];
  /** The number that each of `values` shows, or null. */
  readonly numbers: readonly (number | null)[];
  /** For each row, a place in `values`; -1 where the cell is missing. */
  readonly cells: Int32Array;
  readonly notation?: Notation;
  /** They are errors only where the column is used. */
  readonly doubts?: readonly Doubt[];
  /** Whether words such as `NA` are values like any other. */
  readonly literal?: boolean;
}

/** Why a column's numbers or its dates may be misread. */
export interface Doubt {
  readonly about: "numbers" | "dates";
  /** Whether it is gone once the decimal mark, or the order of day and month, is known. */
  readonly open: boolean;
  readonly problem: string;
  readonly remedy: string;
}

export type TextColumn = Pick<Column, "name" | "values" | "cells">;

/** Where the cells come from. */
export interface Origin {
  readonly file: string;
  /** Such as `on line 3`. */
  locate(row: number): string;
  /** The marks that may be either, if nothing shows which. A point that is not among them is a decimal point. */
  readonly doubtful: RegExp | null;
  warn(message: string): void;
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

/** One word may fill most cells of a column of numbers, such as `not measured`, so distinct values count too. */
function isMostly(column: TextColumn, test: (value: string, place: number) => boolean): boolean {
  const counts = frequencies(column);
  let [valueLead, cellLead] = [0, 0];
  column.values.forEach((value, place) => {
    const vote = test(value, place) ? 1 : value === "" || isMissingNumber(value) ? 0 : -1;
    valueLead += vote;
    cellLead += vote * (counts[place] as number);
  });
  return valueLead > 0 || cellLead > 0;
}

/** With no more values than this, `2D` and `3D` are names. */
const FEW_VALUES = 3;

/** The time or unit of a column's ordered values; undefined if it holds text. */
function measureOf(column: TextColumn): Notation | undefined {
  const units = column.values.map(unitOf);
  const counts = new Map([["", 0]]);
  for (const unit of units) if (unit !== undefined) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  const [unit, count] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  const isName = /\p{L}$/u.test(unit) && count <= FEW_VALUES;
  if (!isName && isMostly(column, (_, place) => units[place] === unit || units[place] === ""))
    return unit ? { unit } : {};
  const time = (["datetime", "clock"] as const).find((one) =>
    isMostly(column, (cell) => showsTime(cell, one)),
  );
  const hasHours =
    time &&
    column.values.some(
      (cell) => (parseValue(cell, { time }) ?? parseValue(cell, { time, order: "mdy" }) ?? 0) % 1 !== 0,
    );
  return time && { time: time === "datetime" && !hasHours ? "date" : time };
}

/** For each of two ways to read, a cell that can be read only in that way. */
function shownBy<Way>(
  cells: readonly string[],
  [one, other]: readonly [Way, Way],
  parse: (cell: string, way: Way) => number | null,
) {
  const shown = new Map<Way, string>();
  for (const cell of cells) {
    const [first, second] = [parse(cell, one), parse(cell, other)];
    if ((first === null) !== (second === null)) shown.set(first === null ? other : one, cell);
  }
  return shown;
}

const parseAmount = (cell: string, mark: DecimalMark) =>
  parseNumber(cell, mark) ?? parseNumber(splitUnit(cell).digits, mark);
const parseDate = (cell: string, order: DateOrder) => parseTime(cell, "date", order);

function survey(column: TextColumn) {
  const marked = column.values.filter((cell) => /[.,]/.test(cell));
  const dated = column.values.filter(needsOrder);
  const marks = shownBy<DecimalMark>(marked, [".", ","], parseAmount);
  const orders = shownBy<DateOrder>(dated, ["dmy", "mdy"], parseDate);
  return { column, measure: measureOf(column), marked, dated, marks, orders };
}

type Survey = ReturnType<typeof survey>;

/** What the column shows, or else what all the table's columns agree on. */
function settle<Way>(own: ReadonlyMap<Way, string>, table: ReadonlySet<Way>): Way | undefined {
  const ways = own.size > 0 ? [...own.keys()] : [...table];
  return ways.length === 1 ? ways[0] : undefined;
}

/** Tells numbers, times and text apart, and reads the first two. */
export function typeColumns(columns: readonly TextColumn[], origin: Origin): Column[] {
  const surveys = columns.map(survey);
  // The commas of a list such as `1,2,3` say nothing about decimals.
  const witnesses = surveys.filter(
    ({ measure, marked }) => measure && marked.every((cell) => /[^\d.,]/.test(cell) || unitOf(cell) === ""),
  );
  const marks = new Set(witnesses.flatMap((one) => [...one.marks.keys()]));
  const orders = new Set(surveys.flatMap((one) => (one.measure ? [...one.orders.keys()] : [])));
  return surveys.map((one) => {
    const { column, measure } = one;
    const notation = { ...measure, mark: settle(one.marks, marks), order: settle(one.orders, orders) };
    const numbers = column.values.map((value) => parseValue(value, notation));
    const cite = (value: string) =>
      `${quote(value)} ${origin.locate(column.cells.indexOf(column.values.indexOf(value)))}`;
    const doubts = doubtsOf(one, notation, cite, origin);
    const typed: Column = { ...column, kind: measure ? "number" : "text", numbers, notation, doubts };
    if (!measure || doubts.length === 0) warnOfLosses(typed, cite, origin);
    return typed;
  });
}

export const ONE_NUMBER =
  "Write its numbers without marks between thousands, and 1.234 with decimals as 1.2340.";
const ONE_DATE = "Write its dates as 2024-01-31.";

function doubtsOf(
  { column, marked, dated, marks, orders }: Survey,
  { mark, order }: Notation,
  cite: (value: string) => string,
  { file, doubtful }: Origin,
): Doubt[] {
  const doubts: Doubt[] = [];
  const add = (about: Doubt["about"], open: boolean, cells: (string | undefined)[], problem: string) => {
    if (!cells.every((cell) => cell !== undefined)) return;
    doubts.push({
      about,
      open,
      problem: `${file}: in the column ${quote(column.name)}, ${cells.map(cite).join(" and ")} ${problem}.`,
      remedy: about === "numbers" ? ONE_NUMBER : ONE_DATE,
    });
  };
  add("numbers", false, [marks.get("."), marks.get(",")], "show both decimal marks");
  add("dates", false, [orders.get("dmy"), orders.get("mdy")], "have day and month in both orders");
  add("dates", false, [column.values.find(lacksCentury)], "may be of either century");
  if (!mark) {
    // 850 and 920 beside 1.040 and 1.310 look like one series.
    const greatest = marked.reduce((most, cell) => Math.max(most, parseAmount(cell, ".") ?? 0), 0);
    const whole = column.values.filter((cell) => /^\d{2,3}$/.test(cell) && Number(cell) > greatest);
    const signs = doubtful && whole.length > 1 ? /[.,]/ : doubtful;
    const unclear = marked.find(
      (cell) => signs?.test(splitUnit(cell).digits) && parseAmount(cell, ".") !== null,
    );
    add("numbers", true, [unclear], "may have decimals or a mark between thousands");
  }
  if (!order) {
    const unclear = dated.find((cell) => parseDate(cell, "dmy") !== parseDate(cell, "mdy"));
    add("dates", true, [unclear], "may have its day or its month first");
  }
  return doubts;
}

function warnOfLosses(column: Column, cite: (value: string) => string, { warn }: Origin): void {
  const { name, kind, values, numbers, notation } = column;
  const about = `the column ${quote(name)}`;
  const word = values.find(
    (value, place) => numbers[place] === null && value !== "" && !isMissingNumber(value),
  );
  if (kind === "text") {
    if (values.length > 10 && isMostly(column, (value) => /^\P{L}*\d\P{L}*$/u.test(value.slice(0, 40))))
      warn(`${about} is read as text, because ${cite(word ?? "")} is not a number or a date.`);
    return;
  }
  if (word !== undefined) {
    const what = notation?.time ? "times" : "numbers";
    warn(`${about} holds ${what}, but cells such as ${cite(word)} are not ${what} and are read as text.`);
  }
  const isLong = (value: string) => value.length > 15 && significantDigits(value) > 15;
  const long = numbers.filter((number, place) => number !== null && isLong(values[place] as string));
  if (!notation?.time && new Set(long).size < long.length)
    warn(`${about} has numbers that differ only after 16 digits; they are read as equal.`);
}
