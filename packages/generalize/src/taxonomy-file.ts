import { InputError, messageOf, readTextFile } from "@explorer/core";
import { parse } from "csv-parse/sync";
import { singularsOf } from "./plurals.js";
import { columnsOf, mayBeHeadings } from "./taxonomy-header.js";
import { MAX_NAME_LENGTH } from "./wordnet.js";
import { wordsOf } from "./words.js";

/** An is-a pair, with both names in the spelling of concepts. */
export interface Pair {
  readonly child: string;
  /** Null for a root. */
  readonly parent: string | null;
  readonly line: number;
}

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

const MAX_BYTES = 4 * 2 ** 20;
const MAX_WARNINGS = 5;
const MAX_WORDS_IN_NAME = 5;
const REMEDY =
  "Write one pair a line, as child,parent. Start any other line with #, and quote a name that holds a #.";

/** How databases and data frames write an empty cell. */
const NOTHING = /^(null|none|nil|na|n a|nan)?$/;

const SEPARATORS = [",", ";", "\t"];

function splitRows(text: string, file: string, delimiter: string[]): Row[] {
  const rows: Row[] = [];
  try {
    // A spreadsheet's "sep=;" line is made a comment, which keeps the line numbers.
    parse(text.replace(/^sep=/i, "#"), {
      delimiter,
      comment: "#",
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record: (record: string[], { lines }) => {
        const cells = record.map((cell) => wordsOf(cell).join(" "));
        // A quoted comment is what a spreadsheet makes of one that holds a separator.
        const comment = (record[0] ?? "").match(hasSeveralCells({ cells }) ? /^#(\s|$)/ : /^#/);
        if (cells.some(Boolean) && !comment) rows.push({ cells, line: lines });
        return null;
      },
    });
  } catch (cause) {
    throw new InputError(`The taxonomy ${file} cannot be read: ${messageOf(cause)}.`, REMEDY, { cause });
  }
  return rows;
}

/** The rows. A header's separator is the only one below it, since spreadsheets put no quotes around the others. */
function readRows(text: string, file: string): Row[] {
  const lines = text.split("\n");
  const fact = lines.findIndex((line) => /^\s*\w+\([^()]*,[^()]*\)\s*(\.|$)/.test(line));
  if (fact >= 0) throw new InputError(`${file}, line ${fact + 1}: this is a logic fact, not a pair.`, REMEDY);
  const rows = splitRows(text, file, SEPARATORS);
  const first = rows.find(hasSeveralCells);
  const header = first && columnsOf(first.cells) ? (lines[first.line - 1] ?? "") : "";
  const used = SEPARATORS.filter((separator) => header.trim().includes(separator));
  return used.length === 1 ? splitRows(text, file, used) : rows;
}

function hasSeveralCells({ cells }: Pick<Row, "cells">): boolean {
  return cells.filter(Boolean).length > 1;
}

/** Whether a line's comment may be meant as data: a whole pair, or the end of a name such as "pencil #2". */
function hidesName(line: string): boolean {
  const [, before = "", comment] = /^([^#]*)#(.*)/.exec(line.replace(/"[^"]*"/g, "q")) ?? [];
  if (comment === undefined) return false;
  if (before.trim() !== "") return /^\d/.test(comment) || /\w$/.test(before);
  const cells = comment.split(/[,;\t]/).map((cell) => wordsOf(cell).join(" "));
  const short = cells.slice(0, 2).every((cell) => cell.split(" ").length <= MAX_WORDS_IN_NAME);
  const prose = /^#*\s.*[,;] /.test(comment);
  return hasSeveralCells({ cells }) && short && !prose && `${columnsOf(cells)}` !== "0,1";
}

function pairOf({ cells, line }: Row, header: Row | undefined, columns: number[] | null, file: string): Pair {
  const [child, parent = "", ...rest] = columns
    ? columns.map((column) => cells[column])
    : cells.filter(Boolean);
  if (!child || rest.length > 0 || cells.slice(header?.cells.length ?? Infinity).some(Boolean)) {
    throw notAPair({ cells, line }, file);
  }
  if (Math.max(child.length, parent.length) > MAX_NAME_LENGTH) {
    throw new InputError(`${file}, line ${line}: a name is over ${MAX_NAME_LENGTH} characters long.`, REMEDY);
  }
  return { child, parent: NOTHING.test(parent) ? null : parent, line };
}

function notAPair({ cells, line }: Row, file: string): InputError {
  const found = cells.filter(Boolean).join(", ").slice(0, MAX_NAME_LENGTH);
  return new InputError(`${file}, line ${line}: expected a child and a parent, found "${found}".`, REMEDY);
}

/** The pairs of a file, and what in it may be meant otherwise. Rows of one cell above a header are its title. */
export function readPairs(file: string): { pairs: Pair[]; warnings: string[] } {
  const text = readTextFile(file, "taxonomy", MAX_BYTES).replace(/\r\n?/g, "\n");
  const rows = readRows(text, file);
  const first = rows.findIndex(hasSeveralCells);
  const columns = columnsOf(rows[first]?.cells ?? []);
  const header = columns ? rows[first] : undefined;
  const body = header ? rows.slice(first + 1).filter(({ cells }) => `${cells}` !== `${header.cells}`) : rows;
  if (body.length === 0) throw new InputError(`The taxonomy ${file} has no pairs.`, REMEDY);
  const pairs = body.map((row) => pairOf(row, header, columns, file));

  const doubts: string[] = [];
  const doubt = (line: number, message: string): void =>
    void doubts.push(`${file}, line ${line}: ${message}`);
  const top = pairs.find(({ parent }) => parent !== null);
  if (!header && top?.parent && pairs.length > 1) {
    const names = [top.child, top.parent];
    const recurs = pairs.some(
      (pair) => pair !== top && names.some((n) => n === pair.child || n === pair.parent),
    );
    if (!recurs && mayBeHeadings(names)) {
      doubt(
        top.line,
        `"${names.join(",")}" is read as a pair, and the first column as the child. ` +
          "If it is a header, name the columns child and parent.",
      );
    }
  }
  const parents = new Set(pairs.flatMap(({ parent }) => (parent ? [parent, ...singularsOf(parent)] : [])));
  body.forEach((row, place) => {
    const { child, parent } = pairs[place] as Pair;
    if (parent !== null || [child, ...singularsOf(child)].some((name) => parents.has(name))) return;
    if (row.cells.length === 1) throw notAPair(row, file);
    doubt(
      row.line,
      `"${child}" has no parent and no child, so it is a kind of nothing. Give it a parent if it has one.`,
    );
  });
  text.split("\n").forEach((line, place) => {
    if (hidesName(line))
      doubt(
        place + 1,
        "what follows # is skipped as a comment. If # is part of a name, put the name in quotes.",
      );
  });
  const more = doubts.length - MAX_WARNINGS;
  const warnings = doubts.slice(0, MAX_WARNINGS);
  return { pairs, warnings: more > 0 ? [...warnings, `${file} has ${more} more such lines.`] : warnings };
}
