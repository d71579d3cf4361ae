import {
  type Action,
  type Explorer,
  type ExplorerEpisode,
  type ExplorerStart,
  type ExplorerStep,
  parseInput,
} from "@explorer/core";
import { z } from "zod";
import { type Intent, isPaid } from "../episode/effect.js";
import { EpisodeMemory } from "../episode/memory.js";
import { Describer } from "../facts/describer.js";
import { Observer, type Scene } from "../facts/scene.js";
import { assignCredit } from "../learn/credit.js";
import { Planner } from "../play/planner.js";
import { TUNING } from "../tuning.js";
import { Appraisal, type Impression } from "./appraisal.js";
import { Instinct, instinctSchema } from "./instinct.js";
import { Prospects } from "./prospects.js";
import { type Manner, Restraint } from "./restraint.js";

/** Version 1 counted the tries, gains and losses of each verb, and of kinds of action that are told apart otherwise now. */
const savedSchema = z.discriminatedUnion("version", [
  instinctSchema,
  z.object({
    version: z.literal(1),
    tallies: z.array(z.tuple([z.string(), z.tuple([z.number(), z.number(), z.number()])])),
  }),
]);

const MANY_PROSPECTS = 400;

interface Pick {
  readonly command: string;
  readonly worth: number;
  readonly intent?: Intent;
}

class CuriousEpisode implements ExplorerEpisode {
  private readonly memory: EpisodeMemory;
  private readonly planner: Planner;
  private readonly appraisal: Appraisal;
  private readonly look: () => Scene;
  private scene: Scene | undefined;
  /** In a large game, the last appraisal of what could be done elsewhere. It stands until a command changes or tells something. */
  private survey: { scene: Scene; prospects: { intent: Intent; worth: number }[] } | undefined;
  /** How each step looked when the explorer chose it. */
  private readonly impressions = new Map<number, Impression>();
  private readonly restraint: Restraint;
  private readonly prospects: Prospects;
  private readonly manner: Manner;

  constructor(
    private readonly start: ExplorerStart,
    private readonly instinct: Instinct,
    observer: Observer,
  ) {
    const { knowHow } = instinct.census;
    this.memory = new EpisodeMemory(start.observation, start.percept, knowHow.verbsThat("move"));
    this.planner = new Planner(this.memory, knowHow);
    this.appraisal = new Appraisal(this.memory, instinct, observer, start.random, start.training);
    this.look = observer.watch(this.memory, knowHow.verbs);
    const draw = start.training ? start.random.next() : 1;
    const isHard = knowHow.verbsThat("lose").length > 0 || knowHow.verbsThat("conclude").length === 0;
    this.manner = draw < TUNING.usual ? "thorough" : isHard && draw < 2 * TUNING.usual ? "strict" : "plain";
    this.restraint = new Restraint(this.memory, instinct, this.appraisal, this.manner);
    this.prospects = new Prospects(this.memory, instinct, this.planner, start.random);
  }

  choose(avoid: ReadonlySet<string>): string {
    const { memory, planner, appraisal } = this;
    const { random, training } = this.start;
    const scene = this.survey?.scene ?? this.look();
    this.scene = scene;
    const wariness = planner.knowHow.verbsThat("lose").some((verb) => memory.isMove({ verb }))
      ? TUNING.worth.risky ** 2
      : 1;
    let best: Pick = { command: "", worth: 0 };
    const isDared = (intent?: Intent): boolean =>
      training && planner.knowHow.does(intent?.verb ?? "", "lose");
    const consider = (command: string | null | undefined, worth: number, intent?: Intent): void => {
      const dared = avoid.has(command ?? "") ? (isDared(intent) ? worth * TUNING.perStep : 0) : worth;
      if (command && dared > best.worth) best = { command, worth: dared, intent };
    };
    const worthOf = (intent: Intent): number => {
      const own = scene.own.get(intent.args[0] ?? intent.verb);
      if (!own?.isHinted && (memory.isMove(intent) || memory.tries.isSpent(intent))) return 0;
      const impression = appraisal.impressionOf(intent, scene);
      const fresh = this.restraint.freshness(intent, scene, impression);
      // However often it has lost, what a text points to is dared before a strict episode does anything else.
      const least =
        this.manner === "strict" && impression.isHinted && appraisal.isDeed(intent.verb)
          ? TUNING.tolerance ** 2
          : 0;
      return fresh === 0 ? 0 : fresh * Math.max(least, appraisal.worthOf(intent, impression));
    };
    for (const action of memory.percept.actions) {
      if (!this.isPlain(action)) consider(action.command, worthOf(action) * (1 + random.next() / 50), action);
    }
    for (const [command, worth] of this.prospects.trips(scene)) consider(command, worth * wariness);
    const prospects =
      this.survey?.prospects ??
      this.prospects
        .actions(scene)
        .map((intent) => ({ intent, worth: worthOf(intent) * TUNING.perStep }))
        .sort((one, other) => other.worth - one.worth);
    if (prospects.length > MANY_PROSPECTS) this.survey = { scene, prospects };
    for (const { intent, worth } of prospects) {
      if (worth <= best.worth) break;
      const plan = planner.approach(intent);
      if (typeof plan === "string") continue;
      const command = plan.means === "make-room" ? this.freeHand(scene) : plan.command;
      consider(command, worth * TUNING.perStep ** Math.min(2, Math.max(0, plan.distance - 1)));
    }
    if (best.worth > 0) return this.probeBefore(best.intent) ?? best.command;
    const cost = (action: Action): number =>
      avoid.has(action.command) ? Number.MAX_VALUE : (memory.tries.lastOf(action)?.count ?? 0);
    return random
      .shuffle(memory.percept.actions)
      .reduce((least, action) => (cost(action) < cost(least) ? action : least)).command;
  }

  observe(step: ExplorerStep): void {
    const { memory, appraisal } = this;
    const action = memory.percept.actions.find(({ command }) => command === step.command);
    const impression =
      action && this.scene && step.chosenByExplorer ? appraisal.impressionOf(action, this.scene) : undefined;
    const verbs = memory.verbs.size;
    const effect = memory.advance(step, step.percept);
    this.scene = undefined;
    if (effect.altered || effect.moved || effect.informed || effect.reward !== 0) this.survey = undefined;
    this.restraint.note(effect);
    this.prospects.note();
    if (!impression) return;
    this.impressions.set(memory.effects.length - 1, impression);
    appraisal.note(effect, impression, memory.verbs.size > verbs);
  }

  end(): void {
    const { memory, instinct, impressions } = this;
    if (!this.start.training) return;
    const { census } = instinct;
    this.appraisal.noteWords(this.look());
    census.recordPlay(memory);
    const credits = assignCredit(memory, {
      toolsOf: (verb) => this.planner.knowHow.needs(verb, "holding"),
      isHinted: (step) => impressions.get(step)?.isHinted ?? true,
    });
    census.recordCredit(memory, credits);
    for (const [step, { signs, prior }] of impressions) {
      const effect = memory.effects[step];
      if (!effect) continue;
      const isKnown =
        memory.observation.won ||
        effect.lost ||
        isPaid(effect) ||
        effect.idle ||
        census.isPrompt(effect.action.verb);
      instinct.adjust(
        signs,
        prior,
        credits.has(step),
        isKnown ? 1 : credits.size > 0 ? TUNING.usual : TUNING.tolerance / 2,
      );
    }
  }

  /** The commands that only show again what the agent is shown anyway. */
  private isPlain({ verb, args }: Intent): boolean {
    return args.length === 0 && /^(look( around)?|inventory|help)$/.test(verb);
  }

  /** Before a deed that may be a mistake, whatever only says something of its things. */
  private probeBefore(intent: Intent | undefined): string | undefined {
    const { memory, planner, appraisal } = this;
    if (!intent || appraisal.probes(intent.verb)) return undefined;
    const { knowHow } = planner;
    if (
      !knowHow.does(intent.verb, "lose") &&
      !(
        this.manner === "thorough" &&
        !knowHow.does(intent.verb, "take") &&
        !memory.isMove(intent) &&
        intent.verb !== "open"
      )
    )
      return undefined;
    const probes = intent.args.flatMap((name) => planner.actionsOn(name));
    return probes.find((action) => appraisal.probes(action.verb) && !memory.tries.lastOf(action))?.command;
  }

  /** Puts down something that nothing points to. */
  private freeHand(scene: Scene): string | undefined {
    const { knowHow } = this.planner;
    const spare = this.memory.held.filter(({ name }) => !scene.own.get(name)?.isHinted);
    const ways = spare.flatMap(({ name }) => this.planner.actionsOn(name));
    return (
      ways.find(({ verb }) => verb === "drop") ??
      ways.find(({ verb }) => knowHow.does(verb, "release") && !knowHow.does(verb, "lose"))
    )?.command;
  }
}

/**
 * Follows what texts and names point to, reads and probes before it risks anything, never undoes a reward, and maps
 * the rooms. What it learns lasts through training; in evaluation each episode starts with what was loaded, if anything.
 */
export function createCuriousExplorer({ solverTimeLimitMs }: { solverTimeLimitMs?: number } = {}): Explorer {
  let instinct = new Instinct();
  let loaded: ReturnType<Instinct["save"]> | undefined;
  let observer: Observer | undefined;
  return {
    interfaceVersion: "explorer-v1",
    name: "curious",
    begin(start) {
      observer ??= new Observer(new Describer(), [], solverTimeLimitMs);
      return new CuriousEpisode(start, start.training ? instinct : new Instinct(loaded), observer);
    },
    save: () => instinct.save(),
    load(saved) {
      const state = parseInput(savedSchema, saved, "The curious explorer's saved state", "Train again.");
      if (state.version === 2) instinct = new Instinct(state);
      else
        instinct = new Instinct({
          census: [],
          weights: [],
          tallies: state.tallies.map(([key, [tries, gains]]) => [key, [tries, gains * TUNING.worth.unseen]]),
        });
      loaded = instinct.save();
    },
  };
}
