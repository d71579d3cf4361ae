import { existsSync, lstatSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@explorer/core";
import {
  factsOfTable,
  type Learned,
  learnFromPlay,
  learnFromTable,
  makeFolder,
  replaceFile,
  writingTo,
} from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, givenSettings, JSON_HELP, refuseFlags } from "../options.js";
import { counted, note, print, printJson, warn } from "../output.js";

interface Flags {
  out?: string;
  target?: string;
  positive?: string;
  test?: string;
  json?: boolean;
}

const PLAY_SETTINGS = ["generalize", "ontology", "background"] as const;
const RUN_FILES = ["run.json", "checkpoint.json", "policy.lp", "experience.jsonl", "metrics.jsonl"];
const ROWS_LISTED = 20;

/** Refuses an output that would destroy an input or a run. */
function checkOutput(out: string | undefined, inputs: readonly (string | null | undefined)[]): void {
  if (out === undefined || !existsSync(out)) return;
  if (inputs.some((input) => input && existsSync(input) && realpathSync(input) === realpathSync(out))) {
    throw new InputError(`--out ${out} is one of the files to read.`, "Give the result another name.");
  }
  if (RUN_FILES.includes(basename(out)) && existsSync(join(dirname(out), "run.json"))) {
    throw new InputError(`--out ${out} would overwrite a part of a run.`, "Give the result another name.");
  }
}

function deliver(text: string, out: string | undefined): void {
  if (out === undefined) {
    print(text.trimEnd());
    return;
  }
  writingTo(out, () => {
    // A link, a pipe or a device is written through: replacing it would destroy it.
    if (lstatSync(out, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(out, text);
    makeFolder(dirname(out));
    replaceFile(out, text);
  });
}

async function fromTable(file: string, flags: Flags, command: Command): Promise<[Learned, string]> {
  const { target, positive, test } = flags;
  if (target === undefined || positive === undefined) {
    throw new InputError(
      `Learning from the table ${file} needs ${target === undefined ? "--target" : "--positive"}.`,
      "Name the class column with --target and the class to describe with --positive. Logged play goes in a .jsonl file.",
    );
  }
  refuseFlags(command, PLAY_SETTINGS, "is for logged play, not for a table");
  const result = await learnFromTable({ file, target, positive, test, settings: givenSettings(command) });
  const { accuracy, trainAccuracy, uncovered } = result;
  const tested = test === undefined ? "" : `${accuracy.toFixed(3)} on ${test} and `;
  const listed = uncovered.slice(0, ROWS_LISTED).join(", ") + (uncovered.length > ROWS_LISTED ? ", ..." : "");
  const left = `${counted(uncovered.length, "positive row")} left uncovered${listed && `: ${listed}`}`;
  return [result, `Accuracy ${tested}${trainAccuracy.toFixed(3)} on ${file}.\n${left}`];
}

async function fromPlay(file: string, command: Command): Promise<[Learned, string]> {
  refuseFlags(command, ["target", "positive", "test"], `is for a table, and ${file} is logged play`);
  const result = await learnFromPlay({ file, settings: givenSettings(command) });
  return [
    result,
    `Accuracy ${result.accuracy.toFixed(3)} on the logged examples that rules of confidence 0.5 or more cover.`,
  ];
}

export function addLearn(program: Command): void {
  const command = program
    .command("learn")
    .description("learn rules from a table or from logged play")
    .argument("<file>", "a CSV table, a .jsonl file of logged play, or a run folder")
    .option("--out <file.lp>", "write the rules to this file instead of printing them")
    .option("--target <column>", "table: the column to predict")
    .option("--positive <value>", "table: the class that the rules describe")
    .option("--test <file>", "table: measure the accuracy on this one");
  addSettings(command, ["ilp", "ilpTimeLimit", "exceptions", "seed", ...PLAY_SETTINGS])
    .option("--json", JSON_HELP)
    .action(async (source: string, flags: Flags) => {
      const file =
        existsSync(source) && statSync(source).isDirectory() ? join(source, "experience.jsonl") : source;
      if (!existsSync(file)) {
        throw new InputError(
          `${file} does not exist.`,
          "Give a CSV table, a .jsonl file of logged play, or a run folder.",
        );
      }
      const { background, ontology, ilp } = givenSettings(command);
      checkOutput(flags.out, [file, flags.test, background, ontology, ilp]);
      const isPlay = /\.(jsonl?|ndjson)$/i.test(file);
      const [result, report] = await (isPlay ? fromPlay(file, command) : fromTable(file, flags, command));
      const { program: text, accuracy, rules, literals, fitMs, warnings } = result;
      warnings.forEach(warn);
      if (!flags.json || flags.out !== undefined) deliver(text, flags.out);
      if (flags.json) printJson({ accuracy, rules, literals, fitMs });
      // Where the rules are printed they stand alone, so that they can be piped into clingo.
      const say = flags.json || flags.out === undefined ? note : print;
      say(
        `${counted(rules, "rule")} with ${counted(literals, "literal")}, in ${Math.round(fitMs)} ms.\n${report}`,
      );
    });
}

export function addFacts(program: Command): void {
  program
    .command("facts")
    .description("write a table's rows as the facts that rules from `learn` run on")
    .argument("<rules.lp>", "what `explorer learn` wrote for a table")
    .argument("<table>", "a CSV table with the same columns")
    .option("--out <file.lp>", "write the facts to this file instead of printing them")
    .action(async (rules: string, table: string, { out }: Flags) => {
      checkOutput(out, [rules, table]);
      deliver(await factsOfTable(rules, table), out);
    });
}
