// The informed player, which is the yardstick for steps.
import { type EnvironmentProvider, type GameRef, InputError } from "@explorer/core";
import { type GameSet, playCommands } from "@explorer/runtime";
import type { JobResult } from "./job.js";

/** A TextWorld game's own solution takes detours, so the yardstick is the built-in engine's plan. */
async function informedCommands(provider: EnvironmentProvider, game: GameRef, env: string, maxSteps: number) {
  if (env === "builtin" && /\.json$/i.test(game.id))
    return (await import("@explorer/env-textworld")).playInformed(game.id, maxSteps).commands;
  const commands = await provider.solution?.(game);
  if (commands) return commands.slice(0, maxSteps);
  throw new InputError(`The game ${game.name} has no solution to play.`, "Leave out the rows that need one.");
}

/** Plays each game by its simulator's solution, or by the built-in engine's plan. */
export async function* informedEpisodes({ provider, games }: GameSet, env: string, maxSteps: number) {
  for (const game of games) {
    const commands = await informedCommands(provider, game, env, maxSteps);
    yield { game: game.name, ...(await playCommands(provider, game, commands)) };
  }
}

export async function playSolutions(set: GameSet, env: string, maxSteps: number) {
  const played: JobResult["splits"][number]["games"] = [];
  for await (const { game, steps, end } of informedEpisodes(set, env, maxSteps)) {
    const { score, maxScore, won } = end;
    const share = maxScore > 0 ? Math.min(1, score / maxScore) : Number(won);
    played.push({ game, score: share, steps: won ? steps.length : maxSteps, won });
  }
  return played;
}
