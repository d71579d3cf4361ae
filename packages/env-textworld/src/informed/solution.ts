import type { Action } from "../engine/action.js";
import type { Game } from "../engine/game.js";
import { Machine } from "../engine/machine.js";
import { isPlacement } from "../engine/world.js";
import { Play } from "../environment.js";
import { solve } from "./play.js";

const READ_RECIPE = "examine cookbook";

/**
 * A solution to learn from: the file's walkthrough if that wins, and else a plan. The plan reads the recipe first,
 * since nothing else in the text would account for its steps.
 */
export function solutionOf(game: Game): string[] {
  return winningWalkthrough(game) ?? solve(game, wayTo(READ_RECIPE, game));
}

/** Without the commands that are not admissible: TextWorld's walkthroughs open what is already open. */
function winningWalkthrough(game: Game): string[] | undefined {
  const play = new Play(game, {});
  const commands: string[] = [];
  let state = play.reset();
  for (const command of game.walkthrough) {
    if (state.won || state.lost) break;
    if (!state.admissibleCommands.includes(command)) continue;
    state = play.step(command);
    commands.push(command);
  }
  return state.won ? commands : undefined;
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
