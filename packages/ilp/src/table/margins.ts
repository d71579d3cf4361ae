import { isMissingNumber } from "./missing.js";
import { showsTime, unitOf } from "./notation.js";

/** A row of a file: its cells, without padding, and the line where it ends. */
export interface FileRecord {
  readonly cells: readonly string[];
  readonly line: number;
  /** Just above it: the rows of empty cells, and the empty lines. */
  readonly above?: { readonly rows: number; readonly lines: number };
}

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

const isOrdered = (cell: string) =>
  unitOf(cell) !== undefined || showsTime(cell, "date") || showsTime(cell, "clock");
const isGap = (cell: string) => cell === "" || isMissingNumber(cell);

function cellsAt(rows: readonly FileRecord[], place: number): string[] {
  return rows.map(({ cells }) => cells[place] ?? "").filter((cell) => !isGap(cell));
}

const isMostlyOrdered = (cells: readonly string[]) => cells.filter(isOrdered).length > cells.length / 2;

const WORD = /^(?![<>~≤≥]? ?\d(?!\/)).*[\p{L}\p{Sc}%‰°#]/u;
const BRACKETED = /^[[(].*[\])]$/;

/** By its signs, or as the platform names units and currencies. */
function isKnownUnit(cell: string): boolean {
  if (
    BRACKETED.test(cell) ||
    /[\p{Sc}%‰°µ²³/]/u.test(cell) ||
    Intl.supportedValuesOf("currency").includes(cell)
  )
    return true;
  return Intl.supportedValuesOf("unit").some((unit) =>
    (["short", "long"] as const).some(
      (unitDisplay) => (2).toLocaleString("en", { style: "unit", unit, unitDisplay }) === `2 ${cell}`,
    ),
  );
}

/**
 * Whether the first row gives units: it has words above numbers, and nothing that stands again in its column.
 * One unknown word beside a name is more likely a stray word in a row of data.
 */
export function isUnits([first, ...rows]: readonly FileRecord[]): boolean {
  const words: string[] = [];
  let hasName = false;
  for (const [place, cell] of first?.cells.entries() ?? []) {
    if (isGap(cell)) continue;
    const below = cellsAt(rows, place);
    if (below.includes(cell) || isOrdered(cell)) return false;
    if (!isMostlyOrdered(below)) hasName ||= !BRACKETED.test(cell);
    else if (WORD.test(cell)) words.push(cell);
    else return false;
  }
  return words.length > (hasName ? 1 : 0) || words.some(isKnownUnit);
}

/** Whether a row's only text could be a value of its column: that holds text, and this is no sentence. */
function fitsColumn({ cells }: FileRecord, body: readonly FileRecord[]): boolean {
  const place = cells.findIndex((cell) => cell !== "");
  const above = cellsAt(body, place);
  const length = (cell: string) => cell.split(" ").length;
  const words = length(cells[place] ?? "");
  return !isMostlyOrdered(above) && (words <= 2 || above.some((cell) => length(cell) >= words));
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
      (isLone && !body.some(isSparse) && !fitsColumn(row, body)) ||
      body.every(({ cells }) => cells.length > row.cells.length)
    );
  });
  return start < 0 || rows.length - end > MAX_FOOTER_LINES ? rows.length : end + start;
}
