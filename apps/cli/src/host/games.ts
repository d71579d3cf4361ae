import type { Environment, GameRef, GameState } from "@explorer/core";
import { createBuiltInProvider } from "@explorer/runtime";

/** A command to play; or a game to start, with the commands to play in it; or nothing to do. */
type Move = string | { readonly game: GameRef; readonly commands: readonly string[] } | null;

/** Opening a game costs as much as dozens of steps, so the last ones that were played stay open. */
const MAX_IDLE = 128;

interface Slot {
  readonly game: GameRef;
  readonly environment: Environment;
  state: GameState;
}

function isSame(now: readonly string[], before?: readonly string[]): boolean {
  return now.length === before?.length && now.every((text, place) => text === before[place]);
}

/**
 * A state's fields, in the order in which Python unpacks them. Most of a step's cost is in writing and reading JSON, so a
 * long one that has not changed is null.
 */
function fieldsOf(now: GameState, before?: GameState): unknown[] {
  return [
    now.feedback,
    now.score,
    now.maxScore,
    now.won,
    now.lost,
    now.objective === before?.objective ? null : now.objective,
    now.description === before?.description ? null : now.description,
    now.inventory === before?.inventory ? null : now.inventory,
    isSame(now.admissibleCommands, before?.admissibleCommands) ? null : now.admissibleCommands,
    now.commandTemplates === before?.commandTemplates ? null : now.commandTemplates,
    now.facts === before?.facts ? null : (now.facts ?? []),
  ];
}

/** Plays several games of the built-in engine side by side, a move in each for one request. */
export async function createGameOperations() {
  const provider = await createBuiltInProvider();
  const slots = new Map<number, Slot>();
  const idle: Slot[] = [];

  async function start(place: number, game: GameRef, commands: readonly string[]): Promise<GameState> {
    const old = slots.get(place);
    if (old) idle.push(old);
    slots.delete(place);
    const kept = idle.findLastIndex((slot) => slot.game.hash === game.hash && slot.game.id === game.id);
    const environment = kept >= 0 ? (idle.splice(kept, 1)[0] as Slot).environment : await provider.open(game);
    if (idle.length > MAX_IDLE) await idle.shift()?.environment.close();
    const slot = { game, environment, state: await environment.reset() };
    slots.set(place, slot);
    for (const command of commands) slot.state = await environment.step(command);
    return slot.state;
  }

  return {
    find: ({ sources }: { sources: string[] }) => provider.find(sources),
    async play({ moves }: { moves: readonly Move[] }): Promise<(object | null)[]> {
      const results: (object | null)[] = [];
      for (const [place, move] of moves.entries()) {
        if (typeof move === "string") {
          const slot = slots.get(place) as Slot;
          const before = slot.state;
          slot.state = await slot.environment.step(move);
          results.push(fieldsOf(slot.state, before));
        } else results.push(move && fieldsOf(await start(place, move.game, move.commands)));
      }
      return results;
    },
  };
}
