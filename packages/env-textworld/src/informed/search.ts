import type { Action } from "../engine/action.js";
import type { Game } from "../engine/game.js";
import { Machine } from "../engine/machine.js";
import { Progress } from "../engine/quests.js";
import { findShortfall, followsRecipe } from "../engine/recipe.js";
import { Estimator, HOPELESS } from "./estimate.js";
import type { Move } from "./moves.js";

interface Node {
  readonly parent: Saved | undefined;
  readonly action: Action | undefined;
  readonly score: number;
  readonly estimate: number;
}

interface Saved {
  readonly node: Node;
  /** Let go once the node's children have their own. */
  memory: Int32Array | undefined;
  readonly progress: Progress;
}

/** Facts and moves looked at before a search gives up: a few seconds. */
const EFFORT = 50_000_000;

/**
 * Beam search for a short way to complete the quests: of the new states at each depth, the `width` that
 * seem nearest the end go on. It starts after the commands of `opening`, which the result leaves out.
 * If no way is found, the result is the way to the best score that was seen.
 */
export function search(
  game: Game,
  moves: readonly Move[],
  width: number,
  opening: readonly string[] = [],
): string[] {
  const machine = new Machine(game.program);
  const progress = new Progress(game.quests, machine);
  progress.reset();
  for (const command of opening) {
    machine.apply(machine.actionFor(command) as Action);
    progress.update();
  }
  const estimator = new Estimator(game, moves);
  const useful = new Set(moves.map(({ action }) => action));
  const seen = new Set<string>();
  const save = (node: Node): Saved => ({
    node,
    memory: machine.save(),
    progress: new Progress(game.quests, machine).copy(progress),
  });
  const restore = (saved: Saved | undefined, action?: Action): void => {
    if (!saved?.memory) return;
    machine.restore(saved.memory);
    progress.copy(saved.progress);
    if (!action) return;
    machine.apply(action);
    progress.update();
  };
  const isNew = (): boolean => {
    const marks = estimator.facts.map((fact) => Number(machine.holds(fact)));
    for (const quest of game.quests.keys()) marks.push(Number(progress.isCompleted(quest)));
    return seen.size < seen.add(Buffer.from(marks).toString("latin1")).size;
  };
  const playable = (): Action[] =>
    machine
      .admissible()
      .map((command) => machine.actionFor(command) as Action)
      .filter(
        (action) => useful.has(action) && !(followsRecipe(action) && findShortfall(game.recipe, machine)),
      );

  isNew();
  let best: Node = {
    parent: undefined,
    action: undefined,
    score: progress.score,
    estimate: estimator.estimate(machine, progress),
  };
  const finished = best.estimate - (best.estimate % HOPELESS);
  const cost = estimator.facts.length + moves.length + game.quests.length + game.program.actions.length / 16;
  let effort = 0;
  for (let beam = [save(best)]; beam.length > 0 && best.estimate > finished; ) {
    const children: Node[] = [];
    for (const parent of beam) {
      restore(parent);
      for (const action of playable()) {
        effort += cost;
        if (effort > EFFORT) return pathTo(best);
        restore(parent, action);
        if (progress.lost || !isNew()) continue;
        const child = {
          parent,
          action,
          score: progress.score,
          estimate: estimator.estimate(machine, progress),
        };
        if (child.estimate === finished) return pathTo(child);
        if (child.score > best.score) best = child;
        if (!progress.won) children.push(child);
      }
    }
    const survivors = children.sort((a, b) => a.estimate - b.estimate).slice(0, width);
    const parents = beam;
    beam = survivors.map((node) => {
      restore(node.parent, node.action);
      return save(node);
    });
    for (const parent of parents) parent.memory = undefined;
  }
  return pathTo(best);
}

function pathTo(end: Node): string[] {
  const commands: string[] = [];
  for (let node: Node | undefined = end; node?.action; node = node.parent?.node)
    commands.push(node.action.command);
  return commands.reverse();
}
