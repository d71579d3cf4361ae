import { exportTasks } from "@explorer/runtime";
import type { Command } from "commander";
import { addSettings, givenSettings, JSON_HELP, TRUST_HELP } from "../options.js";
import { counted, print, printJson, table } from "../output.js";

interface Flags {
  out: string;
  negations?: boolean;
  trust?: boolean;
  json?: boolean;
}

export function addExportTasks(program: Command): void {
  const command = program
    .command("export-tasks")
    .description("write the agent's learning tasks in Popper's layout")
    .argument("<source>", "a run folder, or a file of logged play")
    .requiredOption("--out <folder>", "where to write a folder for each task")
    .option("--negations", "add the complement of every predicate");
  addSettings(command, ["generalize", "exceptions", "ontology", "ilp", "ilpTimeLimit"], "the run's")
    .option("--trust", TRUST_HELP)
    .option("--json", JSON_HELP)
    .action(async (source: string, { out, negations, trust, json }: Flags) => {
      const tasks = await exportTasks({ source, out, negations, trust, settings: givenSettings(command) });
      if (json) return printJson({ tasks });
      const rows = tasks.map((task) =>
        [task.folder, task.goal, task.positives, task.negatives, task.predicates].map(String),
      );
      print(
        table([["folder", "goal", "positives", "negatives", "predicates"], ...rows]),
        "",
        `${counted(tasks.length, "task")} in ${out}.`,
      );
    });
}
