import { experiment, labelled, rescue, trim } from "./experiments.js";
import { costVia, type Edge, type Graph, type Node } from "./graph.js";
import { play } from "./judge.js";
import type { Lesson } from "./lesson.js";
import { type Bench, followRules, Search } from "./search.js";
import { TUNING } from "./tuning.js";

export interface StudyOptions {
  /** The steps that the search for a win may take. */
  readonly steps: number;
  /** The steps after which the rules and the explorer are given up. */
  readonly length: number;
  /** Whether the game may be small enough to see all of it. */
  readonly isSmall: boolean;
  /** Whether a choice in this family of games may make winning impossible. */
  readonly hasDeadEnds: boolean;
}

export interface Study {
  readonly lessons: Lesson[];
  isExact: boolean;
}

/** Solves one game, and labels some of its states, above all those where the rules go wrong. Fills `result` as it goes. */
export async function study(bench: Bench, graph: Graph, options: StudyOptions, result: Study): Promise<void> {
  const { simulator, random } = bench;
  const root = await simulator.start(graph);
  const played = await followRules(bench, root, options.length);
  const end = played.at(-1) as Node;
  if (!end.state.won && end !== root)
    await play(simulator, bench.program, graph, { steps: options.length, faults: options.length });
  const isWon = (): boolean => graph.isWon;
  if (end !== root) await simulator.allow(options.steps / 3, () => new Search(bench, end).run(isWon));
  let search = new Search(bench, root);
  if (await simulator.allow(options.steps, () => search.run(isWon))) {
    search = new Search(bench, root, true);
    await simulator.allow(options.steps, () => search.run(isWon));
  }
  if (!root.isSolved || root.distance === 0) return;
  if (options.isSmall)
    result.isExact = (await simulator.allow(TUNING.exhaust.steps, () => search.exhaust())) ?? false;
  if (!result.isExact && !end.state.won) await trim(bench, end.isSolved ? end : root);
  // States that look alike are taken for one. If they are not, the plan fails when it is played from the start.
  await simulator.replay(graph, root.plan);

  const blamed = await faultsOf(bench, played, result.isExact);
  const onPlan = random.shuffle(
    (end.isSolved && !result.isExact && end !== root && !end.state.won ? end : root).plan.map(
      ({ from }) => from,
    ),
  );
  const isOpen = (node: Node): boolean => node.isSolved && !graph.isAim(node) && !node.state.isOver;
  if (result.isExact) {
    const elsewhere = random
      .shuffle([...graph.nodes.values()].filter(isOpen))
      .slice(0, TUNING.states.known / 4);
    for (const node of [
      ...new Set([...blamed.filter(isOpen).slice(0, TUNING.states.known / 2), ...elsewhere, ...onPlan]),
    ].slice(0, TUNING.states.known)) {
      const edges = node.state.choices.flatMap(({ command }) => node.edges.get(command) ?? []);
      result.lessons.push(labelled(node, edges, true, true));
    }
    return;
  }
  const tested: [Node, Edge[]][] = [];
  try {
    for (const node of [
      ...new Set([...blamed.filter(isOpen).slice(0, TUNING.states.tested - 1), ...onPlan]),
    ].slice(0, TUNING.states.tested))
      tested.push([node, await experiment(bench, node, options.hasDeadEnds)]);
  } finally {
    for (const [node, edges] of tested)
      result.lessons.push(labelled(node, edges, options.hasDeadEnds, false));
  }
}

/** The states in which the rules did wrong or had nothing to say, the gravest first. */
async function faultsOf(bench: Bench, played: readonly Node[], isExact: boolean): Promise<Node[]> {
  // If the rules were stranded, the last state from which the game can be won is the one to blame.
  let [low, high] = [played.findLastIndex(({ isSolved }) => isSolved), played.length];
  while (!isExact && high - low > 1) {
    const middle = (low + high) >> 1;
    if (await rescue(bench, played[middle] as Node, 2 * TUNING.rescue)) low = middle;
    else high = middle;
  }
  const isWrong = (node: Node, place: number): boolean =>
    [...node.edges.values()].some((edge) => edge.to === played[place + 1] && costVia(edge) > node.distance);
  const last = played[low] as Node;
  const wrong = played.slice(0, low).filter(isWrong).reverse();
  // A loop ends in a state that the rules have been in before. Their fault lies somewhere on it.
  const loop = played.slice(played.indexOf(last), low);
  return loop.length > 0
    ? [...wrong.filter((node) => loop.includes(node)), last, ...wrong]
    : [last, ...bench.random.shuffle(wrong)];
}
