// What the pool's child processes run: one job or probe for each message.
import { dieWithParent } from "@explorer/cli/watchdog";
import type { Folders } from "../files.js";
import type { PROBES } from "../measure/probes.js";
import { failureOf, type Job, outcomeSchema } from "./job.js";

export type Request = { job: Job; folders: Folders } | { probe: keyof typeof PROBES; given: unknown };

dieWithParent(Number(process.argv[2]));
// Ctrl-C reaches the whole process group. The parent decides what becomes of the job, and must not see a crash first.
process.on("SIGINT", () => {});

async function answer(request: Request): Promise<object> {
  if ("job" in request) {
    const { runJob } = await import("./run-job.js");
    return outcomeSchema.parse(await runJob(request.job, request.folders));
  }
  const { PROBES } = await import("../measure/probes.js");
  return { measured: await PROBES[request.probe](request.given as never) };
}

process.on("message", async (request: Request) => process.send?.(await answer(request).catch(failureOf)));
