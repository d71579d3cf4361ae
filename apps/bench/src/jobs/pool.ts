import { type ChildProcess, fork } from "node:child_process";
import type { Folders } from "../files.js";
import { failureOf, type Job, type JobRunner, type Outcome, outcomeSchema } from "./job.js";

const ENTRY = new URL("./job-process.js", import.meta.url);
const KEPT_OUTPUT = 600;

/**
 * Runs jobs in up to `workers` child processes, which are reused. A process can be stopped in the middle of
 * any computation, and takes nothing else with it when it runs out of memory.
 *
 * piscina would not do. Its workers are threads, which cannot be stopped in a blocking call, and a plug-in that
 * aborts or fills memory outside the heap would end every job and the run with them.
 */
export function createPool(workers: number, folders: Folders): JobRunner {
  const children = new Set<ChildProcess>();
  const idle: ChildProcess[] = [];
  const waiting: (() => void)[] = [];
  let busy = 0;
  let closed = false;

  function start(): ChildProcess {
    const child = fork(ENTRY, [String(process.pid)], { stdio: ["ignore", "ignore", "pipe", "ipc"] });
    children.add(child);
    child.stderr?.setEncoding("utf8").resume();
    child.on("error", () => stop(child));
    child.on("exit", () => children.delete(child));
    return child;
  }

  function stop(child: ChildProcess): void {
    children.delete(child);
    child.kill("SIGKILL");
    // A simulator that the child started may hold the pipe open, and so keep us from exiting.
    child.stderr?.destroy();
  }

  async function runOnFreeChild(job: Job): Promise<Outcome> {
    if (closed) return failureOf(new Error("The run was stopped."));
    let child = idle.pop();
    if (!child || !children.has(child)) child = start();
    const outcome = await send(child, job, folders);
    // After a failure the process may be in any state, so the next job gets a fresh one.
    if ("result" in outcome) idle.push(child);
    else stop(child);
    return outcome;
  }

  return {
    workers,
    async run(job) {
      if (busy < workers) busy++;
      else await new Promise<void>((resolve) => waiting.push(resolve));
      try {
        return await runOnFreeChild(job);
      } finally {
        const next = waiting.shift();
        if (next) next();
        else busy--;
      }
    },
    async close() {
      closed = true;
      for (const child of children) stop(child);
    },
  };
}

function send(child: ChildProcess, job: Job, folders: Folders): Promise<Outcome> {
  return new Promise((resolve) => {
    let output = "";
    const onOutput = (text: string): void => {
      output = (output + text).slice(-KEPT_OUTPUT);
    };
    const onMessage = (message: unknown): void => {
      // A plug-in shares the channel, and may send anything.
      const outcome = outcomeSchema.safeParse(message);
      if (outcome.success) finish(outcome.data);
    };
    const onError = (error: Error): void => finish(failureOf(error));
    const onExit = (code: number | null, signal: string | null): void => {
      const said = output.trim() && ` Its last output: ${output.trim()}`;
      onError(new Error(`The job's process ended with ${signal ?? `exit code ${code}`}.${said}`));
    };
    const timer = setTimeout(() => {
      const message = `It was stopped at the deadline of ${job.deadlineSeconds} s. Raise --deadline if it needs longer.`;
      finish({ failure: { reason: "deadline", message } });
    }, job.deadlineSeconds * 1000);

    function finish(outcome: Outcome): void {
      clearTimeout(timer);
      child.stderr?.off("data", onOutput);
      child.off("message", onMessage).off("error", onError).off("exit", onExit);
      resolve(outcome);
    }

    child.stderr?.on("data", onOutput);
    child.on("message", onMessage).on("error", onError).on("exit", onExit);
    child.send({ job, folders });
  });
}
