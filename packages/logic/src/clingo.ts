import { Worker } from "node:worker_threads";
import {
  type Atom,
  decodeText,
  ExplorerError,
  encodeText,
  InputError,
  LimitError,
  messageOf,
} from "@explorer/core";
import { readModel } from "./clingo-text.js";
import type { Reply, Request, WorkerLimits } from "./clingo-worker.js";
import { checkTimeLimit, ENDLESS_REMEDY, LIMITS } from "./limits.js";

export interface ClingoOptions {
  /** Counted from when the run starts, after those queued before it and after clingo has loaded. */
  readonly timeLimitMs?: number;
  /** How many models to find; 0 is all. If absent: one, or as many as it takes to reach an optimum. */
  readonly models?: number;
  /** clingo's own options, such as `--solve-limit=1000`. They must leave the output format alone. */
  readonly args?: readonly string[];
}

export interface ClingoModel {
  /** The shown atoms. */
  readonly atoms: readonly Atom[];
  /** Highest priority first; empty if the program does not optimise. */
  readonly costs: readonly number[];
}

export interface ClingoResult {
  /** In the order found, so the last is the best. */
  readonly models: readonly ClingoModel[];
  /** Whether the search ran to its end: there is no other model, or no better one. */
  readonly exhausted: boolean;
  readonly timedOut: boolean;
}

export interface Clingo {
  /** Runs are queued. A program that clingo rejects is an InputError, and one that outgrows its memory a LimitError. */
  run(program: string, options?: ClingoOptions): Promise<ClingoResult>;
  /** Cancels the runs that are under way or queued. Safe to call twice; a later run starts clingo again. */
  close(): Promise<void>;
}

/** clingo rejected its input. `report` is what it printed. */
export class RejectedError extends InputError {
  constructor(readonly report: string) {
    super(`clingo rejected the program: ${report.trim()}`, "Correct the program or its options.");
  }
}

/** clingo never frees a constant, so an instance that has grown to this size is replaced. */
const RECYCLE_BYTES = 96 * 2 ** 20;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** clasp's exit codes: 10 for a model, plus 20 if the search is exhausted. */
const SUCCESSES = [0, 10, 20, 30];

const tooLarge = (cause?: unknown): LimitError =>
  new LimitError(
    `The program outgrew clingo's ${LIMITS.clingoBytes / 2 ** 20} MB, its stack or its output limit.`,
    ENDLESS_REMEDY,
    { cause },
  );
const cancelled = (): ExplorerError =>
  new ExplorerError(
    "clingo was closed before it had finished.",
    "Wait for a solve before closing its solver.",
  );

/** clingo in a worker thread that starts on the first run and never keeps an idle process alive. */
export function createClingo(): Clingo {
  let worker: Worker | null = null;
  let listener: ((reply: Reply | Error) => void) | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  let closings = 0;

  function start(): Worker {
    const workerData: WorkerLimits = {
      memoryBytes: LIMITS.clingoBytes,
      outputCharacters: LIMITS.clingoOutputCharacters,
    };
    // The path holds from src/ as well. The parent's flags are left out: some, like --input-type, break a worker.
    const started = new Worker(new URL("../dist/clingo-worker.js", import.meta.url), {
      workerData,
      execArgv: [],
    });
    const forward = (reply: Reply | Error): void => {
      if (worker === started) listener?.(reply);
    };
    started.on("message", forward).on("error", forward);
    return started.on("exit", () => {
      forward(new Error("its thread ended"));
      if (worker === started) worker = null;
    });
  }

  async function stop(): Promise<void> {
    const stopping = worker;
    worker = null;
    await stopping?.terminate();
  }

  async function execute(request: Request, timeLimitMs: number): Promise<ClingoResult> {
    const found: { line: string; costs: number[] }[] = [];
    let timer: NodeJS.Timeout | undefined;
    let reusable = false;
    try {
      const status = await new Promise<number | null>((resolve, reject) => {
        const begin = (): void => {
          timer = setTimeout(resolve, Math.min(timeLimitMs, LONGEST_TIMER_MS), null);
          worker?.postMessage(request);
        };
        listener = (reply) => {
          if (reply instanceof ExplorerError) reject(reply);
          else if (reply instanceof Error) {
            const failure = `clingo stopped: ${messageOf(reply)}.`;
            const overflow = timer && (reply.name === "RangeError" || reply.name === "RuntimeError");
            reject(overflow ? tooLarge(reply) : new ExplorerError(failure, "", { cause: reply }));
          } else if (reply.kind === "ready") begin();
          else if (reply.kind === "model") found.push({ line: reply.line, costs: [] });
          else if (reply.kind === "costs") found.at(-1)?.costs.push(...reply.costs);
          else if (reply.kind !== "done") reject(tooLarge());
          else if (!SUCCESSES.includes(reply.status)) reject(new RejectedError(reply.messages));
          else {
            reusable = reply.memoryBytes < RECYCLE_BYTES;
            resolve(reply.status);
          }
        };
        if (worker) begin();
        worker ??= start();
        worker.ref();
      });
      // Time can run out between a model and its costs.
      if (found[0]?.costs.length !== found.at(-1)?.costs.length) found.pop();
      const models = found.map(({ line, costs }) => ({ atoms: readModel(line), costs }));
      return { models, exhausted: status !== null && status >= 20, timedOut: status === null };
    } finally {
      clearTimeout(timer);
      listener = null;
      if (reusable) worker?.unref();
      else await stop();
    }
  }

  return {
    async run(program, { timeLimitMs, models, args = [] } = {}) {
      const limit = checkTimeLimit(timeLimitMs);
      const flags = ["--warn=none", ...args, ...(models === undefined ? [] : [`--models=${models}`])];
      // Printed terms are encoded already, and text that a person wrote is not.
      const request = { program: encodeText(decodeText(program)), args: flags.join(" ") };
      const queuedAt = closings;
      const result = queue.then(() =>
        closings === queuedAt ? execute(request, limit) : Promise.reject(cancelled()),
      );
      queue = result.catch(() => {});
      return result;
    },
    async close() {
      closings++;
      listener?.(cancelled());
      await stop();
      await queue;
    },
  };
}
