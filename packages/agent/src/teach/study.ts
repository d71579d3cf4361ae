import { Player } from "../act/player.js";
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
  /** How many states are labelled if all of the game is seen. */
  readonly lessons: number;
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
    result.isExact =
      (await simulator.allow(Math.min(TUNING.exhaust.steps, 2 * options.steps), () => search.exhaust())) ??
      false;
  // An experiment costs as many steps as are left to the win, so of a long way only the end is labelled.
  const isNear = (node: Node): boolean => result.isExact || node.distance <= TUNING.horizon;
  let first = end.isSolved && !end.state.won && !result.isExact ? end : root;
  first = first.plan.map(({ from }) => from).find(isNear) ?? first;
  if (!result.isExact && !end.state.won) await trim(bench, first);
  // States that look alike are taken for one. If they are not, the plan fails when it is played from the start.
  await simulator.replay(graph, root.plan);

  const isOpen = (node: Node): boolean => node.isSolved && !graph.isAim(node) && !node.state.isOver;
  const blamed = (await faultsOf(bench, played, result.isExact)).filter(isOpen).filter(isNear);
  const onPlan = random.shuffle(first.plan.map(({ from }) => from));
  const circular = new Set(loopOf(played));
  if (result.isExact) {
    const elsewhere = random.shuffle([...graph.nodes.values()].filter(isOpen));
    const share = Math.ceil(options.lessons / 3);
    const errors = await counterexamplesAmong(bench, elsewhere);
    for (const node of errors.slice(0, TUNING.states.followed))
      for (const edge of loopOf(await followRules(bench, node, options.length))) circular.add(edge);
    const onLoops = [...circular].filter(isDetour).map(({ from }) => from);
    const wrong = [...new Set([...blamed.slice(0, 2), ...onLoops.filter(isOpen), ...errors])].slice(0, share);
    const nodes = new Set([...wrong, ...onPlan.slice(0, share), ...elsewhere.slice(0, options.lessons)]);
    for (const node of [...nodes].slice(0, options.lessons))
      result.lessons.push(labelled(node, edgesOf(node), { hasDeadEnds: true, isExact: true, circular }));
    return;
  }
  const { hasDeadEnds } = options;
  const nodes = new Set([...blamed.slice(0, TUNING.states.tested - 1), ...onPlan]);
  const tested: [Node, Edge[]][] = [];
  try {
    for (const node of [...nodes].slice(0, TUNING.states.tested)) {
      const own = [...circular].filter(({ from }) => from === node);
      tested.push([node, [...new Set([...own, ...(await experiment(bench, node, hasDeadEnds))])]]);
    }
  } finally {
    // The later experiments may have found better ways from the earlier states.
    for (const [node, edges] of tested)
      result.lessons.push(labelled(node, edges, { hasDeadEnds, isExact: false, circular }));
  }
}

const isDetour = (edge: Edge): boolean => costVia(edge) > edge.from.distance;

/** The steps from each of some states to the next. */
function stepsOf(nodes: readonly Node[]): Edge[] {
  return nodes.flatMap(
    (node, place) => [...node.edges.values()].find(({ to }) => to === nodes[place + 1]) ?? [],
  );
}

/** The steps that the rules would take again and again, if they have led back to a state. */
function loopOf(played: readonly Node[]): Edge[] {
  return stepsOf(played.slice(played.indexOf(played.at(-1) as Node)));
}

const edgesOf = ({ state, edges }: Node): Edge[] =>
  state.choices.flatMap(({ command }) => edges.get(command) ?? []);

/**
 * Where all of a game is known, any state can test the rules at no cost in steps. Those that play never comes to in
 * a small game are much like those that it does come to in a large one. The gravest errors are first.
 */
async function counterexamplesAmong({ program }: Bench, nodes: readonly Node[]): Promise<Node[]> {
  const errors: { node: Node; regret: number }[] = [];
  for (const node of program.rules.length > 0 ? nodes.slice(0, TUNING.states.probed) : []) {
    const { open } = new Player(1).advise(node.state, (await program.solve(node.state)).firings);
    const tied = open.filter(
      ({ rule, journey }) => rule === open[0]?.rule && journey?.distance === open[0].journey?.distance,
    );
    const regrets = tied
      .flatMap(({ action }) => node.edges.get(action.command) ?? [])
      .map((edge) => costVia(edge) - node.distance);
    errors.push({
      node,
      regret: tied.length > 0 ? Math.min(TUNING.penalty, Math.max(0, ...regrets)) : TUNING.loss.silent,
    });
  }
  return errors
    .filter(({ regret }) => regret > 0)
    .sort((one, other) => other.regret - one.regret)
    .map(({ node }) => node);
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
  const detours = (edges: readonly Edge[]): Node[] => edges.filter(isDetour).map(({ from }) => from);
  const earlier = bench.random.shuffle(detours(stepsOf(played.slice(0, low + 1))));
  return [...new Set([...detours(loopOf(played)), played[low] as Node, ...earlier])];
}
