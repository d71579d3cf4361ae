import { InputError } from "@explorer/core";
import type { Scores, TableResult } from "@explorer/ilp";
import { type Learned, learnFromTable, predictFromTable } from "@explorer/runtime";
import type { Command } from "commander";
import { givenSettings, JSON_HELP, wholeNumber } from "../options.js";
import { checkOutput, deliver } from "../out-file.js";
import { counted, note, print, printJson, table, warn } from "../output.js";

export interface TableFlags {
  target?: string;
  positive?: string;
  test?: string;
  folds?: number;
  ignore?: string[];
  keep?: string[];
  encoding?: string;
}

interface FileFlags {
  out?: string;
  encoding?: string;
  explain?: boolean;
  json?: boolean;
}

/** The flags of `learn` that only a table takes. */
export const TABLE_FLAGS = ["target", "positive", "folds", "ignore", "keep", "encoding"] as const;

export const ENCODING_HELP =
  "the encoding of a file without a byte-order mark, such as windows-1252 (default: utf-8)";
const RULES_HELP = "what `explorer learn` wrote for a table";
const ROWS_LISTED = 20;
/** A wider confusion matrix fits no screen. `--json` has it. */
const CLASSES_SHOWN = 30;

export function addTableFlags(command: Command): void {
  const collect = (name: string, names: string[] = []) => [...names, name];
  command
    .option("--target <column>", "table: the column to predict")
    .option("--positive <value>", "table: the one class that the rules describe (default: every class)")
    .option("--folds <n>", "table: cross-validate in this many parts", wholeNumber(2, 1000))
    .option("--ignore <column>", "table: leave out this column; may be repeated", collect)
    .option(
      "--keep <column>",
      "table: use this column although it seems to name the rows; may be repeated",
      collect,
    )
    .option("--encoding <name>", `table: ${ENCODING_HELP}`);
}

function formatScores({ classes, precision, recall, confusion }: Scores): string {
  const share = (value: number | null | undefined) => value?.toFixed(3) ?? "-";
  const shown = classes.length <= CLASSES_SHOWN ? classes : [];
  return table([
    ["class", "precision", "recall", ...shown.map((name) => `as ${name}`)],
    ...classes.map((name, place) => [
      name,
      share(precision[place]),
      share(recall[place]),
      ...shown.map((_, other) => String(confusion[place]?.[other])),
    ]),
  ]);
}

export function formatFolds({
  accuracy,
  folds,
}: {
  accuracy: number;
  folds: readonly { accuracy: number }[];
}): string {
  const each = folds.map((fold) => fold.accuracy);
  const range = `${Math.min(...each).toFixed(3)} to ${Math.max(...each).toFixed(3)}`;
  return `${accuracy.toFixed(3)} in ${folds.length}-fold cross-validation (${range})`;
}

function formatReport(result: TableResult, file: string, { test, positive }: TableFlags): string {
  const { accuracy, trainAccuracy, crossValidation, uncovered } = result;
  const accuracies = [
    ...(test === undefined ? [] : [`${accuracy.toFixed(3)} on ${test}`]),
    ...(crossValidation ? [formatFolds(crossValidation)] : []),
    `${trainAccuracy.toFixed(3)} on ${file}`,
  ];
  const listed = uncovered.slice(0, ROWS_LISTED).join(", ") + (uncovered.length > ROWS_LISTED ? ", ..." : "");
  const missed =
    positive === undefined
      ? `${counted(uncovered.length, "training row")} given another class`
      : `${counted(uncovered.length, "positive row")} left uncovered`;
  return [
    `Accuracy ${accuracies.join(" and ")}.`,
    missed + (listed && `: ${listed}`),
    "",
    test === undefined && crossValidation ? "In cross-validation:" : `On ${test ?? file}:`,
    formatScores(result.scores),
  ].join("\n");
}

/** What was learned, a report on it, and the further figures for `--json`. */
export async function fromTable(
  file: string,
  flags: TableFlags,
  command: Command,
): Promise<[Learned, string, object]> {
  const { target } = flags;
  if (target === undefined) {
    throw new InputError(
      `Learning from the table ${file} needs --target.`,
      "Name the class column with --target. Logged play goes in a .jsonl file.",
    );
  }
  const result = await learnFromTable({ ...flags, file, target, settings: givenSettings(command) });
  const { scores, trainAccuracy, crossValidation } = result;
  return [result, formatReport(result, file, flags), { ...scores, trainAccuracy, crossValidation }];
}

/** Prints a program from a table as a classifier. False if the program is not one. */
export async function printTableRules(program: string, file?: string, json = false): Promise<boolean> {
  const { describeTableRules, formatTableRules, isTableProgram } = await import("@explorer/ilp");
  if (!isTableProgram(program)) return false;
  if (json) printJson(describeTableRules(program, file));
  else print(formatTableRules(program, file));
  return true;
}

export function addPredict(program: Command): void {
  program
    .command("predict")
    .description("write a table's rows with the class that rules from `learn` give them")
    .argument("<rules.lp>", RULES_HELP)
    .argument("<table>", "a CSV table with the columns that the rules test")
    .option("--explain", "add the rule behind each class, and the values that it tests")
    .option("--out <file.csv>", "write the rows to this file instead of printing them")
    .option("--encoding <name>", ENCODING_HELP)
    .option("--json", JSON_HELP)
    .action(async (rules: string, file: string, { out, json, ...options }: FileFlags) => {
      checkOutput(out, [rules, file]);
      const result = await predictFromTable(rules, file, options);
      const { target, classes, reasons, scores } = result;
      result.warnings.forEach(warn);
      if (!json || out !== undefined) deliver(result.csv, out);
      const numbers = reasons && result.rules.map((place) => place + 1);
      if (json) printJson({ target, predictions: classes, rules: numbers, reasons, ...scores });
      else if (scores) note(`Accuracy ${scores.accuracy.toFixed(3)} on ${file}.\n${formatScores(scores)}`);
    });
}
