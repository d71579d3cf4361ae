import { fingerprint, scratchFolder } from "../files.js";
import type { JobRunner } from "../jobs/job.js";
import { createPool } from "../jobs/pool.js";
import { serveQueue } from "../jobs/queue.js";
import { log } from "../progress.js";
import { dataFolder, writeGenerated } from "../suite/sources.js";

export interface WorkerOptions {
  readonly queue: string;
  readonly queueName: string;
  readonly workers: number;
  readonly data?: string;
}

/** Serves a queue until Ctrl-C or SIGTERM. */
export async function worker(options: WorkerOptions): Promise<number> {
  const folders = { data: dataFolder(options.data), generated: scratchFolder() };
  const pool = createPool(options.workers, folders);
  const generated = new Map<string, Promise<void>>();
  const runner: JobRunner = {
    ...pool,
    async run(job) {
      for (const source of [job.train, ...job.splits].flatMap(({ sources }) => sources)) {
        const key = fingerprint(source);
        if (!generated.has(key)) generated.set(key, writeGenerated([source], folders));
        await generated.get(key);
      }
      return pool.run(job);
    },
  };
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  try {
    await serveQueue({ url: options.queue, name: options.queueName }, runner, stop.signal, log);
    return 0;
  } finally {
    await pool.close();
  }
}
