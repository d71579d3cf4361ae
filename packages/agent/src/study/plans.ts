import type { Event } from "../text/memory.js";
import { nounOf } from "../text/names.js";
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

const commandsTo = ({ events }: Spot["memory"]): string[] => events.map(({ command }) => command);

/** The commands that led to a spot, as a plan. */
export function planOf(walk: Walk, { memory }: Spot): Plan {
  const travel = walk.travel({ memory } as Spot);
  const steps = memory.events.map((event, place): Option => {
    const to = memory.events[place + 1]?.room ?? memory.room;
    if (!travel.isMove(event)) return optionOf(event, event.room, travel.knowHow);
    const direction = event.isExit ? (event.args[0] as string) : event.command;
    const isNamed = event.moved || !event.before.exits.some((exit) => exit.direction === direction);
    return isNamed ? { verb: GO, args: [event.moved ? to : direction], room: event.moved ? to : direction } : { verb: GO, args: [direction], room: event.room };
  });
  return { steps, commands: commandsTo(memory), score: memory.sight.score, won: memory.sight.won };
}

export function paidSteps(walk: Walk, spot: Spot): Option[] {
  return planOf(walk, spot).steps.filter((_, place) => (spot.memory.events[place] as Event).reward > 0);
}

/** The steps to a spot, without those that only led back to a scene that had been seen. */
function withoutCircles(walk: Walk, spot: Spot): Option[] {
  const { events } = spot.memory;
  const { steps } = planOf(walk, spot);
  const kept: Option[] = [];
  for (let place = 0; place < events.length; place++) {
    const paid = events.findIndex(({ reward }, at) => at >= place && reward !== 0) >>> 0;
    place = events.findLastIndex(({ before }, at) => at <= paid && before === events[place]?.before);
    kept.push(steps[place] as Option);
  }
  return kept;
}

/**
 * Takes some steps in turn, each in its room. A thing that a step needs in hand is fetched first, and a step that
 * cannot be taken gets another turn at the end. It stops at the first harm.
 */
export async function follow(walk: Walk, start: Spot, steps: readonly Option[], aim?: Plan): Promise<Outcome> {
  const knowHow = walk.experience.hopes;
  const outcome = { spot: start, steps: [] as Option[] };
  const isHeld = (thing: string | undefined): boolean => outcome.spot.memory.scene.held.has(thing ?? "");
  const isOver = (): boolean =>
    outcome.spot.memory.sight.isOver || (outcome.spot !== start && isHurt(outcome.spot)) || (aim !== undefined && achieves(outcome.spot, aim));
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
    const isTaking = (verb: string): boolean => knowHow.does(verb, "take") && verb === (planned?.verb ?? verb);
    const step = optionsOf(walk.travel(outcome.spot), isTaking).find(({ verb, args }) => args[0] === thing && isTaking(verb)) ?? planned;
    return step !== undefined && outcome.spot.memory.scene.held.size < knowHow.capacityFor(step.verb) && perform(step);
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

/** Leaves out whatever a plan's result does not need: whole verbs, whole things, single steps and pairs of them. */
export async function trim(walk: Walk, end: Spot, report: (shorter: Plan, end: Spot) => void): Promise<void> {
  const root = await walk.start();
  const plan = planOf(walk, end);
  const paid = new Set(paidSteps(walk, end).map(keyOf));
  let steps = plan.steps;
  const isKept = async (fewer: Option[], isLooser = false): Promise<boolean> => {
    if (fewer.length === steps.length && !isLooser) return false;
    const outcome = await follow(walk, root, fewer, plan);
    if (!achieves(outcome.spot, plan) || lengthOf(outcome.steps) > lengthOf(steps) - (isLooser ? -0.01 : 0.01)) return false;
    steps = outcome.steps;
    report({ ...plan, steps, commands: commandsTo(outcome.spot.memory) }, outcome.spot);
    return true;
  };
  const { experience } = walk;
  const isUseful = ({ verb }: Option): boolean => verb !== GO && verb !== OPEN && experience.of(verb).plans > 0;
  const direct = withoutCircles(walk, end);
  const tries = [paidSteps(walk, end), direct.filter(isUseful), steps.filter(isUseful), direct, steps];
  while (!(await isKept(tries.shift() as Option[], true))) if (tries.length === 0) return;
  /** A step that has paid is needed, and so is taking what a later step needs in hand. */
  const isNeeded = (step: Option, place: number): boolean =>
    (paid.has(keyOf(step)) && steps.filter((one) => keyOf(one) === keyOf(step)).length === 1) ||
    (experience.knowHow.does(step.verb, "take") &&
      steps.slice(place).some(({ verb, args }) => experience.knowHow.heldBy(verb).some((at) => args[at] === step.args[0])));
  const without = async (isDropped: (step: Option) => boolean): Promise<boolean> =>
    !steps.some((step) => isDropped(step) && paid.has(keyOf(step))) && isKept(steps.filter((step) => !isDropped(step)));
  for (const verb of new Set(steps.map((step) => step.verb))) await without((step) => step.verb === verb);
  for (const thing of new Set(steps.flatMap(({ args }) => args.slice(0, 1)))) await without(({ args }) => args.includes(thing));
  for (let length = Number.POSITIVE_INFINITY; steps.length < length; ) {
    length = steps.length;
    for (let place = steps.length - 1; place >= 0; place = Math.min(place, steps.length) - 1) {
      const step = steps[place] as Option;
      if (isNeeded(step, place) || (await isKept(steps.toSpliced(place, 1)))) continue;
      // A step may be there only to undo another.
      const undoers = [...steps.keys()].filter((other) => other > place && mayUndo(steps[other] as Option, step, walk)).slice(0, 3);
      for (const other of undoers) if (await isKept(steps.toSpliced(other, 1).toSpliced(place, 1))) break;
    }
  }
  if (walk.chart.rooms.size === 1) return;
  // A step on nothing but things in hand may need no particular room.
  const loose: number[] = [];
  for (const [place, step] of steps.entries()) {
    const isBound = step.verb === GO || [...walk.chart.rooms.values()].some(({ scene }) => step.args.some((arg) => scene.things.has(arg) && !scene.held.has(arg) && !isCarried(walk, steps, place, arg)));
    if (!isBound) loose.push(place);
  }
  const loosened = (places: readonly number[]): Option[] => steps.map((step, place) => (places.includes(place) ? { ...step, room: null } : step));
  if (loose.length > 0 && !(await isKept(loosened(loose), true)) && loose.length > 1) for (const place of loose) await isKept(loosened([place]), true);
}

const isCarried = ({ experience }: Walk, steps: readonly Option[], place: number, thing: string): boolean =>
  steps.slice(0, place).some(({ verb, args }) => args[0] === thing && experience.knowHow.does(verb, "take"));

function mayUndo(later: Option, step: Option, { experience }: Walk): boolean {
  if (experience.knowHow.does(step.verb, "take")) return false;
  return later.args[0] === step.args[0] || (later.verb === step.verb && experience.of(step.verb).paid < experience.of(step.verb).tries / 4 && step.args.length < 2);
}

/** The rest of a plan as it might go on after another choice: without that step, or with its things in the place of a like step's. */
export function sequelsOf(rest: readonly Option[], option: Option): Option[][] {
  const own = rest.findIndex((step) => keyOf(step) === keyOf(option));
  if (own >= 0) return [rest.toSpliced(own, 1)];
  const likeness = ({ verb, args }: Option): number =>
    verb === option.verb ? 1 + args.filter((arg, at) => nounOf(arg) === nounOf(option.args[at] ?? "")).length : 0;
  const place = rest.reduce((best, step, at) => (likeness(step) > (rest[best] ? likeness(rest[best]) : 0) ? at : best), -1);
  const [from, to] = [rest[place]?.args[0], option.args[0]];
  if (place < 0) return [];
  const others = rest.toSpliced(place, 1);
  if (from === to || !others.some(({ args }) => args.includes(from as string))) return [others];
  const swap = (arg: string): string => (arg === from ? (to as string) : arg);
  return [others.map((step) => ({ ...step, args: step.args.map(swap) })), others];
}
