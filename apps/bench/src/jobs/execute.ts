import { flagOf } from "@explorer/runtime";
import { formatDuration, log, secondsLeft, startProgress } from "../progress.js";
import type { Finished } from "../results.js";
import type { Failure, Job, JobResult, JobRunner } from "./job.js";
import type { Cell } from "./plan.js";
import { loadResult, otherBuilds, saveResult } from "./store.js";

export interface Execution {
  /** In the order of the plan, whatever the order of finishing. */
  readonly finished: Finished[];
  /** By the job's key. */
  readonly failures: Map<string, Failure>;
  /** Of saved results that are known to be out of date. */
  readonly warnings: readonly string[];
}

export interface ExecuteOptions {
  readonly out: string;
  /** Runs saved jobs again. */
  readonly force?: boolean;
  /** Called only if there is work. Without it, only saved results are gathered, those of other builds too. */
  readonly openRunner?: () => Promise<JobRunner>;
}

/** Release 0.1.0 saved a job whose simulator had failed, with this warning and a score of 0 for the game. */
const LOST_GAME = /scores 0, for its episode is lost/;

/** Runs the jobs that `out` lacks, and saves each as it ends. */
export async function execute(
  cells: readonly Cell[],
  { out, force, openRunner }: ExecuteOptions,
): Promise<Execution> {
  const unique = [...new Map(cells.map((cell) => [cell.job.key, cell])).values()];
  const results = new Map<string, { job: Job; result: JobResult }>();
  const failures = new Map<string, Failure>();
  const [reused, outdated] = [new Set<string>(), new Set<string>()];
  const fromOtherBuild = openRunner ? undefined : otherBuilds(out);
  for (const { job } of force ? [] : unique) {
    const result = loadResult(out, job);
    const saved = result ? { job, result } : fromOtherBuild?.(job);
    const message = saved?.result.warnings.find((warning) => LOST_GAME.test(warning));
    if (message) failures.set(job.key, { reason: "simulator", message });
    else if (saved) results.set(job.key, saved);
    for (const [setting, hash] of Object.entries((saved && job.programs) ?? {})) {
      const isSame = saved?.job.programs?.[setting] === hash;
      (isSame ? reused : outdated).add(`${flagOf(setting)} ${job.settings[setting]}`);
    }
  }
  const finished = (): Finished[] =>
    cells.flatMap((cell) => {
      const saved = results.get(cell.job.key);
      return saved ? [{ ...cell, ...saved }] : [];
    });
  // With every row's first seed first, a stopped run has a whole table, and the time left is known early.
  const pending = new Set(unique.filter(({ job }) => !results.has(job.key)).sort((a, b) => a.seed - b.seed));
  const jobs = unique.length === 1 ? "1 job" : `${unique.length} jobs`;
  log(`${jobs}: ${results.size} saved, ${pending.size} ${openRunner ? "to run" : "missing"}.`);
  if (reused.size > 0) {
    log(
      `Saved jobs are reused for ${[...reused].join(", ")}. If data files or installed packages that they use have changed, add --force.`,
    );
  }
  const warnings = Array.from(outdated, (part) => `Saved results may come from another version of ${part}.`);
  if (!openRunner || pending.size === 0) return { finished: finished(), failures, warnings };

  const runner = await openRunner();
  const progress = startProgress(pending.size);
  let stopped = false;
  const runCell = async (cell: Cell): Promise<void> => {
    const { job } = cell;
    const outcome = await runner.run(job);
    if (stopped) return;
    pending.delete(cell);
    let line: string;
    if ("result" in outcome) {
      saveResult(out, job, outcome.result);
      results.set(job.key, { job, result: outcome.result });
      line = `${job.label}: ${formatDuration(outcome.result.seconds)}`;
    } else {
      failures.set(job.key, outcome.failure);
      line = `${job.label} failed (${outcome.failure.reason}): ${outcome.failure.message}`;
    }
    const timed = finished().map((one) => ({ ...one, seconds: one.result.seconds }));
    progress.advance(line, "failure" in outcome, secondsLeft([...pending], timed, runner.workers));
  };
  try {
    await Promise.all([...pending].map(runCell));
  } finally {
    stopped = true;
    progress.stop();
    await runner.close();
  }
  return { finished: finished(), failures, warnings };
}
