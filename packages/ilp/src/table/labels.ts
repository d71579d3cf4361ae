import { InputError, LimitError } from "@explorer/core";
import { type Column, frequencies } from "./kinds.js";
import { areCodes, matchValues } from "./matching.js";
import { isMissingAnswer, isMissingClass, isMissingNumber } from "./missing.js";
import type { Coded } from "./rows.js";
import { byCodePoint, quote, quoteAll } from "./spelling.js";
import { checkDoubts, columnNamed, emptyRows, type Table } from "./table.js";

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

/** As classes, dates and amounts such as `5 mg` are names. */
function holdsNumbers({ kind, notation }: Column): boolean {
  return kind === "number" && !notation?.time && !notation?.unit;
}

/** For each of a column's values, whether it is a class. Beside numbers, or yes and no, `None` is not. */
function classFlags(column: Column, literal: boolean): boolean[] {
  const { values } = column;
  const answers = values.filter((value) => !isMissingAnswer(value));
  const isYesNo = answers.length > 1 && answers.every((value) => /^(yes|no|y|n|true|false)$/i.test(value));
  const isMissing = holdsNumbers(column) ? isMissingNumber : isYesNo ? isMissingAnswer : isMissingClass;
  return values.map((value) => literal || column.literal || !isMissing(value));
}

export function readTarget(
  table: Table,
  column: Column,
  positive: string | undefined,
  keep: boolean,
): Target {
  const { name, values } = column;
  const numbers = holdsNumbers(column) ? column.numbers : [];
  if (holdsNumbers(column)) checkDoubts(column, column.notation ?? {});
  const literal =
    keep || column.literal || areCodes(values) || (positive !== undefined && isMissingClass(positive.trim()));
  const isClass = classFlags(column, literal);
  const seen = new Set<number | string>();
  const classes = values.filter((value, place) => {
    const key = numbers[place] ?? value;
    return isClass[place] && !seen.has(key) && seen.add(key);
  });
  if (classes.length === 0) throw noLabels(table, column);
  if (positive !== undefined) {
    const own = matchValues(classes, [positive.trim()], { complete: holdsNumbers(column) })[0];
    if (typeof own !== "string") {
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
  const size = (text: string) => numbers[values.indexOf(text)] ?? 0;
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
  const matches = matchValues(target.classes, column.values);
  // Where the positive class stands as it is, a look-alike such as `Aa` beside `aa` is another class.
  const isExact = target.positive && !holdsNumbers(column) && column.values.includes(classes[0] as string);
  column.values.forEach((value, place) => {
    if (!isClass[place]) return;
    const known = target.classes.indexOf(isExact ? value : (matches[place] ?? value));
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
  const empty = emptyRows(table).length;
  const [total, left] = [table.rowCount - empty, table.rowCount - empty - rows.length];
  if (left === 0) return rows;
  const counts = frequencies(column);
  const spellings = column.values.filter((_, place) => labels.codes[place + 1] === -1 && counts[place]);
  const hint = spellings.length > 0 ? ` If ${quoteAll(spellings)} is a class, --keep the column.` : "";
  warn(`${table.file}: ${left} of ${total} rows have no ${quote(column.name)} and are left out.${hint}`);
  return rows;
}
