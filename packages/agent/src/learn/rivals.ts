import { type Effect, type Intent, isPaid } from "../episode/effect.js";
import { pairKey } from "../facts/scene.js";
import type { Census } from "./census.js";
import type { Credit } from "./credit.js";
import type { Moment, Replay } from "./replay.js";

/** How many of the things that nothing points to stand for the rest. */
const SAMPLE = 5;

/**
 * The actions that were open at a right step and turned out not to be wanted. Rules are judged on these as well as on
 * what was tried. The planner works towards any action that a rule derives, so they need not have been admissible.
 */
export class Rivals {
  private readonly effects: readonly Effect[];
  private readonly verbs: string[];
  private readonly subjects = new Map<string, string[]>();
  private readonly targets = new Map<string, string[]>();
  /** The last step at which each action was right, and the steps at which it was tried. */
  private readonly rightAt = new Map<string, number>();
  private readonly triedAt = new Map<string, number[]>();

  constructor(
    private readonly episode: Replay,
    private readonly credits: ReadonlyMap<number, Credit>,
    private readonly census: Census,
  ) {
    const { memory } = episode;
    const { knowHow } = census;
    const declared = memory.declaredVerbs;
    this.effects = memory.effects;
    const isAvailable = (verb: string): boolean =>
      memory.verbs.has(verb) || declared.has(verb) || (declared.size === 0 && knowHow.needsInHand(verb, 0));
    this.verbs = census.verbs.filter(
      (verb) => census.count(verb, "right") + census.count(verb, "said") > 0 && isAvailable(verb),
    );
    const names = [...episode.metAt.keys()].filter((name) => memory.percept.things.has(name));
    const isPortable = (name: string): boolean => {
      const { portable, offered } = memory.history(name);
      return portable ?? knowHow.verbsThat("take").some((verb) => offered.has(verb));
    };
    for (const verb of this.verbs) {
      const offered = names.filter((name) => memory.history(name).offered.has(verb));
      const isWhole = knowHow.needsInHand(verb, 0) || knowHow.does(verb, "take");
      this.subjects.set(
        verb,
        isWhole ? names.filter((name) => isPortable(name) || offered.includes(name)) : offered,
      );
      const takes = (name: string): boolean =>
        memory.history(name).accepts.has(verb) ||
        (knowHow.needsInHand(verb, 1)
          ? isPortable(name)
          : census.targetsOf(verb).includes(memory.percept.things.get(name)?.head ?? ""));
      this.targets.set(verb, census.hasChoice(verb) ? names.filter(takes) : []);
    }
    this.effects.forEach(({ action }, step) => {
      const key = this.keyOf(action);
      if (credits.has(step)) this.rightAt.set(key, step);
      this.triedAt.set(key, [...(this.triedAt.get(key) ?? []), step]);
    });
  }

  at(step: number): Intent[] {
    const effect = this.effects[step] as Effect;
    if (!this.credits.has(step) && !(effect.informed && this.episode.memory.observation.won)) return [];
    const { action } = effect;
    const isBinary = action.args.length > 1 && this.census.hasChoice(action.verb);
    // Short of a win, it is known only that a thing which was given up for a reward belonged nowhere else.
    const isPlaced = isBinary && isPaid(effect) && (effect.released || effect.consumed.length > 0);
    if (!this.episode.memory.observation.won && !isPlaced) return [];
    const { actions } = this.episode.moments[step] as Moment;
    const argless = action.args.length === 0 ? actions.filter(({ args }) => args.length === 0) : [];
    const all = this.verbs.flatMap((verb): Intent[] => {
      if (this.census.hasChoice(verb)) return this.pairsOf(verb, step, isBinary);
      if (!this.episode.memory.observation.won) return [];
      const isMove = this.episode.memory.isMove({ verb });
      const offered = (): Intent[] => actions.filter((one) => one.verb === verb);
      if (this.census.count(verb, "has1") === 0) return offered();
      if (isMove && !effect.moved) return [];
      if (isMove)
        return this.sample(
          offered().map(({ args }) => args[0] ?? ""),
          step,
        ).map((name) => ({ verb, args: [name] }));
      return effect.moved
        ? []
        : this.sample(this.present(this.subjects.get(verb), step), step).map((name) => ({
            verb,
            args: [name],
          }));
    });
    return [...all, ...argless].filter((intent) => this.wasUnwanted(intent, step));
  }

  /** One argument at a time is varied, and then every pair that something relates is added. */
  private pairsOf(verb: string, step: number, isBinary: boolean): Intent[] {
    const { action, moved } = this.effects[step] as Effect;
    const [first = "", second = ""] = action.args;
    const subjects = this.present(this.subjects.get(verb), step);
    const targets = this.present(this.targets.get(verb), step);
    const pairs: [string, string][] =
      isBinary && subjects.includes(first)
        ? (this.census.isPrompt(verb) || this.census.isPrompt(action.verb)
            ? targets
            : this.sample(targets, step)
          ).map((name) => [first, name])
        : [];
    if (this.episode.memory.observation.won && !moved) {
      const { scene } = this.episode.moments[step] as Moment;
      const isRelated = (one: string, other: string): boolean =>
        [pairKey(one, other), pairKey(other, one)].some((key) => scene.pairs.get(key)?.isHinted);
      const hinted = (names: string[]): string[] => names.filter((name) => scene.own.get(name)?.isHinted);
      if (isBinary && targets.includes(second))
        for (const name of this.sample(subjects, step)) pairs.push([name, second]);
      for (const one of hinted(subjects)) for (const other of hinted(targets)) pairs.push([one, other]);
      for (const key of scene.pairs.keys()) {
        const [one = "", other = ""] = key.split("\n");
        for (const [x, y] of [
          [one, other],
          [other, one],
        ] as const)
          if (subjects.includes(x) && targets.includes(y) && isRelated(x, y)) pairs.push([x, y]);
      }
    }
    return pairs.flatMap((args) => (args[0] === args[1] ? [] : [{ verb, args }]));
  }

  /** All that a hint points to, and a few of the others, which change from step to step. */
  private sample(names: readonly string[], step: number): string[] {
    const { own } = (this.episode.moments[step] as Moment).scene;
    const plain = names.filter((name) => !own.get(name)?.isHinted);
    const isDrawn = (name: string): boolean => (plain.indexOf(name) + step * SAMPLE) % plain.length < SAMPLE;
    return names.filter((name) => !plain.includes(name) || isDrawn(name));
  }

  private present(names: readonly string[] = [], step: number): string[] {
    const goneAt = (name: string): number =>
      this.effects.findIndex(({ consumed }) => consumed.includes(name));
    return names.filter(
      (name) => (this.episode.metAt.get(name) ?? 0) <= step && !(goneAt(name) >= 0 && goneAt(name) < step),
    );
  }

  /** Whether the planner would have gone for the action if a rule had derived it, and to no purpose. */
  private wasUnwanted(intent: Intent, step: number): boolean {
    const { memory } = this.episode;
    const { knowHow } = this.census;
    const effect = this.effects[step] as Effect;
    const [first = ""] = intent.args;
    const key = this.keyOf(intent);
    if (memory.isMove(intent)) return key !== this.keyOf(effect.action);
    if ((this.rightAt.get(key) ?? -1) >= step || this.hasTwin(intent, step)) return false;
    const isHeld = effect.held.includes(first);
    if (knowHow.does(intent.verb, "take")) return !isHeld;
    const isDelivered = (one: Effect, at: number): boolean =>
      at < step && one.released && one.action.args[0] === first && this.credits.has(at);
    if (knowHow.does(intent.verb, "release") && !isHeld && this.effects.some(isDelivered)) return false;
    const tries = this.triedAt.get(key) ?? [];
    const last = this.effects[tries.findLast((at) => at < step) ?? -1];
    // What was right several times was not wanted once more.
    if (tries.filter((at) => this.credits.get(at)?.kind === "suspected").length > 1 && effect.won)
      return true;
    // A try is an example of its own. Only what paid and changed nothing is open again.
    return last ? isPaid(last) && !last.altered && intent.args.length < 2 : tries.length === 0;
  }

  /** Whether the same was right for things that differ only in a number or, where nothing pays, in an adjective. */
  private hasTwin({ verb, args }: Intent, step: number): boolean {
    const { memory } = this.episode;
    const isHabit = this.census.mayBeHabit(verb);
    const kindOf = (name: string): string =>
      (isHabit && memory.percept.things.get(name)?.head) || memory.kindOf(name);
    if (args.every((name) => kindOf(name) === name)) return false;
    const { own } = (this.episode.moments[step] as Moment).scene;
    const marksOf = (name: string): string =>
      (own.get(name)?.list ?? [])
        .flatMap(({ key }) =>
          /^(works_out|equals\(text|said|linked|fits|least|greatest)/.test(key) ? [key] : [],
        )
        .sort()
        .join();
    const isLike = (name: string, other = ""): boolean =>
      kindOf(name) === kindOf(other) &&
      (!own.has(other) || marksOf(name) === marksOf(other)) &&
      (own.get(name)?.isHinted === true || own.get(other)?.isHinted !== true) &&
      !this.census.knowHow.does(verb, "lose");
    return [...this.credits.keys()].some((at) => {
      const { action } = this.effects[at] as Effect;
      return (
        at >= step && action.verb === verb && args.every((name, place) => isLike(name, action.args[place]))
      );
    });
  }

  private keyOf({ verb, args }: Intent): string {
    return `${verb}\n${args[0]}\n${this.census.hasChoice(verb) ? args[1] : ""}`;
  }
}
