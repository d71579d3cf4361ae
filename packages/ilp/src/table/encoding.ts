import { type Atom, atom, constant, InputError, isIdentifier, parseInput, type Term } from "@explorer/core";
import { formatComment } from "@explorer/logic";
import { z } from "zod";
import { countBelow } from "../rising.js";
import { TIMES } from "./dates.js";
import { toInteger } from "./numbers.js";
import { fold } from "./spelling.js";

const columnSchema = z.object({
  name: z.string(),
  /** Absent when the name makes no predicate of its own. */
  predicate: z.string().refine(isIdentifier).optional(),
  /** A column of numbers has either `decimals` or `cuts`. */
  decimals: z.int().min(-300).max(300).optional(),
  cuts: z
    .array(z.number())
    .refine((cuts) => cuts.every((cut, at) => cut > (cuts[at - 1] ?? -Infinity)), "expected rising numbers")
    .optional(),
  /** Whether a missing cell has a fact. */
  missing: z.boolean().optional(),
  /** The values that the rules name, and any that differ from them only in case. */
  values: z.array(z.string()).optional(),
  /** The rest of training's texts, with null for a missing cell. Absent if there were too many to list. */
  others: z.array(z.string().nullable()).optional(),
  /** Whether a value stood only once in training, so that new ones are to be expected. */
  open: z.boolean().optional(),
  /** What the numbers measure, and how training wrote them. */
  time: z.enum(TIMES).optional(),
  unit: z.string().optional(),
  order: z.enum(["dmy", "mdy"]).optional(),
  point: z.enum(["thousands", "none"]).optional(),
  comma: z.enum(["decimal", "thousands"]).optional(),
});

/** How one column's cells become facts. */
export type ColumnEncoding = z.infer<typeof columnSchema>;

const targetSchema = z.object({
  name: z.string(),
  /** For rules about one class: that class, that of the rows that they leave, and those rows in training. */
  positive: z.string().optional(),
  otherwise: z.string().optional(),
  rows: z.array(z.tuple([z.string(), z.number()])).optional(),
});

/** What the comment at the top of a program says. */
export interface Header {
  /** Version 1 has no target, and knows only `?` and an empty cell as missing. */
  readonly version: 1 | 2;
  readonly target?: z.infer<typeof targetSchema>;
  readonly columns: readonly ColumnEncoding[];
}

const VERSION = "% table-encoding-v";

export function rowAtom(row: Term): Atom {
  return atom("row", row);
}

const RESERVED = /^(not|row|cell|number|missing|positive|predicted|choice|outranked|ab\d+)$/;

/** For each name, a predicate such as `blood_pressure`, if that is plain and nothing else could have it. */
export function predicatesFor(names: readonly string[]): (string | undefined)[] {
  const slugs = names.map((name) => fold(name).replace(/[ .-]/g, "_"));
  return slugs.map((slug) => {
    const plain = /^[a-z][a-z0-9_]*$/.test(slug) && !RESERVED.test(slug);
    return plain && slugs.indexOf(slug) === slugs.lastIndexOf(slug) ? slug : undefined;
  });
}

export function numberAtom({ name, predicate }: ColumnEncoding, row: Term, value: Term): Atom {
  return predicate ? atom(predicate, row, value) : atom("number", row, constant(name), value);
}

export function isNumeric({ decimals, cuts }: ColumnEncoding): boolean {
  return decimals !== undefined || cuts !== undefined;
}

/** clingo orders text above every number, so text never shares a predicate with numbers. */
export function textAtom(encoding: ColumnEncoding, row: Term, value: string): Atom {
  return encoding.predicate && !isNumeric(encoding)
    ? atom(encoding.predicate, row, constant(value))
    : atom("cell", row, constant(encoding.name), constant(value));
}

export function missingAtom({ name }: ColumnEncoding, row: Term): Atom {
  return atom("missing", row, constant(name));
}

/** The integer that stands for a number. */
export function encodeNumber({ decimals = 0, cuts }: ColumnEncoding, number: number): number {
  return cuts ? countBelow(cuts, number) : toInteger(number, decimals);
}

/** The greatest number for which the integer is at most `bound`. */
export function decodeBound({ decimals = 0, cuts }: ColumnEncoding, bound: number): number {
  if (!cuts) return Number(`${bound}e${-decimals}`);
  return bound < 0 ? -Infinity : (cuts[bound] ?? Infinity);
}

/** A comment that holds data. */
export function dataComment(key: string, value: unknown): string {
  // These two count as line ends in some editors and patterns, and JSON leaves them as they are.
  return `% ${key} ${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}`;
}

const REMEDY = "Give a program that `explorer learn` wrote for a table, with its header comment unchanged.";

/** The data of each `dataComment` with that key, by the number of its line. */
export function readComments<T>(
  program: string,
  file: string,
  key: string,
  schema: z.ZodType<T>,
): Map<number, T> {
  const found = new Map<number, T>();
  const start = new RegExp(`^\\s*% ${key} (?=[{[])`);
  program.split(/\r\n?|\n/).forEach((line, place) => {
    if (!start.test(line)) return;
    const what = `${file}:${place + 1}: this comment`;
    let value: unknown;
    try {
      value = JSON.parse(line.replace(start, ""));
    } catch (cause) {
      throw new InputError(`${what} is not valid JSON.`, REMEDY, { cause });
    }
    found.set(place + 1, parseInput(schema, value, what, REMEDY));
  });
  return found;
}

/** The comment that tells people, and `tableFacts`, how to write rows as facts. */
export function formatHeader({ version, target, columns }: Header): string {
  const guide = [
    "Row R of a table is the fact row(R), and a fact for each cell that is not missing (?, empty, or NA among numbers):",
    "  PREDICATE(R, VALUE) for a column listed below with a predicate; otherwise cell(R, NAME, VALUE) for text",
    "  and number(R, NAME, VALUE) for a number. Text in a column of numbers is always cell(R, NAME, VALUE).",
    "A column with decimals holds numbers: VALUE is the number times 10^decimals, rounded up to a 32-bit integer.",
    'Text in plain lower-case words is a symbol, such as dark_red; any other text is a string, such as "Dark-red".',
  ];
  if (columns.some(({ cuts }) => cuts)) {
    guide.push("A column with cuts holds numbers: VALUE is how many of the cuts are less than the number.");
  }
  if (columns.some(({ time }) => time)) {
    guide.push(
      "In a column with a time, the number is the days since 1970-01-01, or for a clock since midnight.",
    );
  }
  if (columns.some(({ missing }) => missing)) {
    guide.push('In a column marked "missing", a missing cell is the fact missing(R, NAME).');
  }
  const data = [dataComment("target", target), ...columns.map((column) => dataComment("column", column))];
  return [formatComment(guide.join("\n")), VERSION + version, ...data].join("\n");
}

function versionOf(program: string): string | undefined {
  return new RegExp(`^[^\\S\\r\\n]*${VERSION}(\\d+)[^\\S\\r\\n]*$`, "m").exec(program)?.[1];
}

/** Whether a program was learned from a table. */
export function isTableProgram(program: string): boolean {
  return versionOf(program) !== undefined;
}

export function readHeader(program: string, file: string): Header {
  const version = Number(versionOf(program));
  if (version !== 1 && version !== 2) {
    throw new InputError(`${file} has no line "${VERSION}1" or "${VERSION}2".`, REMEDY);
  }
  const [target] = readComments(program, file, "target", targetSchema).values();
  return { version, target, columns: [...readComments(program, file, "column", columnSchema).values()] };
}
