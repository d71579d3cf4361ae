import { isMissingNumber } from "./missing.js";
import { showsTime, unitOf } from "./notation.js";
import type { FileRecord } from "./records.js";

export function filled({ cells }: FileRecord): number {
  return cells.filter((cell) => cell !== "").length;
}

/** A title or a row of group names is narrower than the table, or leaves much of its width empty. -1 if all are. */
export function headerPlace(sample: readonly FileRecord[], width: number): number {
  const fullest = Math.max(...sample.filter(({ cells }) => cells.length === width).map(filled));
  return sample.findIndex(
    (record, place) =>
      filled(record) > Math.max(1, fullest / 2) && !isAboveHeader(record, sample.slice(place + 1)),
  );
}

/**
 * Gaps that the next row fills mark a title, if that row is all words that do not come again as values.
 * A header may leave only its first cell empty.
 */
function isAboveHeader(record: FileRecord, [next, ...rows]: readonly FileRecord[]): boolean {
  if (!next || next.cells.some((cell) => cell !== "" && !/\p{L}/u.test(cell))) return false;
  const isValue = (cell: string, place: number) =>
    cell !== "" && rows.some(({ cells }) => cells[place] === cell && cells.join() !== next.cells.join());
  return (
    next.cells.some((cell, place) => place > 0 && cell !== "" && !record.cells[place]) &&
    next.cells.filter(isValue).length <= filled(next) / 3
  );
}

const UNIT = /^(?![<>~≤≥]? ?\d(?!\/)).*[\p{L}\p{Sc}%‰°#]/u;

/**
 * Whether the first row gives units: it has words above numbers, and nothing that stands again in its column.
 * One such word beside a plain name is more likely a stray word in a row of data.
 */
export function isUnits([first, ...rows]: readonly FileRecord[]): boolean {
  const isOrdered = (cell: string) =>
    unitOf(cell) !== undefined || showsTime(cell, "date") || showsTime(cell, "clock");
  const isGap = (cell: string) => cell === "" || isMissingNumber(cell);
  let [units, names] = [0, 0];
  for (const [place, cell] of first?.cells.entries() ?? []) {
    if (isGap(cell)) continue;
    const below = rows.map(({ cells }) => cells[place] ?? "").filter((other) => !isGap(other));
    if (below.includes(cell) || (isOrdered(cell) && !cell.startsWith("1/"))) return false;
    if (below.length > 0 && below.every(isOrdered)) {
      if (!UNIT.test(cell)) return false;
      units++;
    } else if (!/^[[(].*[\])]$|^(units?|text|class|category):?$/i.test(cell)) names++;
  }
  return units > (names > 0 ? 1 : 0);
}

const TOTAL = /^((grand |sub)?totals?|sum):?$/i;
const REMARK = /^[\p{L} ]+:( |$)|^[#*]+ ?\p{L}/u;
const MAX_FOOTER_LINES = 50;

/** Where the notes and totals below a table start; the number of rows if it has none. */
export function footerStart(rows: readonly FileRecord[], width: number): number {
  const opening = ({ cells }: FileRecord) => cells.find((cell) => cell !== "") ?? "";
  const isSparse = (row: FileRecord) => filled(row) <= Math.max(1, width / 2);
  const isLabelled = (row: FileRecord) =>
    TOTAL.test(opening(row)) ||
    (REMARK.test(opening(row)) && (row.cells.length !== width || filled(row) <= 2));
  const isProse = (row: FileRecord) => /\p{L}|^[-=_*]{3,}$/u.test(opening(row));
  const end = rows.findLastIndex((row) => !isLabelled(row) && !(isSparse(row) && isProse(row))) + 1;
  const body = rows.slice(0, end);
  // Rows of data can be sparse too, so a footer must differ from all the rows above it.
  const start = rows.slice(end, end + MAX_FOOTER_LINES).findIndex((row, place) => {
    const text = opening(row);
    if (end === 0 || body.some(({ cells }) => cells.includes(text))) return false;
    if (isLabelled(row)) return !body.some(isLabelled);
    const isApart = row.line > (rows[end + place - 1]?.line ?? 0) + 1;
    const isLone = width > 2 && filled(row) === 1;
    return (
      isApart ||
      (isLone && !body.some(isSparse)) ||
      body.every(({ cells }) => cells.length > row.cells.length)
    );
  });
  return start < 0 || rows.length - end > MAX_FOOTER_LINES ? rows.length : end + start;
}
