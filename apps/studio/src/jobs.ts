import { type ChildProcess, fork } from "node:child_process";
import { InputError, messageOf } from "@explorer/core";
import type { Report, Task } from "./job-process.js";

/** How long a process gets to stop in good order. A run is safe whenever it ends. */
const PATIENCE_MS = 2000;
const MAX_RUNNING = 4;
const MAX_WARNINGS = 20;

/** One task in its own process. */
export class Job {
  state: "running" | "stopping" | "ended" = "running";
  error: string | null = null;
  /** The learned policy, if the task came to its end. */
  result: string | null = null;
  readonly warnings: string[] = [];
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;

  constructor(readonly task: Task) {
    this.#child = fork(new URL("../dist/job-process.js", import.meta.url), {
      execArgv: [],
      stdio: ["ignore", 2, 2, "ipc"],
    });
    this.#child.on("message", (report: Report) => {
      if (report.kind === "result") this.result = report.policy;
      else if (report.kind === "error") this.error = report.message;
      // What a stop leads to is advice for the command line.
      else if (this.state === "running") this.#warn(report.message);
    });
    this.ended = new Promise((resolve) => {
      const end = (how: unknown): void => {
        if (this.state === "running" && this.result === null)
          this.error ??= `The process that was learning ended unexpectedly (${messageOf(how)}).`;
        this.state = "ended";
        resolve();
      };
      this.#child.on("error", end).on("close", (code, signal) => end(signal ?? `exit code ${code}`));
    });
    this.#child.send(task, () => {});
  }

  #warn(message: string): void {
    if (this.warnings.length < MAX_WARNINGS && !this.warnings.includes(message)) this.warnings.push(message);
  }

  async stop(): Promise<void> {
    if (this.state !== "running") return this.ended;
    this.state = "stopping";
    this.#child.send("stop", () => {});
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), this.task.kind === "train" ? PATIENCE_MS : 0);
    await this.ended;
    clearTimeout(timer);
  }
}

/** Owns every process, and remembers the last job under each key. */
export class Jobs {
  readonly #jobs = new Map<string, Job>();

  get(key: string): Job | undefined {
    return this.#jobs.get(key);
  }

  isBusy(key: string): boolean {
    return (this.get(key)?.state ?? "ended") !== "ended";
  }

  start(key: string, task: Task): Job {
    if (this.isBusy(key)) throw new InputError("That is under way already.", "Wait for it, or stop it.");
    if ([...this.#jobs.keys()].filter((other) => this.isBusy(other)).length >= MAX_RUNNING)
      throw new InputError(`${MAX_RUNNING} runs are learning already.`, "Wait for one, or stop it.");
    const started = new Job(task);
    this.#jobs.set(key, started);
    return started;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#jobs.values()].map((job) => job.stop()));
  }
}
