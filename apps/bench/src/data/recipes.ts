import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { InputError, parseGameJson, readTextFile } from "@explorer/core";
import { fingerprint } from "../files.js";

const MAX_GAME_BYTES = 8 * 1024 * 1024;

export interface Repository {
  readonly url: string;
  readonly commit: string;
  /** The only folder that is needed. */
  readonly folder: string;
}

/** A file of assets/recipes: how the games of one folder of the shared data are had again. */
export interface Recipe {
  /** `tw-make`, or a script in the repository's folder. Without one, the games are in that folder. */
  readonly generator?: string;
  readonly repository?: Repository;
  /** Each game's name leads to its check, its own arguments and, after a bar, its rooms. */
  readonly sets: Readonly<Record<string, { args?: string; games: Readonly<Record<string, string>> }>>;
}

export interface WantedGame {
  /** Its folder in the shared data. */
  readonly set: string;
  readonly file: string;
  readonly check: string;
  readonly args: readonly string[];
  readonly rooms: readonly string[];
}

/** The recipe that has this folder of the shared data, if there is one. */
export function recipeOf(set: string): Recipe | undefined {
  const name = basename(set.split("/")[0] ?? "");
  const file = new URL(`../../assets/recipes/${encodeURIComponent(name)}.json`, import.meta.url);
  const recipe: Recipe | undefined = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  return recipe && Object.hasOwn(recipe.sets, set) ? recipe : undefined;
}

export function gamesOf({ sets }: Recipe, set: string): WantedGame[] {
  const { args: common = "", games = {} } = sets[set] ?? {};
  return Object.entries(games).map(([name, line]) => {
    const [own = "", rooms] = line.split(" | ");
    const [check = "", ...args] = own.split(" ");
    return {
      set,
      file: `${name}.json`,
      check,
      args: [...common.split(" ").filter(Boolean), ...args],
      rooms: rooms?.split(", ") ?? [],
    };
  });
}

/**
 * A hash of what decides play: the things, texts, facts, rules and goals. The bytes of a game will not do, for they
 * hold paths of the machine that made it, and sets that Python writes in another order each time. Null if it is no game.
 */
export function checkOf(path: string): string | null {
  try {
    const { world, infos, objective, quests, KB } = Object(
      parseGameJson(readTextFile(path, "game file", MAX_GAME_BYTES), path),
    );
    const conditions = (events: { condition: { preconditions: unknown[] } }[]) =>
      events.map(({ condition }) => condition.preconditions.map(fingerprint).sort()).sort();
    const goals = quests.map(({ reward, win_events: wins, fail_events: losses }: Record<string, never>) => [
      reward,
      conditions(wins ?? []),
      conditions(losses ?? []),
    ]);
    return fingerprint([world, infos, objective, goals, KB.logic]).slice(0, 10);
  } catch (error) {
    if (error instanceof InputError || error instanceof TypeError) return null;
    throw error;
  }
}
