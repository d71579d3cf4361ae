import { stdout } from "./results-stream.js";

/** Control characters other than tab and line feed, and the marks that reverse the direction of text. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from games and files must not be able to move the cursor or retitle the window. The escapes are JSON's. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A result, on standard output. */
export function print(...lines: readonly string[]): void {
  stdout.write(`${printable(lines.join("\n"))}\n`);
}

/** One line of JSON, with its keys in snake case. */
export function printJson(value: unknown): void {
  const snakeKeys = (_: string, member: unknown): unknown => {
    if (typeof member !== "object" || member === null || Array.isArray(member)) return member;
    const snake = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return Object.fromEntries(Object.entries(member).map(([key, inner]) => [snake(key), inner]));
  };
  print(JSON.stringify(value, snakeKeys));
}

const CLEAR_LINE = "\r\u001b[K";
let progressShown = false;

/** Anything that is no result, on standard error. */
export function note(message: string): void {
  process.stderr.write(`${progressShown ? CLEAR_LINE : ""}${printable(message)}\n`);
  progressShown = false;
}

export function warn(message: string): void {
  note(`warning: ${message}`);
}

/** A line that is rewritten on a terminal, and printed at each tenth of the way elsewhere. */
export function progress(done: number, total: number, line: string): void {
  if (process.stderr.isTTY && done < total) {
    process.stderr.write(CLEAR_LINE + printable(line).slice(0, (process.stderr.columns || 80) - 1));
    progressShown = true;
  } else if (done === total || done % Math.ceil(total / 10) === 0) {
    note(line);
  }
}

let shownMegabytes = -1;

export function onDownload(done: number, total: number): void {
  const [have, all] = [
    done === total ? Math.ceil(done / 1e6) : Math.floor(done / 1e6),
    Math.ceil(total / 1e6),
  ];
  if (have !== shownMegabytes) progress(have, all, `downloading the embedding model: ${have}/${all} MB`);
  shownMegabytes = have;
}

/** Rows with their cells aligned: the first column to the left, and the others to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, column) => width(column));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
