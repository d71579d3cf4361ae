// The informed player, which is the yardstick for steps.
import type { EnvironmentProvider, GameRef } from "@explorer/core";
import type { GameSet } from "@explorer/runtime";
import type { JobResult } from "./job.js";

type Played = JobResult["splits"][number]["games"];

export function offersSolutions(env: string, provider: EnvironmentProvider): boolean {
  return env === "textworld-express" || provider.solution !== undefined;
}

async function follow(provider: EnvironmentProvider, game: GameRef, commands: readonly string[]) {
  const environment = await provider.open(game);
  try {
    let [state, steps] = [await environment.reset(), 0];
    for (const command of commands) {
      if (state.won || state.lost) break;
      [state, steps] = [await environment.step(command), steps + 1];
    }
    return { ...state, steps };
  } finally {
    await environment.close();
  }
}

async function goldPaths(games: readonly GameRef[]): Promise<string[][]> {
  const { findGoldPaths } = await import("@explorer/env-bridge");
  const paths = await findGoldPaths(
    "textworld-express",
    games.map(({ id }) => id),
  );
  return paths.map(({ commands }) => commands);
}

/** Plays each game by its simulator's solution, or by the built-in engine's plan. */
export async function playSolutions(
  { provider, games }: GameSet,
  env: string,
  maxSteps: number,
): Promise<Played> {
  const gold = env === "textworld-express" ? await goldPaths(games) : [];
  const played: Played = [];
  for (const [place, game] of games.entries()) {
    const commands = gold[place] ?? (await provider.solution?.(game));
    const { score, maxScore, won, steps } = commands
      ? await follow(provider, game, commands.slice(0, maxSteps))
      : await (await import("@explorer/env-textworld")).playInformed(game.id, maxSteps);
    const share = maxScore > 0 ? Math.min(1, score / maxScore) : Number(won);
    played.push({ game: game.name, score: share, steps: won ? steps : maxSteps, won });
  }
  return played;
}
