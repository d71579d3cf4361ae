import type { Action } from "../engine/action.js";
import type { Game } from "../engine/game.js";
import { Machine } from "../engine/machine.js";
import { isPlacement } from "../engine/world.js";
import { follow, solve } from "./play.js";

const READ_RECIPE = "examine cookbook";

/**
 * A solution to learn from: the file's walkthrough if that wins, and else a plan. The plan reads the recipe first,
 * since nothing else in the text would account for its steps.
 */
export function solutionOf(game: Game): string[] {
  const walked = follow(game, game.walkthrough);
  return walked.won ? walked.commands : solve(game, wayTo(READ_RECIPE, game));
}

/** A short walk that ends with the command, opening doors on the way. Empty if there is none. */
function wayTo(wanted: string, { program, world }: Game): string[] {
  if (!program.commandIndex.has(wanted)) return [];
  const machine = new Machine(program);
  // A door is opened, or a room entered, in one branch only, so the search stays as small as the house.
  const reached = new Set(world.initial);
  const gainOf = ({ adds }: Action) =>
    adds.find((fact) =>
      isPlacement(fact)
        ? fact.args[0] === world.player
        : fact.name === "open" && fact.args[0]?.kinds.has("d"),
    );
  const queue = [{ memory: machine.save(), commands: [] as string[] }];
  for (const { memory, commands } of queue) {
    machine.restore(memory);
    if (machine.actionFor(wanted)) return [...commands, wanted];
    for (const command of machine.admissible()) {
      machine.restore(memory);
      const action = machine.actionFor(command) as Action;
      const gain = gainOf(action);
      if (!gain || reached.has(gain)) continue;
      reached.add(gain);
      machine.apply(action);
      queue.push({ memory: machine.save(), commands: [...commands, command] });
    }
  }
  return [];
}
