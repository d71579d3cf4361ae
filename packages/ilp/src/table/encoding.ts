import {
  type Atom,
  atom,
  constant,
  formatAtom,
  InputError,
  integer,
  isIdentifier,
  parseInput,
  type Term,
} from "@explorer/core";
import { formatComment } from "@explorer/logic";
import { z } from "zod";
import { toInteger } from "./numbers.js";
import { fold } from "./spelling.js";
import { type Column, columnNamed, type Table } from "./table.js";

const columnSchema = z.object({
  name: z.string(),
  /** Absent when the name makes no predicate of its own. */
  predicate: z.string().refine(isIdentifier).optional(),
  /** Present for a column of numbers. */
  decimals: z.int().min(-300).max(300).optional(),
  /** The values that the rules name, and any that differ from them only in case. */
  values: z.array(z.string()).optional(),
});

/** How one column's cells become facts. */
export type ColumnEncoding = z.infer<typeof columnSchema>;

const VERSION = "% table-encoding-v1";
const COLUMN = "% column ";

export function rowAtom(row: Term): Atom {
  return atom("row", row);
}

/** For each name, a predicate such as `blood_pressure`, if that is plain and nothing else could have it. */
export function predicatesFor(names: readonly string[]): (string | undefined)[] {
  const slugs = names.map((name) => fold(name).replace(/[ .-]/g, "_"));
  return slugs.map((slug) => {
    const plain = /^[a-z][a-z0-9_]*$/.test(slug) && !/^(not|row|cell|number|positive|ab\d+)$/.test(slug);
    return plain && slugs.indexOf(slug) === slugs.lastIndexOf(slug) ? slug : undefined;
  });
}

export function numberAtom({ name, predicate }: ColumnEncoding, row: Term, value: Term): Atom {
  return predicate ? atom(predicate, row, value) : atom("number", row, constant(name), value);
}

/** clingo orders text above every number, so text never shares a predicate with numbers. */
export function textAtom({ name, predicate, decimals }: ColumnEncoding, row: Term, value: string): Atom {
  return predicate && decimals === undefined
    ? atom(predicate, row, constant(value))
    : atom("cell", row, constant(name), constant(value));
}

/** Each value of a column as the rules know it: a scaled number, or text in the rules' own spelling. */
export function encodeValues({ decimals, values = [] }: ColumnEncoding, column: Column): (number | string)[] {
  // Null marks a spelling that could stand for two of the rules' values.
  const known = new Map<string, string | null>();
  for (const value of values) known.set(fold(value), known.has(fold(value)) ? null : value);
  return column.values.map((value, place) => {
    const number = column.numbers[place] ?? null;
    if (decimals !== undefined && number !== null) return toInteger(number, decimals);
    return known.get(fold(value)) ?? value;
  });
}

export function featureColumn(table: Table, { name }: ColumnEncoding): Column {
  return columnNamed(table, name, "The table needs every column that the rules test.");
}

/** The comment that tells people, and `tableFacts`, how to write rows as facts. */
export function describeEncoding(columns: readonly ColumnEncoding[]): string {
  const guide = [
    "Row R of a table is the fact row(R), and a fact for each cell that is not missing (? or empty):",
    "  PREDICATE(R, VALUE) for a column listed below with a predicate; otherwise cell(R, NAME, VALUE) for text",
    "  and number(R, NAME, VALUE) for a number. Text in a column of numbers is always cell(R, NAME, VALUE).",
    "A column with decimals holds numbers: VALUE is the number times 10^decimals, rounded up to a 32-bit integer.",
    'Text in plain lower-case words is a symbol, such as dark_red; any other text is a string, such as "Dark-red".',
  ];
  // These two count as line ends in some editors and patterns, and JSON leaves them as they are.
  const json = (column: ColumnEncoding) =>
    JSON.stringify(column).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
  return [formatComment(guide.join("\n")).trimEnd(), VERSION, ...columns.map((c) => COLUMN + json(c))].join(
    "\n",
  );
}

function readEncoding(program: string, file: string): ColumnEncoding[] {
  const remedy = "Give a program that this version learned from a table, with its header comment unchanged.";
  const lines = program.split(/\r\n?|\n/).map((line) => line.trim());
  if (!lines.includes(VERSION)) throw new InputError(`${file} has no line "${VERSION}".`, remedy);
  return lines.flatMap((line, place) => {
    if (!line.startsWith(`${COLUMN}{`)) return [];
    const what = `${file}:${place + 1}: this column`;
    let value: unknown;
    try {
      value = JSON.parse(line.slice(COLUMN.length));
    } catch (cause) {
      throw new InputError(`${what} is not valid JSON.`, remedy, { cause });
    }
    return [parseInput(columnSchema, value, what, remedy)];
  });
}

/** A table's rows as facts for a program from `learnTable`, one line for each row. It needs no target column. */
export function tableFacts(program: string, table: Table, file = "<program>"): string {
  const columns = readEncoding(program, file).map((encoding) => {
    const column = featureColumn(table, encoding);
    return { encoding, cells: column.cells, values: encodeValues(encoding, column) };
  });
  return Array.from({ length: table.rowCount }, (_, place) => {
    const row = integer(place + 1);
    const facts = columns.flatMap(({ encoding, cells, values }) => {
      const value = values[cells[place] as number];
      if (value === undefined) return [];
      return typeof value === "number"
        ? numberAtom(encoding, row, integer(value))
        : textAtom(encoding, row, value);
    });
    return `${[rowAtom(row), ...facts].map(formatAtom).join(". ")}.\n`;
  }).join("");
}
