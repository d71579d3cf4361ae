import { createRequire } from "node:module";
import { availableParallelism, cpus } from "node:os";
import { InputError } from "@explorer/core";
import { z } from "zod";
import { failureSchema } from "../jobs/job.js";
import { ask, startProcess, stopProcess } from "../jobs/pool.js";
import { runTool } from "../tools.js";
import type { PROBES } from "./probes.js";

type Probes = typeof PROBES;

const replySchema = z.union([
  z.object({ measured: z.looseObject({}) }),
  z.object({ failure: failureSchema }),
]);

/** Runs a probe in a fresh process. */
export async function probe<Name extends keyof Probes>(
  name: Name,
  given: Parameters<Probes[Name]>[0],
  deadlineSeconds = 3600,
): Promise<Awaited<ReturnType<Probes[Name]>>> {
  const child = startProcess();
  const reply = await ask(child, { probe: name, given }, replySchema, deadlineSeconds);
  stopProcess(child);
  if ("measured" in reply) return reply.measured as never;
  const { reason, message } = reply.failure;
  throw reason === "crash" ? new Error(message) : new InputError(message, "");
}

/** The time and peak memory of the real `explorer train`, from its start to its exit. `explorer` may be another checkout's. */
export async function timeTraining(
  args: readonly string[],
  explorer = createRequire(import.meta.url).resolve("@explorer/cli/bin/explorer.js"),
): Promise<{ seconds: number; cpuSeconds: number; megabytes: number }> {
  const hook = new URL("./peak-memory.js", import.meta.url).href;
  const start = performance.now();
  const { lastWords } = await runTool(
    { command: process.execPath, args: ["--import", hook, explorer, "train", ...args] },
    { problem: `Cannot time ${explorer}`, remedy: "Check that it is built, and the games." },
  );
  const seconds = (performance.now() - start) / 1000;
  const [, kibibytes, microseconds] = /^peak-memory (\d+) cpu (\d+)$/m.exec(lastWords) ?? [];
  return { seconds, cpuSeconds: Number(microseconds) / 1e6, megabytes: (Number(kibibytes) * 1024) / 1e6 };
}

export function describeMachine(): string {
  const processor = cpus()[0]?.model.trim() ?? process.arch;
  return `${availableParallelism()} cores of ${processor}, ${process.platform}, Node ${process.versions.node}`;
}
