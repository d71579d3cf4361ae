import { parseGameJson, parseInput, readTextFile } from "@explorer/core";
import { z } from "zod";
import { LIMITS } from "./limits.js";

/** What a `.tw-pddl` file holds, as JSON. */
export interface GameFile {
  readonly pddl_domain: string;
  readonly pddl_problem: string;
  readonly grammar: string;
  readonly solvable?: boolean | undefined;
}

const schema = z.object({
  pddl_domain: z.string(),
  pddl_problem: z.string(),
  grammar: z.string(),
  solvable: z
    .boolean()
    .nullish()
    .transform((mark) => mark ?? undefined),
});

export function checkGameFile(json: unknown, name: string): GameFile {
  const remedy = "A .tw-pddl file holds the three texts pddl_domain, pddl_problem and grammar.";
  return parseInput(schema, json, `The game ${name}`, remedy);
}

export function readGameFile(path: string): GameFile {
  return checkGameFile(parseGameJson(readText(path), path), path);
}

/**
 * Whether a game is marked with anything but `"solvable": true`, or lacks a mark that it `needs`. Parsing the JSON of
 * thousands of games takes seconds, so a file that ends as a solvable one does is spared it.
 */
export function isUnsolved(path: string, needsMark: boolean): boolean {
  const text = readText(path);
  if (/[{,]\s*"solvable":\s*true\s*(,\s*"walkthrough":\s*\[[^{}]*\]\s*)?\}\s*$/.test(text.slice(-2000)))
    return false;
  const json = parseGameJson(text, path);
  // ALFWorld may leave the texts out of such a game.
  if (z.object({ solvable: z.literal([false, null, 0]) }).safeParse(json).success) return true;
  return checkGameFile(json, path).solvable === undefined && needsMark;
}

function readText(path: string): string {
  return readTextFile(path, "game file", LIMITS.fileBytes);
}
