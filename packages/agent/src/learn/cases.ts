import { type Effect, type Intent, isDeed, isPaid, prepares } from "../episode/effect.js";
import type { Profile } from "../facts/describer.js";
import type { Feature, Features, Observer, Scene } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import type { Census } from "./census.js";
import type { Credit } from "./credit.js";
import type { Replay } from "./replay.js";
import { Rivals } from "./rivals.js";

/**
 * What became of an action. Besides the kinds of credit:
 * - `lost`: it lost the game. `failed`: it was refused or punished.
 * - `needless`: it was tried, and the game was won without it. `passed`: it was not even tried.
 * - `unpaid`: it earned nothing, though it may only have come too early.
 */
export type Outcome = Credit["kind"] | "lost" | "failed" | "needless" | "passed" | "unpaid";

/** An action at one step, with all that is true of it. */
export interface Sighting {
  readonly verb: string;
  readonly arity: number;
  /** Its first two arguments, where they are things. */
  readonly things: readonly (Profile | undefined)[];
  readonly inHand: boolean;
  readonly lists: readonly (Features | undefined)[];
}

/** The raw material of an example. */
export interface Case extends Sighting {
  readonly outcome: Outcome;
  /** Whether anything had been read by then. */
  readonly informed: boolean;
  /** The action that it prepared, as that looked at the time. The planner takes such a step unasked. */
  readonly serves?: Sighting;
  /** The features that its answer made true or false of anything. */
  readonly news?: readonly Feature[];
}

export const isRight = ({ outcome }: Case): boolean =>
  outcome === "paid" || outcome === "needed" || outcome === "suspected";

/** Labels the actions of an episode, those taken and those passed over. */
export class Labeller {
  private readonly effects: readonly Effect[];
  private readonly readAt: number;

  constructor(
    private readonly episode: Replay,
    private readonly credits: ReadonlyMap<number, Credit>,
    private readonly census: Census,
    private readonly observer: Observer,
  ) {
    this.effects = episode.memory.effects;
    // A thing that often has something to say has been read, even if it said nothing this time.
    const isReading = ({ informed, action: { verb, args } }: Effect): boolean =>
      informed ||
      census.share(verb, `informs of ${episode.memory.percept.things.get(args[0] ?? "")?.head}`, "tried") >
        TUNING.tolerance;
    this.readAt = this.effects.findIndex(isReading);
  }

  cases(): Case[] {
    const rivals = new Rivals(this.episode, this.credits, this.census);
    return this.effects.flatMap((effect, step): Case[] => {
      const informed = this.readAt >= 0 && this.readAt < step;
      const passed = rivals
        .at(step)
        .map((intent): Case => ({ ...this.sight(intent, step), outcome: "passed", informed }));
      // Full hands refuse anything, so that says nothing about the thing.
      if (
        !effect.isOffered ||
        (effect.idle && this.episode.memory.isMove(effect.action)) ||
        (effect.filledHands !== null && effect.acquired.length === 0)
      )
        return passed;
      const wasHeld = (name: string): boolean =>
        this.effects.slice(0, step).some(({ held }) => held.includes(name));
      // Nor does picking a thing up again, which never pays twice.
      if (
        !this.credits.has(step) &&
        !effect.lost &&
        !this.episode.memory.observation.won &&
        effect.acquired.some(wasHeld)
      )
        return passed;
      // Nor does reading a text again that has not changed.
      if (
        effect.informed &&
        !effect.altered &&
        effect.reward === 0 &&
        effect.text?.since !== step + 1 &&
        !effect.won &&
        !effect.lost
      )
        return passed;
      const tried = { ...this.sight(effect.action, step), outcome: this.outcomeOf(effect, step), informed };
      return [
        { ...tried, ...this.serviceOf(effect, step), news: this.episode.news.get(step) },
        ...this.foreseen(effect, step, informed),
        ...passed,
      ];
    });
  }

  /**
   * A risky action that paid, as it looked before its thing was fetched, if nothing was learned or done in between.
   * A rule must want it by then, so it cannot rest on what idle commands change.
   */
  private foreseen(effect: Effect, step: number, informed: boolean): Case[] {
    const { action } = effect;
    if (!isPaid(effect) || !this.census.knowHow.does(action.verb, "lose")) return [];
    const fetched = this.effects.findLastIndex(
      (one, at) => at < step && one.acquired.includes(action.args[0] ?? ""),
    );
    const isEventful = (one: Effect, at: number): boolean =>
      at >= fetched &&
      at < step &&
      (isDeed(one) || one.text?.since === at + 1 || one.revealed.length > 0 || one.moved);
    if (fetched < 0 || this.effects.some(isEventful)) return [];
    return [{ ...this.sight(action, fetched), outcome: "paid", informed }];
  }

  private sceneAt(step: number): Scene {
    return this.episode.moments[step]?.scene as Scene;
  }

  private sight(intent: Intent, step: number): Sighting {
    const { memory } = this.episode;
    const things = intent.args.slice(0, 2).map((name) => {
      const thing = memory.percept.things.get(name);
      return thing && this.observer.describer.profile(thing, memory);
    });
    return {
      verb: intent.verb,
      arity: things.length,
      things,
      inHand: this.effects[step]?.held.includes(intent.args[0] ?? "") === true,
      lists: this.observer.listsOf(this.sceneAt(step), intent),
    };
  }

  private outcomeOf(effect: Effect, step: number): Outcome {
    if (effect.lost) return "lost";
    const credit = this.credits.get(step);
    if (credit) return credit.kind;
    if (effect.reward < 0 || (effect.idle && !effect.informed)) return "failed";
    const isRepeated = (at: number): boolean =>
      this.effects[at]?.action.command === effect.action.command ||
      effect.acquired.some((name) => this.effects[at]?.acquired.includes(name));
    return this.episode.memory.observation.won && (effect.moved || ![...this.credits.keys()].some(isRepeated))
      ? "needless"
      : "unpaid";
  }

  private serviceOf(effect: Effect, step: number): Pick<Case, "serves"> {
    const serves = this.credits.get(step)?.serves ?? step;
    const action = this.effects[serves]?.action;
    if (!action || serves === step || !prepares(effect)) return {};
    const { knowHow } = this.census;
    const args = action.args.slice(0, this.census.hasChoice(action.verb) ? 2 : 1);
    const isFetched = (name: string): boolean =>
      args.some((one, place) => one === name && knowHow.needsInHand(action.verb, place)) ||
      knowHow
        .needs(action.verb, "holding")
        .includes(this.episode.memory.percept.things.get(name)?.head ?? "");
    const isKnown = (name: string): boolean => (this.episode.metAt.get(name) ?? step + 1) <= step;
    // Nothing tells the planner where to go with an action that only names what is in hand.
    const isAnywhere =
      args.length > 0 &&
      args.every((name) => this.effects[serves]?.held.includes(name)) &&
      knowHow.needs(action.verb, "near").length === 0;
    const isPlanned =
      effect.acquired.length > 0
        ? effect.acquired.some(isFetched)
        : args.every(isKnown) && !(effect.moved && isAnywhere);
    return isPlanned ? { serves: this.sight({ verb: action.verb, args }, step) } : {};
  }
}
