import { createRequire } from "node:module";
import { Command } from "commander";
import { addCheck } from "./commands/check.js";
import { addDemo } from "./commands/demo.js";
import { addEval } from "./commands/eval.js";
import { addExplain } from "./commands/explain.js";
import { addExportTasks } from "./commands/export-tasks.js";
import { addFacts } from "./commands/facts.js";
import { addGenerate } from "./commands/generate.js";
import { addLearn } from "./commands/learn.js";
import { addPlay } from "./commands/play.js";
import { addReport } from "./commands/report.js";
import { addRules } from "./commands/rules.js";
import { addSense } from "./commands/sense.js";
import { addDoctor, addSetupSimulators } from "./commands/simulators.js";
import { addStudio } from "./commands/studio.js";
import { addPredict } from "./commands/tables.js";
import { addTrain } from "./commands/train.js";
import { runAndExit } from "./exit.js";
import { note } from "./output.js";
import { stdout } from "./results-stream.js";

const COMMANDS = [
  addDemo,
  addStudio,
  addGenerate,
  addTrain,
  addReport,
  addEval,
  addPlay,
  addRules,
  addExplain,
  addLearn,
  addPredict,
  addFacts,
  addSense,
  addExportTasks,
  addCheck,
  addDoctor,
  addSetupSimulators,
];

export function main(args: readonly string[]): Promise<never> {
  const program = new Command("explorer")
    .description("Learns logic rules with exceptions by playing text games.")
    .version(createRequire(import.meta.url)("../package.json").version)
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      outputError: (message) => note(message.trimEnd()),
    })
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return runAndExit(() => program.parseAsync(args, { from: "user" }));
}
