import { checkImplementation, type Environment, type Observation, type Transition } from "@explorer/core";
import type { Decision } from "./decision.js";
import { createFactAgent } from "./fact-agent.js";
import {
  type AgentEpisode,
  type EpisodeOptions,
  isOver,
  type PlayedEpisode,
  type PlayOptions,
  type SteppedAgent,
} from "./playing.js";
import { readPolicy } from "./policy-file.js";
import { givesFacts } from "./state/state.js";
import { createTextAgent, type TextAgentParts } from "./text-agent.js";

export interface AgentParts extends TextAgentParts {
  /** The text of a policy file. Without one, the explorer plays alone. */
  readonly policy?: string;
}

/** Copies what an agent may see, so that nothing else that an environment returns reaches its parts. */
function observe(state: Observation): Observation {
  return {
    objective: state.objective,
    feedback: state.feedback,
    description: state.description,
    inventory: state.inventory,
    admissibleCommands: state.admissibleCommands,
    commandTemplates: state.commandTemplates,
    ...(state.facts && { facts: state.facts }),
    ...(state.things && { things: state.things }),
    score: state.score,
    won: state.won,
    lost: state.lost,
  };
}

export async function createAgent(parts: AgentParts): Promise<SteppedAgent> {
  const { solver, ontology, explorer, policyFile = "policy.lp" } = parts;
  checkImplementation("Perceiver", parts.perceiver, "The perceiver");
  checkImplementation("Solver", solver, "The solver");
  if (explorer !== undefined) checkImplementation("Explorer", explorer, "The explorer");
  if (ontology) checkImplementation("Ontology", ontology, "The ontology");
  const [textAgent, factAgent] = [createTextAgent(parts), createFactAgent({ solver, ontology, policyFile })];
  let policy = "";

  async function setPolicy(text: string): Promise<void> {
    if (text === policy) return;
    // A mistake in it shows now, with its own line, and not at the first step.
    readPolicy(text, policyFile);
    await solver.load(text, policyFile);
    policy = text;
    for (const agent of [textAgent, factAgent]) agent.setPolicy(text);
  }
  await setPolicy(parts.policy ?? "");

  /** The opening observation tells whether a game is played from its facts or from its text. */
  function begin(options: EpisodeOptions): AgentEpisode {
    const [ofText, ofFacts] = [textAgent.begin(options), factAgent.begin(options)];
    let episode: AgentEpisode | undefined;
    const chosen = (opening?: Observation): AgentEpisode => {
      episode ??= opening && givesFacts(opening) ? ofFacts : ofText;
      return episode;
    };
    return {
      act: (observation, command) => chosen(observation).act(observe(observation), command),
      end: (observation, command) => chosen(observation).end(observation && observe(observation), command),
    };
  }

  async function play(environment: Environment, options: PlayOptions): Promise<PlayedEpisode> {
    let state = await checkImplementation("Environment", environment, "The environment").reset();
    const start = observe(state);
    options.onStep?.(start);
    const isBrief = options.brief && givesFacts(start);
    const episode = begin(options);
    const mayCompose = await textAgent.composes(start, options.explain);
    const decisions: Decision[] = [];
    const steps: Transition[] = [];
    while (decisions.length < options.maxSteps && !isOver(state, mayCompose)) {
      options.signal?.throwIfAborted();
      const decision = await episode.act(state);
      const before = state.score;
      state = await environment.step(decision.command);
      options.onStep?.(state);
      const observation = observe(isBrief ? { ...state, facts: [], admissibleCommands: [] } : state);
      decisions.push(decision);
      steps.push({ command: decision.command, reward: state.score - before, observation });
    }
    await episode.end(state);
    const { score, maxScore, won, lost } = state;
    return { start, steps, decisions, score, maxScore, won, lost };
  }

  return {
    get policy(): string {
      return policy;
    },
    setPolicy,
    begin,
    play,
  };
}
