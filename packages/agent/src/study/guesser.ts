import type { ExplorerStart, Parser, Random } from "@explorer/core";
import type { Chart, Event, Memory } from "../text/memory.js";
import { isClosedIn, nounOf } from "../text/names.js";
import { type Option, optionsOf } from "../text/options.js";
import { GO, keyOf, OPEN, type Scene } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { type Experience, pairingsOf } from "./experience.js";
import { Salience } from "./salience.js";
import { TUNING } from "./tuning.js";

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

/** The things in hand that a deed brought about, and that were not there before it. */
function madeIn({ events, scene }: Memory): string[] {
  return [...scene.held].filter((thing) => {
    const first = events.find(({ before }) => before.things.has(thing))?.before ?? scene;
    return first !== (events[0]?.before ?? scene) && first.held.has(thing);
  });
}

/** The last deed with a thing that has paid, where the agent builds the commands. A list is short enough to be tried without this lead. */
const causeIn = ({ events }: Memory): Event | undefined =>
  events.findLast(
    ({ reward, isExit, args, isComposed }) => isComposed && reward > 0 && !isExit && args.length > 0,
  );

/** Whether the last command changed nothing, though it was built by the agent or its verb does change things when it works. */
export function hasFailed(memory: Memory, experience: Experience): boolean {
  const last = memory.events.at(-1);
  const { changed = 0, tries = 0 } = last ? experience.of(last.verb) : {};
  if (last === undefined || last.changed || last.reward !== 0) return false;
  return last.isComposed || changed > SEARCH.working * tries;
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
  private readonly familiar = new Map<string, boolean>();
  readonly salience: Salience;

  constructor(
    private readonly known: { readonly chart: Chart; readonly experience: Experience },
    parse: Parser,
    private readonly random: Random,
    private readonly words: Pick<ExplorerStart, "isMeantFor" | "kindsOf"> = {},
  ) {
    this.salience = new Salience(known, parse, words.kindsOf);
  }

  /** A `greed` above 1 favours the likelier choices further. `biasOf` multiplies their weights. */
  choose(memory: Memory, greed = 1, biasOf: (option: Option) => number = () => 1): Option | undefined {
    const { experience, chart } = this.known;
    const { events, scene, sight } = memory;
    const travel = new Travel(memory, experience.hopes, chart);
    const { knowHow } = travel;
    const unknown: Option[] = travel.frontiers(false).map(({ room, exit }) => ({
      verb: GO,
      args: [exit?.named ?? exit?.direction ?? ""],
      room: exit?.named ?? room,
    }));
    const options = [...unknown, ...withTools(optionsOf(travel), travel, experience)].filter(
      (option) => biasOf(option) > 0,
    );
    // What has paid before would keep a greedy player from ever risking the rest, so that is left to its bias.
    const isOpen = (verb: string): boolean => greed > 1 && knowHow.does(verb, "lose");
    const salienceOf = (option: Option): number =>
      Math.max(this.salience.of(option), ...this.usesOf(option, scene).map((use) => this.salience.of(use))) +
      Number(!isOpen(option.verb) && this.isFamiliar(option));
    // A greedy player does not let a crowd of other choices hide the one that a text points to.
    const kindOf = (option: Option): string =>
      greed > 1 ? `${option.verb} ${salienceOf(option)}` : option.verb;
    const counts = new Map<string, number>();
    for (const kind of options.map(kindOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const needs = new Map(
      Array.from(new Set(options.map(({ verb }) => verb)), (verb) => [
        verb,
        isOpen(verb) ? 1 : this.needFor(verb, greed === 1),
      ]),
    );
    const paid = events.filter(({ reward }) => reward > 0);
    const [done, earned] = [new Set(events.map(keyOf)), new Set(paid.map(keyOf))];
    // A thing that has paid is left where it is. Without a list, that holds only for one that was in hand.
    const settled = new Set(
      paid.flatMap(({ verb, args: [thing], before, isComposed }) =>
        !thing || knowHow.does(verb, "take") || (isComposed && !before.held.has(thing)) ? [] : thing,
      ),
    );
    const isUndoing = (verb: string, thing = ""): boolean => knowHow.does(verb, "take") && settled.has(thing);
    // Where a guess can lose the game, a greedy player sees the other places first, unless a deed has shown the way.
    const isWary = greed > 1 && knowHow.any("lose") && paid.every(({ isExit }) => isExit);
    // Without a list of commands, opening is offered for everything.
    const isShut = (thing = ""): boolean =>
      !sight.isComposed ||
      isClosedIn(scene.description, thing) ||
      experience.tally("accepted", OPEN, "0", nounOf(thing)) > 0;
    const appealOf = (option: Option, key: string): number => {
      const { verb, args } = option;
      const [{ plans, repeats }, isTaking] = [experience.of(verb), knowHow.does(verb, "take")];
      if (unknown.includes(option)) return (isWary ? SEARCH.wary : SEARCH.mention) / unknown.length;
      if (greed > 1 && verb === OPEN && !done.has(key) && isShut(args[0])) return SEARCH.mention / 2;
      if ((earned.has(key) && repeats === 0) || isUndoing(verb, args[0])) return SEARCH.floor;
      const isIdle =
        (knowHow.does(verb, "inform") && args.length > 0) ||
        (verb === OPEN && plans === 0 && experience.wins > 0);
      const isSpent = done.has(key) && repeats === 0 && !isTaking && verb !== GO;
      const salience = isIdle
        ? SEARCH.harmed
        : verb === GO
          ? 1 + salienceOf(option)
          : SEARCH.mention ** salienceOf(option);
      const distance = travel.routes.get(option.room ?? "")?.distance ?? 0;
      return (
        (((needs.get(verb) as number) / (counts.get(kindOf(option)) as number) ** SEARCH.crowding) *
          (isSpent ? SEARCH.spent : (this.weights.get(key) ?? 1)) *
          salience) /
        Math.sqrt(1 + distance)
      );
    };
    const made = greed > 1 ? madeIn(memory) : [];
    const cause = greed > 1 ? causeIn(memory) : undefined;
    // Each harmless verb gets its tries on the thing that has last paid, and fewer the more often they have been in vain.
    const sequelOf = ({ verb, args }: Option): number =>
      cause && args[0] === cause.args[0] && !knowHow.does(verb, "lose") && !isUndoing(verb, args[0])
        ? 1 + SEARCH.mention ** 2 / (1 + experience.tally("went on", cause.verb, verb))
        : 1;
    const weightOf = (option: Option): number => {
      const key = keyOf(option);
      const [atScore = 0, inScene = 0] = [sight.score, scene].map((where) => this.tries.get(where)?.get(key));
      // What other things did with a verb says little of one that the game has just made, so each verb gets its try.
      const [thing = ""] = option.args;
      const novelty = made.includes(thing)
        ? SEARCH.mention ** 2 / (1 + experience.tally("made", option.verb, nounOf(thing))) ** 2
        : 0;
      return (
        (((novelty + appealOf(option, key) * sequelOf(option)) * biasOf(option)) /
          Math.sqrt(1 + atScore) /
          (1 + inScene)) **
        greed
      );
    };
    return weighted(options, weightOf, this.random);
  }

  /** Takes note of where a choice led. */
  note(from: Memory, option: Option, to: Memory, isDone: boolean): void {
    const [{ experience }, key] = [this.known, keyOf(option)];
    if (madeIn(from).includes(option.args[0] ?? ""))
      experience.count("made", option.verb, nounOf(option.args[0] as string));
    const hasPaid = to.sight.score > from.sight.score;
    const cause = causeIn(from);
    if (cause && cause.args[0] === option.args[0] && !hasPaid)
      experience.count("went on", cause.verb, option.verb);
    const isSetback = to.isHurt || to.sight.score < from.sight.score || !isDone;
    const isVain = isSetback || hasFailed(to, experience);
    for (const where of [from.sight.score, from.scene]) {
      const tries = this.tries.get(where) ?? new Map<string, number>();
      const count = hasPaid ? 0 : isVain && where === from.scene ? SEARCH.vain : 1;
      this.tries.set(where, tries.set(key, (tries.get(key) ?? 0) + count));
    }
    if (!isVain) this.safe.add(key);
    const { paid, plans } = experience.of(option.verb);
    // A verb that wins need, and that pays at once when it is right, was wrong here.
    const isUnpaid = plans > 0 && paid > 2 * plans && this.usesOf(option, from.scene).length === 0;
    const isWrong = isUnpaid || (isSetback && !this.safe.has(key));
    const weight = this.weights.get(key) ?? 1;
    if (hasPaid) this.weights.set(key, SEARCH.paid);
    else if (isWrong && option.verb !== GO)
      this.weights.set(key, Math.max(SEARCH.harmed ** 2, SEARCH.harmed * weight));
    else if (!isVain && weight < 1) this.weights.delete(key);
  }

  /** While games stay unsolved, the verbs that no win has needed get their share too. */
  private needFor(verb: string, fades: boolean): number {
    const { experience } = this.known;
    const { plans, paid, tries, hurt } = experience.of(verb);
    const [wins, unsolved] = [experience.wins, experience.tally("unsolved")];
    // Where points have been earned and no game won, a verb that had no part in them fades as search tries it.
    const fading = fades && experience.plans.size > 0 ? 1 / Math.sqrt(1 + tries / SEARCH.fading) : 1;
    const doubt = wins === 0 ? fading : unsolved / (wins + unsolved);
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

  /** What a thing that is picked up may allow with those in hand, as a tool that no command names. */
  private usesOf({ verb, args: [tool = ""] }: Option, { held }: Scene): Option[] {
    const { knowHow, verbs } = this.known.experience;
    if (!knowHow.does(verb, "take")) return [];
    return [...verbs].flatMap(([use, { tools, pairs }]) =>
      pairs === 0 && tools?.includes(nounOf(tool))
        ? Array.from(held, (thing) => ({ verb: use, args: [thing], room: null }))
        : [],
    );
  }

  /** Whether plans have had its like, or its things suit each other. */
  private isFamiliar(option: Option): boolean {
    let isFamiliar = this.familiar.get(keyOf(option));
    if (isFamiliar === undefined) {
      const [{ experience }, [thing = "", place]] = [this.known, option.args];
      const least = place === undefined ? experience.plans.size / 2 : 0;
      isFamiliar =
        pairingsOf(option).some((pairing) => experience.tally("planned", pairing) > least) ||
        (place !== undefined && this.words.isMeantFor?.(thing, place) === true);
      this.familiar.set(keyOf(option), isFamiliar);
    }
    return isFamiliar;
  }
}
