import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@explorer/core";
import { type Learned, learnFromPlay } from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, givenSettings, JSON_HELP, refuseFlags } from "../options.js";
import { checkOutput, deliver } from "../out-file.js";
import { counted, note, onDownload, print, printJson, warn } from "../output.js";
import { addTaskFlags, fromTask, refuseTaskFlags, taskFiles } from "./learn-relational.js";
import { addTableFlags, fromTable, TABLE_FLAGS, type TableFlags } from "./tables.js";

interface Flags extends TableFlags {
  out?: string;
  json?: boolean;
}

const PLAY_SETTINGS = ["generalize", "ontology", "embeddings", "background"] as const;

async function fromPlay(file: string, command: Command): Promise<[Learned, string, object?]> {
  refuseFlags(command, [...TABLE_FLAGS, "test"], `is for a table, and ${file} is logged play`);
  const result = await learnFromPlay({ file, settings: givenSettings(command), onDownload });
  return [
    result,
    `Accuracy ${result.accuracy.toFixed(3)} on the logged examples that rules of confidence 0.5 or more cover.`,
  ];
}

export function addLearn(program: Command): void {
  const command = program
    .command("learn")
    .description("learn rules from a table, a relational task or logged play")
    .argument(
      "<file>",
      "a CSV table, a folder with bk.pl and exs.pl, a file for Aleph, a .jsonl file of logged play, or a run folder",
    )
    .option("--out <file.lp>", "write the rules to this file instead of printing them")
    .option("--test <file>", "table or task: measure the accuracy on this one");
  addTableFlags(command);
  addTaskFlags(command);
  addSettings(command, ["ilp", "ilpTimeLimit", "exceptions", "seed", ...PLAY_SETTINGS])
    .option("--json", JSON_HELP)
    .action(async (source: string, flags: Flags) => {
      const task = taskFiles(source);
      if (task.length === 0) refuseTaskFlags(command, source);
      const file =
        task.length === 0 && existsSync(source) && statSync(source).isDirectory()
          ? join(source, "experience.jsonl")
          : source;
      if (!existsSync(file)) {
        throw new InputError(
          `${file} does not exist.`,
          "Give a CSV table, a folder with bk.pl and exs.pl, a .jsonl file of logged play, or a run folder.",
        );
      }
      const { background, ontology, ilp } = givenSettings(command);
      checkOutput(flags.out, [file, ...task, flags.test, background, ontology, ilp]);
      const isPlay = /\.(jsonl?|ndjson)$/i.test(file);
      if (task.length === 0 && !isPlay)
        refuseFlags(command, PLAY_SETTINGS, "is for logged play, not for a table");
      const [result, report, figures] = await (task.length > 0
        ? fromTask(file, command)
        : isPlay
          ? fromPlay(file, command)
          : fromTable(file, flags, command));
      const { program: text, accuracy, rules, literals, fitMs, warnings } = result;
      warnings.forEach(warn);
      if (!flags.json || flags.out !== undefined) deliver(text, flags.out);
      if (flags.json) printJson({ accuracy, rules, literals, fitMs, ...figures });
      // Where the rules are printed they stand alone, so that they can be piped into clingo.
      const say = flags.json || flags.out === undefined ? note : print;
      say(
        `${counted(rules, "rule")} with ${counted(literals, "literal")}, in ${Math.round(fitMs)} ms.\n${report}`,
      );
    });
}
