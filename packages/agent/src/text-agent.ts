import {
  type Embedder,
  type Explorer,
  type ExplorerEpisode,
  InputError,
  type Observation,
  type Ontology,
  type Perceiver,
  PluginError,
  type Solver,
} from "@explorer/core";
import type { Decision } from "./decision.js";
import { type AgentEpisode, type EpisodeOptions, episodeEnded, isOver, nothingToDecide } from "./playing.js";
import { FactTable, KEPT_FACTS } from "./state/facts.js";
import { TUNING } from "./study/tuning.js";
import { Composer, isToCompose, listsNothing } from "./text/composer.js";
import { decisionOf, reasonsFor } from "./text/decision.js";
import { describerParts } from "./text/describer.js";
import { Memory } from "./text/memory.js";
import { avoidedIn, type Heading, Pilot, TextPolicy } from "./text/pilot.js";
import { SceneReader } from "./text/scene.js";
import { phrasesOf } from "./text/texts.js";

export interface TextAgentParts {
  readonly perceiver: Perceiver;
  readonly solver: Solver;
  /** Chooses where the rules and the map have nothing to offer. Without one, a command that was tried least is taken. */
  readonly explorer?: Explorer;
  /** Supplies the hypernyms that lifted rules test. */
  readonly ontology?: Ontology;
  /** Says how alike two names are. */
  readonly embedder?: Embedder;
  /** Names the policy in errors. */
  readonly policyFile?: string;
}

/** Plays text games by a policy. Nothing but the explorer's learning is carried between episodes. */
export function createTextAgent(parts: TextAgentParts) {
  const shared = describerParts(parts, new FactTable());
  const load = (text: string, whole: boolean): Promise<TextPolicy> =>
    TextPolicy.load(
      text,
      parts.policyFile ?? "policy.lp",
      { ...shared, solver: parts.solver, table: new FactTable() },
      whole,
    );
  let current = { text: "", policies: new Map<boolean, TextPolicy>() };
  async function loaded({ text, policies }: typeof current, explain = false): Promise<TextPolicy> {
    if ((policies.get(explain)?.parts.table.size ?? KEPT_FACTS) >= KEPT_FACTS)
      policies.set(explain, await load(text, explain));
    return policies.get(explain) as TextPolicy;
  }
  return {
    /** Whether it builds the commands of the game that opens so. */
    composes: async (opening: Observation, explain?: boolean): Promise<boolean> =>
      listsNothing(opening) && isToCompose(opening, (await loaded(current, explain)).grammar),
    setPolicy(text: string): void {
      current = { text, policies: new Map() };
    },
    begin(options: EpisodeOptions): AgentEpisode {
      const policy = current;
      return new TextEpisode(parts, options, () => loaded(policy, options.explain));
    },
  };
}

class TextEpisode implements AgentEpisode {
  private readonly scenes: SceneReader;
  /** The explorer's percepts come from a reader that sees every step, where that of the scenes sees each scene once. */
  private readonly reader: ReturnType<Perceiver["begin"]>;
  private open:
    | { pilot: Pilot; memory: Memory; exploring?: ExplorerEpisode; composer?: Composer; guesser?: Composer }
    | undefined;
  private decision: Decision | undefined;
  private isEnded = false;

  constructor(
    private readonly parts: TextAgentParts,
    private readonly options: EpisodeOptions,
    private readonly load: () => Promise<TextPolicy>,
  ) {
    this.scenes = new SceneReader(parts.perceiver.begin());
    this.reader = parts.perceiver.begin();
  }

  async act(observation: Observation, given?: string): Promise<Decision> {
    if (this.isEnded) throw episodeEnded();
    if (isOver(observation, this.open?.composer !== undefined || !this.open)) throw nothingToDecide();
    const { pilot, memory, exploring } = await this.see(observation, given);
    if (memory.sight.isOver) throw nothingToDecide();
    const { program } = pilot.policy;
    const { exploreOnly, training } = this.options;
    const role = exploreOnly || program.rules.length === 0 ? "alone" : training ? "eager" : undefined;
    const heading = await pilot.heading(memory, exploring && role);
    const command =
      heading.move?.command ??
      (exploring ? await this.explore(exploring, heading) : pilot.wander(heading, this.options.random));
    this.decision = {
      ...decisionOf(heading, command),
      ...(this.options.explain && reasonsFor(heading, command, pilot.policy, exploring !== undefined)),
    };
    return this.decision;
  }

  async end(observation?: Observation, command?: string): Promise<void> {
    if (this.isEnded) return;
    this.isEnded = true;
    if (observation && this.parts.explorer) await this.see(observation, command);
    await this.open?.exploring?.end();
  }

  private async explore(exploring: ExplorerEpisode, heading: Heading): Promise<string> {
    const command = await exploring.choose(avoidedIn(heading));
    const { observation, isComposed } = heading.travel.memory.sight;
    if (isComposed || observation.admissibleCommands.includes(command)) return command;
    throw new PluginError(
      `The explorer "${this.parts.explorer?.name}" chose "${command}", which is not admissible.`,
      "It must pick one of the admissible commands.",
    );
  }

  private async see(given: Observation, command = this.decision?.command) {
    const { open, decision, reader } = this;
    if (!open) return this.begin(given);
    if (command === undefined)
      throw new InputError("No command is known that led to this observation.", "Give it as well.");
    const sight = this.scenes.read(open.composer?.see(given, command) ?? given);
    const reward = sight.score - open.memory.sight.score;
    const chosenByExplorer = decision?.kind === "explore" && decision.command === command;
    [open.memory, this.decision] = [open.memory.after(command, sight), undefined];
    if (!open.exploring) return open;
    const observation = open.guesser?.see(given, command) ?? given;
    await open.exploring.observe({
      command,
      reward,
      observation,
      percept: reader.read(observation, command),
      chosenByExplorer,
    });
    return open;
  }

  private async begin(given: Observation) {
    const [{ explorer, perceiver }, { random, training = false }] = [this.parts, this.options];
    const pilot = new Pilot(await this.load());
    const { grammar, knowHow, describer } = pilot.policy;
    // In training, the explorer may also try what has not been seen to work.
    const [composer, guesser] = [undefined, training || undefined].map((guesses) => {
      if (!isToCompose(given, grammar)) return undefined;
      const triesTools = guesses && random.next() < TUNING.online.tools;
      return new Composer(grammar, knowHow, phrasesOf(perceiver), guesses, triesTools);
    });
    const observation = guesser?.see(given) ?? given;
    const { parse } = perceiver;
    const exploring = await explorer?.begin({
      observation,
      percept: this.reader.read(observation, null),
      parse,
      isMeantFor: (thing, place) => describer.names.isMeantFor(thing, place),
      kindsOf: knowHow.kindsOf,
      training,
      random,
    });
    this.open = {
      pilot,
      memory: Memory.of(this.scenes.read(composer?.see(given) ?? given)),
      exploring,
      composer,
      guesser,
    };
    return this.open;
  }
}
