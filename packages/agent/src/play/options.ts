import type { Action, Rule } from "@explorer/core";
import type { Intent } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { TUNING } from "../tuning.js";
import { COMMAND } from "../vocabulary.js";
import type { Obstacle, Plan, Planner } from "./planner.js";
import type { Search } from "./search.js";
import { isSure, type Verdict, type Wish, warningAgainst } from "./verdict.js";

/** A wish that can be pursued, with the next command towards it. */
export interface Option extends Plan {
  readonly wish: Wish;
  readonly command: string;
}

const isUnconditional = ({ body }: Rule): boolean =>
  body.every((literal) => literal.kind === "atom" && literal.atom.predicate === "thing");

/** Turns wishes into options, and remembers how the earlier ones went. */
export class Options {
  /** Why each of the other wishes of the last listing cannot be pursued, by its key. */
  obstacles = new Map<string, Obstacle>();
  /** How often each rule has missed at each place. */
  private readonly misses = new Map<Wish["rule"], Map<string | undefined, number>>();
  /** Things put where a sure rule wanted them, by a verb that need not pay at once. */
  private readonly delivered = new Set<string>();

  /** How often each wish has led into each room since anything last happened. A wish's own key marks it as given up. */
  private readonly arrivals = new Map<string, number>();
  /** How often each thing has been put down to free a hand since the last reward. */
  private readonly spared = new Map<string, number>();

  constructor(
    private readonly memory: EpisodeMemory,
    private readonly planner: Planner,
  ) {}

  /** Notes how the last choice went. */
  review(chosen: Option | null): void {
    const { last } = this.memory;
    this.noteTrip(chosen);
    const [subject = ""] = last?.action.args ?? [];
    if (last && last.reward > 0) this.spared.clear();
    else if (chosen?.means === "make-room") this.spared.set(subject, (this.spared.get(subject) ?? 0) + 1);
    for (const name of last?.acquired ?? []) this.delivered.delete(name);
    if (chosen?.means !== "act" || !last?.released || last.reward > 0) return;
    const { rule, args, verb } = chosen.wish;
    if (isSure(chosen.wish) && this.planner.knowHow.does(verb, "help")) {
      this.delivered.add(args[0] ?? "");
      return;
    }
    const places = this.misses.get(rule) ?? new Map();
    this.misses.set(rule, places.set(args[1], (places.get(args[1]) ?? 0) + 1));
  }

  /** Wishes may pull to and fro for ever. One that leads into the same room a third time to no effect is given up. */
  private noteTrip(chosen: Option | null): void {
    const { last, percept } = this.memory;
    if (!last?.moved || last.enabled.length > 0) {
      if (last && !last.idle) this.arrivals.clear();
      return;
    }
    const key = `${chosen?.wish.key}\n${percept.room}`;
    this.arrivals.set(key, (this.arrivals.get(key) ?? 0) + 1);
    if (chosen && (this.arrivals.get(key) ?? 0) > 2) this.arrivals.set(chosen.wish.key, 0);
  }

  list(verdict: Verdict, search: Search): Option[] {
    this.obstacles = new Map();
    const whole = new Set(
      verdict.wishes.flatMap((wish) =>
        wish.args.length > 1 && isSure(wish) ? [`${wish.verb}\n${wish.args[0]}`] : [],
      ),
    );
    const plans: [Wish, Plan][] = [];
    for (const derived of verdict.wishes) {
      const misses = this.misses.get(derived.rule)?.get(derived.args[1]) ?? 0;
      const wish =
        misses > 0 ? { ...derived, confidence: derived.confidence * TUNING.afterMiss ** misses } : derived;
      const isPartial = wish.args.length === 1 && whole.has(`${wish.verb}\n${wish.args[0]}`);
      const step =
        isPartial && this.planner.knowHow.does(wish.verb, "choose")
          ? "another rule names its second thing"
          : this.pursue(wish, verdict);
      if (typeof step === "string") this.obstacles.set(wish.key, step);
      else plans.push([wish, step]);
    }
    const routes = new Map<string, ReturnType<Search["forThings"]>>();
    return plans.flatMap(([wish, step]): Option[] => {
      let { command, distance } = step;
      const name = step.object ?? "";
      if (step.means === "search") {
        const portable = step.fetching || (wish.args.length === 1 && wish.args[0] === name);
        const key = `${portable}${name}`;
        if (!routes.has(key)) routes.set(key, search.forThings([name], portable));
        [command, distance] = [routes.get(key)?.command ?? null, routes.get(key)?.steps ?? 0];
      }
      // With full hands no command may name a thing that is in view, and then it seems not to have been found.
      const isHidden =
        step.means === "search" &&
        step.fetching &&
        command === null &&
        this.memory.held.length >= this.planner.knowHow.hands &&
        this.memory.observation.description.includes(name);
      const means = isHidden ? "make-room" : step.means;
      if (means === "make-room" && isSure(wish)) command = this.makeRoom(name, wish, verdict);
      if (command === null && means === "make-room") this.planner.giveUp({ verb: "", args: [name] }, 0);
      if (command !== null) return [{ ...step, means, wish, command, distance }];
      this.obstacles.set(
        wish.key,
        step.means === "search" ? `the ${name} has not been found` : "the hands are full",
      );
      return [];
    });
  }

  private pursue(wish: Wish, verdict: Verdict): Plan | Obstacle {
    const { memory, planner } = this;
    const { knowHow } = planner;
    const [first = ""] = wish.args;
    // Rules that were learned without know-how never saw a door: the map opens those when it needs to.
    if (wish.verb === "open" && knowHow.isEmpty && wish.rule?.annotated && memory.map.doors.has(first))
      return "doors are opened on the way";
    if (this.arrivals.has(wish.key)) return "it has led in circles";
    if (planner.picksUp(wish.verb) && (this.spared.get(first) ?? 0) > 1)
      return `the ${first} has twice been put down to free a hand`;
    const isAnyVerb = wish.rule?.rule.head.args[0]?.kind === "variable" && wish.atom.predicate === COMMAND;
    if (isAnyVerb && wish.args.length === 1 && knowHow.does(wish.verb, "choose"))
      return "it names no second thing";
    if (this.undoes(wish)) return `the ${first} is where it belongs`;
    const offers = planner.offersOf(wish);
    const allowed = offers.filter((action) => !warningAgainst(action, wish.confidence, verdict));
    if (allowed.length === 0 && (offers.length > 0 || warningAgainst(wish, wish.confidence, verdict)))
      return "it is expected to lose";
    const action = allowed.find((one) => !this.isSpent(one, wish));
    if (action) {
      const tool = isSure(wish) ? planner.toolFor(wish.verb) : null;
      return tool ?? { means: "act", command: action.command, distance: 0, object: null, fetching: false };
    }
    if (allowed.some((one) => planner.wasRefused(one)))
      return { means: "make-room", command: null, distance: 0, object: first, fetching: true };
    if (offers.length > 0) planner.giveUp(wish, 0);
    if (offers.length > 0 || this.isSpent(wish, wish)) return "it has been tried already";
    const step = planner.approach(wish);
    const isErrand = typeof step !== "string" && step.fetching && !planner.picksUp(wish.verb);
    return isErrand && !isSure(wish) ? "a guess is not worth fetching anything for" : step;
  }

  /** Whether the wish would carry off a thing that has been put where it was wanted. */
  private undoes({ verb, args: [first = ""], rule }: Wish): boolean {
    const { knowHow } = this.planner;
    if (rule?.followsSteps || this.memory.isHeld(first)) return false;
    if (this.delivered.has(first)) return knowHow.does(verb, "take") || knowHow.does(verb, "release");
    // A rule that picks up anything at all does not mean what has earned its reward where it lies.
    const isBlind = knowHow.does(verb, "take") && rule?.annotated === true && isUnconditional(rule.rule);
    return (
      (isBlind || knowHow.does(verb, "release")) &&
      this.memory.percept.things.has(first) &&
      this.memory.history(first).placedAt !== null
    );
  }

  private isSpent(intent: Intent, { rule }: Wish): boolean {
    const { tries } = this.memory;
    const { knowHow } = this.planner;
    const { verb } = intent;
    const last = tries.lastOf(intent);
    if (last && rule?.followsSteps && tries.isAskedAgain(intent)) return false;
    if (last?.effect.moved)
      return last.count > 1 && last.progress === tries.progress && last.deeds === tries.deeds;
    if (last && rule?.counts) return last.effect.idle && tries.isSpent(intent);
    if (last && knowHow.does(verb, "inform") && !last.effect.altered) {
      const since = tries.since(intent);
      const isStale =
        since === "deed"
          ? knowHow.does(verb, "go_stale")
          : since === "move" && knowHow.does(verb, "vary_by_room");
      return !(isStale && last.effect.text);
    }
    return tries.isSpent(intent, knowHow.does(verb, "help"));
  }

  /** Puts down the thing that the rules want least. Only what is needed less may give way, so two never keep swapping. */
  private makeRoom(wanted: string, wish: Wish, verdict: Verdict): string | null {
    const { memory, planner } = this;
    // What is only to be kept in hand gives way to what an action needs, and is picked up again afterwards.
    const isPending = (one: Wish): boolean =>
      planner.picksUp(one.verb) ? planner.picksUp(wish.verb) : !this.isSpent(one, one);
    const pending = verdict.wishes.filter((one) => isSure(one) && isPending(one) && !this.undoes(one));
    const need = (name: string): number => {
      const thing = memory.percept.things.get(name);
      const isTool = ({ verb, args: [first] }: Wish): boolean =>
        (memory.isHeld(first) || first === wanted) &&
        planner.knowHow.needs(verb, "holding").includes(thing?.head ?? name);
      return (
        pending.filter(({ args }) => args.includes(name)).length +
        (pending.some(isTool) ? 2 : 0) +
        (thing?.named ? 0.5 : 0)
      );
    };
    const spare = memory.held
      .map(({ name }) => name)
      .filter((name) => need(name) < need(wanted) && (!wish.args.includes(name) || memory.held.length > 2));
    for (const name of spare.sort((one, other) => need(one) - need(other))) {
      const ways = planner.actionsOn(name).filter((action) => !warningAgainst(action, 0, verdict));
      const way = ways.find(({ verb }) => verb === "drop") ?? this.commonestPlacing(ways);
      if (way) return way.command;
    }
    return null;
  }

  /** Without `drop`, the verb that goes with the most furniture is the likeliest to put a thing down. */
  private commonestPlacing(ways: readonly Action[]): Action | undefined {
    const { knowHow } = this.planner;
    const placings = ways.filter(
      ({ verb, args: [, target] }) =>
        target !== undefined && !this.memory.isHeld(target) && !knowHow.does(verb, "lose"),
    );
    const count = (verb: string): number =>
      placings.filter((action) => action.verb === verb).length + (knowHow.does(verb, "release") ? 100 : 0);
    return placings.toSorted((one, other) => count(other.verb) - count(one.verb))[0];
  }
}
