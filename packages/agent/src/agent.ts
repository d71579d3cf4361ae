import {
  checkImplementation,
  type Embedder,
  type Environment,
  type Explorer,
  InputError,
  type Observation,
  type Ontology,
  type Perceiver,
  PluginError,
  type Solver,
  type Transition,
} from "@explorer/core";
import { isForText } from "./act/describe.js";
import type { Decision } from "./decision.js";
import { EpisodeMemory } from "./episode/memory.js";
import { createFactAgent } from "./fact-agent.js";
import { Describer } from "./facts/describer.js";
import { Policy } from "./play/policy.js";
import { Reasoner } from "./play/reasoner.js";
import {
  type AgentEpisode,
  episodeEnded,
  nothingToDecide,
  type PlayedEpisode,
  type PlayOptions,
  type SteppedAgent,
} from "./playing.js";
import { givesFacts } from "./state/state.js";
import { createTextAgent } from "./text-agent.js";

export interface AgentParts {
  readonly perceiver: Perceiver;
  readonly solver: Solver;
  readonly explorer: Explorer;
  /** Supplies the hypernyms that lifted rules test. */
  readonly ontology?: Ontology;
  /** Says how alike two names are. */
  readonly embedder?: Embedder;
  /** The text of a policy file. Without one, the explorer plays alone. */
  readonly policy?: string;
  /** Names the policy in errors. */
  readonly policyFile?: string;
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
    score: state.score,
    won: state.won,
    lost: state.lost,
  };
}

function isOver({ won, lost, admissibleCommands }: Observation): boolean {
  return won || lost || admissibleCommands.length === 0;
}

export async function createAgent(parts: AgentParts): Promise<SteppedAgent> {
  const perceiver = checkImplementation("Perceiver", parts.perceiver, "The perceiver");
  const solver = checkImplementation("Solver", parts.solver, "The solver");
  const explorer = checkImplementation("Explorer", parts.explorer, "The explorer");
  const describer = new Describer(
    parts.ontology && checkImplementation("Ontology", parts.ontology, "The ontology"),
    parts.embedder,
  );
  const file = parts.policyFile ?? "policy.lp";
  /** A policy that search has taught for text is played by the text agent, and any other by the reasoner. */
  const load = async (text: string) => ({
    text,
    rules: await Policy.load(isForText(text) ? "" : text, file, solver),
    taught: isForText(text)
      ? await createTextAgent(text, { perceiver, solver, ontology: parts.ontology, policyFile: file })
      : undefined,
  });
  let policy = await load(parts.policy ?? "");

  const factAgent = createFactAgent({
    solver,
    ontology: parts.ontology,
    policy: parts.policy,
    policyFile: file,
  });

  /** What an episode holds once its opening observation is known. */
  async function open(start: Observation, rules: Policy, options: Parameters<SteppedAgent["begin"]>[0]) {
    const { random, training = false, explain = false } = options;
    if (!describer.likeness && (rules.tests("like", 2) || rules.tests("goes_with", 3))) {
      throw new InputError(
        `${file} tests how alike names are, and no embedding model is given.`,
        "Add --embeddings.",
      );
    }
    await describer.likeness?.anchorTo(rules.anchors);
    const reader = perceiver.begin();
    const memory = new EpisodeMemory(start, reader.read(start, null), rules.knowHow.verbsThat("move"));
    const exploring = await explorer.begin({ observation: start, percept: memory.percept, training, random });
    const explore = async (avoid: ReadonlySet<string>): Promise<string> => {
      const command = await exploring.choose(avoid);
      if (memory.commands.has(command)) return command;
      throw new PluginError(
        `The explorer "${explorer.name}" chose "${command}", which is not admissible.`,
        "It must pick one of the admissible commands.",
      );
    };
    const reasoner = new Reasoner(rules, describer, memory, { explore, explain, training, random });
    let decision: Decision | undefined;
    return {
      async decide(): Promise<Decision> {
        decision = await reasoner.decide(options.exploreOnly ?? false);
        return decision;
      },
      async follow(observation: Observation, command = decision?.command): Promise<void> {
        if (command === undefined) {
          throw new InputError("No command is known that led to this observation.", "Give it as well.");
        }
        const step = { command, reward: observation.score - memory.observation.score, observation };
        const chosenByExplorer = decision?.kind === "explore" && decision.command === command;
        const percept = reader.read(observation, command);
        memory.advance(step, percept);
        decision = undefined;
        await exploring.observe({ ...step, percept, chosenByExplorer });
      },
      async end(): Promise<void> {
        await exploring.end();
      },
    };
  }

  function beginText(options: Parameters<SteppedAgent["begin"]>[0]) {
    const { rules } = policy;
    let episode: Awaited<ReturnType<typeof open>> | undefined;
    let ended = false;
    const see = async (observation: Observation, command?: string) => {
      if (episode) await episode.follow(observe(observation), command);
      else episode = await open(observe(observation), rules, options);
      return episode;
    };
    return {
      async act(observation: Observation, command?: string): Promise<Decision> {
        if (ended) throw episodeEnded();
        if (isOver(observation)) throw nothingToDecide();
        return (await see(observation, command)).decide();
      },
      async end(observation?: Observation, command?: string): Promise<void> {
        if (ended) return;
        ended = true;
        if (observation) await see(observation, command);
        await episode?.end();
      },
    };
  }

  /** The opening observation tells whether a game is played from its facts or from its text. */
  function begin(options: Parameters<SteppedAgent["begin"]>[0]): AgentEpisode {
    const [ofText, ofFacts] = [policy.taught?.begin(options) ?? beginText(options), factAgent.begin(options)];
    let episode: AgentEpisode | undefined;
    const chosen = (opening?: Observation): AgentEpisode => {
      episode ??= opening && givesFacts(opening) ? ofFacts : ofText;
      return episode;
    };
    return {
      act: (observation, command) => chosen(observation).act(observe(observation), command),
      end: (observation, command) => chosen(observation).end(observation, command),
    };
  }

  async function play(environment: Environment, options: PlayOptions): Promise<PlayedEpisode> {
    let state = await checkImplementation("Environment", environment, "The environment").reset();
    const start = observe(state);
    options.onStep?.(start);
    const isBrief = options.brief && givesFacts(start);
    const episode = begin(options);
    const decisions: Decision[] = [];
    const steps: Transition[] = [];
    while (decisions.length < options.maxSteps && !isOver(state)) {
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
      return policy.text;
    },
    async setPolicy(text: string): Promise<void> {
      if (text === policy.text) return;
      policy = await load(text);
      factAgent.setPolicy(text);
    },
    begin,
    play,
  };
}
