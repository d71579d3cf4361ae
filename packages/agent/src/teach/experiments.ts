import type { Action } from "../state/actions.js";
import { costVia, type Edge, type Node } from "./graph.js";
import { type Label, type Lesson, lessonOf } from "./lesson.js";
import { type Bench, followPlan, followRules, Search } from "./search.js";
import { Spent } from "./simulator.js";
import { TUNING } from "./tuning.js";

const actionsOf = (plan: readonly Edge[]): Action[] => plan.map(({ action }) => action);

/** Leaves each step of the plan out in turn. The graph keeps whatever still wins. */
export async function trim(bench: Bench, start: Node): Promise<void> {
  for (let node = start; node.plan.length > 1; ) {
    const before = node.distance;
    await followPlan(bench, node, actionsOf(node.plan.slice(1)));
    if (node.distance === before) node = (node.plan[0] as Edge).to;
  }
}

/** Searches for a way from a state to one that is known to win. */
export async function rescue(bench: Bench, node: Node, steps: number = TUNING.rescue): Promise<boolean> {
  const { simulator } = bench;
  if (node.isSolved || node.state.isOver) return node.isSolved;
  await simulator.allow(steps, () => new Search(bench, node).run(() => node.isSolved));
  // A search that the round cut short says nothing of the state.
  if (!node.isSolved && simulator.left <= 0) throw new Spent();
  return node.isSolved;
}

/** The plan as it would go on after `action`: without that step, or with its objects in the place of a like step's. */
function sequelsOf(plan: readonly Action[], action: Action): Action[][] {
  const own = plan.indexOf(action);
  if (own >= 0) return [plan.toSpliced(own, 1)];
  const place = plan.findIndex(
    ({ verb, args }) => verb === action.verb && args.length === action.args.length,
  );
  const like = plan[place];
  if (!like) return [[...plan]];
  const swaps = new Map(
    like.args.flatMap((arg, at) => [[arg, action.args[at]] as const, [action.args[at], arg] as const]),
  );
  const swapped = plan
    .toSpliced(place, 1)
    .map((step) => step.with(step.args.map((arg) => swaps.get(arg) ?? arg)));
  return [swapped, [...plan]];
}

/**
 * Tries the choices of a state: those that the rules make, and a sample of the others. After each, the rules and
 * the rest of the plan get a try. With `hasDeadEnds`, a choice after which both fail gets a search of its own.
 */
export async function experiment(bench: Bench, node: Node, hasDeadEnds: boolean): Promise<Edge[]> {
  const { simulator, program, random } = bench;
  const wanted = (await program.solve(node.state)).firings.map(({ action }) => action);
  const first = [
    ...actionsOf(node.plan.slice(0, 1)),
    ...random.shuffle(wanted).slice(0, TUNING.experiments / 2),
  ];
  const edges: Edge[] = [];
  for (const action of [...new Set([...first, ...byTurns(random.shuffle(node.state.choices))])].slice(
    0,
    TUNING.experiments,
  )) {
    const plan = actionsOf(node.plan);
    const edge = await simulator.step(node, action);
    const isInDoubt = (): boolean => costVia(edge) > node.distance;
    edges.push(edge);
    if (isInDoubt()) await followRules(bench, edge.to, plan.length);
    for (const sequel of sequelsOf(plan, action)) if (isInDoubt()) await followPlan(bench, edge.to, sequel);
    if (hasDeadEnds) await rescue(bench, edge.to);
  }
  return edges;
}

/** One action of each verb, then a second of each, and so on. */
function byTurns(actions: readonly Action[]): Action[] {
  const counts = new Map<string, number>();
  const turned = actions.map((action) => {
    counts.set(action.verb, (counts.get(action.verb) ?? 0) + 1);
    return { action, turn: counts.get(action.verb) as number };
  });
  return turned.sort((one, other) => one.turn - other.turn).map(({ action }) => action);
}

export interface Evidence {
  readonly hasDeadEnds: boolean;
  readonly isExact: boolean;
  /** The steps of loops that the rules went round. */
  readonly circular: ReadonlySet<Edge>;
}

/** A choice is right if no known way is better, and harmful if it loses, strands the player or earns a penalty. */
export function labelled(
  node: Node,
  edges: readonly Edge[],
  { hasDeadEnds, isExact, circular }: Evidence,
): Lesson {
  const labelOf = (edge: Edge): Label => {
    const regret = costVia(edge) - node.distance;
    if (regret === 0) return "right";
    if (!edge.to.isSolved) return hasDeadEnds || edge.to.state.isOver ? "harmful" : "wasteful";
    if (regret >= TUNING.penalty && (isExact || edge.reward < 0)) return "harmful";
    return circular.has(edge) ? "circular" : "wasteful";
  };
  const labels = edges.map((edge) => [edge.action.command, labelOf(edge)] as const);
  return lessonOf(node.state, labels, node.plan[0]?.to.state, isExact);
}
