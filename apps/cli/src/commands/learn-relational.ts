import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@explorer/core";
import { type Learned, learnFromTask, type TaskLearningOptions } from "@explorer/runtime";
import { type Command, Option } from "commander";
import { givenSettings, parseNumber, refuseFlags } from "../options.js";
import { formatFolds } from "./tables.js";

const OWN_FLAGS = ["dialect", "standalone", "effort"];
const SHARED_FLAGS = ["out", "test", "json", "ilp", "ilpTimeLimit", "exceptions", "seed", "folds"];

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The files of a relational task; none if `source` is neither its folder nor a file for Aleph. A run folder stands for its log. */
export function taskFiles(source: string): string[] {
  if (/\.(b|pl)$/.test(source) && !isFolder(source))
    return ["$&", ".f", ".n"].map((ending) => source.replace(/\.b$/, ending));
  const files = ["bk.pl", "exs.pl", "bias.pl"].map((name) => join(source, name));
  return files.some(existsSync) && !existsSync(join(source, "experience.jsonl")) ? files : [];
}

export function addTaskFlags(command: Command): void {
  // A table's flag, which for a task may also name a folder.
  const folds = command.options.find(({ long }) => long === "--folds") as Option;
  const { parseArg } = folds;
  folds.description =
    "table or task: cross-validate in this many parts, or a task on the folds in this folder";
  folds.argParser((text, last) => (Number.isNaN(Number(text)) ? text : parseArg?.(text, last)));
  command
    .addOption(
      new Option("--dialect <name>", "task: the language of the rules (default: clingo)").choices([
        "clingo",
        "prolog",
      ]),
    )
    .option("--standalone", "task: write the background too, so that the result runs without bk.pl")
    .option("--effort <n>", "task: search so many times longer (default: 1)", parseNumber);
}

export function refuseTaskFlags(command: Command, source: string): void {
  refuseFlags(
    command,
    OWN_FLAGS,
    `is for a relational task, and ${source} is neither a folder with bk.pl and exs.pl nor a file for Aleph`,
  );
  if (typeof command.opts().folds === "string")
    throw new InputError(
      `--folds ${command.opts().folds} is not a number. A folder of folds is for a relational task, and ${source} is none.`,
      "Give --folds a number.",
    );
}

/** What was learned, and a report on it. */
export async function fromTask(folder: string, command: Command): Promise<[Learned, string, object?]> {
  const others = command.options
    .map((option) => option.attributeName())
    .filter((name) => ![...OWN_FLAGS, ...SHARED_FLAGS].includes(name));
  refuseFlags(command, others, `is not for a relational task, such as ${folder}`);
  const { test, folds, dialect, standalone, effort } = command.opts<TaskLearningOptions>();
  const result = await learnFromTask({
    folder,
    test,
    folds,
    dialect,
    standalone,
    effort,
    settings: givenSettings(command),
  });
  const scores = [
    [test, result.test],
    [isFolder(folder) ? join(folder, "exs.pl") : folder, result.train],
  ] as const;
  const lines = scores.flatMap(([file, score]) => {
    if (!score) return [];
    const { accuracy, truePositives, falseNegatives, falsePositives, trueNegatives } = score;
    const covered = `${truePositives} of ${truePositives + falseNegatives} positives and ${falsePositives} of ${falsePositives + trueNegatives} negatives`;
    return `Accuracy ${accuracy.toFixed(3)} on ${file}: the rules cover ${covered}.`;
  });
  const { crossValidation, majority, train } = result;
  if (crossValidation) lines.splice(-1, 0, `Accuracy ${formatFolds(crossValidation)}.`);
  lines[0] += ` The majority class has ${majority.toFixed(3)}.`;
  return [
    result,
    lines.join("\n"),
    crossValidation && { majority, trainAccuracy: train.accuracy, crossValidation },
  ];
}
