import { dirname, resolve } from "node:path";
import { InputError, messageOf, parseInput, readTextFile } from "@explorer/core";
import { PUZZLE_FAMILIES } from "@explorer/env-puzzles";
import { z } from "zod";
import { MAX_SEEDS } from "../statistics.js";
import { AGENTS, type AgentRow, SEARCH_AGENTS } from "./agents.js";

const MAX_SUITE_BYTES = 1024 * 1024;
const REMEDY = "docs/benchmark.md describes the suite format.";

// Names are typed in comma-separated filters, and each takes one line of a table.
const name = z
  .string()
  .trim()
  .normalize()
  .min(1)
  .max(60)
  .regex(/^[^,\p{Cc}]*$/u, "a name may hold no comma, line break, tab or other control character");

const batch = { count: z.int().min(1).max(1000), seed: z.int().min(0).default(1) };

const generatedSchema = z.discriminatedUnion("generate", [
  z.strictObject({
    generate: z.literal("tidy"),
    level: z.enum(["easy", "medium", "hard"]),
    split: z.enum(["train", "in", "out"]),
    ...batch,
  }),
  z.strictObject({
    generate: z.literal("cooking"),
    split: z.enum(["train", "test"]),
    ingredients: z.int().min(1).optional(),
    rooms: z.int().min(1).optional(),
    barbecue: z.boolean().optional(),
    carryLimit: z.int().min(1).optional(),
    ...batch,
  }),
  z.strictObject({
    generate: z.literal("puzzle"),
    family: z.enum(PUZZLE_FAMILIES.map((family) => family.name)),
    split: z.enum(["train", "test"]),
    ...batch,
  }),
]);

const pathSchema = z
  .string('expected a path, {"data": PATH}, {"alfworld": SPLIT} or {"generate": KIND, ...}')
  .min(1);
const dataSchema = z.strictObject({ data: z.string().min(1) });
const alfworldSchema = z.strictObject({
  alfworld: z.enum(["train", "valid_seen", "valid_unseen"]),
  wording: z.enum(["old", "renamed"]).optional(),
});
const SOURCE_FORMS = [
  ["generate", generatedSchema],
  ["data", dataSchema],
  ["alfworld", alfworldSchema],
] as const;

/** Where games come from: what `explorer train` takes, a folder of the shared data, ALFWorld, or our generators. */
export const sourceSchema = z.unknown().transform((value, context) => {
  // A union would only say that no form fits. Choosing the form first lets the error name the field.
  const form = SOURCE_FORMS.find(([key]) => key in Object(value))?.[1] ?? pathSchema;
  const result = form.safeParse(value);
  for (const { path, message } of result.error?.issues ?? [])
    context.addIssue({ code: "custom", path, message });
  return result.data ?? z.NEVER;
});

const sources = z.preprocess(
  (value) => (Array.isArray(value) ? value : [value]),
  z.array(sourceSchema).min(1),
);

const budget = {
  episodes: z.int().min(1).optional(),
  maxSteps: z.int().min(1).optional(),
  evalMaxSteps: z.int().min(1).optional(),
  env: z.string().min(1).optional(),
  goals: z.enum(["template", "human"]).optional(),
  hideCommands: z.boolean().optional(),
  evalHideCommands: z.boolean().optional(),
};

const agentSchema = z.preprocess(
  (value) => (typeof value === "string" ? (findAgent(value) ?? value) : value),
  z.strictObject(
    {
      name,
      description: z.string().default(""),
      settings: z.record(z.string(), z.json()).nullable(),
      demonstrations: z.union([z.int().min(1).max(10_000), z.literal("all")]).optional(),
    },
    {
      error: (issue) =>
        issue.code === "invalid_type"
          ? `${JSON.stringify(issue.input)} is neither {"name", "settings"} nor one of ${[...AGENTS, ...SEARCH_AGENTS].map((agent) => agent.name).join(", ")}`
          : undefined,
    },
  ),
);

function findAgent(typed: string): AgentRow | undefined {
  return [...AGENTS, ...SEARCH_AGENTS].find((agent) => agent.name === typed.trim().toLowerCase());
}

function namedOnce<T extends { name: string }>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(item)
    .min(1)
    .max(100)
    .refine((items) => new Set(items.map((one) => one.name.toLowerCase())).size === items.length, {
      error: "two of them have the same name",
    });
}

const suiteSchema = z.strictObject({
  format: z.literal(1, "this release reads suite format 1").optional(),
  name,
  description: z.string().default(""),
  agents: namedOnce(agentSchema).prefault(AGENTS.map((agent) => agent.name) as never),
  seeds: z.int().min(1).max(MAX_SEEDS).default(5),
  neuralSeeds: z.int().min(1).max(MAX_SEEDS).optional(),
  types: z.record(name, z.string().min(1)).optional(),
  ...budget,
  levels: namedOnce(
    z.strictObject({
      name,
      train: sources,
      splits: z
        .record(name, sources)
        .refine((splits) => Object.keys(splits).length > 0, "a level needs at least one split"),
      ...budget,
    }),
  ),
});

export type Source = z.output<typeof sourceSchema>;
export type GeneratedSource = z.output<typeof generatedSchema>;
export type AlfworldSource = z.output<typeof alfworldSchema>;

/** Figures that someone else reported, for each of the suite's levels in their order. */
export interface Published {
  readonly note: string;
  readonly levels: readonly string[];
  readonly rows: readonly { agent: string; steps: readonly number[]; score: readonly number[] }[];
}

/** Shares of games won that others reported, under conditions that are not the suite's. */
export interface Quoted {
  readonly note: string;
  readonly rows: readonly { agent: string; learnedFrom: string; source: string; won: number }[];
}

export type Suite = z.output<typeof suiteSchema> & {
  /** What the suite's relative paths start from. */
  readonly folder: string;
  readonly published?: Published;
  readonly quoted?: Quoted;
};

export type Level = Suite["levels"][number];

/** Checks a suite as it was written. `what` names it in errors. */
export function parseSuite(value: unknown, what: string, folder: string): Suite {
  return { ...parseInput(suiteSchema, value, what, REMEDY), folder };
}

export function readSuite(path: string): Suite {
  const text = readTextFile(path, "suite file", MAX_SUITE_BYTES);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new InputError(
      `The suite file ${path} is not JSON: ${messageOf(cause).replace(/\s+/g, " ")}.`,
      "JSON has no comments or trailing commas, and paths are written with / or \\\\.",
      { cause },
    );
  }
  return parseSuite(value, `The suite file ${path}`, dirname(resolve(path)));
}
