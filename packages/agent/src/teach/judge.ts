import { createRandom, type Observation } from "@explorer/core";
import { type Advice, Player } from "../act/player.js";
import type { Program } from "../act/program.js";
import type { PlayedEpisode } from "../playing.js";
import type { Action } from "../state/actions.js";
import type { State } from "../state/state.js";
import type { Edge, Graph, Position } from "./graph.js";
import type { Simulator } from "./simulator.js";
import { TUNING } from "./tuning.js";

/** One game, played by a policy. */
export interface Play {
  readonly game: number;
  readonly steps: readonly Edge<Position>[];
  readonly won: boolean;
  /** 1 or 0, or the share of wins where this stands for several plays. */
  readonly wins: number;
  /** The final score over the maximum. */
  readonly score: number;
  /** Whether it fell short of a full win, or took steps that no rule supplied or that got the rules out of a loop. */
  readonly isFaulty: boolean;
  /** Lower is better. Any win costs less than any failure. */
  readonly cost: number;
  episode(): PlayedEpisode;
}

interface FactPlay extends Play {
  readonly start: State;
  readonly steps: readonly (Edge & { readonly advice: Advice })[];
}

/** `progress` is the share of the score, or of the goals, that was reached. */
export function costOf(won: boolean, steps: number, faults: number, progress: number): number {
  const effort = won ? Math.log(1 + steps) + TUNING.cost.fault * faults : TUNING.cost.failure;
  return effort + TUNING.cost.shortfall * (1 - Math.max(-1, progress));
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
): Promise<FactPlay> {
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
  const progress = Math.max(score, won || root.state.unmet === 0 ? -1 : 1 - unmet / root.state.unmet);
  return {
    game,
    start: root.state,
    steps,
    won,
    wins: Number(won),
    score,
    isFaulty: faults > 0 || score < 1 || !won,
    cost: costOf(won, steps.length, faults, progress),
    episode: () => episodeOf({ start: root.state, steps, won }, maxScore),
  };
}

function episodeOf(
  { start, steps, won }: Pick<FactPlay, "start" | "steps" | "won">,
  maxScore: number,
): PlayedEpisode {
  let score = start.score;
  const observe = ({ facts, commands, templates, won, lost }: State): Observation => {
    const texts = { objective: "", feedback: "", description: "", inventory: "" };
    return {
      ...texts,
      admissibleCommands: commands,
      commandTemplates: templates,
      facts: facts.map(({ text }) => text),
      score,
      won,
      lost,
    };
  };
  return {
    start: observe(start),
    steps: steps.map(({ action, reward, to }) => {
      score += reward;
      return { command: action.command, reward, observation: observe(to.state) };
    }),
    decisions: steps.map(({ action, advice: { chosen } }) => ({
      command: action.command,
      kind: chosen ? "rule" : "explore",
      rule: chosen?.rule.text ?? null,
      confidence: chosen?.rule.confidence ?? null,
    })),
    score,
    maxScore,
    won,
    lost: steps.at(-1)?.to.state.lost ?? false,
  };
}
