// The informed player, which is the yardstick for steps.
import type { EnvironmentProvider, GameRef, Transition } from "@explorer/core";
import type { GameSet } from "@explorer/runtime";
import type { JobResult } from "./job.js";

const WITH_GOLD_PATHS = ["textworld-express", "scienceworld"] as const;

export function offersSolutions(env: string, provider: EnvironmentProvider): boolean {
  return WITH_GOLD_PATHS.some((name) => name === env) || provider.solution !== undefined;
}

async function follow(provider: EnvironmentProvider, game: GameRef, commands: readonly string[]) {
  const environment = await provider.open(game);
  try {
    const start = await environment.reset();
    const steps: Transition[] = [];
    let end = start;
    for (const command of commands) {
      if (end.won || end.lost) break;
      const observation = await environment.step(command);
      steps.push({ command, reward: observation.score - end.score, observation });
      end = observation;
    }
    return { game: game.name, start, steps, end };
  } finally {
    await environment.close();
  }
}

async function goldPaths(env: string, games: readonly GameRef[]): Promise<string[][]> {
  const simulator = WITH_GOLD_PATHS.find((name) => name === env);
  if (!simulator) return [];
  const { findGoldPaths } = await import("@explorer/env-bridge");
  const paths = await findGoldPaths(
    simulator,
    games.map(({ id }) => id),
  );
  return paths.map(({ commands }) => commands);
}

/** Plays each game by its simulator's solution, or by the built-in engine's plan. */
export async function* informedEpisodes({ provider, games }: GameSet, env: string, maxSteps: number) {
  const gold = await goldPaths(env, games);
  for (const [place, game] of games.entries()) {
    const commands =
      gold[place] ??
      (await provider.solution?.(game)) ??
      (await import("@explorer/env-textworld")).playInformed(game.id, maxSteps).commands;
    yield await follow(provider, game, commands.slice(0, maxSteps));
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
