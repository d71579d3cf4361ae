import { InputError } from "@explorer/core";
import { z } from "zod";
import { BACKEND_NAMES, RELATIONAL_LEARNER } from "./backends.js";

const whole = (min: number, max: number) => {
  const error = `it must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
};

const seconds = () => {
  const error = "it must be a number of seconds above 0, and at most 86400";
  return z.number({ error }).positive({ error }).max(86_400, { error });
};

const name = () => z.string({ error: "it must be text" }).min(1, { error: "it must not be empty" });

const MOST_EPISODES = 100_000_000;

const GENERALIZE = ["none", "exhaustive", "ig2", "ig3", "auto"] as const;

/** The one record behind the flags, their help and `run.json`. */
export const settingsSchema = z.strictObject({
  episodes: whole(0, MOST_EPISODES)
    .default(100)
    .describe(
      "learn a text game from so many episodes, in place of search; with facts or --budget, the most resets and restores",
    ),
  budget: whole(1, 100_000_000)
    .optional()
    .describe("the most simulator steps of training by search (default: 300000)"),
  maxSteps: whole(1, 10_000)
    .default(50)
    .describe("commands in an episode, at most; with facts, 1000 by default"),
  seed: whole(0, Number.MAX_SAFE_INTEGER).default(1).describe("seed of all randomness"),
  generalize: z
    .enum(GENERALIZE, { error: `it must be one of ${GENERALIZE.join(", ")}` })
    .default("auto")
    .describe(`how rules are lifted to hypernyms: ${GENERALIZE.join(", ")}`),
  explorer: name()
    .default("curious")
    .describe("who acts when no rule does: curious, lstm-a2c, random, a plug-in or a command"),
  ilp: name()
    .default("fold")
    .describe(
      `ILP back end: ${BACKEND_NAMES.join(", ")}, a plug-in or a command, and for games ${RELATIONAL_LEARNER} (default: ${RELATIONAL_LEARNER} for games, fold for tables)`,
    ),
  solver: name().default("auto").describe("what runs the rules: auto, native, clingo or a plug-in"),
  exceptions: z.boolean().default(true).describe("learn exceptions"),
  rules: z.boolean().default(true).describe("learn rules"),
  ontology: name()
    .default("wordnet")
    .describe("wordnet, a file of is-a pairs that adds to WordNet, or a plug-in"),
  embeddings: z
    .union([z.boolean(), name()], { error: "it must be true, or a model's name or folder" })
    .optional()
    .describe(
      "also judge things by likeness, with a model of huggingface.co or a folder (default: none; alone: all-MiniLM-L6-v2)",
    ),
  background: name().nullable().default(null).describe("a .lp file of your own rules, kept in the policy"),
  demonstrations: name().optional().describe("a .jsonl file of logged play to learn from before any episode"),
  env: name()
    .default("builtin")
    .describe(
      "what runs the games: builtin, textworld, textworld-express, alfworld, scienceworld, a plug-in or a command",
    ),
  goals: z
    .enum(["template", "human"], { error: "it must be template or human" })
    .optional()
    .describe("how ALFWorld's goals are worded: template, or human for a crowd worker's (default: template)"),
  hideCommands: z.boolean().optional().describe("give the player no list of admissible commands"),
  domain: name()
    .optional()
    .describe("the domain of PDDL problems (default: the domain.pddl beside them or in a folder above)"),
  ilpTimeLimit: seconds()
    .nullable()
    .default(null)
    .describe("seconds for one call of the ILP back end (default: its own limit; 20 for a plug-in)"),
  solverTimeLimit: seconds().default(10).describe("seconds for one call of the solver"),
  envTimeLimit: seconds().default(60).describe("seconds for one answer of a simulator"),
  // Absent unless given, so that the settings of earlier runs and benchmark jobs stay as they were.
  explorerTimeLimit: seconds()
    .optional()
    .describe("seconds for one answer of an explorer that is a command (default: 60)"),
});

export type Settings = Readonly<z.output<typeof settingsSchema>>;

/** Settings as they are written: whatever is absent or undefined has its default. */
export type PartialSettings = Readonly<Partial<Settings>>;

/** The defaults that differ for games, where a table has those of the schema. */
export const GAME_DEFAULTS: PartialSettings = { ilp: RELATIONAL_LEARNER };

/** The defaults that differ for training by search. A run that has a `budget` was trained so. */
export const SEARCH_DEFAULTS: PartialSettings = {
  budget: 300_000,
  episodes: MOST_EPISODES,
  ...GAME_DEFAULTS,
};

export const FACT_DEFAULTS: PartialSettings = { ...SEARCH_DEFAULTS, maxSteps: 1000 };

/** The settings that evaluation may take in place of the run's. */
export const EVALUATION_SETTINGS = [
  "maxSteps",
  "seed",
  "solver",
  "ontology",
  "embeddings",
  "env",
  "goals",
  "hideCommands",
  "domain",
  "solverTimeLimit",
  "envTimeLimit",
  "explorerTimeLimit",
] as const;

/** The flag of a setting: `--max-steps` for `maxSteps`. */
export function flagOf(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Fills in the defaults and checks every value. Where several layers give a setting, the last one wins. */
export function resolveSettings(...layers: readonly (PartialSettings | undefined)[]): Settings {
  const given = Object.fromEntries(
    layers.flatMap((layer) => Object.entries(layer ?? {})).filter(([, value]) => value !== undefined),
  );
  const result = settingsSchema.safeParse(given);
  if (result.data?.episodes === 0 && result.data.demonstrations === undefined) {
    throw new InputError(
      "--episodes cannot be 0: without --demonstrations there would be nothing to learn from.",
      "Give 1 or more, or a file of demonstrations.",
    );
  }
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  if (issue?.code === "unrecognized_keys") {
    throw new InputError(
      `There is no setting "${issue.keys[0]}".`,
      `The settings are ${Object.keys(settingsSchema.shape).join(", ")}.`,
    );
  }
  const key = String(issue?.path[0]);
  throw new InputError(
    `${flagOf(key)} cannot be ${JSON.stringify(given[key])}: ${issue?.message}.`,
    "Give such a value, or leave it out for the default.",
  );
}
