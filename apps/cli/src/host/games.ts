import type { Environment, EnvironmentProvider, GameRef, GameState } from "@explorer/core";
import { createBuiltInProvider } from "@explorer/runtime";

/** A command to play; or a game to start, with the commands to play in it; or nothing to do. */
type Move = string | { readonly game: GameRef; readonly commands: readonly string[] } | null;

interface Slot {
  readonly game: GameRef;
  readonly environment: Environment;
  state: GameState;
}

const PYTHON_NAMES = Object.entries({
  objective: "objective",
  feedback: "feedback",
  description: "description",
  inventory: "inventory",
  admissibleCommands: "admissible_commands",
  commandTemplates: "command_templates",
  score: "score",
  maxScore: "max_score",
  won: "won",
  lost: "lost",
} satisfies Record<keyof GameState, string>) as [keyof GameState, string][];

/** Only what has changed is sent, for most of a step's cost is in writing and reading JSON. */
function changes(before: GameState | undefined, after: GameState): object {
  const changed: Record<string, unknown> = {};
  for (const [key, name] of PYTHON_NAMES) if (before?.[key] !== after[key]) changed[name] = after[key];
  return changed;
}

/** Plays several games of the built-in engine side by side, a move in each for one request. */
export function createGamePlayer() {
  let provider: Promise<EnvironmentProvider> | undefined;
  const builtIn = () => (provider ??= createBuiltInProvider());
  const slots: Slot[] = [];

  async function start(place: number, game: GameRef, commands: readonly string[]): Promise<GameState> {
    const old = slots[place];
    const isOpen = old?.game.id === game.id && old.game.hash === game.hash;
    const environment = isOpen ? old.environment : await (await builtIn()).open(game);
    if (!isOpen) await old?.environment.close();
    const slot = { game, environment, state: await environment.reset() };
    slots[place] = slot;
    for (const command of commands) slot.state = await environment.step(command);
    return slot.state;
  }

  return {
    find: async ({ sources }: { sources: string[] }) => (await builtIn()).find(sources),
    async play({ moves }: { moves: readonly Move[] }): Promise<(object | null)[]> {
      const results: (object | null)[] = [];
      for (const [place, move] of moves.entries()) {
        if (typeof move === "string") {
          const slot = slots[place] as Slot;
          const before = slot.state;
          slot.state = await slot.environment.step(move);
          results.push(changes(before, slot.state));
        } else results.push(move && changes(undefined, await start(place, move.game, move.commands)));
      }
      return results;
    },
  };
}
