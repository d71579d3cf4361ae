import { join, resolve } from "node:path";
import { stdout } from "@explorer/cli/exit";
import { InputError } from "@explorer/core";
import { checkWritable } from "../files.js";
import { execute } from "../jobs/execute.js";
import type { Failure, JobRunner } from "../jobs/job.js";
import { planJobs, type Selection } from "../jobs/plan.js";
import { createPool } from "../jobs/pool.js";
import { describeSettings, failureTables, LEGEND, resultTables } from "../output/tables.js";
import { oneLine, terminalTable } from "../output/text.js";
import { writeOutputs } from "../output/write.js";
import { log } from "../progress.js";
import { distinct, type Results, summarise } from "../results.js";
import { findSuite } from "../suite/built-in.js";
import { dataFolder } from "../suite/sources.js";
import type { Suite } from "../suite/suite.js";

export interface RunOptions extends Selection {
  readonly out?: string;
  readonly workers: number;
  readonly json?: boolean;
  readonly data?: string;
  readonly queue?: string;
  readonly queueName: string;
  readonly force?: boolean;
}

const SHOWN_WARNINGS = 5;
const SHOWN_SETTINGS = [
  "episodes",
  "maxSteps",
  "evalMaxSteps",
  "ilp",
  "env",
  "goals",
  "hideCommands",
  "evalHideCommands",
] as const;

function defaultOut(name: string): string {
  return join("bench-results", name.replace(/[^\p{L}\p{N}_-]+/gu, "-"));
}

/** Plans a suite, runs what is missing and writes every output. */
export async function runSuite(suite: Suite, options: RunOptions): Promise<Results> {
  const { queue, force = false, out = defaultOut(suite.name) } = options;
  const folders = { data: dataFolder(options.data), generated: resolve(out, "games") };
  const plan = await planJobs(suite, options, folders);
  checkWritable(out);
  for (const warning of plan.warnings) log(`Warning: ${warning}`);

  const openRunner = async (): Promise<JobRunner> => {
    if (queue === undefined) return createPool(options.workers, folders);
    const { createQueueRunner } = await import("../jobs/queue.js");
    return createQueueRunner({ url: queue, name: options.queueName }, force, log);
  };
  const { finished, failures, warnings } = await execute(plan.cells, {
    out,
    force,
    openRunner: options.savedOnly ? undefined : openRunner,
  });
  if (finished.length === 0 && failures.size === 0) {
    throw new InputError(
      `${out} holds none of these jobs.`,
      "Give the options of the earlier run, or leave out --saved-only.",
    );
  }
  const results = summarise({ ...plan, warnings: [...plan.warnings, ...warnings] }, finished, failures);
  const fromJobs = results.warnings.filter((warning) => !plan.warnings.includes(warning));
  for (const warning of fromJobs.slice(0, SHOWN_WARNINGS)) log(`Warning: ${warning}`);
  if (fromJobs.length > SHOWN_WARNINGS) log(`All ${results.warnings.length} warnings are in results.md.`);
  await writeOutputs(out, results, finished);
  log(
    `Wrote results.json, results.csv, results.md, results.tex, steps.svg, report.html and figures/ in ${out}`,
  );
  return results;
}

export function terminalResults(results: Results): string {
  const budgets = results.rows
    .filter(({ settings }) => "episodes" in settings)
    .map(({ settings }) =>
      describeSettings(Object.fromEntries(SHOWN_SETTINGS.map((key) => [key, settings[key]]))),
    );
  const record = [
    `Settings: ${distinct(budgets).join("; ") || "none"}`,
    `Games: ${results.games.map(({ level, set, hash }) => `${level} ${set} ${hash}`).join(", ")}`,
    `Explorer ${distinct(Object.values(results.versions)).join(", ")}, build ${results.builds.join(", ")}`,
  ];
  const tables = [...resultTables(results), ...failureTables(results)].map(terminalTable);
  return [...tables, LEGEND, record.map(oneLine).join("\n")].join("\n\n");
}

/** 2 when the user can mend every failure, and 1 when a job crashed. */
export function exitCodeOf(failures: readonly Pick<Failure, "reason">[]): number {
  if (failures.length === 0) return 0;
  return failures.some(({ reason }) => reason === "crash") ? 1 : 2;
}

export async function run(suite: string, options: RunOptions): Promise<number> {
  const results = await runSuite(findSuite(suite, options.data), options);
  stdout.write(`${options.json ? JSON.stringify(results) : terminalResults(results)}\n`);
  return exitCodeOf(results.failures);
}
