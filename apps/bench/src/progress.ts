import { SingleBar } from "cli-progress";
import { oneLine } from "./output/text.js";

let bar: SingleBar | undefined;

/** A line on standard error, above the progress bar if there is one. */
export function log(line: string): void {
  process.stderr.write(`${bar ? "\r\u001b[K" : ""}${oneLine(line)}\n`);
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

interface Kind {
  readonly agent: string;
  readonly level: string;
}

/** Rows differ a hundredfold in cost, so a job is judged by the finished ones most like it. Null before any has finished. */
export function secondsLeft(
  pending: readonly Kind[],
  timed: readonly (Kind & { seconds: number })[],
  workers: number,
): number | null {
  if (timed.length === 0) return null;
  const kinds = ({ agent, level }: Kind): string[] => [`${agent},${level}`, agent, ""];
  const totals = new Map<string, { seconds: number; jobs: number }>();
  for (const job of timed) {
    for (const kind of kinds(job)) {
      const { seconds, jobs } = totals.get(kind) ?? { seconds: 0, jobs: 0 };
      totals.set(kind, { seconds: seconds + job.seconds, jobs: jobs + 1 });
    }
  }
  let [longest, sum] = [0, 0];
  for (const job of pending) {
    const alike = kinds(job)
      .map((kind) => totals.get(kind))
      .find(Boolean);
    const cost = alike ? alike.seconds / alike.jobs : 0;
    [longest, sum] = [Math.max(longest, cost), sum + cost];
  }
  return Math.max(longest, sum / workers);
}

export interface Progress {
  /** Counts one more job as done. A failure's line stays on the screen. */
  advance(line: string, failed: boolean, left: number | null): void;
  stop(): void;
}

/** A bar on a terminal, and otherwise a line for each job. */
export function startProgress(total: number, unit = "jobs"): Progress {
  let done = 0;
  if (process.stderr.isTTY && total > 0) {
    const format = `{bar} {value}/{total} ${unit}, {duration_formatted}{left}`;
    bar = new SingleBar({
      format,
      barCompleteChar: "█",
      barIncompleteChar: "░",
      barsize: 28,
      clearOnComplete: true,
      forceRedraw: true,
      linewrap: true,
    });
    bar.start(total, 0, { left: "" });
  }
  return {
    advance(line, failed, seconds) {
      done++;
      const left = seconds === null || done === total ? "" : `, about ${formatDuration(seconds)} left`;
      if (failed || !bar) log(`[${done}/${total}${left}] ${line}`);
      bar?.update(done, { left });
    },
    stop() {
      bar?.stop();
      bar = undefined;
    },
  };
}
