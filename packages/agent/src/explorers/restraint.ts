import { textOf } from "@explorer/core";
import { type Effect, type Intent, isDeed, isPaid } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import type { Scene } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { X } from "../vocabulary.js";
import type { Appraisal, Impression } from "./appraisal.js";
import type { Instinct } from "./instinct.js";

/**
 * How a training episode goes about deeds. A `thorough` one piles them up. A `strict` one does only those that a text
 * points to, as often as it says, since one too many may spoil a game that pays only at the end.
 */
export type Manner = "plain" | "thorough" | "strict";

const MOST_ECHOES = 10;

/** Keeps the explorer from repeating itself, from undoing progress, and from piling up deeds that hide each other. */
export class Restraint {
  private lastDeed: Effect | undefined;

  constructor(
    private readonly memory: EpisodeMemory,
    private readonly instinct: Instinct,
    private readonly appraisal: Appraisal,
    private readonly manner: Manner,
  ) {}

  note(effect: Effect): void {
    if (isDeed(effect) && !this.appraisal.probes(effect.action.verb)) this.lastDeed = effect;
  }

  /** The share of its worth that an action keeps, given what has been tried. */
  freshness(intent: Intent, scene: Scene, { isDue, isHinted, leadsOn, isTooSeldom }: Impression): number {
    const { memory, instinct } = this;
    const { tries } = memory;
    const { verb, args } = intent;
    const [first = ""] = args;
    const last = tries.lastOf(intent);
    const isAsked = isDue && tries.isAskedAgain(intent);
    // Moving, and opening doors, is the map's business unless a text asks for it.
    if (memory.isMove(intent)) return leadsOn && (last?.count ?? 0) < 2 ? 3 : Number(isAsked);
    if (
      memory.map.doors.has(first) &&
      args.length === 1 &&
      !isAsked &&
      (verb === "open" || memory.history(first).done.has("open"))
    )
      return 0;
    if (tries.wasTriedOnTheWay(intent)) return 1;
    if (last && isAsked && !last.effect.informed) {
      // An answer that names its own thing reads as a request to do it again, and would be obeyed for ever.
      const { idle, altered, text } = last.effect;
      const isEcho = !altered && !isPaid(last.effect) && text?.speaker === first && last.count >= MOST_ECHOES;
      return idle || isEcho ? 0 : 1;
    }
    const isCalled = scene.own.get(first)?.list.some(({ atom }) => atom.predicate === "just_heard");
    if (last?.effect.idle && isCalled && tries.since(intent) === "deed") return 1;
    if (last?.effect.informed && !last.effect.altered && !isPaid(last.effect)) {
      const since = tries.since(intent);
      const cause = since === "deed" ? "go_stale" : "vary_by_room";
      const { census } = instinct;
      return since === null
        ? 0
        : (census.count(verb, cause) + 1) /
            (census.count(verb, `might ${cause}`) + 1) ** (2 ** Number(census.count(verb, cause) === 0));
    }
    const isCounted = this.manner !== "plain" && isTooSeldom && this.appraisal.isDeed(verb);
    if (isCounted && !last?.effect.released && !last?.effect.idle) return 1 / TUNING.tolerance;
    if (this.manner === "strict" && this.appraisal.isDeed(verb) && (last || !isHinted))
      return last ? 0 : TUNING.tolerance ** 3;
    if (
      tries.isSpent(intent) ||
      (last && !last.effect.idle && !isPaid(last.effect) && last.progress === tries.progress)
    )
      return 0;
    const history = memory.percept.things.has(first) ? memory.history(first) : undefined;
    if (history && history.placedAt !== null) return 0;
    const undoes = args.length === 1 && history?.done.has("open") && !isAsked;
    // With few hands, taking back at once what was just put down would keep everything else from being tried.
    const takesBack =
      memory.last?.released && memory.last.action.args[0] === first && memory.handsWereFull && !isHinted;
    const pile = isAsked ? 1 : this.pileOf(intent, scene);
    return (
      (undoes || takesBack ? TUNING.tolerance : pile) /
      (1 + (last && !last.effect.acquired.includes(first) ? last.count : 0) + (last?.count ?? 0) / 8)
    );
  }

  /** Unpaid deeds that could stand in for each other are done only as often as is asked, which shows the one that counts. */
  private pileOf({ verb, args: [first = ""] }: Intent, scene: Scene): number {
    const { memory, appraisal } = this;
    const { knowHow } = this.instinct.census;
    const isUnproven = (one: Effect): boolean =>
      isDeed(one) && !isPaid(one) && !one.released && !appraisal.probes(one.action.verb);
    const last = this.lastDeed;
    const [subject = ""] = last?.action.args ?? [];
    const isTest =
      knowHow.does(verb, "release") ||
      knowHow.does(verb, "take") ||
      this.instinct.census.count(verb, "paid") > 0;
    if (!last || !isUnproven(last) || isTest || appraisal.probes(verb) || memory.isMove({ verb })) return 1;
    const isAlike =
      memory.percept.things.has(subject) &&
      (memory.history(subject).offered.has(verb) || (first === subject && memory.isHeld(first)));
    if (!isAlike) return 1;
    const wantsMore = scene.context.list.some(
      ({ atom }) => atom.predicate === "too_seldom" && textOf(atom.args[0] ?? X) === last.action.verb,
    );
    if (wantsMore && verb === last.action.verb) return 1 / TUNING.tolerance;
    return this.manner === "thorough" ? TUNING.worth.unseen : TUNING.tolerance ** 2;
  }
}
