import { createRandom, type Hypothesis, InputError } from "@explorer/core";
import { type ColumnChoice, chooseColumns } from "./features.js";
import { type FitOptions, fit } from "./fit.js";
import { classesOf, labelledRows, labelsOf, readTarget, type Target } from "./labels.js";
import { predictOwnRows, predictTable } from "./predict.js";
import { type Scores, scoresOf } from "./scores.js";
import { quote, quoteAll } from "./spelling.js";
import { columnNamed, columnsNamed, type Table, withRows } from "./table.js";

export interface TableOptions extends FitOptions, ColumnChoice {
  readonly train: Table;
  readonly test?: Table;
  /** The column to predict. */
  readonly target: string;
  /** The one value of it that the rules describe. Without it, they tell all of its classes apart. */
  readonly positive?: string;
  /** Also cross-validates on `train`, in this many parts with equal shares of each class. */
  readonly folds?: number;
  /** Decides which rows go into which part. */
  readonly seed?: number;
}

export interface TableResult {
  /** The whole model: for `predictTable`, or for clingo with the facts of `tableFacts`. */
  readonly program: string;
  /** On the test table if there is one, or else by cross-validation if asked for, or else on the training table. */
  readonly accuracy: number;
  readonly trainAccuracy: number;
  /** How many rules there are, those for exceptions included. */
  readonly rules: number;
  /** The conditions in all rules, without the `not ab` links. */
  readonly literals: number;
  /** The time from the typed columns to the pruned rules. */
  readonly fitMs: number;
  /** The training rows (of the positive class, if there is one) that miss their class. The first row is 1. */
  readonly uncovered: readonly number[];
  readonly stopReason: Hypothesis["stopReason"];
  /** The tables' own warnings too. When there are no rules, one of them says why. */
  readonly warnings: readonly string[];
  /** On the same rows as `accuracy`. */
  readonly scores: Scores;
  readonly crossValidation?: CrossValidation;
}

/** The scores of all rows, each predicted by rules that were learned without its part. */
export interface CrossValidation extends Scores {
  readonly folds: readonly { readonly accuracy: number; readonly rules: number; readonly literals: number }[];
}

const MAX_FOLDS = 1000;

/** Learns default rules, with exceptions and thresholds, that tell the classes of a table's rows apart. */
export async function learnTable(options: TableOptions): Promise<TableResult> {
  const started = performance.now();
  const { train, test, folds } = options;
  const warnings = [...train.warnings];
  const warn = (message: string) => warnings.push(message);
  if (train.columns.length < 2) {
    throw new InputError(
      `The table ${train.file} has only one column.`,
      "Give a header and rows, with commas, semicolons, tabs or | between the cells.",
    );
  }
  const column = columnNamed(train, options.target, "Name one of them as the target.");
  const kept = columnsNamed(train, options.keep ?? [], "Name one of them to keep.").includes(column);
  const target = readTarget(train, column, options.positive, kept);
  const rows = labelledRows(train, target, warn);
  const labelled = rows ? withRows(train, rows) : train;
  const own = columnNamed(labelled, target.name, "");
  const table = { ...labelled, columns: [own, ...chooseColumns(labelled, own, options, warn)] };
  if (folds !== undefined) checkFolds(folds, table);
  const { finished, ...fitted } = await fit(table, target, options);
  warnings.push(...fitted.warnings);

  const actual = classesOf(labelsOf(table, target));
  const predicted = placesOf(predictOwnRows(fitted.program, table), target);
  const trained = scoresOf(target.classes, actual, predicted);
  if (target.positive && !actual.includes(1)) warn(`Every row of ${train.file} is positive.`);
  const tested = test && scoreTest(fitted.program, test, target, warn);
  const validated =
    folds === undefined ? undefined : await crossValidate(table, target, folds, options, warn);
  const scores = tested ?? validated?.scores ?? trained;
  const isMissed = (row: number) => actual[row] !== predicted[row] && !(target.positive && actual[row] !== 0);
  return {
    ...fitted,
    accuracy: scores.accuracy,
    trainAccuracy: trained.accuracy,
    fitMs: finished - started,
    uncovered: [...actual.keys()].filter(isMissed).map((row) => (rows?.[row] ?? row) + 1),
    warnings: [...new Set(warnings)],
    scores,
    ...(validated && { crossValidation: { ...validated.scores, folds: validated.folds } }),
  };
}

function placesOf(classes: readonly string[], target: Target): Int32Array {
  const places = new Map(target.classes.map((name, place) => [name, place]));
  return Int32Array.from(classes, (name) => places.get(name) ?? 0);
}

function scoreTest(program: string, test: Table, target: Target, warn: (message: string) => void): Scores {
  const labels = labelsOf(test, target);
  const { classes, warnings } = predictTable(program, test);
  warnings.forEach(warn);
  labelledRows(test, target, warn);
  const name = quote(target.name);
  if (target.positive && !labels.codes.includes(0)) {
    warn(`${test.file}: no row has the positive class in the column ${name}.`);
  }
  const unseen = labels.classes.slice(target.classes.length);
  if (unseen.length > 0) warn(`${test.file}: no training row has the ${name} ${quoteAll(unseen)}.`);
  return scoresOf(labels.classes, classesOf(labels), placesOf(classes, target));
}

function checkFolds(folds: number, { file, rowCount }: Table): void {
  const most = Math.min(rowCount, MAX_FOLDS);
  if (Number.isInteger(folds) && folds >= 2 && folds <= most) return;
  throw new InputError(
    `The ${rowCount} labelled rows of ${file} cannot be split into ${folds} folds.`,
    `Give a whole number from 2 to ${Math.max(2, most)}.`,
  );
}

async function crossValidate(
  table: Table,
  target: Target,
  count: number,
  options: TableOptions,
  warn: (message: string) => void,
): Promise<{ scores: Scores; folds: CrossValidation["folds"] }> {
  const actual = classesOf(labelsOf(table, target));
  // Dealing out the rows class by class gives every part its share of each.
  const dealt = createRandom(options.seed ?? 0, "folds")
    .shuffle([...actual.keys()])
    .sort((a, b) => (actual[a] as number) - (actual[b] as number));
  const predicted = new Int32Array(actual.length);
  const folds: CrossValidation["folds"][number][] = [];
  for (let part = 0; part < count; part++) {
    const held = dealt.filter((_, place) => place % count === part);
    const others = dealt.filter((_, place) => place % count !== part);
    const { program, rules, literals, stopReason } = await fit(withRows(table, others), target, options);
    if (stopReason !== "complete") warn("In cross-validation, learning stopped at the time limit.");
    placesOf(predictOwnRows(program, withRows(table, held)), target).forEach((label, place) => {
      predicted[held[place] as number] = label;
    });
    folds.push({
      accuracy: held.filter((row) => predicted[row] === actual[row]).length / held.length,
      rules,
      literals,
    });
  }
  return { scores: scoresOf(target.classes, actual, predicted), folds };
}
