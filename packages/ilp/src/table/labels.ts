import { InputError, LimitError } from "@explorer/core";
import { isMissingAnswer, isMissingClass, isMissingNumber } from "./missing.js";
import { parseNumber } from "./numbers.js";
import type { Coded } from "./rows.js";
import { byCodePoint, findName, quote, quoteAll } from "./spelling.js";
import { type Column, columnNamed, frequencies, type Table } from "./table.js";

export const MAX_CLASSES = 200;

/** What the rules predict. */
export interface Target {
  /** The column's name. */
  readonly name: string;
  /** With a positive class: that class, and the name of all the others together. */
  readonly classes: readonly string[];
  readonly positive: boolean;
  /** Whether a class may be spelt as a missing value is. */
  readonly literal: boolean;
}

/** For each of a column's values, whether it is a class. Beside numbers, or yes and no, `None` is not. */
function classFlags({ kind, values }: Column, literal: boolean): boolean[] {
  const answers = values.filter((value) => !isMissingAnswer(value));
  const isYesNo = answers.length > 1 && answers.every((value) => /^(yes|no|y|n|true|false)$/i.test(value));
  const isMissing = kind === "number" ? isMissingNumber : isYesNo ? isMissingAnswer : isMissingClass;
  return values.map((value) => literal || !isMissing(value));
}

/** The place of a class among others, forgiving letter case, and `1.0` for `1`. -1 if it is not there. */
function findClass(classes: readonly string[], text: string, number = parseNumber(text.trim(), ".")): number {
  const place = findName(classes, text);
  if (place >= 0 || number === null) return place;
  return classes.findIndex((name) => (parseNumber(name, ".") ?? parseNumber(name, ",")) === number);
}

export function readTarget(
  table: Table,
  column: Column,
  positive: string | undefined,
  keep: boolean,
): Target {
  const { name, values, numbers, kind } = column;
  const literal = keep || (positive !== undefined && isMissingClass(positive.trim()));
  const isClass = classFlags(column, literal);
  const seen = new Set<number | string>();
  const classes = values.filter((value, place) => {
    const key = (kind === "number" ? numbers[place] : null) ?? value;
    return isClass[place] && !seen.has(key) && seen.add(key);
  });
  if (classes.length === 0) throw noLabels(table, column);
  if (positive !== undefined) {
    const own = classes[findClass(classes, positive)];
    if (own === undefined) {
      throw new InputError(
        `No row of ${table.file} has ${quote(positive)} in the column ${quote(name)}; it holds ${quoteAll(classes)}.`,
        "Name one of these as the positive class.",
      );
    }
    const other = classes.length === 2 ? (classes.find((text) => text !== own) as string) : `not ${own}`;
    return { name, classes: [own, other], positive: true, literal };
  }
  if (classes.length > MAX_CLASSES) {
    throw new LimitError(
      `The column ${quote(name)} of ${table.file} has ${classes.length} different values; a target may have ${MAX_CLASSES} classes.`,
      "Group its values into classes, or name one with --positive.",
    );
  }
  const size = (text: string) => (kind === "number" ? (numbers[values.indexOf(text)] ?? 0) : 0);
  return {
    name,
    classes: classes.sort((a, b) => size(a) - size(b) || byCodePoint(a, b)),
    positive: false,
    literal,
  };
}

function noLabels({ file }: Table, { name }: Column): InputError {
  return new InputError(
    `${file} has no values in the target column ${quote(name)}.`,
    "Fill in each row's class.",
  );
}

/** The target column, coded by class; -1 is no class. Classes that the target lacks come after its own. */
export interface Labels extends Coded {
  readonly classes: readonly string[];
}

export function labelsOf(table: Table, target: Target): Labels {
  const column = columnNamed(table, target.name, "A test table needs the target column too.");
  const classes = [...target.classes];
  const isClass = classFlags(column, target.literal);
  const codes = new Int32Array(column.values.length + 1).fill(-1);
  column.values.forEach((value, place) => {
    if (!isClass[place]) return;
    const known = findClass(target.classes, value, column.kind === "number" ? column.numbers[place] : null);
    if (target.positive) codes[place + 1] = known === 0 ? 0 : 1;
    else codes[place + 1] = known >= 0 ? known : classes.push(value) - 1;
  });
  if (codes.every((code) => code < 0)) throw noLabels(table, column);
  if (classes.length > target.classes.length + MAX_CLASSES) {
    throw new LimitError(
      `The column ${quote(column.name)} of ${table.file} has more than ${MAX_CLASSES} classes that training lacks.`,
      "Give a test table with the classes of the training table.",
    );
  }
  return { classes, cells: column.cells, codes, categories: classes.length, size: classes.length };
}

/** The class of each row, as a place in `classes`. */
export function classesOf({ cells, codes }: Labels): Int32Array {
  return cells.map((cell) => codes[cell + 1] as number);
}

/** The rows that have a class; null if all do. */
export function labelledRows(table: Table, target: Target, warn: (message: string) => void): number[] | null {
  const labels = labelsOf(table, target);
  const column = columnNamed(table, target.name, "");
  const about = `${table.file}: the column ${quote(column.name)}`;
  const doubtful = column.values.find(
    (text, place) => labels.codes[place + 1] !== -1 && /^(none|missing)$/i.test(text),
  );
  if (doubtful && !target.literal) {
    warn(`${about} has the class ${quote(doubtful)}. If that means no class, empty those cells.`);
  }
  if (!labels.cells.includes(-1) && !labels.codes.includes(-1, 1)) return null;
  const classes = classesOf(labels);
  const rows = [...classes.keys()].filter((row) => classes[row] !== -1);
  const counts = frequencies(column);
  const spellings = column.values.filter((_, place) => labels.codes[place + 1] === -1 && counts[place]);
  const hint = spellings.length > 0 ? ` If ${quoteAll(spellings)} is a class, --keep the column.` : "";
  warn(
    `${table.file}: ${table.rowCount - rows.length} of ${table.rowCount} rows have no ${quote(column.name)} and are left out.${hint}`,
  );
  return rows;
}
