import { createRandom } from "@explorer/core";
import { type Advice, Player } from "../act/player.js";
import type { Program } from "../act/program.js";
import type { Action } from "../state/actions.js";
import type { State } from "../state/state.js";
import type { Edge, Graph } from "./graph.js";
import type { Simulator } from "./simulator.js";
import { TUNING } from "./tuning.js";

/** One game, played by a policy. */
export interface Play {
  readonly game: number;
  readonly start: State;
  readonly steps: readonly (Edge & { readonly advice: Advice })[];
  readonly won: boolean;
  /** 1 or 0, or the share of wins where this stands for several plays. */
  readonly wins: number;
  readonly maxScore: number;
  /** The final score over the maximum. */
  readonly score: number;
  /** Whether it fell short of a full win, or took steps that no rule supplied or that got the rules out of a loop. */
  readonly isFaulty: boolean;
  /** Lower is better. Any win costs less than any failure. */
  readonly cost: number;
}

export interface PlayLimits {
  readonly steps: number;
  readonly faults: number;
  /** Chooses in place of the rules, when it returns an action. */
  interfere?(state: State, explore: () => Action): Action | undefined;
}

/** Plays as evaluation does. Steps that are in the graph cost the simulator nothing. */
export async function play(
  simulator: Simulator,
  program: Program,
  graph: Graph,
  limits: PlayLimits,
): Promise<Play> {
  const random = createRandom("play", graph.game, simulator.repeats ? 0 : simulator.used.steps);
  const player = new Player(program.patience);
  const root = await simulator.start(graph);
  const steps: (Edge & { advice: Advice })[] = [];
  let [node, faults, points] = [root, 0, root.state.score];
  while (!node.state.isOver && steps.length < limits.steps && faults <= limits.faults) {
    const { state } = node;
    const advice = player.advise(state, (await program.solve(state)).firings);
    const explore = (): Action => player.explore(state, advice, random);
    const action = limits.interfere?.(state, explore) ?? advice.chosen?.action ?? explore();
    if (!advice.chosen || advice.isLoop) faults++;
    player.record(state, action.command, advice.chosen);
    const edge = await simulator.step(node, action);
    steps.push({ ...edge, advice });
    points += edge.reward;
    node = edge.to;
  }
  const { won, unmet } = node.state;
  const { maxScore, game } = graph;
  const score = maxScore > 0 ? Math.min(1, points / maxScore) : Number(won);
  const progress = Math.max(-1, score, won || root.state.unmet === 0 ? -1 : 1 - unmet / root.state.unmet);
  const effort = won ? Math.log(1 + steps.length) + TUNING.cost.fault * faults : TUNING.cost.failure;
  const cost = effort + TUNING.cost.shortfall * (1 - progress);
  return {
    game,
    start: root.state,
    steps,
    won,
    wins: Number(won),
    maxScore,
    score,
    isFaulty: faults > 0 || score < 1 || !won,
    cost,
  };
}
