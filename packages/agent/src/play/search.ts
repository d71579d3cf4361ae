import type { EpisodeMemory } from "../episode/memory.js";
import { isDirection, type Route } from "../episode/room-map.js";
import { TUNING } from "../tuning.js";
import { ELSEWHERE } from "../vocabulary.js";
import { type Verdict, warningAgainst } from "./verdict.js";

/** Somewhere that has not been looked at: a way not taken, or something shut. */
interface Spot extends Route {
  /** The noun of the place, or `ELSEWHERE` behind an exit that names none. */
  readonly noun: string;
  readonly shut: boolean;
}

/** Finds where to look for things. */
export class Search {
  private spots: Spot[] | undefined;

  constructor(
    private readonly memory: EpisodeMemory,
    private readonly verdict: Verdict,
  ) {}

  /** The way to the nearest room not seen yet. */
  get unseenRoom(): Route | undefined {
    return this.memory.map.frontier.find(({ name }) => isDirection(name));
  }

  /** The likeliest spot for each command spent. Only what can be carried may be shut away. */
  forThings(names: readonly string[], portable: boolean): Route | undefined {
    const known = this.verdict.whereabouts.filter(({ args }) => names.includes(args[0] ?? ""));
    const chanceOf = ({ noun, shut }: Spot): number => {
      const rule = known.find(({ args }) => args[1] === noun);
      // A rule's figure is for each command, so it counts the way there as well as the opening.
      if (rule)
        return (
          rule.confidence *
          (shut ? 2 : 1) *
          (1 - TUNING.tolerance) ** (noun === ELSEWHERE ? 0 : this.seen(noun))
        );
      return noun === ELSEWHERE || (shut && portable && known.length === 0)
        ? TUNING.worth.unseen
        : TUNING.prior / 2;
    };
    let best: { spot: Spot; worth: number } | undefined;
    for (const spot of this.all()) {
      if (spot.shut && !portable && !known.some(({ args }) => args[1] === spot.noun)) continue;
      const worth = chanceOf(spot) / (spot.steps + (spot.shut ? 0.9 : 0));
      if (!best || worth > best.worth) best = { spot, worth };
    }
    return best?.spot;
  }

  /** How many places of this kind have been gone to. Each that was empty makes the rest less likely. */
  private seen(noun: string): number {
    const { effects, percept } = this.memory;
    return effects.filter(
      ({ moved, action }) => moved && percept.things.get(action.args[0] ?? "")?.head === noun,
    ).length;
  }

  private all(): Spot[] {
    if (this.spots) return this.spots;
    const { memory } = this;
    const { things } = memory.percept;
    const spots = memory.map.frontier.map(
      (exit): Spot => ({ ...exit, noun: things.get(exit.name)?.head ?? ELSEWHERE, shut: false }),
    );
    for (const { name, head } of things.values()) {
      const { offered, done } = memory.history(name);
      if (!offered.has("open") || done.has("open") || memory.map.doors.has(name)) continue;
      const opening = { command: `open ${name}`, verb: "open", args: [name] };
      if (memory.tries.isSpent(opening) || warningAgainst(opening, 0, this.verdict)) continue;
      const route = memory.commands.has(opening.command)
        ? { command: opening.command, steps: 0 }
        : memory.map.routeTo(memory.roomOf(name) ?? "");
      if (route) spots.push({ ...route, noun: head, shut: true });
    }
    this.spots = spots;
    return spots;
  }
}
