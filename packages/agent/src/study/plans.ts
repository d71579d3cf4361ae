import type { KnowHow } from "../text/know-how.js";
import type { Event } from "../text/memory.js";
import { kindOf, nounOf } from "../text/names.js";
import { type Option, optionOf, optionsOf } from "../text/options.js";
import { GO, keyOf, OPEN } from "../text/scene.js";
import type { Plan } from "./text-progress.js";
import { isHurt, type Spot, type Walk } from "./walk.js";

/** Where following a plan led, and the steps that it took for that. */
export interface Outcome {
  readonly spot: Spot;
  readonly steps: Option[];
}

/** What makes a plan long. Going somewhere counts only if nothing is done there. */
export const lengthOf = (steps: readonly Option[]): number =>
  steps.reduce((sum, { verb }) => sum + (verb === GO ? 0.3 : 1), 0);

export function achieves({ memory: { sight } }: Spot, aim: Plan): boolean {
  return !sight.lost && sight.score >= aim.score && (sight.won || !aim.won);
}

export const commandsTo = ({ events }: Spot["memory"]): string[] => events.map(({ command }) => command);

/** Whether a plan has a thing that had to be taken out of something closed, on the way that `end` remembers. */
export function needsOpening(
  { steps }: Plan,
  { events, sources }: Spot["memory"],
  knowHow: KnowHow,
): boolean {
  const opened = new Set(events.flatMap(({ verb, args }) => (verb === OPEN ? args.slice(0, 1) : [])));
  return steps.some(
    ({ verb, args: [thing = ""], source = sources.get(thing) }) =>
      knowHow.does(verb, "take") && source !== undefined && opened.has(source),
  );
}

/** The commands that led to a spot, as a plan. */
export function planOf(walk: Walk, spot: Spot): Plan {
  const { memory } = spot;
  const travel = walk.travel(spot);
  const steps = memory.events.map((event, place): Option => {
    const to = memory.events[place + 1]?.room ?? memory.room;
    if (!travel.isMove(event)) return optionOf(event, event.room, travel.knowHow);
    const direction = event.isExit ? (event.args[0] as string) : event.command;
    const isNamed = event.moved || !event.before.exits.some((exit) => exit.direction === direction);
    return isNamed
      ? { verb: GO, args: [event.moved ? to : direction], room: event.moved ? to : direction }
      : { verb: GO, args: [direction], room: event.room };
  });
  return { steps, commands: commandsTo(memory), score: memory.sight.score, won: memory.sight.won };
}

export function paidSteps(walk: Walk, spot: Spot): Option[] {
  return planOf(walk, spot).steps.filter((_, place) => (spot.memory.events[place] as Event).reward > 0);
}

/**
 * Takes some steps in turn, each in its room. A thing that a step needs in hand is fetched first, and a step that
 * cannot be taken gets another turn at the end. It stops at the first harm.
 */
export async function follow(
  walk: Walk,
  start: Spot,
  steps: readonly Option[],
  aim?: Plan,
): Promise<Outcome> {
  const knowHow = walk.experience.hopes;
  const outcome = { spot: start, steps: [] as Option[] };
  const isHeld = (thing: string | undefined): boolean => outcome.spot.memory.scene.held.has(thing ?? "");
  const isOver = (): boolean =>
    outcome.spot.memory.sight.isOver ||
    (outcome.spot !== start && isHurt(outcome.spot)) ||
    (aim !== undefined && achieves(outcome.spot, aim));
  const perform = async (step: Option): Promise<boolean> => {
    const { spot, isDone } = await walk.perform(outcome.spot, step);
    outcome.spot = spot;
    const hasWorked = isDone && (!knowHow.does(step.verb, "take") || isHeld(step.args[0]) || isHurt(spot));
    if (hasWorked) outcome.steps.push(step);
    return hasWorked;
  };
  /** From wherever it lies now. */
  const fetch = async (thing: string | undefined, planned?: Option): Promise<boolean> => {
    if (isHeld(thing)) return true;
    const isTaking = (verb: string): boolean =>
      knowHow.does(verb, "take") && verb === (planned?.verb ?? verb);
    const step =
      optionsOf(walk.travel(outcome.spot), isTaking).find(
        ({ verb, args }) => args[0] === thing && isTaking(verb),
      ) ?? planned;
    return (
      step !== undefined &&
      outcome.spot.memory.scene.held.size < knowHow.capacityFor(step.verb) &&
      perform(step)
    );
  };
  const take = async (step: Option): Promise<boolean> => {
    if (knowHow.does(step.verb, "take")) return fetch(step.args[0], step);
    for (const thing of knowHow.heldBy(step.verb).flatMap((place) => step.args[place] ?? []))
      if (!(await fetch(thing)) || isOver()) return false;
    return perform(step);
  };
  for (let [left, passes] = [steps, 0]; left.length > 0 && passes < 2; passes++) {
    const [failed, before]: [Option[], number] = [[], outcome.steps.length];
    for (const step of left) if (!isOver() && !(await take(step))) failed.push(step);
    left = outcome.steps.length > before ? failed : [];
  }
  return outcome;
}

/** The rest of a plan as it might go on after another choice: without that step, or with its things in the place of a like step's. */
export function sequelsOf(rest: readonly Option[], option: Option): Option[][] {
  const own = rest.findIndex((step) => keyOf(step) === keyOf(option));
  if (own >= 0) return [rest.toSpliced(own, 1)];
  const likeness = ({ verb, args }: Option): number =>
    verb === option.verb
      ? 1 + args.filter((arg, at) => nounOf(arg) === nounOf(option.args[at] ?? "")).length
      : 0;
  const place = rest.reduce(
    (best, step, at) => (likeness(step) > (rest[best] ? likeness(rest[best]) : 0) ? at : best),
    -1,
  );
  if (place < 0) return [];
  const others = rest.toSpliced(place, 1);
  // A game may be won only in the room where the plan ends, though its last step can be taken in another.
  const { room } = rest.at(-1) as Option;
  if (place === rest.length - 1 && room !== null && room !== option.room)
    others.push({ verb: GO, args: [room], room });
  const like = rest[place] as Option;
  // Any thing may stand in for the first, and for a later one only another of its kind.
  const swaps = new Map(
    like.args.flatMap((from, at): [string, string][] => {
      const to = option.args[at] ?? from;
      return from !== to && (at === 0 || kindOf(from) === kindOf(to)) ? [[from, to]] : [];
    }),
  );
  if (!others.some(({ args }) => args.some((arg) => swaps.has(arg)))) return [others];
  const swapped = (step: Option): Option => ({
    ...step,
    args: step.args.map((arg) => swaps.get(arg) ?? arg),
    room: step.args.slice(1).some((arg) => swaps.has(arg) && like.args.indexOf(arg) > 0)
      ? option.room
      : step.room,
  });
  return [others.map(swapped), others];
}
