import type { Random } from "@explorer/core";
import type { Label } from "../teach/lesson.js";
import { knowledgeOf } from "../text/knowledge.js";
import { nounOf, wordsIn } from "../text/names.js";
import { EXPLORE, type Option, optionsOf, pursue, REVISIT } from "../text/options.js";
import type { Heading, Pilot } from "../text/pilot.js";
import { GO, keyOf, OPEN } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { type Browsing, browse } from "./browse.js";
import { Experiments, type Verdict } from "./labels.js";
import { achieves, follow } from "./plans.js";
import { isFickle } from "./playing.js";
import type { Plan, TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";
import { isHurt, type Spot, type Walk } from "./walk.js";

/** The moves to rooms that have not been seen, which the agent makes by itself when no rule applies. */
function unknownAmong(moves: readonly Option[], travel: Travel): string[] {
  const unknown = travel
    .frontiers(false)
    .flatMap(({ room, exit }) => (room === travel.memory.room ? (exit?.named ?? exit?.direction ?? []) : []));
  return moves.filter(({ args }) => unknown.includes(args[0] as string)).map(keyOf);
}

/** Goes through a solved game as a player would, and labels the choices on the way. */
export class Tutor {
  readonly lessons: TextLesson[] = [];
  private rest: readonly Option[];
  private spot: Spot;
  /** The same deeds, without the reading and looking around. */
  private shadow: Spot;
  private noted: Spot["node"] | undefined;

  constructor(
    private readonly walk: Walk,
    private readonly plan: Plan,
    root: Spot,
    private readonly random: Random,
  ) {
    [this.rest, this.spot, this.shadow] = [plan.steps, root, root];
  }

  private get isOver(): boolean {
    const { memory } = this.spot;
    return this.rest.length === 0 || memory.sight.isOver || memory.events.length > TUNING.tour.commands;
  }

  /** Labels each choice of the plan, with all that could have been read by then. False if the game was not won that way. */
  async teach(browsing: Browsing): Promise<boolean> {
    while (!this.isOver) {
      await this.lookAround(browsing);
      if (this.isOver || !(await this.decide([], () => true))) break;
    }
    return achieves(this.spot, this.plan);
  }

  /** Lets a policy play, and labels the choices where it goes wrong or has nothing to say. The plan then takes over for a step. */
  async correct(pilot: Pilot): Promise<void> {
    let last: Heading | undefined;
    while (!this.isOver && this.lessons.length < TUNING.lessons.perGame / 3) {
      const heading = await pilot.heading(this.spot.memory);
      const { option, move, travel } = heading;
      const hasWavered = isFickle(last, heading);
      last = heading;
      const isLooking =
        option &&
        (option.verb === EXPLORE || option.verb === REVISIT || travel.knowHow.does(option.verb, "inform"));
      // A deed elsewhere is judged on arrival, where the rules may no longer ask for it.
      const isOnTheWay = option && option.verb !== GO && ![null, travel.memory.room].includes(option.room);
      if ((isLooking || isOnTheWay) && move && !hasWavered) {
        const next = await this.walk.step(this.spot, move.command);
        if (!isHurt(next) && (await this.moveTo(next))) continue;
      }
      const wanted = option && !isLooking ? [option] : [];
      const isWrong = (verdicts: Map<string, Verdict>): boolean =>
        verdicts.get(keyOf(option ?? { verb: "", args: [] }))?.label !== "right";
      if (!(await this.decide(wanted, isWrong, !hasWavered))) return;
      last = undefined;
    }
  }

  /** Browses as far as that leaves the game to be won. */
  private async lookAround(browsing: Browsing): Promise<void> {
    const { experience } = this.walk;
    const onFrontier = experience.of(GO).hurt > 0 ? (spot: Spot) => this.noteDangers(spot) : undefined;
    for (const moves of [browsing.moves, 0])
      if (await this.moveTo(await browse(this.walk, this.spot, { ...browsing, moves, onFrontier }))) return;
  }

  /** A lesson in which of the ways out do harm at once. */
  private async noteDangers(spot: Spot): Promise<void> {
    const { walk, lessons } = this;
    if (spot.node === this.noted) return;
    this.noted = spot.node;
    const travel = new Travel(spot.memory, walk.experience.knowHow);
    const options = optionsOf(travel, () => false).filter((option) => pursue(option, travel)?.isLast);
    const labels: [string, Label][] = [];
    const fallback = unknownAmong(options, travel);
    for (const option of options) {
      const isHarmful = isHurt((await walk.perform(spot, option)).spot);
      labels.push([
        keyOf(option),
        isHarmful ? "harmful" : fallback.includes(keyOf(option)) ? "right" : "wasteful",
      ]);
    }
    lessons.push({
      game: walk.game,
      knowledge: knowledgeOf(
        travel,
        optionsOf(travel)
          .filter((one) => one.verb !== GO || labels.some(([key]) => key === keyOf(one)))
          .filter(({ verb }) => verb === GO || travel.knowHow.does(verb, "help")),
      ),
      labels,
      isOptional: true,
      fallback,
    });
  }

  /** Goes on to a spot that looking around has led to, unless the plan no longer wins from there. */
  private async moveTo(next: Spot): Promise<boolean> {
    const { walk, plan } = this;
    const { experience } = walk;
    const travel = walk.travel(next);
    const events = next.memory.events.slice(this.spot.memory.events.length);
    const deeds = events.filter((event) => travel.isDeed(event) || (event.changed && !travel.isMove(event)));
    const isDoubtful =
      experience.tally("browsed", "safe") <
      TUNING.experiments.agreed * (1 + 10 * experience.tally("browsed", "spoilt"));
    if (
      events.length > 0 &&
      (isDoubtful || events.some((event) => travel.isDeed(event) || event.reward > 0))
    ) {
      const { spot, steps } = await follow(walk, next, this.rest, plan);
      experience.count("browsed", achieves(spot, plan) ? "safe" : "spoilt");
      if (!achieves(spot, plan)) return false;
      this.rest = steps;
    }
    this.spot = next;
    if (deeds.some((event) => event.verb !== OPEN) || events.some((event) => event.reward > 0))
      this.shadow = next;
    return true;
  }

  /** Labels the choices here, and takes a right one. False if there is none. */
  private async decide(
    wanted: readonly Option[],
    isWorthKeeping: (verdicts: Map<string, Verdict>) => boolean,
    isPlaying = false,
  ): Promise<boolean> {
    const { walk, random, spot } = this;
    const { knowHow } = walk.experience;
    const travel = new Travel(spot.memory, knowHow);
    const all = optionsOf(travel);
    const isWanted = (option: Option): boolean => wanted.some((one) => keyOf(one) === keyOf(option));
    const isPlanned = (option: Option): boolean => this.rest.some(({ verb }) => verb === option.verb);
    const options = all.filter(
      (option) =>
        knowHow.does(option.verb, "help") || option.verb === GO || isWanted(option) || isPlanned(option),
    );
    const [deeds, moves] = [false, true].map((isMove) =>
      options.filter(({ verb }) => (verb === GO) === isMove),
    ) as [Option[], Option[]];
    const here = { verb: GO, args: [spot.memory.room], room: spot.memory.room };
    const shadow = (await walk.perform(this.shadow, here)).spot;
    this.shadow = shadow.memory.room === spot.memory.room && !isHurt(shadow) ? shadow : spot;
    const experiments = new Experiments(walk, this.plan, this.shadow, this.rest);
    const verdicts = await experiments.label(deeds, deeds.filter(isWanted), random);
    const distanceOf = ({ room }: Option): number => travel.routes.get(room ?? "")?.distance ?? 0;
    const right = random
      .shuffle(deeds.filter((option) => verdicts.get(keyOf(option))?.label === "right"))
      .sort(
        (one, other) =>
          Number(isWanted(other)) - Number(isWanted(one)) || distanceOf(one) - distanceOf(other),
      );
    const onward = this.onward(moves, travel);
    const isHarmless = walk.experience.of(GO).hurt + walk.experience.tally("browsed", "spoilt") === 0;
    const tested = isHarmless
      ? new Map<string, Verdict>()
      : await experiments.label(
          moves.filter((move) => move !== onward),
          moves.filter((move) => isWanted(move) || pursue(move, travel)?.isLast),
          random,
        );
    // Which of many unseen places has a thing is for `found_at` to say.
    const isGuess =
      isHarmless && moves.length > TUNING.tour.lesson && !spot.memory.rooms.has(onward?.args[0] ?? "");
    for (const move of moves) {
      const label: Label =
        move !== onward
          ? (tested.get(keyOf(move))?.label ?? "wasteful")
          : right.length > 0 || isGuess
            ? "passed"
            : "right";
      verdicts.set(keyOf(move), { label, rest: tested.get(keyOf(move))?.rest ?? this.rest });
    }
    // Play may have come here with less read than the rules need. Then there is still something to do without them.
    const canLook = [EXPLORE, REVISIT].some((verb) => pursue({ verb, args: [], room: null }, travel));
    const isSafe = isHarmless || ![...tested.values()].some(({ label }) => label === "harmful");
    const isOptional = canLook && isSafe && (right.length === 0 ? this.rest[0]?.verb !== GO : isPlaying);
    const labels = Array.from(verdicts, ([key, { label }]) => [key, label] as const);
    if (isWorthKeeping(verdicts))
      this.lessons.push({
        game: walk.game,
        knowledge: knowledgeOf(travel, options),
        labels,
        isOptional,
        fallback: isSafe || right.length > 0 ? [] : unknownAmong(moves, travel),
      });
    // Play will make wrong guesses about new things, and needs lessons in how to go on after one.
    const [choice] = [...wanted.filter((option) => this.isFirstMiss(option, verdicts)), ...right];
    if (choice) return this.take(choice, (verdicts.get(keyOf(choice)) as Verdict).rest);
    const [first] = this.rest as [Option];
    if (onward)
      return this.take(
        onward,
        first.verb === GO && (keyOf(first) === keyOf(onward) || this.leadsTo(onward) === first.args[0])
          ? this.rest.slice(1)
          : this.rest,
      );
    // The step is in this room, behind something that has to be opened.
    const move = pursue(first, walk.travel(spot));
    if (move && !move.isLast) this.spot = await walk.step(spot, move.command);
    return move !== undefined && (!move.isLast || this.take(first, this.rest.slice(1)));
  }

  /** Whether a choice is the first wrong guess at a thing's second, where the objective leaves that open. */
  private isFirstMiss(option: Option, verdicts: ReadonlyMap<string, Verdict>): boolean {
    const told = wordsIn(this.spot.memory.scene.objective);
    return (
      verdicts.get(keyOf(option))?.label === "wasteful" &&
      !this.plan.steps.some(({ args }) => told.includes(nounOf(args[1] ?? ""))) &&
      this.walk.experience.knowHow.does(option.verb, "choose") &&
      !this.spot.memory.events.some(({ verb, args }) => verb === option.verb && args[0] === option.args[0])
    );
  }

  /** The move towards the first room that the plan needs. */
  private onward(moves: readonly Option[], known: Travel): Option | undefined {
    const step = this.rest.find(({ room }) => room !== null);
    if (!step) return undefined;
    if (step.room === known.memory.room)
      return step.verb === GO ? moves.find((move) => keyOf(move) === keyOf(step)) : undefined;
    const travel = this.walk.travel(this.spot);
    const { command } = travel.routes.get(step.room as string) ?? {};
    const exit = travel
      .exitsOf(known.memory.scene)
      .find((one) => travel.through(known.memory.room, one) === command);
    const find = (name: string | null | undefined): Option | undefined =>
      moves.find(({ args }) => args[0] === name);
    return (
      (known.rooms.has(step.room as string) ? find(step.room) : undefined) ??
      find(exit?.direction) ??
      find(exit && travel.leadsTo(known.memory.room, exit))
    );
  }

  private leadsTo({ args: [direction] }: Option): string | undefined {
    const travel = this.walk.travel(this.spot);
    const exit = travel.exitsOf(this.spot.memory.scene).find((one) => one.direction === direction);
    return exit && travel.leadsTo(this.spot.memory.room, exit);
  }

  private async take(option: Option, rest: readonly Option[]): Promise<boolean> {
    const isShadowed = this.shadow !== this.spot;
    const { spot, isDone } = await this.walk.perform(this.spot, option);
    this.shadow = isShadowed ? (await this.walk.perform(this.shadow, option)).spot : spot;
    [this.spot, this.rest] = [spot, rest];
    return isDone && !isHurt(spot);
  }
}
