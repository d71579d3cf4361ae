import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, type Json, parseInput, readTextFile, sha256 } from "@explorer/core";
import { z } from "zod";
import { DEMONSTRATIONS_COPY } from "./demonstrations.js";
import { endOfLines, parseJson, readJsonLines, withLineFeeds } from "./json-lines.js";
import type { Outcome } from "./outcome.js";
import { BACKGROUND_COPY, DOMAIN_COPY, TAXONOMY_COPY } from "./policy-file.js";
import { checkRecordSchema } from "./report/check-record.js";
import { type Settings, settingsSchema } from "./settings.js";

/** Version 2 is for runs that were trained by search, which a reader of version 1 would play wrongly. */
export const RUN_FORMAT_VERSION = 2;

export const FILES = {
  run: "run.json",
  checkpoint: "checkpoint.json",
  policy: "policy.lp",
  experience: "experience.jsonl",
  metrics: "metrics.jsonl",
  history: "history.jsonl",
} as const;

/** The last checkpoint that was forced to the disk. It is there only while training runs, or after it was cut off. */
export const SAFE_CHECKPOINT = "checkpoint.safe.json";

/** Whether training writes the file of this name in a run folder. */
export function isRunFile(name: string): boolean {
  const names = [...Object.values(FILES), SAFE_CHECKPOINT, BACKGROUND_COPY, DEMONSTRATIONS_COPY, DOMAIN_COPY];
  return names.includes(name) || TAXONOMY_COPY.test(name);
}

export const LOGS = ["experience", "metrics", "history"] as const;
export type Log = (typeof LOGS)[number];

const MAX_JSON_BYTES = 256 * 1024 * 1024;

export const DAMAGED = "The run is damaged: restore the file, or train again with --force.";

const count = z.int().nonnegative();

const runSchema = z.object({
  format_version: z.literal([1, RUN_FORMAT_VERSION]),
  seed: count,
  // Unknown settings are passed over: a release that adds one which matters raises the format version.
  settings: z.object(settingsSchema.shape),
  /** The names of the parts that were given as objects, in place of those that the settings name. */
  parts: z.record(z.string(), z.string()).optional(),
  versions: z.record(z.string(), z.string()),
  games: z.array(z.object({ name: z.string(), hash: z.string() })),
});

export type RunRecord = z.output<typeof runSchema>;

const checkpointSchema = z.object({
  episodes: count,
  finished: z.boolean(),
  /** With line feeds alone for line ends. What lies past these lengths belongs to an episode that was not saved whole. */
  experience_bytes: count,
  metrics_bytes: count,
  /** Absent if a release that kept no history wrote the checkpoint. */
  history_bytes: count.optional(),
  /** The rules in use. Those of `policy.lp` differ after the last relearning, or an edit. */
  policy: z.string(),
  /** Of the last two texts written to `policy.lp`. Any other content is a person's. */
  policy_hashes: z.array(z.string()),
  explorer: z.custom<Json>((value) => value !== undefined),
  /** What training by search hands from one round to the next. */
  search: z.unknown().optional(),
  /** Absent until the finished run has been checked, and null if that could not be done. */
  check: checkRecordSchema.nullable().optional(),
});

export type Checkpoint = z.output<typeof checkpointSchema>;

/** A training episode, counted from 1. */
export interface EpisodeMetrics extends Outcome {
  readonly episode: number;
}

const metricsSchema = z
  .object({
    episode: count,
    game: z.string(),
    score: z.number(),
    steps: count,
    won: z.boolean(),
    lost: z.boolean(),
    points: z.number(),
    max_points: z.number(),
    moves: count,
    explored: count,
    error: z.string().optional(),
  })
  .transform(({ max_points, ...rest }): EpisodeMetrics => ({ ...rest, maxPoints: max_points }));

export function formatMetrics({ maxPoints, ...rest }: EpisodeMetrics): string {
  return `${JSON.stringify({ ...rest, max_points: maxPoints })}\n`;
}

function readJson(file: string): unknown {
  return parseJson(readTextFile(file, "run file", MAX_JSON_BYTES), file, DAMAGED);
}

export function readRunRecord(folder: string): RunRecord {
  const file = join(folder, FILES.run);
  if (!existsSync(file)) {
    throw new InputError(
      `${folder} is not a run: it has no ${FILES.run}.`,
      "Give a folder that `explorer train` wrote, or a .lp file.",
    );
  }
  const value = readJson(file);
  const version: unknown = Object(value).format_version;
  if (typeof version === "number" && version > RUN_FORMAT_VERSION) {
    throw new InputError(
      `${file} has the format version ${version}, and this release reads versions up to ${RUN_FORMAT_VERSION}.`,
      "Open it with a newer release of Explorer.",
    );
  }
  return parseInput(runSchema, value, file, DAMAGED);
}

/** A run's settings, with the paths of its copied inputs as seen from the working folder. */
export function settingsOf(folder: string, { settings }: RunRecord): Settings {
  const { ontology, background, demonstrations, domain } = settings;
  return {
    ...settings,
    ontology: TAXONOMY_COPY.test(ontology) ? join(folder, ontology) : ontology,
    background: background === null ? null : join(folder, BACKGROUND_COPY),
    ...(demonstrations !== undefined && { demonstrations: join(folder, DEMONSTRATIONS_COPY) }),
    ...(domain !== undefined && { domain: join(folder, DOMAIN_COPY) }),
  };
}

function parseCheckpoint(file: string): Checkpoint {
  return parseInput(checkpointSchema, readJson(file), file, DAMAGED);
}

/** The latest checkpoint, or the safe one if a power cut has kept a part of what was saved since from the disk. */
export function readCheckpoint(folder: string): Checkpoint {
  const [latest, safe] = [join(folder, FILES.checkpoint), join(folder, SAFE_CHECKPOINT)];
  if (!existsSync(safe)) return parseCheckpoint(latest);
  try {
    const checkpoint = parseCheckpoint(latest);
    for (const log of LOGS) logEnd(folder, log, checkpoint);
    return checkpoint;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return parseCheckpoint(safe);
  }
}

/** Whether training wrote this text to `policy.lp`, whatever has become of its line ends. */
export function isOurPolicy(text: string, hashes: readonly string[]): boolean {
  return hashes.includes(sha256(text)) || hashes.includes(sha256(withLineFeeds(text)));
}

/** Where, in a log's file as it is now, the part that a checkpoint covers ends. */
export function logEnd(folder: string, log: Log, checkpoint: Checkpoint): number {
  const [file, saved] = [join(folder, FILES[log]), checkpoint[`${log}_bytes`] ?? 0];
  const { end, found } = saved > 0 && existsSync(file) ? endOfLines(file, saved) : { end: 0, found: 0 };
  if (found < saved) throw new InputError(`${file} has ${found} bytes, but ${saved} were saved.`, DAMAGED);
  return end;
}

/** The metrics that a checkpoint covers, after checking that the logs are whole. */
export function readMetrics(folder: string, checkpoint: Checkpoint): EpisodeMetrics[] {
  const [, end = 0] = LOGS.map((log) => logEnd(folder, log, checkpoint));
  const file = join(folder, FILES.metrics);
  const lines = end > 0 ? readJsonLines(file, DAMAGED, end) : [];
  const metrics = Array.from(lines, ({ value, where }) => parseInput(metricsSchema, value, where, DAMAGED));
  if (metrics.length !== checkpoint.episodes) {
    throw new InputError(
      `${file} has ${metrics.length} episodes, but ${checkpoint.episodes} were saved.`,
      DAMAGED,
    );
  }
  return metrics;
}
