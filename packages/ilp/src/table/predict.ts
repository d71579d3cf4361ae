import { COMPARISONS } from "@explorer/core";
import { type Body, type Check, type Classifier, type Operand, readClassifier } from "./classifier.js";
import { nameOf, plain, rulesOf } from "./reading.js";
import type { Table } from "./table.js";
import { checkValues, type Source, sourcesOf } from "./values.js";

export interface PredictOptions {
  /** Adds `reasons`. */
  readonly explain?: boolean;
  /** Names the program in errors. */
  readonly file?: string;
}

/** The lists have an entry for each row. */
export interface Predictions {
  /** The name of the column that the rules predict. */
  readonly target: string;
  readonly classes: readonly string[];
  /** The rule that decided, as a place among those of `describeTableRules`. */
  readonly rules: readonly number[];
  /** That rule, and the row's values that it tests: `size > 3.5 [size = 4.2]`. */
  readonly reasons?: readonly string[];
  readonly warnings: readonly string[];
}

type RowTest = (row: number) => boolean;

function decide({ header, choices }: Classifier, table: Table) {
  const sources = sourcesOf(header, table);
  const tests = choices.map((choice) => compileBody(sources, choice));
  const rules = Array.from({ length: table.rowCount }, (_, row) => tests.findIndex((test) => test(row)));
  return { sources, rules, classes: rules.map((place) => choices[place]?.label ?? "") };
}

/** The classes of rows of the training table itself, whose values need no check. */
export function predictOwnRows(program: string, table: Table): string[] {
  return decide(readClassifier(program, "<program>"), table).classes;
}

/** The class of each row of a table, by a program from `learnTable`. The table needs no target column. */
export function predictTable(program: string, table: Table, options: PredictOptions = {}): Predictions {
  const classifier = readClassifier(program, options.file ?? "<program>");
  const { target, choices } = classifier;
  const { sources, rules, classes } = decide(classifier, table);
  const warnings = [...table.warnings, ...sources.flatMap((source) => checkValues(source, table.file))];
  const predictions = { target, classes, rules, warnings };
  if (!options.explain) return predictions;

  const readings = rulesOf(classifier).map(({ reading }) => reading);
  // The fallback applies because of everything that the other rules test.
  const tested = choices.map((choice) => [
    ...new Set(choice.checks.length > 0 ? columnsOf(choice) : sources.keys()),
  ]);
  const reasons = rules.map((place, row) => {
    const values = (tested[place] ?? []).map((at) => {
      const { encoding, column, values } = sources[at] as Source;
      const cell = column.cells[row] as number;
      const [value, text] = [values[cell + 1], column.values[cell] as string];
      if (value === null || cell < 0) return `${nameOf(encoding)} is missing`;
      return `${nameOf(encoding)} = ${typeof value === "number" ? text : plain(text)}`;
    });
    return `${readings[place]}${values.length > 0 ? ` [${values.join(", ")}]` : ""}`;
  });
  return { ...predictions, reasons };
}

function columnsOf({ checks }: Body): number[] {
  return checks.flatMap((check) => {
    if (check.kind === "helper") return check.bodies.flatMap(columnsOf);
    if (check.kind !== "compare") return check.column;
    return [check.left, check.right].flatMap((operand) => ("column" in operand ? operand.column : []));
  });
}

function compileBody(sources: readonly Source[], { checks }: Body): RowTest {
  const tests = checks.map((check) => compileCheck(sources, check));
  return (row) => tests.every((test) => test(row));
}

function compileCheck(sources: readonly Source[], check: Check): RowTest {
  const reader = (operand: Operand) => {
    if ("value" in operand) return () => operand.value;
    const { values, column } = sources[operand.column] as Source;
    return (row: number) => values[(column.cells[row] as number) + 1];
  };
  if (check.kind === "compare") {
    const [left, right, holds] = [reader(check.left), reader(check.right), COMPARISONS[check.operator]];
    return (row) => {
      const a = left(row);
      const b = right(row);
      return typeof a === "number" && typeof b === "number" && holds(a, b);
    };
  }
  if (check.kind === "helper") {
    const tests = check.bodies.map((body) => compileBody(sources, body));
    return (row) => tests.some((test) => test(row)) !== check.negated;
  }
  const cell = reader({ column: check.column });
  if (check.kind === "is") return (row) => (cell(row) === check.value) !== check.negated;
  return (row) => (typeof cell(row) === "number") !== check.negated;
}
