import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf, parseInput } from "@explorer/core";
import { Queue, WaitingError, Worker } from "bullmq";
import { Redis, ReplyError } from "ioredis";
import { failureOf, type Job, type JobRunner, jobSchema, type Outcome, outcomeSchema } from "./job.js";

const POLL_MS = 500;
const CONNECT_MS = 10_000;
// The worker's own process only waits for its children, so it renews locks on time and they can be short.
const LOCK_MS = 10_000;
const MAX_LOST_WORKERS = 3;

export interface QueueAddress {
  readonly url: string;
  readonly name: string;
}

type Log = (line: string) => void;

/** Connects, or says why not. `where` is the address without its password, for messages. */
async function connect({ url, name }: QueueAddress, log: Log): Promise<{ redis: Redis; where: string }> {
  // A URL that does not parse is never repeated, since there is no telling which part is the password.
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (
    !parsed?.hostname ||
    !/^rediss?:$/.test(parsed.protocol) ||
    !/^(\/\d*)?$/.test(parsed.pathname) ||
    parsed.hash
  ) {
    throw new InputError(
      "The value of --queue is not a Redis URL.",
      "Write redis://[:PASSWORD@]HOST[:PORT][/DB], with the password percent-encoded.",
    );
  }
  if (!/^[\w-]+$/.test(name)) {
    throw new InputError(`"${name}" cannot name a queue.`, "Use letters, digits, - and _ in --queue-name.");
  }
  const where = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
  let firstError: unknown;
  let redis: Redis | undefined;
  try {
    redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
    redis.on("error", (error) => {
      firstError ??= error;
    });
    const silence = sleep(CONNECT_MS, null, { ref: false }).then(() =>
      Promise.reject(new Error("no answer")),
    );
    await Promise.race([redis.connect(), silence]);
    if (firstError) throw firstError;
  } catch (error) {
    redis?.disconnect();
    const cause = firstError ?? error;
    // When every address of a host refuses, Node's error has a code and no message.
    const reason = messageOf(cause).replace(/\.$/, "") || (cause as NodeJS.ErrnoException).code;
    throw new InputError(
      `Cannot use the queue at ${where}: ${reason}.`,
      "Check that Redis is running there, and the password.",
    );
  }
  const connection = redis;
  const watch = (): void => {
    connection.once("reconnecting", () => {
      log(`Lost the connection to ${where}; trying again until it is back.`);
      connection.once("ready", watch);
    });
  };
  watch();
  return { redis, where };
}

/** Undefined where Redis will not list its clients. */
async function workersOf(queue: Queue, redis: Redis): Promise<number | undefined> {
  const clients = await queue.getWorkers().catch((error) => {
    if (!(error instanceof ReplyError)) throw error;
  });
  // Where the command is unknown, BullMQ answers with a placeholder, which has no address.
  if (!clients || clients.some(({ addr }) => addr === undefined)) return undefined;
  // Redis lists the clients of all its databases, and one of another database cannot see our jobs.
  return clients.filter(({ db }) => Number(db ?? 0) === (redis.options.db ?? 0)).length;
}

/** Redis refuses commands when it is full, read-only or unable to save. Anything else is returned as it is. */
function asRefusal(error: unknown, where: string): unknown {
  if (!(error instanceof ReplyError)) return error;
  const reason = messageOf(error).replace(/\.?( script: .*)?$/s, "");
  const remedy = /\bOOM\b/.test(reason)
    ? "It is full: free memory there, or raise its maxmemory."
    : "Mend the server.";
  return new InputError(`Redis at ${where} refuses: ${reason}.`, `${remedy} Finished jobs are kept.`, {
    cause: error,
  });
}

/** Puts jobs on the queue and waits for workers. `fresh` discards results that an earlier invocation left there. */
export async function createQueueRunner(address: QueueAddress, fresh: boolean, log: Log): Promise<JobRunner> {
  const { redis, where } = await connect(address, log);
  const queue = new Queue<Job, unknown>(address.name, { connection: redis });
  // The connection's own listener reports trouble once; BullMQ would repeat it at every retry.
  queue.on("error", () => {});
  let workers = -1;
  let closed = false;

  async function countWorkers(): Promise<void> {
    // Without the list, a worker shows only by the job that it has taken.
    const count = (await workersOf(queue, redis)) ?? (await queue.getActiveCount());
    const password = new URL(address.url).password ? ", with the password in the URL" : "";
    if (count === 0 && workers !== 0)
      log(
        `Waiting for a worker: start explorer-bench worker --queue ${where} --queue-name ${address.name}${password}`,
      );
    workers = count;
  }
  const counting = setInterval(() => countWorkers().catch(() => {}), 4 * POLL_MS);

  // Asking for the state, unlike listening for events, also survives a restart of Redis or of this process.
  async function run(job: Job): Promise<Outcome> {
    const jobId = `job-${job.key}`;
    if (fresh) await queue.remove(jobId);
    await queue.add(job.label, job, { jobId });
    while (!closed) {
      const state = await queue.getJobState(jobId);
      if (state === "unknown") await queue.add(job.label, job, { jobId });
      const ended = state === "completed" || state === "failed" ? await queue.getJob(jobId) : undefined;
      if (ended) {
        await queue.remove(jobId);
        const outcome = outcomeSchema.safeParse(ended.returnvalue);
        const why = ended.failedReason ?? "its answer is not a result";
        return outcome.data ?? failureOf(new Error(`No worker finished it: ${why}.`));
      }
      await sleep(POLL_MS);
    }
    return failureOf(new Error("The run was stopped."));
  }

  return {
    get workers() {
      return Math.max(1, workers);
    },
    run: (job) => run(job).catch((error) => Promise.reject(asRefusal(error, where))),
    async close() {
      closed = true;
      clearInterval(counting);
      await queue.close();
      redis.disconnect();
    },
  };
}

/** Takes jobs until `signal` aborts. Rejects after it has handed a job that it refuses back to other workers. */
export async function serveQueue(
  address: QueueAddress,
  runner: JobRunner,
  signal: AbortSignal,
  log: Log,
): Promise<void> {
  const { redis, where } = await connect(address, log);
  const queue = new Queue(address.name, { connection: redis });
  let refusal: InputError | undefined;
  let leave = (): void => {};
  const left = new Promise<void>((resolve) => {
    leave = resolve;
    if (signal.aborted) resolve();
    signal.addEventListener("abort", () => resolve());
  });

  async function attempt(data: unknown): Promise<Outcome> {
    const job = parseInput(jobSchema, data, "The queued job", "Install the same release on every machine.");
    log(`Started ${job.label}`);
    const outcome = await runner.run(job);
    if (!signal.aborted)
      log("result" in outcome ? `Finished ${job.label}` : `Failed ${job.label}: ${outcome.failure.message}`);
    return outcome;
  }

  const worker = new Worker<unknown, Outcome>(
    address.name,
    async (queued, token) => {
      const outcome = await attempt(queued.data).catch(failureOf);
      // This worker would refuse job after job, and far faster than the others finish theirs, so it leaves.
      if (
        "failure" in outcome &&
        outcome.failure.reason === "refused" &&
        ((await workersOf(queue, redis)) ?? 1) > 1
      ) {
        refusal = new InputError(outcome.failure.message, "The job went back to the other workers.");
      }
      if (!refusal && !signal.aborted) return outcome;
      await worker.pause(true);
      await queued.moveToWait(token);
      leave();
      throw new WaitingError();
    },
    {
      connection: redis,
      concurrency: runner.workers,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      maxStalledCount: MAX_LOST_WORKERS,
    },
  );
  queue.on("error", () => {});
  const refusals = new Set<string>();
  worker.on("error", (error) => {
    const known = asRefusal(error, where);
    if (!(known instanceof InputError) || refusals.has(known.message)) return;
    refusals.add(known.message);
    log(`${known.message} This worker keeps trying.`);
  });
  // Until its own connection is up, the other workers do not count this one.
  await Promise.race([worker.waitUntilReady(), left]);
  log(`Taking jobs from ${where}, ${runner.workers} at a time.`);

  await left;
  // Closing the runner ends the running jobs at once, and they go back on the queue.
  await runner.close();
  await worker.close(redis.status !== "ready");
  await queue.close();
  redis.disconnect();
  if (refusal) throw refusal;
}
