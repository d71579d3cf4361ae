import { parseInput } from "@explorer/core";
import { z } from "zod";

export interface LstmA2cOptions {
  /** Decides the initial weights. Commands are drawn with each episode's own `random`. */
  readonly seed: number | string;
  /** The length of a word's vector. */
  readonly embeddingSize?: number;
  /** The units of each LSTM. */
  readonly hiddenSize?: number;
  /** How many words of each text are read. */
  readonly maxTokens?: number;
  /** How many words get a trained vector. Later ones keep their initial vector. */
  readonly maxWords?: number;
  /** Adam's step size. */
  readonly learningRate?: number;
  readonly discount?: number;
  /** The λ of the returns: 0 trusts the critic, 1 the rewards. */
  readonly lambda?: number;
  readonly entropyWeight?: number;
  readonly criticWeight?: number;
  /** Subtracted from the reward of a step that loses the game. */
  readonly lossPenalty?: number;
}

export type Settings = Required<LstmA2cOptions>;

export const settingsSchema = z.strictObject({
  seed: z.union([z.number(), z.string()]),
  embeddingSize: z.int().min(1).max(512).default(16),
  hiddenSize: z.int().min(1).max(512).default(32),
  maxTokens: z.int().min(1).max(4096).default(160),
  maxWords: z.int().min(0).max(100_000).default(4096),
  learningRate: z.number().positive().max(1).default(0.003),
  discount: z.number().min(0).max(1).default(0.9),
  lambda: z.number().min(0).max(1).default(0.8),
  entropyWeight: z.number().min(0).default(0.05),
  criticWeight: z.number().min(0).default(0.25),
  lossPenalty: z.number().min(0).default(1),
});

export function resolveSettings(options: LstmA2cOptions): Settings {
  return parseInput(
    settingsSchema,
    options,
    "The LSTM-A2C configuration",
    "Correct the option, or leave it out to get its default. Only seed is required.",
  );
}
