import { InputError, messageOf, readTextFile } from "@explorer/core";
import { parse } from "csv-parse/sync";
import { MAX_NAME_LENGTH } from "./wordnet.js";
import { wordsOf } from "./words.js";

/** An is-a pair, with both names in the spelling of concepts. */
export interface Pair {
  readonly child: string;
  readonly parent: string;
  readonly line: number;
}

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

const MAX_BYTES = 4 * 2 ** 20;
const CHILD_HEADING = /^(child|children|hyponym|subclass|name|thing|object|item|entity|word|term|concept)s?$/;
const PARENT_HEADING = /^(parent|hypernym|superclass|is[ -]?a|kind|kind of|category|class|type)s?$/;
const REMEDY = "Write one pair a line, as child,parent. Start any other line with #.";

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
        if (cells.some(Boolean) && !record[0]?.startsWith("#")) rows.push({ cells, line: lines });
        return null;
      },
    });
  } catch (cause) {
    throw new InputError(`The taxonomy ${file} cannot be read: ${messageOf(cause)}.`, REMEDY, { cause });
  }
  return rows;
}

/** The rows. A header's separator is the only one below it, since spreadsheets put no quotes around the others. */
function readRows(file: string): Row[] {
  const text = readTextFile(file, "taxonomy", MAX_BYTES).replace(/\r\n?/g, "\n");
  const lines = text.split("\n");
  const fact = lines.findIndex((line) => /^\s*\w+\([^()]*,[^()]*\)\s*(\.|$)/.test(line));
  if (fact >= 0) throw new InputError(`${file}, line ${fact + 1}: this is a logic fact, not a pair.`, REMEDY);
  const rows = splitRows(text, file, SEPARATORS);
  const first = rows.find(hasSeveralCells);
  const header = first && columnsOf(first) ? (lines[first.line - 1] ?? "") : "";
  const used = SEPARATORS.filter((separator) => header.trim().includes(separator));
  return used.length === 1 ? splitRows(text, file, used) : rows;
}

function hasSeveralCells({ cells }: Row): boolean {
  return cells.filter(Boolean).length > 1;
}

/** The columns of child and parent, if the row is a header. */
function columnsOf({ cells }: Row): number[] | null {
  const columns = [CHILD_HEADING, PARENT_HEADING].map((heading) => cells.findIndex((c) => heading.test(c)));
  return columns.includes(-1) ? null : columns;
}

/** The pairs of a file. Rows of one cell above a header are its title. */
export function readPairs(file: string): Pair[] {
  const rows = readRows(file);
  const first = rows.findIndex(hasSeveralCells);
  const header = rows[first];
  const columns = header ? columnsOf(header) : null;
  const body = columns
    ? rows.slice(first + 1).filter(({ cells }) => `${cells}` !== `${header?.cells}`)
    : rows;
  if (body.length === 0) throw new InputError(`The taxonomy ${file} has no pairs.`, REMEDY);
  return body.map(({ cells, line }) => {
    const [child, parent, ...rest] = columns ? columns.map((column) => cells[column]) : cells.filter(Boolean);
    if (
      !child ||
      !parent ||
      rest.length > 0 ||
      cells.slice(columns ? header?.cells.length : Infinity).some(Boolean)
    ) {
      const found = cells.filter(Boolean).join(", ").slice(0, MAX_NAME_LENGTH);
      throw new InputError(`${file}, line ${line}: expected a child and a parent, found "${found}".`, REMEDY);
    }
    if (Math.max(child.length, parent.length) > MAX_NAME_LENGTH) {
      throw new InputError(
        `${file}, line ${line}: a name is over ${MAX_NAME_LENGTH} characters long.`,
        REMEDY,
      );
    }
    return { child, parent, line };
  });
}
