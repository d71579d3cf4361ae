import { Worker } from "node:worker_threads";
import {
  checkHypothesis,
  checkRelationalHypothesis,
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  PluginError,
  type RelationalLearner,
  type RelationalTask,
} from "@explorer/core";
import type { Reply, Request, WorkerData } from "./backend-worker.js";
import { sentence } from "./plugins.js";
import { GRACE_MS } from "./remote-parts.js";

/** Importing a large library on a busy machine must not count against a short limit for learning. */
const MIN_LOAD_MS = 20_000;
const HEAP_MB = 768;

export async function isolateBackend(data: WorkerData, timeLimitMs: number): Promise<IlpBackend> {
  return { ...(await isolate(data, timeLimitMs, checkHypothesis)), interfaceVersion: "ilp-backend-v1" };
}

/** A module that may implement either kind of learner. */
export async function isolateEither(
  data: WorkerData,
  timeLimitMs: number,
): Promise<IlpBackend | RelationalLearner> {
  const check = (task: LearningTask | RelationalTask, result: unknown, name: string): Hypothesis =>
    "facts" in task ? checkRelationalHypothesis(task, result, name) : checkHypothesis(task, result, name);
  return (await isolate({ ...data, kind: "either" }, timeLimitMs, check)) as IlpBackend | RelationalLearner;
}

/** Runs a user's learner in a worker thread, the only place where a synchronous loop can be ended. */
export async function isolate<Task extends object>(
  data: WorkerData,
  timeLimitMs: number,
  check: (task: Task, result: unknown, name: string) => Hypothesis,
) {
  const worker = new Worker(new URL("../dist/backend-worker.js", import.meta.url), {
    workerData: data,
    execArgv: [],
    stdout: true,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  // Standard output belongs to results, which a plug-in's logging would spoil.
  worker.stdout.on("data", (chunk) => process.stderr.write(chunk));

  let ended: PluginError | undefined;
  let settle: ((reply: Reply) => void) | undefined;
  const end = (what: string, remedy: string): void => {
    ended ??= new PluginError(`The ILP back end ${data.specifier} ${what}`, remedy);
    settle?.(ended);
    void worker.terminate();
  };
  worker.on("message", (reply: Reply) => settle?.(reply));
  worker.on("error", (error) => end(`crashed: ${sentence(error)}`, "Mend it, or use another."));
  worker.on("exit", (code) => end(`exited with the code ${code}.`, "It must return or throw instead."));

  const exchange = async (request: Request, limitMs: number): Promise<unknown> => {
    if (ended) throw ended;
    const timer = setTimeout(() => {
      end(
        `did not ${request.kind} within its time limit of ${limitMs / 1000} s, and was stopped.`,
        "Make it return its best hypothesis when options.timeLimitMs has passed, or raise --ilp-time-limit.",
      );
    }, limitMs + GRACE_MS);
    const reply = await new Promise<Reply>((resolve) => {
      settle = resolve;
      worker.postMessage(request);
    }).finally(() => clearTimeout(timer));
    if ("problem" in reply) throw new PluginError(reply.problem, reply.remedy);
    return reply.value;
  };
  // One request at a time, so that each has the whole of its limit.
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  const ask = (request: Request, limitMs: number): Promise<unknown> => {
    waiting++;
    const answer = queue.then(() => exchange(request, limitMs)).finally(() => waiting--);
    queue = answer.catch(() => {});
    return answer;
  };
  const close = async (): Promise<void> => {
    if (waiting === 0) await ask({ kind: "close" }, 0).catch(() => {});
    end("is closed.", "Load it again.");
  };

  try {
    const given = (await ask({ kind: "load" }, Math.max(timeLimitMs, MIN_LOAD_MS))) as { name: unknown };
    const name = typeof given.name === "string" && given.name ? given.name : data.specifier;
    return {
      ...given,
      name,
      async learn(task: Task, options: LearnOptions = {}) {
        const limitMs = Math.min(options.timeLimitMs ?? timeLimitMs, timeLimitMs);
        const result = await ask(
          { kind: "learn", task, options: { ...options, timeLimitMs: limitMs } },
          limitMs,
        );
        return check(task, result, name);
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
