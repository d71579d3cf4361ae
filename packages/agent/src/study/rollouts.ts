import type { Parser, Random } from "@explorer/core";
import type { Event } from "../text/memory.js";
import { nounOf } from "../text/names.js";
import { type Option, optionsOf } from "../text/options.js";
import { GO, keyOf, OPEN, type Scene } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { type Experience, pairingsOf } from "./experience.js";
import { follow, paidSteps } from "./plans.js";
import { TUNING } from "./tuning.js";
import { isHurt, type Spot, type Walk } from "./walk.js";

const { search: SEARCH } = TUNING;

export function weighted<T>(
  items: readonly T[],
  weightOf: (item: T) => number,
  random: Random,
): T | undefined {
  const weights = items.map(weightOf);
  let left = random.next() * weights.reduce((sum, one) => sum + one, 0);
  return items.find((_, place) => {
    left -= weights[place] as number;
    return left < 0;
  });
}

/** Adds the deeds with a tool that has yet to be picked up. Its noun is one that the verb has been offered with. */
function withTools(
  options: readonly Option[],
  { knowHow, memory }: Travel,
  experience: Experience,
): Option[] {
  const loose = options.flatMap(({ verb, args }) => (knowHow.does(verb, "take") ? args : []));
  const deeds = knowHow.verbsThat("help").flatMap((verb) => {
    const { nouns } = experience.of(verb);
    const isTool = (thing: string): boolean => nouns.some(([noun]) => noun === nounOf(thing));
    const tools =
      knowHow.heldBy(verb).length === 2 && nouns.length <= TUNING.verbs.nouns ? loose.filter(isTool) : [];
    return tools.flatMap((tool) =>
      Array.from(memory.scene.held, (thing) => ({ verb, args: [thing, tool], room: null })),
    );
  });
  return [...options, ...deeds];
}

/**
 * Go-Explore (Ecoffet et al., 2021): returns to a promising spot, and goes on from there at random. A choice is the
 * likelier the more of it one sentence has, and the more wins have needed its verb. It can be stopped by `Spent`.
 */
export class Rollouts {
  /** A win, or else the best score so far. */
  best: Spot | undefined;
  private readonly cells = new Map<string, { spot: Spot; visits: number }>();
  private readonly weights = new Map<string, number>();
  private readonly harms = new Map<Scene, Set<string>>();
  private readonly tries = new Map<string, number>();
  private readonly sentences = new Map<string, Set<string>[]>();
  private readonly salience = new Map<string, number>();

  constructor(
    private readonly walk: Walk,
    private readonly parse: Parser,
    private readonly random: Random,
  ) {}

  /** Takes note of what was read on the way to a spot. */
  read({ memory }: Spot): void {
    const { chart, experience } = this.walk;
    const names = [...new Set([...chart.rooms].flatMap(([room, { scene }]) => [room, ...scene.things]))];
    const answers = memory.events.filter(({ verb }) => experience.knowHow.does(verb, "inform"));
    for (const { answer, args } of [{ answer: memory.scene.objective, args: [] }, ...answers]) {
      // What an answer says of its own subject, or of what lies there, sets no task.
      const [subject = "\0"] = args;
      const sentences = this.parse(answer, { names, isValue: () => false }).filter(
        ({ phrases }) => !phrases.some(({ referents }) => referents.includes(subject)),
      );
      this.sentences.set(
        answer,
        sentences.map(
          ({ phrases }) =>
            new Set(phrases.flatMap(({ text, referents }) => (referents.length > 0 ? referents : [text]))),
        ),
      );
    }
    this.salience.clear();
  }

  /** Offers a spot to go on from. */
  enter(spot: Spot): void {
    const { sight, scene, events } = spot.memory;
    if (isHurt(spot)) return;
    const best = this.best?.memory.sight;
    if (!best || (sight.won && !best.won) || (!best.won && sight.score > best.score)) this.best = spot;
    const last = events.at(-1);
    const key = `${sight.score} ${scene.key} ${last && !last.changed && last.verb !== GO ? last.command : ""}`;
    const known = this.cells.get(key);
    if (!sight.isOver && (!known || spot.node.depth < known.spot.node.depth))
      this.cells.set(key, { spot, visits: known?.visits ?? 0 });
  }

  async run(maxSteps: number): Promise<void> {
    const { walk, random } = this;
    // Rollouts that only retrace known steps cost no budget, so they are counted too.
    for (let idle = 0; !this.best?.memory.sight.won && idle < 200; ) {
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
      await this.roll(cell.spot, maxSteps, SEARCH.depth);
      idle = walk.simulator.used.steps === used ? idle + 1 : 0;
      if (walk.experience.plans.size < 3) walk.experience.update();
    }
  }

  /** Goes on at random, up to the first harm. */
  async roll(start: Spot, maxSteps: number, choices: number): Promise<Spot> {
    let spot = start;
    for (
      let choice = 0;
      choice < choices && !spot.memory.sight.isOver && spot.node.depth < maxSteps;
      choice++
    ) {
      const option = this.choose(spot);
      if (!option) break;
      let { spot: next, steps } = await follow(this.walk, spot, [option]);
      const { paid, plans } = this.walk.experience.of(option.verb);
      // A verb that wins need, and that pays at once when it is right, was wrong here.
      const factor =
        isHurt(next) || steps.at(-1)?.verb !== option.verb || (plans > 0 && paid > 2 * plans)
          ? SEARCH.harmed
          : 1;
      const key = keyOf(option);
      this.tries.set(`${spot.memory.sight.score} ${key}`, this.triesOf(spot, key) + 1);
      if (isHurt(next))
        this.harms.set(spot.memory.scene, (this.harms.get(spot.memory.scene) ?? new Set<string>()).add(key));
      if (option.verb !== GO || !isHurt(next))
        this.weights.set(
          key,
          next.memory.sight.score > spot.memory.sight.score
            ? SEARCH.paid
            : Math.max(0.01, factor * (this.weights.get(key) ?? 1)),
        );
      if (
        !isHurt(next) &&
        !next.memory.sight.isOver &&
        next.memory.sight.score > (this.best?.memory.sight.score ?? 0)
      ) {
        this.enter(next);
        next = await this.shortened(next);
      }
      this.enter(next);
      if (isHurt(next)) return next;
      spot = next;
    }
    return spot;
  }

  /** A long way to a reward makes every return to it dear, and the steps that paid may be all that it needs. */
  private async shortened(spot: Spot): Promise<Spot> {
    const { walk } = this;
    const steps = paidSteps(walk, spot);
    const travel = walk.travel(spot);
    const isIdle = (event: Event): boolean =>
      travel.isDeed(event) && event.reward === 0 && !travel.knowHow.does(event.verb, "take");
    if (!walk.simulator.repeats || !spot.memory.events.some(isIdle)) return spot;
    const { spot: short } = await follow(walk, await walk.start(), steps);
    if (short.memory.sight.score < spot.memory.sight.score || isHurt(short)) return spot;
    for (const [key, cell] of this.cells) if (cell.spot.node === spot.node) this.cells.delete(key);
    this.best = short;
    return short;
  }

  choose(spot: Spot): Option | undefined {
    const { experience } = this.walk;
    const travel = new Travel(spot.memory, experience.hopes, this.walk.chart);
    const harmful = this.harms.get(spot.memory.scene);
    const doubt =
      experience.wins === 0
        ? 1
        : experience.tally("unsolved") / (experience.wins + experience.tally("unsolved"));
    const unknown: Option[] = travel.frontiers(false).map(({ room, exit }) => ({
      verb: GO,
      args: [exit?.named ?? exit?.direction ?? ""],
      room: exit?.named ?? room,
    }));
    const options = [...unknown, ...withTools(optionsOf(travel), travel, experience)].filter(
      (option) => !harmful?.has(keyOf(option)) || this.random.next() < SEARCH.floor,
    );
    const counts = new Map<string, number>();
    for (const { verb } of options) counts.set(verb, (counts.get(verb) ?? 0) + 1);
    const done = new Set(spot.memory.events.map(keyOf));
    const earned = new Set(spot.memory.events.filter(({ reward }) => reward > 0).map(keyOf));
    const settled = new Set(
      spot.memory.events.flatMap(({ reward, verb, args }) =>
        reward > 0 && !travel.knowHow.does(verb, "take") ? args.slice(0, 1) : [],
      ),
    );
    const weightOf = (option: Option): number => {
      const { verb, args } = option;
      if (unknown.includes(option))
        return SEARCH.mention / unknown.length / Math.sqrt(1 + this.triesOf(spot, keyOf(option)));
      if (earned.has(keyOf(option)) && experience.of(verb).repeats === 0) return SEARCH.floor;
      const { plans, paid, tries, repeats, hurt } = experience.of(verb);
      const need =
        verb === GO
          ? SEARCH.move
          : Math.max(
              SEARCH.floor,
              (doubt / 2) * (1 - hurt / (1 + tries)),
              Math.sqrt(plans / (experience.plans.size + 1)),
              paid > 0 ? 0.3 : 0,
              1 / (1 + tries),
            );
      const isIdle =
        (travel.knowHow.does(verb, "inform") && args.length > 0) ||
        (verb === OPEN && plans === 0 && experience.plans.size > 2);
      const isDone = done.has(keyOf(option));
      const isUndoing = travel.knowHow.does(verb, "take") && settled.has(args[0] as string);
      const isSpent =
        isUndoing || (isDone && repeats === 0 && !travel.knowHow.does(verb, "take") && verb !== GO);
      const own = isSpent ? (isUndoing ? 0.01 : 0.2) : (this.weights.get(keyOf(option)) ?? 1);
      const mentions = isIdle
        ? 0.1
        : verb === GO
          ? 1 + this.salienceOf(option)
          : SEARCH.mention ** this.salienceOf(option);
      const distance = travel.routes.get(option.room ?? "")?.distance ?? 0;
      return (
        (need * own * mentions) /
        Math.sqrt((1 + distance) * (1 + this.triesOf(spot, keyOf(option)))) /
        (counts.get(verb) as number) ** 0.7
      );
    };
    return weighted(options, weightOf, this.random);
  }

  /** How often a choice has been made at the score of a spot. */
  private triesOf({ memory }: Spot, key: string): number {
    return this.tries.get(`${memory.sight.score} ${key}`) ?? 0;
  }

  /** The most of a choice's verb and things that one sentence has, and one more if plans have had its like. */
  private salienceOf(option: Option): number {
    let salience = this.salience.get(keyOf(option));
    if (salience === undefined) {
      const { experience } = this.walk;
      const least = option.args.length > 1 ? 0 : experience.plans.size / 2;
      const isFamiliar = pairingsOf(option).some((pairing) => experience.tally("planned", pairing) > least);
      const parts = [option.verb.split("_")[0] as string, ...option.args];
      const shared = [...this.sentences.values()]
        .flat()
        .map((sentence) => parts.filter((part) => sentence.has(part)).length);
      salience = Math.max(0, ...shared) + Number(isFamiliar);
      this.salience.set(keyOf(option), salience);
    }
    return salience;
  }
}
