import { type DateOrder, parseTime, type Time } from "./dates.js";
import { type DecimalMark, parseNumber } from "./numbers.js";

/** How a column writes its ordered values. `mark` and `order` are absent unless the table shows them. */
export interface Notation {
  readonly time?: Time;
  /** What stands beside each number, such as `%`, `$` or `kg`. */
  readonly unit?: string;
  readonly mark?: DecimalMark;
  readonly order?: DateOrder;
}

const AMOUNT =
  /^(?<sign>[+\-−]?)(?<before>[A-Z]{0,2}\p{Sc}|[A-Z]{3} )?\s?(?<digits>[+\-−]?[\d.,](?:[\d.,'’\s]*\d)?)\s?(?<after>[%‰°\p{Sc}]|°?\p{L}[\p{L}/²³]{0,11}\.?)?$/u;

/** A cell as its number and its unit, which is empty if it has none. Accountants write `(5)` for -5. */
export function splitUnit(cell: string): { digits: string; unit: string } {
  const bracketed = /^\((.*)\)$/.exec(cell)?.[1];
  const { sign = "", before, digits, after } = AMOUNT.exec(bracketed ?? cell)?.groups ?? {};
  if (digits === undefined || (before && after)) return { digits: cell, unit: "" };
  // "1 year" and "2 years" have one unit.
  const unit = (before ?? after ?? "").trim().replace(/(?<=\p{L}{2})s?\.?$/u, "");
  return { digits: (bracketed ? "-" : "") + sign + digits, unit };
}

/** Beside `50%` or `50k`, a bare number may be on either scale. */
const SCALE = /^([%‰kKmM]|bn)$/;

/** The number that a cell shows in a column of that notation; null if it shows none. */
export function parseValue(cell: string, { time, unit = "", mark = ".", order = "dmy" }: Notation) {
  if (time) return parseTime(cell, time, order);
  const plain = parseNumber(cell, mark);
  if (plain !== null) return SCALE.test(unit) ? null : plain;
  const own = splitUnit(cell);
  const fits = own.unit === unit || (unit === "" && /\p{Sc}/u.test(own.unit));
  return fits ? parseNumber(own.digits, mark) : null;
}

/** The unit of a cell that shows a number with either mark; undefined if it shows none. */
export function unitOf(cell: string): string | undefined {
  if (parseNumber(cell, ".") !== null) return "";
  const { digits, unit } = splitUnit(cell);
  return (parseNumber(digits, ".") ?? parseNumber(digits, ",")) === null ? undefined : unit;
}

/** Whether a cell shows a time in either order. */
export function showsTime(cell: string, time: Time): boolean {
  return (parseTime(cell, time, "dmy") ?? parseTime(cell, time, "mdy")) !== null;
}
