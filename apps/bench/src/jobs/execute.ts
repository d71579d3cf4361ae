import { formatDuration, log, secondsLeft, startProgress } from "../progress.js";
import type { Finished } from "../results.js";
import type { Failure, JobResult, JobRunner } from "./job.js";
import type { Cell } from "./plan.js";
import { loadResult, saveResult } from "./store.js";

export interface Execution {
  /** In the order of the plan, whatever the order of finishing. */
  readonly finished: Finished[];
  /** By the job's key. */
  readonly failures: Map<string, Failure>;
}

export interface ExecuteOptions {
  readonly out: string;
  /** Runs saved jobs again. */
  readonly force?: boolean;
  /** Called only if there is work. Without it, only saved results are gathered. */
  readonly openRunner?: () => Promise<JobRunner>;
}

/** Runs the jobs that `out` lacks, and saves each as it ends. */
export async function execute(
  cells: readonly Cell[],
  { out, force, openRunner }: ExecuteOptions,
): Promise<Execution> {
  const unique = [...new Map(cells.map((cell) => [cell.job.key, cell])).values()];
  const results = new Map<string, JobResult>();
  const failures = new Map<string, Failure>();
  for (const { job } of force ? [] : unique) {
    const saved = loadResult(out, job);
    if (saved) results.set(job.key, saved);
  }
  const finished = (): Finished[] =>
    cells.flatMap((cell) => {
      const result = results.get(cell.job.key);
      return result ? [{ ...cell, result }] : [];
    });
  // With every row's first seed first, a stopped run has a whole table, and the time left is known early.
  const pending = new Set(unique.filter(({ job }) => !results.has(job.key)).sort((a, b) => a.seed - b.seed));
  const jobs = unique.length === 1 ? "1 job" : `${unique.length} jobs`;
  log(`${jobs}: ${results.size} saved, ${pending.size} ${openRunner ? "to run" : "missing"}.`);
  if (!openRunner || pending.size === 0) return { finished: finished(), failures };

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
      results.set(job.key, outcome.result);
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
  return { finished: finished(), failures };
}
