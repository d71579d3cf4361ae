import { EnvironmentError, InputError, messageOf } from "@explorer/core";
import { z } from "zod";
import { sourceSchema } from "../suite/suite.js";

const gameSetSchema = z.object({
  sources: z.array(sourceSchema),
  games: z.array(z.object({ name: z.string(), hash: z.string() })),
});

/** Trains once and evaluates every split. Plain data, so that another process or machine can run it. */
export const jobSchema = z.object({
  /** Changes whenever the result could. */
  key: z.string().regex(/^[0-9a-f]+$/),
  /** For messages only. */
  label: z.string(),
  informed: z.boolean(),
  /** Complete settings, as a run folder records them, but `episodes` is 0 for an untrained agent. */
  settings: z.record(z.string(), z.unknown()),
  /** How many solved training games the agent is shown first. */
  demonstrations: z.union([z.int(), z.literal("all")]).optional(),
  evalMaxSteps: z.int(),
  evalHideCommands: z.boolean().optional(),
  train: gameSetSchema,
  splits: z.array(gameSetSchema.extend({ name: z.string() })),
  versions: z.record(z.string(), z.string()),
  /** The hash of each package's code. */
  builds: z.record(z.string(), z.string()).optional(),
  /** The hash of each plug-in or ontology file, by the setting that names it. */
  files: z.record(z.string(), z.string()),
  /** Likewise of each plug-in or simulator with all that it imports. */
  programs: z.record(z.string(), z.string()).optional(),
  deadlineSeconds: z.number(),
});

const stepSchema = z.object({
  /** What the player saw before it chose. */
  description: z.string(),
  inventory: z.string(),
  command: z.string(),
  kind: z.string(),
  rule: z.string().nullable(),
  confidence: z.number().nullable(),
  explanation: z.array(z.string()),
  feedback: z.string(),
  reward: z.number(),
  score: z.number(),
});

const replaySchema = z.object({
  game: z.string(),
  objective: z.string(),
  maxScore: z.number(),
  won: z.boolean(),
  steps: z.array(stepSchema),
});

const ruleSchema = z.object({
  action: z.string(),
  text: z.string(),
  reading: z.string(),
  confidence: z.number().nullable(),
  positives: z.number().nullable(),
  negatives: z.number().nullable(),
  exceptions: z.array(z.string()),
  counted: z.boolean().optional(),
});

const measures = { score: z.number(), steps: z.number() };

export const resultSchema = z.object({
  seconds: z.number(),
  /** All that training asked of the simulator. Jobs of earlier releases lack it. */
  trainingSteps: z.number().optional(),
  /** One point for each training episode. */
  curve: z.array(z.object(measures)),
  policy: z.string(),
  rules: z.array(ruleSchema),
  splits: z.array(
    z.object({
      name: z.string(),
      ...measures,
      won: z.number(),
      games: z.array(z.object({ game: z.string(), ...measures, won: z.boolean() })),
      replay: replaySchema.nullable(),
    }),
  ),
  warnings: z.array(z.string()),
});

export const failureSchema = z.object({
  /** `input` is the user's to mend; `refused` means that the worker's games or code are not the job's. */
  reason: z.enum(["input", "simulator", "crash", "deadline", "refused"]),
  message: z.string(),
});

export const outcomeSchema = z.union([
  z.object({ result: resultSchema }),
  z.object({ failure: failureSchema }),
]);

export type Job = z.output<typeof jobSchema>;
export type GameSet = z.output<typeof gameSetSchema>;
export type JobResult = z.output<typeof resultSchema>;
export type Replay = z.output<typeof replaySchema>;
export type Failure = z.output<typeof failureSchema>;
export type Outcome = z.output<typeof outcomeSchema>;

/** Runs jobs: in local processes, or on whichever workers serve a queue. */
export interface JobRunner {
  /** How many jobs run at once, as far as is known. */
  readonly workers: number;
  /** A job that goes wrong resolves with its failure. */
  run(job: Job): Promise<Outcome>;
  /** Safe to call twice. */
  close(): Promise<void>;
}

export function failureOf(error: unknown): { failure: Failure } {
  const other = error instanceof InputError ? "input" : "crash";
  return {
    failure: { reason: error instanceof EnvironmentError ? "simulator" : other, message: messageOf(error) },
  };
}
