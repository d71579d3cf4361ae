import type { EpisodeMemory } from "../episode/memory.js";
import { TUNING } from "../tuning.js";
import type { KnowHow } from "./know-how.js";
import type { Option } from "./options.js";
import type { Search } from "./search.js";
import { isSure } from "./verdict.js";

/** A thing has one place, so rival places compare by their odds: a sure rule leaves little chance to the others. */
const odds = (confidence: number): number => confidence / (1.001 - confidence);

/** Chance for each command spent: the order that finds the one right place soonest. */
function worth({ wish, means, distance }: Option): number {
  const chance = odds(wish.confidence) * (means === "search" ? TUNING.unseenIsThere : 1);
  return chance / (TUNING.tryCost + (means === "open" ? 1 : 0) + TUNING.moveCost * distance);
}

const isLocal = ({ means, distance }: Option): boolean =>
  distance === 0 && means !== "make-room" && means !== "search";

/** Chooses among the options of one step, and keeps the reason why each of the others waits. */
export class Choice {
  readonly chosen: Option | null;
  private readonly reasons = new Map<string, string>();
  private open: readonly Option[];

  constructor(
    options: readonly Option[],
    private readonly memory: EpisodeMemory,
    private readonly knowHow: KnowHow,
    private readonly search: Search,
  ) {
    this.open = options;
    this.shortlist();
    this.keepOrder();
    this.chosen = this.nearest();
  }

  /** Why an option with this wish's key was not the one chosen. */
  reasonAgainst(key: string): string | undefined {
    return this.reasons.get(key);
  }

  private needsRoom({ means, fetching }: Option): boolean {
    return means === "make-room" || (fetching && this.memory.held.length >= this.knowHow.hands);
  }

  /** Sets aside the options that `waits` is true of, unless that is all of them. */
  private postpone(waits: (option: Option) => boolean, reason: string): void {
    const rest = this.open.filter((option) => !waits(option));
    if (rest.length === 0) return;
    for (const option of this.open) if (!rest.includes(option)) this.reasons.set(option.wish.key, reason);
    this.open = rest;
  }

  /** Of the places for one thing in hand only the best is kept, and none if looking further is better. */
  private shortlist(): void {
    const { memory, knowHow } = this;
    const isPlacing = ({ wish: { verb, args } }: Option): boolean =>
      args.length > 1 &&
      memory.isHeld(args[0]) &&
      !memory.isHeld(args[1]) &&
      (knowHow.isEmpty || knowHow.does(verb, "release"));
    const best = new Map<string | undefined, Option>();
    for (const option of this.open.filter(isPlacing)) {
      const rival = best.get(option.wish.args[0]);
      if (!rival || worth(option) > worth(rival)) best.set(option.wish.args[0], option);
    }
    this.postpone(
      (option) => isPlacing(option) && best.get(option.wish.args[0]) !== option,
      "another place for the thing has better odds for each command spent",
    );
    const unseen = this.search.unseenRoom;
    const further = unseen ? odds(TUNING.elsewhere) / (TUNING.tryCost + TUNING.moveCost * unseen.steps) : 0;
    this.open = this.open
      .map((option): Option => {
        if (!unseen || !isPlacing(option) || further <= worth(option)) return option;
        return { ...option, means: "search", command: unseen.command, distance: unseen.steps, object: null };
      })
      .sort((one, other) => other.wish.confidence - one.wish.confidence);
  }

  /** What cannot be undone, or ends things, waits for what may bear on it. */
  private keepOrder(): void {
    const does = ({ wish }: Option, trait: Parameters<KnowHow["does"]>[1]): boolean =>
      this.knowHow.does(wish.verb, trait);
    const sure = (): Option[] => this.open.filter((option) => isSure(option.wish) && !this.needsRoom(option));
    const reads = (option: Option): boolean => does(option, "inform") && !option.wish.rule?.followsSteps;
    if (sure().some((option) => reads(option) && option.means !== "search"))
      this.postpone(
        (option) => !reads(option) || option.means === "search",
        "reading and probing come first",
      );
    else if (!this.memory.hasRead && sure().some(reads))
      this.postpone(
        (option) => does(option, "lose") && !reads(option),
        "something that may bear on it is not found yet",
      );
    this.postpone((option) => does(option, "lose") && !isSure(option.wish), "it is a guess that may lose");
    const busy = new Set(
      sure().flatMap((option) => (does(option, "release") || does(option, "take") ? [] : option.wish.args)),
    );
    this.postpone(
      (option) =>
        does(option, "release") && busy.has(option.wish.args[0] ?? "") && !option.wish.rule?.followsSteps,
      "something else is to be done with the thing first",
    );
    const isNew = (option: Option): boolean =>
      does(option, "take") && this.memory.history(option.wish.args[0] ?? "").portable !== true;
    if (
      Number.isFinite(this.knowHow.hands) &&
      this.open.some((option) => isSure(option.wish) && isNew(option))
    )
      this.postpone(
        ({ fetching, object, wish }) => fetching && !wish.args.includes(object ?? ""),
        "with few hands, a tool is fetched last",
      );
    const concludes = (option: Option): boolean =>
      (does(option, "conclude") ||
        (option.wish.args.length === 0 && option.wish.rule?.followsSteps !== true)) &&
      !option.fetching;
    const isDue = (option: Option): boolean =>
      !concludes(option) &&
      (option.means !== "search" ||
        (!this.knowHow.isEmpty &&
          (option.fetching || option.wish.args.every((name) => this.memory.isMet(name)))));
    if (
      sure().some(
        (option) =>
          isDue(option) && !(option.fetching && does(option, "conclude") && option.means !== "fetch"),
      )
    )
      this.postpone(concludes, "it tends to end things, so the other wanted actions come first");
  }

  /** What can be done here, then what full hands prevent, then the nearest errand. */
  private nearest(): Option | null {
    const { memory } = this;
    // Something put down to make room is wanted again at once, but what it made room for comes first.
    const dropped = memory.last?.released && memory.last.reward <= 0 ? memory.last.action.args[0] : undefined;
    const carries = this.open.some(
      ({ wish, fetching }) => isSure(wish) && !fetching && memory.isHeld(wish.args[0]),
    );
    const rank = (option: Option): number => {
      const { wish, means, distance, fetching } = option;
      if (isLocal(option))
        return memory.isMove(wish) ? -1 : wish.args[0] === dropped || option.object === dropped ? -2 : -3;
      if (means === "make-room") return carries && !this.knowHow.isEmpty ? 1000 : -0.5;
      const isIdle = means === "search" && this.knowHow.does(wish.verb, "inform") && memory.hasRead;
      return (
        distance +
        (isIdle ? 50 : 0) +
        (means === "search" ? 0.5 : 0) +
        ((this.needsRoom(option) || (fetching && memory.handsWereFull && this.knowHow.isEmpty)) && carries
          ? 100
          : 0)
      );
    };
    const [best] = this.open.toSorted((one, other) => rank(one) - rank(other));
    for (const option of this.open) {
      if (!best || option === best) continue;
      const isLater = rank(option) > rank(best);
      const reason = isLocal(option) ? "it would undo or leave what can be done here" : "it is further away";
      const tie =
        option.wish.confidence < best.wish.confidence
          ? "it is less confident"
          : "it is as confident, and later in the alphabet";
      this.reasons.set(option.wish.key, isLater ? reason : tie);
    }
    return best ?? null;
  }
}
