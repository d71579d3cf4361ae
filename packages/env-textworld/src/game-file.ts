import { parseInput } from "@explorer/core";
import { z } from "zod";
import { LIMITS, pastLimit } from "./limits.js";

const BATCH = 1000;

/** An array checked in batches, up to its first bad item. zod would list them all, and millions fill the memory. */
function listOf<T>(item: z.ZodType<T>) {
  const batch = z.array(item);
  return z.custom<unknown[]>(Array.isArray, "expected an array").transform((input, context): T[] => {
    const items: T[] = [];
    do {
      const result = batch.safeParse(input.slice(items.length, items.length + BATCH));
      if (!result.success) {
        const { path: [at, ...path] = [], message = "" } = result.error.issues[0] ?? {};
        context.addIssue({ code: "custom", path: [items.length + Number(at), ...path], message });
        return z.NEVER;
      }
      items.push(...result.data);
    } while (items.length < input.length);
    return items;
  });
}

const name = z.string().max(LIMITS.nameLength);

const fact = z.object({
  name,
  arguments: z
    .custom(
      (list) => !Array.isArray(list) || list.length <= LIMITS.arity,
      `expected at most ${LIMITS.arity} items`,
    )
    .pipe(z.array(z.object({ name, type: name }))),
});

const event = z.object({
  commands: listOf(z.string()).nullish(),
  condition: z.object({ preconditions: listOf(fact) }),
});

const quest = z.object({
  desc: z.string().nullish(),
  reward: z.number().default(1),
  commands: listOf(z.string()).nullish(),
  win_events: listOf(event).default([]),
  fail_events: listOf(event).default([]),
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
  .object({ walkthrough: listOf(z.string()) })
  .optional()
  .catch(undefined);

const gameFile = z.object({
  version: z.literal(1, "only version 1 of TextWorld's format is known").optional(),
  world: listOf(fact),
  infos: listOf(z.tuple([name, info])),
  quests: listOf(quest),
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
