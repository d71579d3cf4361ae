import type { Option } from "../text/options.js";
import { GO, keyOf, OPEN } from "../text/scene.js";
import { achieves, commandsTo, follow, lengthOf, type Outcome, paidSteps, planOf } from "./plans.js";
import type { Plan } from "./text-progress.js";
import type { Spot, Walk } from "./walk.js";

/** How many later steps are tried as the one that undoes a step. */
const UNDOERS = 3;

/** Leaves out whatever the result at a spot does not need: whole verbs, whole things, single steps and pairs of them. */
export async function trim(walk: Walk, end: Spot): Promise<{ plan: Plan; end: Spot } | undefined> {
  const trimmer = new Trimmer(walk, end, await walk.start());
  if (!(await trimmer.begin())) return undefined;
  await trimmer.shorten();
  if (walk.chart.rooms.size > 1) await trimmer.loosen();
  const { spot, steps } = trimmer.best;
  return { plan: { ...trimmer.aim, steps, commands: commandsTo(spot.memory) }, end: spot };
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

class Trimmer {
  readonly aim: Plan;
  best: Outcome;
  private readonly paid: readonly Option[];

  constructor(
    private readonly walk: Walk,
    end: Spot,
    private readonly root: Spot,
  ) {
    [this.aim, this.paid] = [planOf(walk, end), paidSteps(walk, end)];
    this.best = { spot: end, steps: this.aim.steps };
  }

  private get steps(): Option[] {
    return this.best.steps;
  }

  /** Takes the first that works of some quick guesses at a plan, the shortest first. */
  async begin(): Promise<boolean> {
    const { walk, steps } = this;
    const isUseful = ({ verb }: Option): boolean =>
      verb !== GO && verb !== OPEN && walk.experience.of(verb).plans > 0;
    const direct = withoutCircles(walk, this.best.spot);
    for (const guess of [this.paid, direct.filter(isUseful), steps.filter(isUseful), direct, steps])
      if (await this.adopts(guess, true)) return true;
    return false;
  }

  async shorten(): Promise<void> {
    for (const verb of new Set(this.steps.map((step) => step.verb)))
      await this.drop((step) => step.verb === verb);
    for (const thing of new Set(this.steps.flatMap(({ args }) => args.slice(0, 1))))
      await this.drop(({ args }) => args.includes(thing));
    for (let length = Number.POSITIVE_INFINITY; this.steps.length < length; ) {
      length = this.steps.length;
      for (let place = length - 1; place >= 0; place = Math.min(place, this.steps.length) - 1) {
        const { steps } = this;
        if (this.isNeeded(place) || (await this.adopts(steps.toSpliced(place, 1)))) continue;
        const undoers = [...steps.keys()].filter((other) => other > place && this.mayUndo(other, place));
        for (const other of undoers.slice(0, UNDOERS))
          if (await this.adopts(steps.toSpliced(other, 1).toSpliced(place, 1))) break;
      }
    }
  }

  /** A step on nothing but things in hand may need no particular room. */
  async loosen(): Promise<void> {
    const { events } = this.best.spot.memory;
    const isInHand = (step: Option): boolean =>
      events.some(
        (event) => keyOf(event) === keyOf(step) && step.args.every((arg) => event.before.held.has(arg)),
      );
    const loose = this.steps.flatMap((step, place) => (step.verb !== GO && isInHand(step) ? place : []));
    const loosens = (places: readonly number[]): Promise<boolean> =>
      this.adopts(
        this.steps.map((step, place) =>
          places.includes(place) ? { ...step, room: null, home: step.room ?? step.home } : step,
        ),
        true,
      );
    if (loose.length > 0 && !(await loosens(loose)) && loose.length > 1)
      for (const place of loose) await loosens([place]);
  }

  /** Follows other steps, and keeps them if they achieve the aim in fewer, or with `orEqual` in as many. */
  private async adopts(steps: readonly Option[], orEqual = false): Promise<boolean> {
    if (steps.length === this.steps.length && !orEqual) return false;
    const outcome = await follow(this.walk, this.root, steps, this.aim);
    const saved = lengthOf(this.steps) - lengthOf(outcome.steps);
    if (!achieves(outcome.spot, this.aim) || saved < (orEqual ? -0.01 : 0.01)) return false;
    this.best = outcome;
    return true;
  }

  private hasPaid(step: Option): boolean {
    return this.paid.some((one) => keyOf(one) === keyOf(step));
  }

  private async drop(isDropped: (step: Option) => boolean): Promise<void> {
    if (!this.steps.some((step) => isDropped(step) && this.hasPaid(step)))
      await this.adopts(this.steps.filter((step) => !isDropped(step)));
  }

  /** A step that has paid is needed, and so is taking what a later step needs in hand. */
  private isNeeded(place: number): boolean {
    const [{ steps }, { knowHow }] = [this, this.walk.experience];
    const step = steps[place] as Option;
    if (this.hasPaid(step) && steps.filter((one) => keyOf(one) === keyOf(step)).length === 1) return true;
    const isUsed = ({ verb, args }: Option): boolean =>
      knowHow.heldBy(verb).some((at) => args[at] === step.args[0]);
    return knowHow.does(step.verb, "take") && steps.slice(place).some(isUsed);
  }

  /** Whether a later step is about the same thing, or is of the same verb and that one seldom pays. */
  private mayUndo(other: number, place: number): boolean {
    const [later, step] = [this.steps[other], this.steps[place]] as [Option, Option];
    const { paid, tries } = this.walk.experience.of(step.verb);
    if (this.walk.experience.knowHow.does(step.verb, "take")) return false;
    return (
      later.args[0] === step.args[0] || (later.verb === step.verb && paid < tries / 4 && step.args.length < 2)
    );
  }
}
