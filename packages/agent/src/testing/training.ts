import {
  type Agent,
  type AgentParts,
  createAgent,
  createCuriousExplorer,
  createPolicyLearner,
  createTrainer,
  type PlayedEpisode,
  type PolicyLearner,
  type PolicyLearnerParts,
} from "@explorer/agent";
import { createRandom, type Environment } from "@explorer/core";
import { createExceptionLearner } from "@explorer/exceptions";
import { createGeneralizer, createWordNet } from "@explorer/generalize";
import { createFoldBackend } from "@explorer/ilp";
import { createRelationalLearner } from "@explorer/ilp-relational";
import { createSolver } from "@explorer/logic";
import { createPerceiver } from "@explorer/perception";

const ontology = createWordNet();
export const MAX_STEPS = 50;

/** An agent with the product's default parts. */
export function agentWith(parts: Partial<AgentParts> = {}): Promise<Agent> {
  const solver = parts.solver ?? createSolver("native");
  return createAgent({
    perceiver: createPerceiver(),
    explorer: createCuriousExplorer(),
    ontology,
    ...parts,
    solver,
  });
}

/** A learner with the product's default parts. */
export function learnerWith(parts: Partial<PolicyLearnerParts> = {}): PolicyLearner {
  return createPolicyLearner({
    perceiver: createPerceiver(),
    learner: createRelationalLearner(),
    backend: createFoldBackend(),
    exceptions: createExceptionLearner(),
    generalizer: createGeneralizer("auto"),
    ontology,
    ...parts,
  });
}

export function optionsFor(episode: number) {
  return { maxSteps: MAX_STEPS, random: createRandom("training", episode) };
}

/** Trains online, and returns the final policy. */
export async function train(
  episodes: number,
  gameFor: (episode: number) => Environment,
  learner: PolicyLearner = learnerWith(),
): Promise<string> {
  const trainer = createTrainer({ agent: await agentWith(), learner });
  for (let episode = 0; episode < episodes; episode++)
    await trainer.playEpisode(gameFor(episode), optionsFor(episode));
  return (await trainer.finish()).policy;
}

/** One episode by a new agent that knows only the policy. */
export async function play(
  policy: string,
  game: Environment,
  parts: Partial<AgentParts> = {},
): Promise<PlayedEpisode> {
  const agent = await agentWith({ policy, ...parts });
  return agent.play(game, { maxSteps: MAX_STEPS, random: createRandom("evaluation"), explain: true });
}

/** The mean normalised score and the mean steps, where a game that is not won counts as the step limit. */
export async function evaluate(
  policy: string,
  games: readonly Environment[],
): Promise<{ score: number; steps: number }> {
  const agent = await agentWith({ policy });
  let [score, steps] = [0, 0];
  for (const game of games) {
    const played = await agent.play(game, { maxSteps: MAX_STEPS, random: createRandom("evaluation") });
    score += played.score / played.maxScore;
    steps += played.won ? played.steps.length : MAX_STEPS;
  }
  return { score: score / games.length, steps: steps / games.length };
}

export function commandsOf({ steps }: PlayedEpisode): string[] {
  return steps.map(({ command }) => command);
}

/** The item for a turn, going round the list. */
export function cycle<T>(items: readonly T[], turn: number): T {
  return items[turn % items.length] as T;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
