import { stringify } from "csv-stringify/sync";
import { readClassifier } from "./classifier.js";
import { type ReadOptions, readTableText } from "./decode.js";
import { classesOf, labelsOf, MAX_CLASSES, type Target } from "./labels.js";
import { isMissingClass, isMissingNumber } from "./missing.js";
import { parseNumber } from "./numbers.js";
import { type Predictions, type PredictOptions, predictTable } from "./predict.js";
import { type Records, readRecords } from "./records.js";
import { type Scores, scoresOf } from "./scores.js";
import { findName } from "./spelling.js";
import { emptyRows, freeName, type Table, tableOf } from "./table.js";

export interface FilePredictions extends Predictions {
  /** The file's rows with its own separator, and the column `predicted`; with `explain`, `rule` and `reason` too. */
  readonly csv: string;
  /** If the file has the target column, with classes in it. */
  readonly scores?: Scores;
}

/** As `predictTable`, for a CSV file. */
export function predictFile(
  program: string,
  path: string,
  options: PredictOptions & ReadOptions = {},
): FilePredictions {
  const records = readRecords(readTableText(path, options), path);
  const table = tableOf(records, path);
  const predictions = predictTable(program, table, options);
  const empty = emptyRows(table).map((row) => records.rows[row]?.line);
  const warnings = [...predictions.warnings];
  if (empty.length > 0) {
    warnings.push(
      `${path}: ${empty.length} of ${table.rowCount} rows have no values, first on line ${empty[0]}. Each keeps its place, and gets a class.`,
    );
  }
  if (records.leftOver > 0)
    warnings.push(`${path}: the ${records.leftOver} empty rows at its end get no class.`);
  return {
    ...predictions,
    warnings,
    csv: formatRows(records, predictions),
    scores: scoresFor(program, table, predictions),
  };
}

function formatRows({ header, rows, separator }: Records, { classes, rules, reasons }: Predictions): string {
  const added = reasons ? ["predicted", "rule", "reason"] : ["predicted"];
  const lines = rows.map(({ cells }, row) => [
    ...header.cells.map((_, place) => cells[place] ?? ""),
    classes[row],
    ...(reasons ? [(rules[row] as number) + 1, reasons[row]] : []),
  ]);
  const names = [...header.cells, ...added.map((name) => freeName(name, header.cells))];
  return stringify([names, ...lines], { delimiter: separator, cast: { string: asText } });
}

/** A spreadsheet would run a formula. The library's own guard would spoil negative numbers and a class `-` too. */
function asText(cell: string): string {
  const isFormula =
    /^[=+\-@].*[\p{L}\d]/su.test(cell) && (parseNumber(cell, ".") ?? parseNumber(cell, ",")) === null;
  return isFormula ? `'${cell}` : cell;
}

function scoresFor(program: string, table: Table, predictions: Predictions): Scores | undefined {
  const names = table.columns.map(({ name }) => name);
  const column = table.columns[findName(names, predictions.target)];
  const { positive, choices } = readClassifier(program, "");
  const given = choices.map(({ label }) => label);
  const classes = [...new Set(positive === undefined ? given.toSorted() : [positive, ...given])];
  const isKnown = (value: string) => classes.includes(value) || !isMissingNumber(value);
  // Hundreds of new classes mean another column of the same name.
  if (!column?.values.some(isKnown) || column.values.length > classes.length + MAX_CLASSES) return undefined;
  const literal = classes.some(isMissingClass);
  const target: Target = { name: column.name, classes, positive: positive !== undefined, literal };
  const labels = labelsOf(table, target);
  const predicted = Int32Array.from(predictions.classes, (name) => classes.indexOf(name));
  return scoresOf(labels.classes, classesOf(labels), predicted);
}
