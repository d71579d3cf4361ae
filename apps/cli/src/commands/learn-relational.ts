import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Learned, learnFromTask, type TaskLearningOptions } from "@explorer/runtime";
import { type Command, Option } from "commander";
import { givenSettings, parseNumber, refuseFlags } from "../options.js";

const OWN_FLAGS = ["dialect", "standalone", "effort"];
const SHARED_FLAGS = ["out", "test", "json", "ilp", "ilpTimeLimit", "exceptions", "seed"];

/** The files of a relational task; none if `source` is not the folder of one. A run folder stands for its log. */
export function taskFiles(source: string): string[] {
  const files = ["bk.pl", "exs.pl", "bias.pl"].map((name) => join(source, name));
  return files.some(existsSync) && !existsSync(join(source, "experience.jsonl")) ? files : [];
}

export function addTaskFlags(command: Command): void {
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
    `is for a relational task, and ${source} is no folder with bk.pl and exs.pl`,
  );
}

/** What was learned, and a report on it. */
export async function fromTask(folder: string, command: Command): Promise<[Learned, string, object?]> {
  const others = command.options
    .map((option) => option.attributeName())
    .filter((name) => ![...OWN_FLAGS, ...SHARED_FLAGS].includes(name));
  refuseFlags(command, others, `is not for a relational task, such as ${folder}`);
  const { test, dialect, standalone, effort } = command.opts<TaskLearningOptions>();
  const result = await learnFromTask({
    folder,
    test,
    dialect,
    standalone,
    effort,
    settings: givenSettings(command),
  });
  const scores = [
    [test, result.test],
    [join(folder, "exs.pl"), result.train],
  ] as const;
  const lines = scores.flatMap(([file, score]) => {
    if (!score) return [];
    const { accuracy, truePositives, falseNegatives, falsePositives, trueNegatives } = score;
    const covered = `${truePositives} of ${truePositives + falseNegatives} positives and ${falsePositives} of ${falsePositives + trueNegatives} negatives`;
    return `Accuracy ${accuracy.toFixed(3)} on ${file}: the rules cover ${covered}.`;
  });
  return [result, lines.join("\n")];
}
