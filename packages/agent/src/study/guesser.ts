import type { Parser, Random } from "@explorer/core";
import { nounOf } from "../text/names.js";
import { type Option, optionsOf } from "../text/options.js";
import { GO, keyOf, OPEN, type Scene } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { type Experience, pairingsOf } from "./experience.js";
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
    const isTool = (thing: string): boolean => nouns.includes(nounOf(thing));
    const tools =
      knowHow.heldBy(verb).length === 2 && nouns.length <= TUNING.verbs.nouns ? loose.filter(isTool) : [];
    return tools.flatMap((tool) =>
      Array.from(memory.scene.held, (thing) => ({ verb, args: [thing, tool], room: null })),
    );
  });
  return [...options, ...deeds];
}

/** Whether the last command changed nothing, though its verb does change things when it works. */
export function hasFailed({ memory }: Spot, experience: Experience): boolean {
  const last = memory.events.at(-1);
  const { changed = 0, tries = 0 } = last ? experience.of(last.verb) : {};
  return last !== undefined && !last.changed && last.reward === 0 && changed > SEARCH.working * tries;
}

/**
 * Chooses at random in one game. A choice is the likelier the more of it one sentence has, the more wins have needed
 * its verb, and the less it has been tried.
 */
export class Guesser {
  /** Above 1 for the choices that have paid, and below for those that have only done harm or nothing. */
  private readonly weights = new Map<string, number>();
  private readonly safe = new Set<string>();
  /** How often each choice has been made at a score, and in a scene. One that was in vain there counts many times. */
  private readonly tries = new Map<number | Scene, Map<string, number>>();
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

  choose(spot: Spot): Option | undefined {
    const { experience, chart } = this.walk;
    const { events, scene, sight } = spot.memory;
    const travel = new Travel(spot.memory, experience.hopes, chart);
    const { knowHow } = travel;
    const unknown: Option[] = travel.frontiers(false).map(({ room, exit }) => ({
      verb: GO,
      args: [exit?.named ?? exit?.direction ?? ""],
      room: exit?.named ?? room,
    }));
    const options = [...unknown, ...withTools(optionsOf(travel), travel, experience)];
    const counts = new Map<string, number>();
    for (const { verb } of options) counts.set(verb, (counts.get(verb) ?? 0) + 1);
    const needs = new Map(
      Array.from(counts, ([verb, count]) => [verb, this.needFor(verb) / count ** SEARCH.crowding]),
    );
    const paid = events.filter(({ reward }) => reward > 0);
    const [done, earned] = [new Set(events.map(keyOf)), new Set(paid.map(keyOf))];
    const settled = new Set(
      paid.flatMap(({ verb, args }) => (knowHow.does(verb, "take") ? [] : args.slice(0, 1))),
    );
    const appealOf = (option: Option, key: string): number => {
      const { verb, args } = option;
      const [{ plans, repeats }, isTaking] = [experience.of(verb), knowHow.does(verb, "take")];
      if (unknown.includes(option)) return SEARCH.mention / unknown.length;
      if ((earned.has(key) && repeats === 0) || (isTaking && settled.has(args[0] as string)))
        return SEARCH.floor;
      const isIdle =
        (knowHow.does(verb, "inform") && args.length > 0) ||
        (verb === OPEN && plans === 0 && experience.wins > 0);
      const isSpent = done.has(key) && repeats === 0 && !isTaking && verb !== GO;
      const salience = isIdle
        ? SEARCH.harmed
        : verb === GO
          ? 1 + this.salienceOf(option)
          : SEARCH.mention ** this.salienceOf(option);
      const distance = travel.routes.get(option.room ?? "")?.distance ?? 0;
      return (
        ((needs.get(verb) as number) * (isSpent ? SEARCH.spent : (this.weights.get(key) ?? 1)) * salience) /
        Math.sqrt(1 + distance)
      );
    };
    const weightOf = (option: Option): number => {
      const key = keyOf(option);
      const [atScore = 0, inScene = 0] = [sight.score, scene].map((where) => this.tries.get(where)?.get(key));
      return appealOf(option, key) / Math.sqrt(1 + atScore) / (1 + inScene);
    };
    return weighted(options, weightOf, this.random);
  }

  /** Takes note of where a choice led. */
  note(from: Spot, option: Option, to: Spot, isDone: boolean): void {
    const [{ experience }, key] = [this.walk, keyOf(option)];
    const hasPaid = to.memory.sight.score > from.memory.sight.score;
    const isVain = isHurt(to) || !isDone || hasFailed(to, experience);
    for (const where of [from.memory.sight.score, from.memory.scene]) {
      const tries = this.tries.get(where) ?? new Map<string, number>();
      const count = hasPaid ? 0 : isVain && where === from.memory.scene ? SEARCH.vain : 1;
      this.tries.set(where, tries.set(key, (tries.get(key) ?? 0) + count));
    }
    if (!isVain) this.safe.add(key);
    const { paid, plans } = experience.of(option.verb);
    // A verb that wins need, and that pays at once when it is right, was wrong here.
    const isWrong = (plans > 0 && paid > 2 * plans) || ((isHurt(to) || !isDone) && !this.safe.has(key));
    const weight = this.weights.get(key) ?? 1;
    if (hasPaid) this.weights.set(key, SEARCH.paid);
    else if (isWrong && option.verb !== GO)
      this.weights.set(key, Math.max(SEARCH.harmed ** 2, SEARCH.harmed * weight));
    else if (!isVain && weight < 1) this.weights.delete(key);
  }

  /** While games stay unsolved, the verbs that no win has needed get their share too. */
  private needFor(verb: string): number {
    const { experience } = this.walk;
    const { plans, paid, tries, hurt } = experience.of(verb);
    const [wins, unsolved] = [experience.wins, experience.tally("unsolved")];
    const doubt = wins === 0 ? 1 : unsolved / (wins + unsolved);
    if (verb === GO) return SEARCH.move;
    const share = Math.sqrt(plans / (experience.plans.size + 1));
    return Math.max(
      SEARCH.floor,
      (doubt / 2) * (1 - hurt / (1 + tries)),
      share,
      paid > 0 ? SEARCH.move : 0,
      1 / (1 + tries),
    );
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
