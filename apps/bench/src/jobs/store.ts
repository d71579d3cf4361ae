import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { GAME_DEFAULTS, resolveSettings } from "@explorer/runtime";
import { z } from "zod";
import { fingerprint, writeAtomically } from "../files.js";
import { type GameSet, type Job, type JobResult, jobSchema, resultSchema } from "./job.js";

/** Part of every key, so that releases with different formats never read each other's files. */
const JOB_FORMAT = 1;

const savedSchema = jobSchema
  .pick({ settings: true, versions: true, builds: true, programs: true })
  .extend({ format: z.literal(JOB_FORMAT), result: resultSchema });

type Saved = z.output<typeof savedSchema>;

/** Nothing that cannot change the result is in it: no path, deadline, or name of an agent, level or suite. */
export function keyOf(job: Omit<Job, "key">): string {
  const { informed, evalMaxSteps, versions, builds, programs } = job;
  const hashes = ({ games }: GameSet): string[] => games.map(({ hash }) => hash);
  const splits = job.splits.map((split) => [split.name, hashes(split)]);
  const shown = job.demonstrations && { demonstrations: job.demonstrations };
  const hidden = job.evalHideCommands === undefined ? {} : { evalHideCommands: job.evalHideCommands };
  const training = informed
    ? null
    : [{ ...job.settings, ...job.files, ...shown, ...hidden }, hashes(job.train)];
  const code = [builds, programs].filter(Boolean);
  return fingerprint([JOB_FORMAT, versions, training, evalMaxSteps, splits, ...code]);
}

function pathOf(out: string, key: string): string {
  return join(out, "jobs", `${key}.json`);
}

export function saveResult(out: string, job: Job, result: JobResult): void {
  const { label, settings, evalMaxSteps, versions, builds, programs } = job;
  const saved = { format: JOB_FORMAT, label, settings, evalMaxSteps, versions, builds, programs, result };
  writeAtomically(pathOf(out, job.key), `${JSON.stringify(saved)}\n`);
}

function read(path: string): Saved | null {
  try {
    return savedSchema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return null;
  }
}

/** Null when the job was never saved or its file is damaged: either way it has to be run. */
export function loadResult(out: string, job: Job): JobResult | null {
  return read(pathOf(out, job.key))?.result ?? null;
}

/** Each build that has saved a job in `out`, the latest first, with the settings that it knew. */
function buildsIn(out: string) {
  const folder = join(out, "jobs");
  const origins = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".json"))
    .map((name) => ({ path: join(folder, name), time: statSync(join(folder, name)).mtimeMs }))
    .sort((a, b) => b.time - a.time)
    .flatMap(({ path }) => read(path) ?? [])
    .map(({ versions, builds, programs, settings }) => ({
      versions,
      builds,
      programs,
      known: Object.keys(settings),
    }));
  return [...new Map(origins.map((origin) => [fingerprint(origin), origin])).values()];
}

/** Finds a job as another build planned and saved it. A setting which that build lacked must be at its default. */
export function otherBuilds(out: string): (job: Job) => { job: Job; result: JobResult } | null {
  const origins = buildsIn(out);
  const defaults: Record<string, unknown> = resolveSettings();
  return (job) => {
    for (const { known, versions, builds, programs } of origins) {
      const given = Object.entries(job.settings);
      if (given.some(([name, value]) => !known.includes(name) && value !== defaults[name])) continue;
      const settings = Object.fromEntries(given.filter(([name]) => known.includes(name)));
      // Format 1 and 2 jobs name the default back end of tables, which was that of games too.
      const ilps = [settings.ilp, ...(settings.ilp === GAME_DEFAULTS.ilp ? [defaults.ilp] : [])];
      for (const ilp of ilps) {
        const planned = { ...job, settings: { ...settings, ilp }, versions, builds, programs };
        const theirs = { ...planned, key: keyOf(planned) };
        const result = loadResult(out, theirs);
        if (result) return { job: theirs, result };
      }
    }
    return null;
  };
}
