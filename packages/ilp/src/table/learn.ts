import {
  checkHypothesis,
  type ExceptionLearner,
  formatAtom,
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  predict,
  type Rule,
} from "@explorer/core";
import { formatComment, formatRule } from "@explorer/logic";
import type { FoldOptions } from "../fold/backend.js";
import { type ColumnEncoding, describeEncoding, featureColumn, textAtom } from "./encoding.js";
import { countLiterals, toDefinition, toRules } from "./program.js";
import { prune } from "./prune.js";
import { quote, withLookAlikes } from "./spelling.js";
import { columnNamed, type Table } from "./table.js";
import { encodeTable, type Labels, measureOf, ROW, readLabels, taskFor } from "./task.js";

export interface TableOptions {
  readonly train: Table;
  readonly test?: Table;
  /** The column to predict. */
  readonly target: string;
  /** The value of it that the rules describe. */
  readonly positive: string;
  readonly backend: IlpBackend;
  /** Without it, rules have no exceptions. */
  readonly exceptions?: ExceptionLearner;
  /** For the search for rules and exceptions together. */
  readonly timeLimitMs?: number;
}

export interface TableResult {
  /** For clingo. `tableFacts` writes the facts that it runs on. */
  readonly program: string;
  /** On the test table if there is one, or else on the training table. */
  readonly accuracy: number;
  readonly trainAccuracy: number;
  /** How many rules there are, those for exceptions included. */
  readonly rules: number;
  /** The conditions in all rules, without the `not ab` links. */
  readonly literals: number;
  /** The time from the typed columns to the pruned rules. */
  readonly fitMs: number;
  /** The positive training rows that no rule covers. The first row below the header is 1. */
  readonly uncovered: readonly number[];
  readonly stopReason: Hypothesis["stopReason"];
  /** The tables' own warnings too. When there are no rules, one of them says why. */
  readonly warnings: readonly string[];
}

/** A thousandth of the rows. A single row earns a rule only in a table small enough to have been typed in. */
function minSupportFor(rows: number): number {
  return Math.max(rows < 50 ? 1 : 2, Math.floor(rows / 1000));
}

/** Learns default rules, with exceptions and thresholds, that tell one class of a table's rows from the rest. */
export async function learnTable(options: TableOptions): Promise<TableResult> {
  const { train, test, target, positive } = options;
  const started = performance.now();
  const labels = readLabels(train, target, positive);
  const minSupport = minSupportFor(labels.rows.length);
  const encoding = encodeTable(train, labels, positive, minSupport);
  const { task, bitsOf } = taskFor(train, labels, encoding);
  const hypothesis = await induce(task, minSupport, options);
  const goal = toDefinition(task, hypothesis.rules, bitsOf);
  const covered = prune(task, goal);
  const rules = toRules(task, goal);
  const fitMs = performance.now() - started;

  const isCovered = (place: number) => (((covered[place >>> 5] as number) >>> place) & 1) === 1;
  const trainAccuracy = accuracyOf(task, isCovered);
  const used = usedColumns(encoding.columns, rules);
  const warnings = [...train.warnings, ...labelWarnings(train, labels), ...hypothesis.warnings];
  if (!labels.isPositive.includes(false)) warnings.push(`Every row of ${train.file} is positive.`);
  if (rules.length === 0 && hypothesis.rules.length > 0) {
    warnings.push(`No rule for ${formatAtom(task.goal)}: those that were found do no better than chance.`);
  }
  let accuracy = trainAccuracy;
  if (test) {
    columnNamed(test, labels.column.name, "A test table needs the target column too.");
    const testLabels = readLabels(test, labels.column.name, labels.positive ?? positive);
    const testTask = taskFor(test, testLabels, encoding, (column) => used.has(column)).task;
    const predicted = predict(testTask, rules);
    accuracy = accuracyOf(testTask, (place) => predicted[place] === 1);
    warnings.push(
      ...test.warnings,
      ...labelWarnings(test, testLabels),
      ...kindWarnings(test, [...used.keys()]),
    );
  }
  return {
    program: formatProgram(task, labels, [...used.values()], rules),
    accuracy,
    trainAccuracy,
    rules: rules.length,
    literals: countLiterals(goal),
    fitMs,
    uncovered: labels.rows
      .filter((_, place) => task.examples[place]?.positive && !isCovered(place))
      .map((row) => row + 1),
    stopReason: hypothesis.stopReason,
    warnings: [...new Set(warnings)],
  };
}

async function induce(
  task: LearningTask,
  minSupport: number,
  { backend, exceptions, timeLimitMs }: TableOptions,
): Promise<Hypothesis> {
  const started = performance.now();
  // Back ends that do not know `minSupport` pass over it, and pruning does its work.
  const within = (limit: number | undefined): FoldOptions =>
    limit === undefined ? { minSupport } : { minSupport, timeLimitMs: Math.max(0, Math.ceil(limit)) };
  // A back end that uses all the time it gets must leave some for the exceptions.
  const share = timeLimitMs !== undefined && exceptions ? timeLimitMs / 2 : timeLimitMs;
  const found = await backend.learn(task, { ...within(share), defaults: exceptions !== undefined });
  const defaults = checkHypothesis({ ...task, examples: [] }, found, backend.name);
  if (!exceptions) return defaults;
  const left = timeLimitMs === undefined ? undefined : timeLimitMs - (performance.now() - started);
  const refined = await exceptions.refine(task, defaults.rules, backend, within(left));
  return {
    rules: refined.rules,
    stopReason: defaults.stopReason === "complete" ? refined.stopReason : defaults.stopReason,
    warnings: [...defaults.warnings, ...refined.warnings],
  };
}

function accuracyOf({ examples }: LearningTask, isCovered: (place: number) => boolean): number {
  return examples.filter(({ positive }, place) => positive === isCovered(place)).length / examples.length;
}

function labelWarnings({ file, rowCount }: Table, { column, rows, positive }: Labels): string[] {
  const name = quote(column.name);
  const warnings =
    positive === undefined ? [`${file}: no row has the positive class in the column ${name}.`] : [];
  if (rows.length < rowCount)
    warnings.push(`${file}: ${rowCount - rows.length} of ${rowCount} rows have no ${name} and are left out.`);
  return warnings;
}

function kindWarnings(test: Table, columns: readonly ColumnEncoding[]): string[] {
  return columns
    .filter((column) => column.decimals !== undefined && featureColumn(test, column).kind === "text")
    .map(
      ({ name }) => `${test.file}: the column ${quote(name)} has few numbers or none, unlike in training.`,
    );
}

/** The columns that the rules test, each with its encoding cut down to the values that they name. */
function usedColumns(
  columns: readonly ColumnEncoding[],
  rules: readonly Rule[],
): Map<ColumnEncoding, ColumnEncoding> {
  const atoms = new Set(
    rules.flatMap(({ body }) => body.map((l) => (l.kind === "atom" ? formatAtom(l.atom) : ""))),
  );
  const used = new Map<ColumnEncoding, ColumnEncoding>();
  for (const column of columns) {
    const values = withLookAlikes(column.values ?? [], (value) =>
      atoms.has(formatAtom(textAtom(column, ROW, value))),
    );
    if (values.length > 0) used.set(column, { ...column, values });
    else if (atoms.has(formatAtom(measureOf(column, columns))))
      used.set(column, { ...column, values: undefined });
  }
  return used;
}

function formatProgram(
  { goal }: LearningTask,
  labels: Labels,
  columns: readonly ColumnEncoding[],
  rules: readonly Rule[],
): string {
  const title = `Rules for the rows whose ${quote(labels.column.name)} is ${quote(labels.positive ?? "")}.`;
  const show = `#show ${goal.predicate}/${goal.args.length}.`;
  return [
    formatComment(title).trimEnd(),
    describeEncoding(columns),
    "",
    ...rules.map(formatRule),
    "",
    show,
    "",
  ].join("\n");
}
