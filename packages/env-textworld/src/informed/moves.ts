import type { Action } from "../engine/action.js";
import type { Game } from "../engine/game.js";
import type { Quest } from "../engine/quests.js";
import { followsRecipe } from "../engine/recipe.js";
import { type Fact, isPlacement } from "../engine/world.js";

/** An action as the planner sees it: with the recipe's demands, and with the counts that it raises. */
export interface Move {
  readonly action: Action;
  readonly needs: readonly Fact[];
  readonly gives: readonly Fact[];
}

/**
 * How much the planner may do: `direct` never undoes anything nor puts a thing down but where a quest wants it,
 * `dropping` may also free its hands, and `any` may do whatever leads towards a quest.
 */
export type Freedom = "direct" | "dropping" | "any";

export function isWorthDoing({ required, reward, repeatable, wins }: Quest): boolean {
  return required || (reward > 0 && !repeatable && wins.length > 0);
}

/** The moves that can serve a quest, found by chaining back from the winning conditions. */
export function usefulMoves(game: Game, freedom: Freedom): Move[] {
  const { world, quests, program } = game;
  const goals = new Set(quests.filter(isWorthDoing).flatMap(({ wins }) => wins.flat()));
  const initial = new Set(world.initial);
  const allowed = ({ adds, removes }: Action): boolean => {
    if (freedom === "any" || adds.some((fact) => goals.has(fact))) return true;
    const released = removes.filter(isPlacement).find(({ args }) => args[1] === world.inventory)?.args[0];
    if (!released) return true;
    const placed = adds.filter(isPlacement).find(({ args }) => args[0] === released);
    return !placed || (freedom === "dropping" && placed.name === "at");
  };
  const givers = new Map<Fact, Move[]>();
  for (const move of program.actions.filter(allowed).map((action) => toMove(action, game))) {
    for (const fact of move.gives) {
      const known = givers.get(fact);
      if (known) known.push(move);
      else givers.set(fact, [move]);
    }
  }

  const wanted = new Set(goals);
  const moves = new Set<Move>();
  for (const fact of wanted) {
    // What holds at the start need not be brought about, unless it is a place that can be left and come back to.
    if (freedom !== "any" && initial.has(fact) && !goals.has(fact) && !isPlacement(fact)) continue;
    for (const move of givers.get(fact) ?? []) {
      // Filling the hands is never an aim, and eating is no way to free them.
      const counts = !move.action.adds.includes(fact);
      if (counts && freedom !== "any" && !(freedom === "dropping" && drops(move.action))) continue;
      moves.add(move);
      for (const need of move.needs) wanted.add(need);
    }
  }
  return [...moves].sort((a, b) => a.action.index - b.action.index);
}

function drops({ adds }: Action): boolean {
  return adds.some((fact) => isPlacement(fact) && fact.name === "at");
}

function toMove(action: Action, { recipe }: Game): Move {
  const demands = (followsRecipe(action) ? recipe : []).flatMap(({ food, carried, cut, cooking }) => [
    carried,
    ...[cut, cooking].flatMap((state) => (state && food.traits.get(state)) || []),
  ]);
  const raised = action.source.changes.flatMap(([counter, change]) =>
    change > 0 ? [...counter.levels.values()] : [],
  );
  return { action, needs: [...new Set([...action.pre, ...demands])], gives: [...action.adds, ...raised] };
}
