import { InputError, LimitError, messageOf } from "@explorer/core";
import { parse } from "csv-parse/sync";
import { type FileRecord, filled, footerStart, headerPlace, isUnits } from "./margins.js";
import { parseNumber } from "./numbers.js";

export interface Records {
  readonly separator: string;
  readonly header: FileRecord;
  readonly rows: readonly FileRecord[];
  /** The rows of empty cells at the end that are not among `rows`. */
  readonly leftOver: number;
  readonly warnings: string[];
}

const SEPARATORS = ["\t", ";", ",", "|"];
/** Around a table that was copied from Markdown. */
const FENCE = /^```\w*(?=\n)|\n```\s*$/g;
/** How many rows decide the separator and the header. */
const SAMPLE = 100;
const MAX_COLUMNS = 2000;
const MAX_LINES = 500_000;
const MAX_CELLS = 10_000_000;

/** Splits a table's text into a header and rows. A short row ends in missing cells. */
export function readRecords(source: string, file: string): Records {
  if (source.includes("\0")) {
    throw new InputError(
      `The table ${file} holds a NUL character.`,
      "Save it as CSV in UTF-8, or name its encoding with --encoding, such as utf-16le.",
    );
  }
  const text = source
    .normalize("NFC")
    .replace(/\r{1,2}\n|\r/g, "\n")
    .replace(FENCE, "");
  const separator = separatorOf(text, file);
  checkSize(text, separator, file);
  const { records, below } = split(text, file, separator, false);
  const sample = records.slice(0, SAMPLE);
  const isSingle = sample.every((record) => filled(record) === 1);
  const start = isSingle ? 0 : headerPlace(sample, usualWidth(sample));
  const written = records[start];
  if (!written) {
    throw new InputError(
      records.length === 0 ? `The table ${file} is empty.` : `The table ${file} has no header.`,
      "Give a header and rows, with commas, semicolons, tabs or | between the cells.",
    );
  }
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(`${file}: ${message}`);
  if (start > 0) warn(`line ${written.line} is the header; what is above it is ignored.`);
  const title = written.cells.join("\n");
  const rows = records
    .slice(start + 1)
    .filter(({ cells }) => cells[0] !== written.cells[0] || cells.join("\n") !== title);
  const units = isUnits(rows.slice(0, SAMPLE)) && rows.shift();
  if (units) warn(`line ${units.line} is read as the columns' units and left out.`);
  const [note] = isSingle ? [] : rows.splice(footerStart(rows, written.cells.length));
  if (note) warn(`from line ${note.line} on, the text is read as a footer and ignored.`);
  if (rows.length === 0) throw new InputError(`The table ${file} has a header but no rows.`, "Add rows.");
  const header = hasRowNames(written, rows) ? { ...written, cells: ["", ...written.cells] } : written;
  if (header !== written)
    warn("each row has one cell more than the header, so its first is read as its name.");
  checkWidths(rows, header, file, warn);
  // A spreadsheet leaves a run of empty rows where cells were cleared, but one alone is likely a row.
  const last = note ? 0 : isSingle || below === 1 ? below : 0;
  const all = withEmptyRows(rows, last, isSingle, file);
  return { separator, header, rows: all, leftOver: note ? 0 : below - last, warnings };
}

/** A row whose cells are all missing keeps its place. With a `single` column, an empty line is such a row. */
function withEmptyRows(
  rows: readonly FileRecord[],
  last: number,
  single: boolean,
  file: string,
): FileRecord[] {
  const gapOf = ({ above }: FileRecord) => (above ? above.rows + (single ? above.lines : 0) : 0);
  const empty = (length: number, line: number) =>
    Array.from({ length }, (_, at) => ({ cells: [], line: line + at }));
  checkShape(
    file,
    rows.reduce((sum, row) => sum + 1 + gapOf(row), last),
    1,
  );
  return [
    ...rows.flatMap((row) => (gapOf(row) > 0 ? [...empty(gapOf(row), row.line - gapOf(row)), row] : row)),
    ...empty(last, (rows.at(-1)?.line ?? 0) + 1),
  ];
}

/** R writes a name before each row, and nothing above those names. */
function hasRowNames(header: FileRecord, rows: readonly FileRecord[]): boolean {
  return (
    rows.every(({ cells }) => cells.length === header.cells.length + 1) &&
    rows.some(({ cells }) => cells.at(-1) !== "") &&
    new Set(rows.map(({ cells }) => cells[0])).size === rows.length
  );
}

function checkWidths(
  rows: readonly FileRecord[],
  header: FileRecord,
  file: string,
  warn: (message: string) => void,
): void {
  const width = header.cells.length;
  const long = rows.find(
    ({ cells }) => cells.length > width && cells.slice(width).some((cell) => cell !== ""),
  );
  if (long) {
    throw new InputError(
      `${file}:${long.line} has ${long.cells.length} cells, but the header on line ${header.line} has ${width}.`,
      "Give each row one cell for each column, and put quotes around a cell that holds the separator.",
    );
  }
  const named = header.cells.findLastIndex((name) => name !== "") + 1;
  const short = rows.filter(({ cells }) => cells.length < named);
  if (short[0]) {
    warn(
      `${short.length} of ${rows.length} rows have fewer cells than the header, first on line ${short[0].line}; their last cells are read as missing.`,
    );
  }
}

function usualWidth(records: readonly FileRecord[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of records) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** The separator that gives the most rows the same width. Decimal commas lose, because the header has none. */
function separatorOf(text: string, file: string): string {
  const start = text.slice(0, 1 << 18);
  // A lone column with decimal commas has no separator to show.
  const [name = "", ...cells] = start.trim().split("\n", SAMPLE);
  const isLone =
    !/[\t;,|]/.test(name) && cells.every((cell) => !cell || parseNumber(cell.trim(), ",") !== null);
  if (isLone && start.includes(",")) return ";";
  const scores = SEPARATORS.map((separator) => {
    if (!start.includes(separator)) return 0;
    const sample = split(start, file, separator, true).records;
    const width = usualWidth(sample);
    return width < 2 ? 0 : sample.filter(({ cells }) => cells.length === width).length;
  });
  const best = Math.max(...scores);
  return (best > 0 ? SEPARATORS[scores.indexOf(best)] : SEPARATORS.find((s) => start.includes(s))) ?? ",";
}

/** Counts without parsing, so that a refusal is quick. Lines of bare separators count only as cells. */
function checkSize(text: string, separator: string, file: string): void {
  const filledLine = /[^\s,;|][^\n]*/g;
  let lines = 0;
  while (filledLine.test(text)) if (++lines > MAX_LINES) throw tooLarge(file);
  let cells = lines;
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
    if (++cells > MAX_CELLS) throw tooLarge(file);
  }
}

export function checkShape(file: string, rows: number, columns: number): void {
  if (rows > MAX_LINES || columns > MAX_COLUMNS || rows * columns > MAX_CELLS) throw tooLarge(file);
}

function tooLarge(file: string): LimitError {
  return new LimitError(
    `The table ${file} is too large: it may have ${MAX_LINES} lines, ${MAX_COLUMNS} columns and ${MAX_CELLS} cells.`,
    "Use a sample of its rows, or fewer columns.",
  );
}

/** The rows that are not empty, and how many rows of empty cells end the text. A `sample` is short, and passes over damage such as its own cut end. */
function split(text: string, file: string, delimiter: string, sample: boolean) {
  const records: FileRecord[] = [];
  let [rows, skipped] = [0, 0];
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      // Tells `""`, which is how a lone missing cell is written, from an empty line.
      skip_empty_lines: true,
      skip_records_with_error: sample,
      to: sample ? SAMPLE : -1,
      on_record: (raw: string[], { lines, empty_lines }) => {
        if (raw.length > MAX_COLUMNS) throw tooLarge(file);
        const cells = raw.map((cell) => cell.trim());
        if (cells.every((cell) => cell === "")) {
          rows++;
          return null;
        }
        const isApart = rows > 0 || empty_lines > skipped;
        records.push({
          cells,
          line: lines,
          above: isApart ? { rows, lines: empty_lines - skipped } : undefined,
        });
        [rows, skipped] = [0, empty_lines];
        return sample ? raw : null;
      },
    });
  } catch (cause) {
    if (cause instanceof LimitError) throw cause;
    throw new InputError(`${file} is not valid CSV: ${messageOf(cause)}.`, "Check its quotes.", { cause });
  }
  return { records, below: rows };
}
