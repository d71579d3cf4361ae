import type { Random } from "@explorer/core";
import TinyQueue from "tinyqueue";
import { Player } from "../act/player.js";
import type { Program } from "../act/program.js";
import type { Action } from "../state/actions.js";
import type { Fact } from "../state/facts.js";
import type { Node } from "./graph.js";
import type { Simulator } from "./simulator.js";

/** What the teacher works with. */
export interface Bench {
  readonly simulator: Simulator;
  readonly random: Random;
  readonly maxSteps: number;
  /** The rules so far. */
  readonly program: Program;
}

/** Follows the rules for at most so many steps, and only while they lead somewhere new. Gives the nodes passed. */
export async function followRules(
  { simulator, program }: Bench,
  start: Node,
  steps: number,
): Promise<Node[]> {
  const player = new Player(program.patience);
  const nodes = [start];
  for (let node = start; nodes.length <= steps && !node.state.isOver && program.rules.length > 0; ) {
    const { chosen, isLoop } = player.advise(node.state, (await program.solve(node.state)).firings);
    if (!chosen || isLoop) break;
    player.record(node.state, chosen.action.command, chosen);
    node = (await simulator.step(node, chosen.action)).to;
    nodes.push(node);
  }
  return nodes;
}

/**
 * Takes a plan's actions in turn, as far as they fit. Where one is not admissible, the action of its verb that has
 * most of its arguments stands in, so a plan survives a detour or a change of object.
 */
export async function followPlan({ simulator }: Bench, start: Node, plan: readonly Action[]): Promise<Node> {
  let node = start;
  for (const [place, { verb, args }] of plan.entries()) {
    if (node.distance <= plan.length - place || node.state.isOver) break;
    let [best, most]: [Action | undefined, number] = [undefined, Math.ceil(args.length / 2) - 1];
    for (const action of node.state.actions) {
      if (action.verb !== verb || action.args.length !== args.length) continue;
      const shared = args.filter((arg, at) => arg === action.args[at]).length;
      if (shared > most) [best, most] = [action, shared];
    }
    if (best) node = (await simulator.step(node, best)).to;
  }
  return node;
}

interface Entry {
  readonly node: Node;
  /** Absent until the state is first expanded, which most never are. */
  untried: Action[] | undefined;
  readonly depth: number;
  /** 0 if it has a fact that no earlier state of the same progress had, and otherwise 1. */
  readonly stale: number;
  readonly progress: number;
  readonly number: number;
}

const breadthFirst = (one: Entry, other: Entry): number =>
  one.depth - other.depth || one.number - other.number;
const noveltyFirst = (one: Entry, other: Entry): number =>
  one.stale - other.stale || other.progress - one.progress || breadthFirst(one, other);
const progressFirst = (one: Entry, other: Entry): number =>
  other.progress - one.progress || one.stale - other.stale || breadthFirst(one, other);

/**
 * Best-first width search (Lipovetzky and Geffner, 2017), taking turns with greedy and breadth-first search. From each
 * novel state the rules get a try. It can be stopped by `Spent` and run again.
 */
export class Search {
  private readonly entries = new Map<Node, Entry>();
  private readonly queues = [noveltyFirst, progressFirst, breadthFirst].map(
    (order) => new TinyQueue<Entry>([], order),
  );
  private readonly seen = new Map<number, Set<Fact>>();
  private record = Number.NEGATIVE_INFINITY;
  private turn = 0;
  /** Keeps the steps of the rules to about as many as the search's own. */
  private credit = 0;
  private isCut = false;

  /** With `twins`, it also tries the actions that the facts cannot tell from one that it has tried. */
  constructor(
    private readonly bench: Bench,
    start: Node,
    private readonly twins = false,
  ) {
    this.enter(start, 0);
  }

  /** Goes on until `isDone`. True if it has seen every state that can be reached. */
  async run(isDone: () => boolean, queues = this.queues): Promise<boolean> {
    const { simulator, random } = this.bench;
    while (!isDone()) {
      const queue = queues[this.turn++ % queues.length] as TinyQueue<Entry>;
      while (queue.peek()?.untried?.length === 0) queue.pop();
      let entry = queue.peek();
      if (!entry) return !this.isCut;
      // Going back to a state is dear without snapshots, so the search walks on for about as long as that took.
      for (let walked = 0; entry && entry.untried?.length !== 0 && !isDone(); walked++) {
        entry.untried ??= [...(this.twins ? entry.node.state.actions : entry.node.state.choices)];
        const place = random.int(entry.untried.length);
        const to: Node = (await simulator.step(entry.node, entry.untried[place] as Action)).to;
        entry.untried.splice(place, 1);
        const isNew = !this.entries.has(to);
        const next: Entry = this.enter(to, entry.depth + 1);
        this.credit++;
        if (isNew && queues.length > 1 && (next.progress > this.record || (this.credit > 0 && !next.stale)))
          await this.tryRules(next);
        const walksOn = simulator.isAt(to) && walked + 1 < Math.max(simulator.fare, simulator.stride);
        entry = walksOn ? next : undefined;
      }
    }
    return false;
  }

  /** Breadth first, to see all of a small game. */
  exhaust(): Promise<boolean> {
    return this.run(() => false, this.queues.slice(-1));
  }

  private async tryRules({ node: start, depth }: Entry): Promise<void> {
    const { simulator, maxSteps } = this.bench;
    const before = simulator.used.steps;
    for (const [steps, node] of (await followRules(this.bench, start, maxSteps - start.depth)).entries())
      this.record = Math.max(this.record, this.enter(node, depth + steps).progress);
    this.credit -= simulator.used.steps - before;
  }

  private enter(node: Node, depth: number): Entry {
    let entry = this.entries.get(node);
    if (entry) return entry;
    const { state } = node;
    const progress = node.gain - state.unmet;
    const seen = this.seen.get(progress) ?? new Set();
    const before = seen.size;
    for (const fact of state.facts) seen.add(fact);
    this.seen.set(progress, seen);
    const isTooDeep = node.depth >= this.bench.maxSteps && !state.isOver;
    this.isCut ||= isTooDeep;
    const untried = isTooDeep || state.isOver ? [] : undefined;
    entry = {
      node,
      untried,
      depth,
      stale: Number(seen.size === before),
      progress,
      number: this.entries.size,
    };
    this.entries.set(node, entry);
    for (const queue of this.queues) queue.push(entry);
    return entry;
  }
}
