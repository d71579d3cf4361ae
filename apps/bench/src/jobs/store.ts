import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeAtomically } from "../files.js";
import { type Job, type JobResult, resultSchema } from "./job.js";

/** Part of every key, so that releases with different formats never read each other's files. */
export const JOB_FORMAT = 1;

const savedSchema = z.object({ format: z.literal(JOB_FORMAT), result: resultSchema });

function pathOf(out: string, job: Job): string {
  return join(out, "jobs", `${job.key}.json`);
}

export function saveResult(out: string, job: Job, result: JobResult): void {
  const { label, settings, evalMaxSteps, versions } = job;
  const saved = { format: JOB_FORMAT, label, settings, evalMaxSteps, versions, result };
  writeAtomically(pathOf(out, job), `${JSON.stringify(saved)}\n`);
}

/** Null when the job was never saved or its file is damaged: either way it has to be run. */
export function loadResult(out: string, job: Job): JobResult | null {
  try {
    return savedSchema.parse(JSON.parse(readFileSync(pathOf(out, job), "utf8"))).result;
  } catch {
    return null;
  }
}
