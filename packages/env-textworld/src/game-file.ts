import { parseInput } from "@explorer/core";
import { z } from "zod";
import { LIMITS, pastLimit } from "./limits.js";

const name = z.string().max(LIMITS.nameLength);

const fact = z.object({
  name,
  arguments: z.array(z.object({ name, type: name })).max(LIMITS.arity),
});

const event = z.object({
  commands: z.array(z.string()).nullish(),
  condition: z.object({ preconditions: z.array(fact) }),
});

const quest = z.object({
  desc: z.string().nullish(),
  reward: z.number().default(1),
  commands: z.array(z.string()).nullish(),
  win_events: z.array(event).default([]),
  fail_events: z.array(event).default([]),
  optional: z.boolean().optional(),
  repeatable: z.boolean().optional(),
});

const info = z.object({
  name: name.nullish(),
  desc: z.string().max(LIMITS.proseLength).nullish(),
  indefinite: name.nullish(),
});

// Play never depends on the walkthrough, so a malformed one is the same as none.
const solution = z
  .object({ walkthrough: z.array(z.string()) })
  .optional()
  .catch(undefined);

const gameFile = z.object({
  version: z.literal(1, "only version 1 of TextWorld's format is known").optional(),
  world: z.array(fact),
  infos: z.array(z.tuple([name, info])),
  quests: z.array(quest),
  KB: z.object({ logic: z.string() }),
  objective: z.string().nullish(),
  metadata: solution,
  extras: solution,
});

/** The parts of TextWorld's `.json` that are read. */
export type GameFile = z.infer<typeof gameFile>;
export type FactJson = z.infer<typeof fact>;

const LISTS = ["world", "infos", "quests"];

/** Tells a game, even a damaged one, from JSON that was never meant as one. */
export function looksLikeGame(json: unknown): json is Record<string, unknown> {
  if (typeof json !== "object" || json === null) return false;
  return [...LISTS, "KB"].filter((key) => key in json).length >= 3;
}

export function checkGameFile(json: Record<string, unknown>, file: string): GameFile {
  for (const key of LISTS) {
    const list = json[key];
    if (Array.isArray(list) && list.length > LIMITS.items) {
      throw pastLimit(file, LIMITS.items, `entries in "${key}"`);
    }
  }
  return parseInput(gameFile, json, `The game ${file}`, "Mend that field or generate the game again.");
}
