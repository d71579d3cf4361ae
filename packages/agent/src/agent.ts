import {
  checkImplementation,
  type Environment,
  type Episode,
  type Explorer,
  type GameState,
  type Observation,
  type Ontology,
  type Perceiver,
  PluginError,
  type Random,
  type Solver,
  type Transition,
} from "@explorer/core";
import { Describer } from "./episode/describer.js";
import { EpisodeMemory } from "./episode/memory.js";
import { keepPercepts } from "./episode/percepts.js";
import { Policy } from "./play/policy.js";
import { type Decision, Reasoner } from "./play/reasoner.js";

export interface AgentParts {
  readonly perceiver: Perceiver;
  readonly solver: Solver;
  readonly explorer: Explorer;
  /** Supplies the hypernyms that lifted rules test. */
  readonly ontology?: Ontology;
  /** The text of a policy file. Without one, the explorer plays alone. */
  readonly policy?: string;
  /** Names the policy in errors. */
  readonly policyFile?: string;
}

export interface PlayOptions {
  readonly maxSteps: number;
  readonly random: Random;
  /** Lets the explorer learn. */
  readonly training?: boolean;
  /** Lets the explorer choose every command. The rules only tell it what to avoid. */
  readonly exploreOnly?: boolean;
  /** Adds `explanation` and `whyNot` to the decisions. */
  readonly explain?: boolean;
  readonly signal?: AbortSignal;
}

export interface PlayedEpisode extends Episode {
  readonly score: number;
  readonly maxScore: number;
  readonly won: boolean;
  readonly lost: boolean;
  /** One for each step. */
  readonly decisions: readonly Decision[];
}

export interface Agent {
  /** The text of the policy in force. */
  readonly policy: string;
  setPolicy(text: string): Promise<void>;
  /** Resets the environment and plays one episode. The caller closes the environment. */
  play(environment: Environment, options: PlayOptions): Promise<PlayedEpisode>;
}

/** Copies what an agent may see, so that nothing else that an environment returns reaches its parts. */
function observe(state: GameState): Observation {
  return {
    objective: state.objective,
    feedback: state.feedback,
    description: state.description,
    inventory: state.inventory,
    admissibleCommands: state.admissibleCommands,
    commandTemplates: state.commandTemplates,
    score: state.score,
    won: state.won,
    lost: state.lost,
  };
}

export async function createAgent(parts: AgentParts): Promise<Agent> {
  const perceiver = checkImplementation("Perceiver", parts.perceiver, "The perceiver");
  const solver = checkImplementation("Solver", parts.solver, "The solver");
  const explorer = checkImplementation("Explorer", parts.explorer, "The explorer");
  const describer = new Describer(
    parts.ontology && checkImplementation("Ontology", parts.ontology, "The ontology"),
  );
  const file = parts.policyFile ?? "policy.lp";
  let policy = await Policy.load(parts.policy ?? "", file, solver);

  async function play(environment: Environment, options: PlayOptions): Promise<PlayedEpisode> {
    const { maxSteps, random, training = false, explain = false, signal } = options;
    let state = await checkImplementation("Environment", environment, "The environment").reset();
    const start = observe(state);
    const reader = perceiver.begin();
    const memory = new EpisodeMemory(start, reader.read(start, null));
    const exploring = await explorer.begin({ observation: start, percept: memory.percept, training, random });
    const explore = async (avoid: ReadonlySet<string>): Promise<string> => {
      const command = await exploring.choose(avoid);
      if (memory.commands.has(command)) return command;
      throw new PluginError(
        `The explorer "${explorer.name}" chose "${command}", which is not admissible.`,
        "It must pick one of the admissible commands.",
      );
    };
    const reasoner = new Reasoner(policy, describer, memory, explore, explain);
    const steps: Transition[] = [];
    const decisions: Decision[] = [];
    const percepts = [memory.percept];
    while (steps.length < maxSteps && !state.won && !state.lost && state.admissibleCommands.length > 0) {
      signal?.throwIfAborted();
      const decision = await reasoner.decide(options.exploreOnly || (training && reasoner.hasNewOrder));
      const scoreBefore = state.score;
      state = await environment.step(decision.command);
      const step = {
        command: decision.command,
        reward: state.score - scoreBefore,
        observation: observe(state),
      };
      const percept = reader.read(step.observation, step.command);
      memory.advance(step, percept);
      await exploring.observe({ ...step, percept, chosenByExplorer: decision.kind === "explore" });
      steps.push(step);
      percepts.push(percept);
      decisions.push(decision);
    }
    await exploring.end();
    if (training) keepPercepts(start, perceiver, percepts);
    return {
      start,
      steps,
      decisions,
      score: state.score,
      maxScore: state.maxScore,
      won: state.won,
      lost: state.lost,
    };
  }

  return {
    get policy(): string {
      return policy.text;
    },
    async setPolicy(text: string): Promise<void> {
      if (text !== policy.text) policy = await Policy.load(text, file, solver);
    },
    play,
  };
}
