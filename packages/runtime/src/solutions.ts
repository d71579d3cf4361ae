import {
  type Environment,
  type EnvironmentProvider,
  type Episode,
  type GameRef,
  type GameState,
  InputError,
  type Transition,
} from "@explorer/core";
import { withGame } from "./games.js";

/** Plays commands from the start of a game, until they or the game end. */
export function playCommands(
  provider: EnvironmentProvider,
  game: GameRef,
  commands: readonly string[],
): Promise<Episode & { readonly end: GameState }> {
  return withGame(provider, game, (environment) => playIn(environment, commands));
}

/**
 * The same in an environment that is open.
 * @internal
 */
export async function playIn(
  environment: Environment,
  commands: readonly string[],
): ReturnType<typeof playCommands> {
  const start = await environment.reset();
  const steps: Transition[] = [];
  let end = start;
  for (const command of commands) {
    if (end.won || end.lost) break;
    const observation = await environment.step(command);
    steps.push({ command, reward: observation.score - end.score, observation });
    end = observation;
  }
  return { start, steps, end };
}

/** Plays the environment's own solution. It need not win: see `end`. */
export async function playSolution(
  provider: EnvironmentProvider,
  game: GameRef,
): ReturnType<typeof playCommands> {
  const commands = await provider.solution?.(game);
  if (commands) return playCommands(provider, game, commands);
  throw new InputError(
    `The environment has no solution for the game ${game.name}.`,
    "There are solutions for the built-in engine's TextWorld, ALFWorld and generated games, and with --env scienceworld or textworld-express. Log other games with `explorer play GAME --log FILE`.",
  );
}
