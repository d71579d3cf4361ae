import { type ChildProcess, fork } from "node:child_process";
import pLimit from "p-limit";
import type { z } from "zod";
import type { Folders } from "../files.js";
import { type Failure, failureOf, type JobRunner, outcomeSchema } from "./job.js";
import type { Request } from "./job-process.js";

const ENTRY = new URL("./job-process.js", import.meta.url);
const KEPT_OUTPUT = 600;

/**
 * Runs jobs in up to `workers` child processes, which are reused. A process can be stopped in the middle of
 * any computation, and takes nothing else with it when it runs out of memory.
 *
 * piscina has only threads, so a plug-in that aborts would end every job. Of the pools of processes, tinypool 2.2 gave
 * a crashed job neither its exit code nor its last output, and workerpool 10.0 left a job that listens for SIGTERM
 * looping after its deadline.
 */
export function createPool(workers: number, folders: Folders): JobRunner {
  const limit = pLimit(workers);
  const started = new Set<ChildProcess>();
  const idle: ChildProcess[] = [];
  let closed = false;
  return {
    workers,
    run: (job) =>
      limit(async () => {
        if (closed) return failureOf(new Error("The run was stopped."));
        const last = idle.pop();
        const child = last?.connected ? last : startProcess();
        started.add(child);
        const outcome = await ask(child, { job, folders }, outcomeSchema, job.deadlineSeconds);
        // After a failure the process may be in any state, so the next job gets a fresh one.
        if ("result" in outcome) idle.push(child);
        else stopProcess(child);
        return outcome;
      }),
    async close() {
      closed = true;
      started.forEach(stopProcess);
    },
  };
}

export function startProcess(): ChildProcess {
  const child = fork(ENTRY, [String(process.pid)], { stdio: ["ignore", "ignore", "pipe", "ipc"] });
  child.stderr?.setEncoding("utf8").resume();
  return child.on("error", () => stopProcess(child));
}

export function stopProcess(child: ChildProcess): void {
  child.kill("SIGKILL");
  // A simulator that the child started may hold the pipe open, and so keep us from exiting.
  child.stderr?.destroy();
}

/** The process's answer, or the failure that its end or the deadline stands for. */
export function ask<Reply>(
  child: ChildProcess,
  request: Request,
  schema: z.ZodType<Reply>,
  deadlineSeconds: number,
): Promise<Reply | { failure: Failure }> {
  return new Promise((resolve) => {
    let output = "";
    const onOutput = (text: string): void => {
      output = (output + text).slice(-KEPT_OUTPUT);
    };
    const onMessage = (message: unknown): void => {
      // A plug-in shares the channel, and may send anything.
      const reply = schema.safeParse(message);
      if (reply.success) finish(reply.data);
    };
    const onError = (error: Error): void => finish(failureOf(error));
    const onExit = (code: number | null, signal: string | null): void => {
      const said = output.trim() && ` Its last output: ${output.trim()}`;
      onError(new Error(`The job's process ended with ${signal ?? `exit code ${code}`}.${said}`));
    };
    const timer = setTimeout(() => {
      const message = `It was stopped at the deadline of ${deadlineSeconds} s. Raise --deadline if it needs longer.`;
      finish({ failure: { reason: "deadline", message } });
    }, deadlineSeconds * 1000);

    function finish(reply: Reply | { failure: Failure }): void {
      clearTimeout(timer);
      child.stderr?.off("data", onOutput);
      child.off("message", onMessage).off("error", onError).off("exit", onExit);
      resolve(reply);
    }

    child.stderr?.on("data", onOutput);
    child.on("message", onMessage).on("error", onError).on("exit", onExit);
    child.send(request);
  });
}
