import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, type Json, parseInput, readTextFile } from "@explorer/core";
import { z } from "zod";
import { parseJson, readJsonLines } from "./experience.js";
import type { Outcome } from "./outcome.js";
import { BACKGROUND_COPY, TAXONOMY_COPY } from "./policy-file.js";
import { type Settings, settingsSchema } from "./settings.js";

export const RUN_FORMAT_VERSION = 1;

export const FILES = {
  run: "run.json",
  checkpoint: "checkpoint.json",
  policy: "policy.lp",
  experience: "experience.jsonl",
  metrics: "metrics.jsonl",
} as const;

const MAX_JSON_BYTES = 256 * 1024 * 1024;

export const DAMAGED = "The run is damaged: restore the file, or train again with --force.";

const count = z.int().nonnegative();

const runSchema = z.object({
  format_version: z.literal(RUN_FORMAT_VERSION),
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
  /** What lies past these lengths belongs to an episode that was not saved whole. */
  experience_bytes: count,
  metrics_bytes: count,
  /** The rules in use. Those of `policy.lp` differ after the last relearning, or an edit. */
  policy: z.string(),
  /** Of the last two texts written to `policy.lp`. Any other content is a person's. */
  policy_hashes: z.array(z.string()),
  explorer: z.custom<Json>((value) => value !== undefined),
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
  const { ontology, background } = settings;
  return {
    ...settings,
    ontology: TAXONOMY_COPY.test(ontology) ? join(folder, ontology) : ontology,
    background: background === null ? null : join(folder, BACKGROUND_COPY),
  };
}

export function readCheckpoint(folder: string): Checkpoint {
  const file = join(folder, FILES.checkpoint);
  return parseInput(checkpointSchema, readJson(file), file, DAMAGED);
}

/** The metrics that a checkpoint covers, after checking that both logs are whole. */
export function readMetrics(folder: string, checkpoint: Checkpoint): EpisodeMetrics[] {
  for (const log of ["experience", "metrics"] as const) {
    const [file, saved] = [join(folder, FILES[log]), checkpoint[`${log}_bytes`]];
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
    if (size < saved) throw new InputError(`${file} has ${size} bytes, but ${saved} were saved.`, DAMAGED);
  }
  const file = join(folder, FILES.metrics);
  const lines = checkpoint.metrics_bytes > 0 ? readJsonLines(file, DAMAGED, checkpoint.metrics_bytes) : [];
  const metrics = Array.from(lines, ({ value, where }) => parseInput(metricsSchema, value, where, DAMAGED));
  if (metrics.length !== checkpoint.episodes) {
    throw new InputError(
      `${file} has ${metrics.length} episodes, but ${checkpoint.episodes} were saved.`,
      DAMAGED,
    );
  }
  return metrics;
}
