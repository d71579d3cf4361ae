// The settings that change what a player is shown of a game, and leave the game as it is.
import {
  createRandom,
  type Environment,
  type GameRef,
  type GameSet,
  type GameState,
  InputError,
} from "@explorer/core";
import type { PartialSettings } from "./settings.js";

type View = (state: GameState) => GameState;

/** The games as `goals` and `hideCommands` show them. Training and evaluation do this to every set that they get. */
export async function presentGames(
  set: GameSet,
  { goals, hideCommands, seed = 1 }: Pick<PartialSettings, "goals" | "hideCommands" | "seed">,
): Promise<GameSet> {
  const worded = goals === "human" ? await withHumanGoals(set, seed) : set;
  return hideCommands ? viewedThrough(worded, () => withoutCommands) : worded;
}

/** Commands are built from text, and facts do not say which there are. */
export const listIsNeeded = (): InputError =>
  new InputError(
    "--hide-commands is for text games, and these give facts.",
    "Leave it out: the agent needs their list of commands.",
  );

const withoutCommands: View = (state) => ({ ...state, admissibleCommands: [] });

/** A game's goal depends on its content and the seed alone, so a resumed run and a second look get the same one. */
async function withHumanGoals(set: GameSet, seed: number): Promise<GameSet> {
  const { readHumanGoals, withGoal } = await import("@explorer/env-pddl");
  const choose = (game: GameRef) => createRandom(seed, "goal", game.hash).pick(readHumanGoals(game));
  // A game without goals is refused now, and not in the middle of training.
  const goals = new Map(set.games.map((game) => [game.id, choose(game)]));
  return viewedThrough(set, (game) => {
    const goal = goals.get(game.id) ?? choose(game);
    return (state) => withGoal(state, goal);
  });
}

function viewedThrough(set: GameSet, viewOf: (game: GameRef) => View): GameSet {
  const { provider } = set;
  return {
    ...set,
    provider: {
      interfaceVersion: provider.interfaceVersion,
      name: provider.name,
      find: (sources) => provider.find(sources),
      open: async (game) => viewed(await provider.open(game), viewOf(game)),
      solution: provider.solution?.bind(provider),
      close: () => provider.close(),
    },
  };
}

function viewed(environment: Environment, view: View): Environment {
  return {
    interfaceVersion: environment.interfaceVersion,
    reset: async () => view(await environment.reset()),
    step: async (command) => view(await environment.step(command)),
    snapshot: environment.snapshot?.bind(environment),
    restore: environment.restore?.bind(environment),
    close: () => environment.close(),
  };
}
