import type { Random } from "@explorer/core";
import type { Effect, Intent } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import type { Feature, Features, Observer, Scene } from "../facts/scene.js";
import { isStepFact } from "../facts/texts.js";
import { TUNING } from "../tuning.js";
import { X } from "../vocabulary.js";
import { chanceOf, type Instinct } from "./instinct.js";

/** The signs that an action shows, and the log-odds that they give it before anything is learned. */
export interface Impression {
  readonly signs: readonly string[];
  readonly prior: number;
  /** Its verb, and the hints among its signs. */
  readonly hints: readonly string[];
  readonly isHinted: boolean;
  /** Whether the step of a text that is waiting is about it. */
  readonly isDue: boolean;
  /** For what may lose, each of its hints in this kind of game. */
  readonly ideas: readonly string[];
  /** Its verb with the state of the game or, if it has a second thing, with that and each instruction about the first. */
  readonly pairings: readonly string[];
  /** Whether the objective mentions its first thing. */
  readonly isAskedFor: boolean;
  readonly leadsOn: boolean;
  /** Whether a text gives a count for its thing, which it has not reached. */
  readonly isTooSeldom: boolean;
}

const MOST_IMPRESSIONS = 20_000;

const hintsIn = (features: Features | undefined): number => features?.hints ?? 0;

const wordsIn = ({ context }: Scene): string[] =>
  context.list.flatMap(({ key, atom }) =>
    /^(objective|urges|heard|worded)$/.test(atom.predicate) ? [key] : [],
  );

/** Says what an action is worth to the explorer in one episode. */
export class Appraisal {
  /** Each hint counts for more or less throughout an episode, so that a whole sequence follows one idea. */
  private readonly whims = new Map<string, number>();
  private readonly answers = new Map<string, { subject: string | undefined; words: string }>();
  private readonly impressions = new Map<string, Impression>();
  private telling: { context: Features; words: readonly string[] } | undefined;

  constructor(
    private readonly memory: EpisodeMemory,
    private readonly instinct: Instinct,
    private readonly observer: Observer,
    private readonly random: Random,
    private readonly training: boolean,
  ) {}

  impressionOf(intent: Intent, scene: Scene): Impression {
    const { verb, args } = intent;
    const { census } = this.instinct;
    const isChoice =
      args.length > 1 &&
      (census.hasChoice(verb) || (census.count(verb, "subjects") === 0 && this.memory.isHeld(args[0])));
    const lists = this.observer.listsOf(scene, isChoice ? intent : { verb, args: args.slice(0, 1) });
    const tool = this.memory.percept.things.get(args[1] ?? "")?.head;
    // Most actions look at one step as they did at the last, and equal lists of features have one id.
    const key = [
      verb,
      args.length,
      isChoice,
      this.memory.isMove(intent),
      tool,
      ...lists.map((one) => one?.id),
    ].join();
    const impression = this.impressions.get(key) ?? this.impress(intent, scene, lists, isChoice, tool);
    if (this.impressions.size >= MOST_IMPRESSIONS) this.impressions.clear();
    this.impressions.set(key, impression);
    return impression;
  }

  private impress(
    intent: Intent,
    scene: Scene,
    lists: readonly (Features | undefined)[],
    isChoice: boolean,
    tool: string | undefined,
  ): Impression {
    const { verb, args } = intent;
    const [first = 0, second = 0, forth = 0, back = 0] = lists.slice(1).map(hintsIn);
    const strength = isChoice
      ? Math.log2(1 + Math.min(first, second)) +
        1.5 * Math.log2(1 + forth + back) +
        Math.sign(first + second) / 2
      : Math.log2(1 + first);
    const features = this.observer.featuresIn(lists);
    const isOwn = ({ word }: Feature): boolean => word === verb;
    const isOrdered = features.some(
      (one) => isOwn(one) && (one.atom.predicate === "quoted" || one.atom.predicate === "told"),
    );
    const isDue = features.some(({ atom: { predicate } }) => isStepFact(predicate) && predicate !== "final");
    const isOnRoute =
      (isDue && this.memory.isMove(intent)) || features.some(({ key }) => key.startsWith("sited(route"));
    const told = features.filter(
      ({ stage, atom }) =>
        stage === "hint" || (stage === "plain" && atom.args.length < 3) || atom.predicate === "after",
    );
    // An instruction may be for this tool, in other words than its verb.
    const pairings = told.flatMap(({ key, atom }) =>
      atom.predicate === "told" && atom.args[1] === X && tool ? [`${verb} ${key} ${tool}`] : [],
    );
    const hints = told.flatMap(({ key, stage }) => (stage === "hint" ? [key] : []));
    const signs = [
      ...this.tellingWords(scene).flatMap((word) => [verb, ...hints].map((hint) => `${word} ${hint}`)),
      ...pairings,
      verb,
      ...told.map(({ key }) => `${verb} ${key}`),
      ...hints,
    ];
    const { base, hint } = TUNING.odds;
    return {
      signs,
      hints: [verb, ...hints],
      prior: base + hint * (strength + (isOrdered || isOnRoute ? 2 : 0) - (verb === "drop" ? 3 : 0)),
      isHinted: first + second + forth + back > 0,
      isDue,
      isAskedFor: features.some(({ key }) => key === "mentions(objective, X)"),
      pairings:
        args.length === 0
          ? [`${verb} ${scene.context.list.flatMap(({ stage, key }) => (stage === "plain" ? [key] : []))}`]
          : isChoice
            ? pairings
            : [],
      ideas: this.instinct.census.knowHow.does(verb, "lose")
        ? hints.map((one) => `${this.tellingWords(scene)[0]} ${verb} ${one}`)
        : [],
      leadsOn: features.some(({ atom }) => atom.predicate === "leads_on"),
      isTooSeldom: features.some(
        (one) => one.atom.predicate === "too_seldom" && isOwn(one) && one.atom.args.length > 1,
      ),
    };
  }

  /** The chance that it is right, less for what may lose, and what else it may bring. */
  worthOf(intent: Intent, impression: Impression): number {
    const { instinct, memory } = this;
    const { verb } = intent;
    const { knowHow } = instinct.census;
    let logOdds = impression.prior + instinct.weigh(impression.signs);
    for (const hint of this.training ? impression.hints : [])
      logOdds += this.whim(hint) / Math.sqrt(impression.hints.length);
    // Each loss gives one example, so a hint that has held in this kind of game comes first, and then an untried one.
    if (this.training)
      logOdds +=
        TUNING.odds.idea *
        Math.max(0, ...impression.ideas.map((idea) => instinct.mean([idea], 1 - TUNING.usual) ** 2));
    const works = instinct.mean([`works ${verb}`], 1);
    const kinds = this.kindsOf(intent, impression);
    const unknown = (key: string | undefined): number => (instinct.tries(key ?? "") === 0 ? 1 : 0);
    // Any kind of thing may turn out to be the one to read, so training tries each harmless verb on each kind once.
    const isUnread = this.training && !memory.isHeld(intent.args[0]) && !memory.hasRead;
    const novelty =
      TUNING.worth.unseen *
      Math.max(
        verb === "drop" ? 0 : unknown(kinds[0]),
        isUnread && works < 0.5 ? 1.2 * unknown(kinds.at(-1)) : 0,
      );
    const gain = instinct.mean(kinds, intent.args.length === 1 && verb !== "drop" ? TUNING.worth.unseen : 0);
    // What may lose waits for what is safe, but not for ever.
    const caution =
      knowHow.does(verb, "lose") || (this.isDeed(verb) && knowHow.verbsThat("lose").length > 0)
        ? Math.min(1, TUNING.worth.risky * (1 + (this.idleSteps / 5) ** 2))
        : 1;
    const chance = Math.max(
      chanceOf(logOdds) * works,
      this.training && impression.isAskedFor ? unknown(kinds.at(-1)) * works * TUNING.sure : 0,
      this.training && (knowHow.does(verb, "lose") || intent.args.length === 0)
        ? this.recordOf(impression.pairings)
        : 0,
    );
    return (chance + novelty + gain) * caution;
  }

  /** How well some pairings have done, if none has done badly. One that was never tried is hoped to do well. */
  private recordOf(pairings: readonly string[]): number {
    const means = pairings.map((pairing) => this.instinct.mean([pairing], 1));
    const best = Math.max(0, ...means);
    return best > 1 - TUNING.tolerance * 2 && means.every((mean) => mean > TUNING.usual) ? best : 0;
  }

  /** Counts the words that an episode had, once it is over. */
  noteWords(scene: Scene): void {
    this.instinct.note(["episodes", ...wordsIn(scene)], 1);
  }

  /** A few words that some games have and others lack. A hint may point the other way in those. */
  private tellingWords(scene: Scene): readonly string[] {
    if (this.telling?.context !== scene.context) {
      const shareOf = (word: string): number =>
        this.instinct.tries(word) / (this.instinct.tries("episodes") + 1);
      const varying = wordsIn(scene).filter(
        (word) => shareOf(word) > TUNING.tolerance && shareOf(word) < 1 - TUNING.usual,
      );
      this.telling = {
        context: scene.context,
        words: varying.sort((one, other) => shareOf(one) - shareOf(other)).slice(0, 3),
      };
    }
    return this.telling.words;
  }

  /** The commands since the last that paid, told something or reached something new. */
  private get idleSteps(): number {
    const { effects } = this.memory;
    return (
      effects.length -
      1 -
      effects.findLastIndex(({ reward, informed, revealed }) => reward > 0 || informed || revealed.length > 0)
    );
  }

  /** Notes what a try brought besides a reward. */
  note(effect: Effect, impression: Impression, isNewVerb: boolean): void {
    const { instinct } = this;
    const { action, informed, revealed, acquired, altered, text, idle } = effect;
    const { reading, unseen, taking } = TUNING.worth;
    const gain =
      informed && !altered
        ? reading
        : revealed.length > 0
          ? unseen
          : acquired.length > 0
            ? isNewVerb
              ? unseen + taking
              : taking
            : 0;
    instinct.note(this.kindsOf(action, impression), effect.lost || effect.reward > 0 ? 0 : gain);
    instinct.note(impression.pairings, Number(effect.reward > 0));
    // A try that neither paid nor lost may have had the right thing and the wrong place.
    if (effect.lost || effect.reward !== 0) instinct.note(impression.ideas, Number(effect.reward > 0));
    this.noteAnswer(effect);
    instinct.note([`works ${action.verb}`], Number(!idle || effect.reward > 0));
    instinct.note(
      [`says ${action.verb}`],
      Number(text !== null && !altered && !effect.lost && effect.reward === 0),
    );
  }

  /** Notes whether a verb has said the same of one thing as of another, apart from their names. */
  private noteAnswer({ action: { verb, args }, text, idle }: Effect): void {
    if (text === null || idle) return;
    const names = args.join(" ").split(" ");
    const said = text.clauses.flatMap(({ sentence }) => sentence.toLowerCase().match(/\w+/g) ?? []);
    const answer = { subject: args[0], words: said.filter((word) => !names.includes(word)).join(" ") };
    const earlier = this.answers.get(verb);
    if (earlier && earlier.subject !== answer.subject)
      this.instinct.note([`repeats ${verb}`], Number(earlier.words === answer.words));
    this.answers.set(verb, answer);
  }

  /** Whether a verb tends to change something for its own sake. */
  isDeed(verb: string): boolean {
    const prepares =
      this.instinct.census.knowHow.does(verb, "take") || this.memory.isMove({ verb }) || verb === "open";
    return !prepares && this.instinct.mean([`works ${verb}`], 1) > 0.5 && !this.probes(verb);
  }

  /** Whether a verb tends only to say something of its thing. */
  probes(verb: string): boolean {
    const { instinct } = this;
    const tells =
      instinct.mean([`says ${verb}`], 1) > 0.7 &&
      instinct.mean([`repeats ${verb}`], 0) < 1 - TUNING.tolerance;
    return tells && !this.instinct.census.knowHow.does(verb, "lose");
  }

  private kindsOf({ verb, args: [first] }: Intent, { isHinted }: Impression): string[] {
    const thing = this.memory.percept.things.get(first ?? "");
    if (!thing) return [verb];
    const { offered, portable } = this.memory.history(thing.name);
    const hasRead = this.memory.hasRead;
    return [
      verb,
      `${verb} ${offered.size === 1 && portable !== true} ${isHinted} ${hasRead}`,
      `${verb} ${thing.head}`,
    ];
  }

  private whim(sign: string): number {
    let whim = this.whims.get(sign);
    if (whim === undefined) {
      whim = (this.random.next() - 0.5) * 6 * TUNING.odds.hint;
      this.whims.set(sign, whim);
    }
    return whim;
  }
}
