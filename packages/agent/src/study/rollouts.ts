import type { Random } from "@explorer/core";
import type { Event } from "../text/memory.js";
import type { Option } from "../text/options.js";
import { GO } from "../text/scene.js";
import { type Guesser, hasFailed, weighted } from "./guesser.js";
import { follow, paidSteps, planOf } from "./plans.js";
import { TUNING } from "./tuning.js";
import { isHurt, type Spot, type Walk } from "./walk.js";

const { search: SEARCH } = TUNING;

/** Go-Explore (Ecoffet et al., 2021): returns to a promising spot, and goes on from there at random. It can be stopped by `Spent`. */
export class Rollouts {
  /** A win, or else the best score so far. */
  best: Spot | undefined;
  private readonly cells = new Map<string, { spot: Spot; visits: number }>();

  constructor(
    private readonly walk: Walk,
    private readonly guesser: Guesser,
    private readonly random: Random,
  ) {}

  /** Offers a spot to go on from. */
  enter(spot: Spot): void {
    const { sight, scene, events } = spot.memory;
    if (isHurt(spot)) return;
    const best = this.best?.memory.sight;
    if (!best || (sight.won && !best.won) || (!best.won && sight.score > best.score)) this.best = spot;
    const last = events.at(-1);
    // A deed that never shows its effect may have had one.
    const isHidden =
      last && !last.changed && last.verb !== GO && !hasFailed(spot.memory, this.walk.experience);
    const key = `${sight.score} ${scene.key} ${isHidden ? last.command : ""}`;
    const known = this.cells.get(key);
    if (!sight.isOver && (!known || spot.node.depth < known.spot.node.depth))
      this.cells.set(key, { spot, visits: known?.visits ?? 0 });
  }

  async run(maxSteps: number): Promise<void> {
    const { walk, random } = this;
    // Rollouts that only retrace known steps cost no budget, so they are counted too.
    for (let idle = 0; !this.best?.memory.sight.won && idle < SEARCH.idle; ) {
      const [cells, used] = [[...this.cells.values()], walk.simulator.used.steps];
      const top = Math.max(...cells.map(({ spot }) => spot.memory.sight.score));
      const isTop = random.next() < SEARCH.best;
      const some = cells.filter(({ spot }) => !isTop || spot.memory.sight.score === top);
      // Most cells differ from the first of their score by idle steps alone, so that one has every other turn.
      const least = Math.min(...some.map(({ spot }) => spot.node.depth));
      const cell = weighted(
        random.next() < 0.5 ? some.filter(({ spot }) => spot.node.depth === least) : some,
        ({ spot, visits }) => 1 / (1 + visits) / (2 + spot.node.depth - least),
        random,
      );
      if (!cell) return;
      cell.visits++;
      await this.roll(cell.spot, maxSteps);
      idle = walk.simulator.used.steps === used ? idle + 1 : 0;
      if (walk.experience.plans.size < TUNING.verbs.fewest) walk.experience.update();
    }
  }

  /** Goes on at random, up to the first harm. */
  private async roll(start: Spot, maxSteps: number): Promise<void> {
    for (
      let [spot, choice] = [start, 0];
      choice < SEARCH.depth && !spot.memory.sight.isOver && spot.node.depth < maxSteps;
      choice++
    ) {
      const option = this.guesser.choose(spot.memory);
      if (!option) return;
      const { spot: next, steps } = await follow(this.walk, spot, [option]);
      this.guesser.note(spot.memory, option, next.memory, steps.at(-1)?.verb === option.verb);
      if (isHurt(next) || next.memory.sight.score < spot.memory.sight.score) return;
      const { isOver, score } = next.memory.sight;
      const isRecord = !isOver && score > (this.best?.memory.sight.score ?? 0);
      this.enter(next);
      spot = isRecord ? await this.shortened(next) : next;
      this.enter(spot);
    }
  }

  /** A long way to a reward makes every return to it dear, and the steps that paid, with what was picked up, may be all that it needs. */
  private async shortened(spot: Spot): Promise<Spot> {
    const { walk } = this;
    const travel = walk.travel(spot);
    const isIdle = (event: Event): boolean =>
      travel.isDeed(event) && event.reward === 0 && !travel.knowHow.does(event.verb, "take");
    if (!spot.memory.events.some(isIdle)) return spot;
    const paid = paidSteps(walk, spot);
    const isKept = ({ verb, args: [thing = ""] }: Option, place: number): boolean =>
      (spot.memory.events[place] as Event).reward > 0 ||
      (travel.knowHow.does(verb, "take") && spot.memory.scene.held.has(thing));
    const equipped = planOf(walk, spot).steps.filter(isKept);
    for (const steps of equipped.length > paid.length ? [paid, equipped] : [paid]) {
      const { spot: short } = await follow(walk, await walk.start(), steps);
      if (short.memory.sight.score < spot.memory.sight.score || isHurt(short)) continue;
      for (const [key, cell] of this.cells) if (cell.spot.node === spot.node) this.cells.delete(key);
      this.best = short;
      return short;
    }
    return spot;
  }
}
