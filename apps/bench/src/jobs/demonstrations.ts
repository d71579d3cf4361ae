import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRandom, type GameRef, InputError } from "@explorer/core";
import { formatEpisode, type GameSet, openLog, type Settings } from "@explorer/runtime";
import { informedEpisodes } from "./reference.js";

/** A random sample that takes from each kind of game in turn. A kind is a name up to its first hyphen. */
function sample(games: readonly GameRef[], count: number, seed: number): GameRef[] {
  const taken = new Map<string | undefined, number>();
  return createRandom(seed, "demonstrations")
    .shuffle(games)
    .map((game) => {
      const [kind] = game.name.split("-");
      const round = taken.get(kind) ?? 0;
      taken.set(kind, round + 1);
      return { game, round };
    })
    .sort((a, b) => a.round - b.round)
    .slice(0, count)
    .map(({ game }) => game);
}

/** Gives `use` a log in which the informed player plays so many of the games. */
export async function withDemonstrations<T>(
  set: GameSet,
  wanted: number | "all",
  { env, maxSteps, seed }: Pick<Settings, "env" | "maxSteps" | "seed">,
  use: (file: string) => Promise<T>,
): Promise<T> {
  const count = wanted === "all" ? set.games.length : wanted;
  if (count > set.games.length) {
    throw new InputError(
      `${count} demonstrations need as many training games, and there are ${set.games.length}.`,
      "Ask for fewer.",
    );
  }
  const folder = mkdtempSync(join(tmpdir(), "explorer-bench-"));
  try {
    const file = join(folder, "demonstrations.jsonl");
    const log = openLog(file);
    let number = 0;
    const games = sample(set.games, count, seed);
    for await (const episode of informedEpisodes({ ...set, games }, env, maxSteps))
      log(formatEpisode(episode, ++number, episode.game));
    return await use(file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
