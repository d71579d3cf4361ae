// What the pool's child processes run: one job for each message.
import type { Folders } from "../files.js";
import { failureOf, type Job, outcomeSchema } from "./job.js";
import { runJob } from "./run-job.js";
import { dieWithParent } from "./watchdog.js";

dieWithParent(Number(process.argv[2]));
// Ctrl-C reaches the whole process group. The parent decides what becomes of the job, and must not see a crash first.
process.on("SIGINT", () => {});

process.on("message", async ({ job, folders }: { job: Job; folders: Folders }) => {
  const outcome = await runJob(job, folders)
    .then((value) => outcomeSchema.parse(value))
    .catch(failureOf);
  process.send?.(outcome);
});
