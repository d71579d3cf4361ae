import { type Change, UNDONE } from "../engine/world.js";
import type { Game, Move } from "../game.js";
import { focusesOf } from "./focus.js";

const MAX_STATES = 20_000;

interface Node {
  readonly trail: readonly Change[];
  readonly commands: readonly string[];
}

/** The shortest plan that keeps to one focus, or else to none. Null if none was found. The game ends at its start. */
export function solve(game: Game): string[] | null {
  let best: readonly string[] | null = null;
  let longest = Number.POSITIVE_INFINITY;
  for (const focus of focusesOf(game)) {
    const isInFocus = ({ verb, objects }: Move) => verb.typed.every((at) => focus.has(objects[at] as number));
    best = breadthFirst(game, isInFocus, longest) ?? best;
    if (best) longest = best.length - 1;
  }
  best ??= breadthFirst(game, () => true, longest);
  game.world.undo(0);
  return best && [...best];
}

function breadthFirst(
  game: Game,
  allows: (move: Move) => boolean,
  longest: number,
): readonly string[] | null {
  const { world } = game;
  const seen = new Set([""]);
  const queue: Node[] = [{ trail: [], commands: [] }];
  for (const { trail, commands } of queue) {
    if (commands.length >= longest || seen.size > MAX_STATES) break;
    world.undo(0);
    world.apply(trail);
    world.budget.renew();
    for (const move of game.moves().values()) {
      if (!allows(move)) continue;
      world.budget.renew();
      game.apply(move);
      const key = keyOf(world.trail);
      if (!seen.has(key)) {
        if (game.isWon()) return [...commands, move.command];
        seen.add(key);
        queue.push({ trail: [...world.trail], commands: [...commands, move.command] });
      }
      world.undo(trail.length);
    }
  }
  return null;
}

/** The facts that differ from the start. Each change on a trail flips its fact. */
function keyOf(trail: readonly Change[]): string {
  const flipped = new Set<string>();
  for (const { relation, row } of trail) {
    const fact = `${relation.name} ${relation.keyOf(row)}`;
    if (!relation.name.startsWith(UNDONE) && !flipped.delete(fact)) flipped.add(fact);
  }
  return [...flipped].sort().join();
}
