import type { Random } from "@explorer/core";
import type { Label } from "../teach/lesson.js";
import { nounOf } from "../text/names.js";
import type { Option } from "../text/options.js";
import { GO, keyOf } from "../text/scene.js";
import { achieves, follow, lengthOf, type Outcome, sequelsOf } from "./plans.js";
import type { Plan } from "./text-progress.js";
import { TUNING } from "./tuning.js";
import { isHurt, type Spot, type Walk } from "./walk.js";

/** A choice's label, and the steps that are left after it. */
export interface Verdict {
  readonly label: Label;
  readonly rest: readonly Option[];
}

const LABELS = ["right", "wasteful", "harmful"] as const;

/** Labels the choices at one point of a game, by taking each and going on with the plan. */
export class Experiments {
  constructor(
    private readonly walk: Walk,
    private readonly aim: Plan,
    /** The same point, reached without any reading or looking around, so that a return to it is cheap. */
    private readonly spot: Spot,
    private readonly rest: readonly Option[],
  ) {}

  /** Right if it shortens the rest of the plan, and harmful if it costs points or the plan no longer wins. */
  async test(option: Option): Promise<Verdict> {
    const { walk, aim, rest } = this;
    const { spot, isDone } = await walk.perform(this.spot, option);
    if (spot !== this.spot && isHurt(spot)) return { label: "harmful", rest };
    if (achieves(spot, aim)) return { label: "right", rest: [] };
    if (!isDone && !spot.memory.sight.isOver) return { label: "wasteful", rest };
    // Doing a thing again may undo it.
    const sequels = [...(option.verb === GO ? [] : sequelsOf(rest, option)), rest, [option, ...rest]];
    for (const sequel of [...sequels, ...this.waysBack(spot, option).map((back) => [back, ...rest])]) {
      const { spot: end, steps } = await this.mended(spot, sequel);
      if (achieves(end, aim))
        return { label: lengthOf(steps) < lengthOf(rest) - 0.01 ? "right" : "wasteful", rest: steps };
    }
    return { label: "harmful", rest };
  }

  /**
   * Tests a sample of some choices, and all those in `sure`. Where the tests of one kind of choice have long agreed,
   * the others get their label without one.
   */
  async label(
    options: readonly Option[],
    sure: readonly Option[],
    random: Random,
  ): Promise<Map<string, Verdict>> {
    const { experience } = this.walk;
    const verdicts = new Map<string, Verdict>();
    const planned = new Set(this.rest.map(keyOf));
    const order = (option: Option): number =>
      Number(sure.includes(option)) * 2 + Number(planned.has(keyOf(option)));
    let tests = 0;
    for (const option of random.shuffle(options).sort((one, other) => order(other) - order(one))) {
      const [key, kind] = [keyOf(option), this.kindOf(option, planned)];
      const [right, wasteful, harmful] = LABELS.map((label) => experience.tally("label", kind, label)) as [
        number,
        number,
        number,
      ];
      const wrong = wasteful + harmful;
      const isAgreed =
        Math.min(right, wrong) <= (TUNING.verbs.never * (right + wrong)) / 2 &&
        (right < wrong || planned.has(key));
      const isDue = !isAgreed || random.next() < (TUNING.experiments.agreed / (1 + right + wrong)) ** 2;
      if (
        key === keyOf(this.rest[0] as Option) &&
        option.verb !== GO &&
        [null, option.room].includes((this.rest[0] as Option).room)
      ) {
        verdicts.set(key, { label: "right", rest: this.rest.slice(1) });
      } else if (sure.includes(option) || (isDue && tests++ < TUNING.experiments.most)) {
        const verdict = await this.test(option);
        experience.count("label", kind, verdict.label);
        verdicts.set(key, verdict);
      } else if (isAgreed && right + wrong >= TUNING.experiments.agreed) {
        const label = right > wrong ? "right" : harmful > wasteful ? "harmful" : "wasteful";
        verdicts.set(key, {
          label,
          rest: label === "right" ? (sequelsOf(this.rest, option)[0] ?? []) : this.rest,
        });
      }
    }
    return verdicts;
  }

  /** The deeds that put a thing back, if it has filled the hands before the plan needs its like. */
  private waysBack({ memory: { scene, room } }: Spot, { verb, args: [thing], source }: Option): Option[] {
    const { knowHow } = this.walk.experience;
    const isLike = this.rest.some(
      (step) => step.verb === verb && nounOf(step.args[0] ?? "") === nounOf(thing ?? ""),
    );
    if (!isLike || source === undefined || scene.held.size < knowHow.capacityFor(verb)) return [];
    return scene.acts.flatMap(({ verb, args }) =>
      args[0] === thing && args[1] === source ? { verb, args, room } : [],
    );
  }

  /** Follows a plan. Where a step of a verb that repeats does harm, the next other step is tried in its place. */
  private async mended(spot: Spot, sequel: readonly Option[]): Promise<Outcome> {
    for (let [steps, tries] = [sequel, 0]; ; tries++) {
      const outcome = await follow(this.walk, spot, steps, this.aim);
      const place = outcome.steps.length - 1;
      const step = steps[place];
      const other = steps.findIndex(
        (one, at) => at > place && step && keyOf(one) !== keyOf(step) && one.verb === step.verb,
      );
      if (
        !isHurt(outcome.spot) ||
        !step ||
        other < 0 ||
        tries === TUNING.experiments.mendings ||
        !this.walk.experience.knowHow.does(step.verb, "repeat")
      )
        return outcome;
      steps = steps.with(place, steps[other] as Option).with(other, step);
    }
  }

  /** Its verb, and whether the plan has it, has its like, or has neither. */
  private kindOf({ verb, args }: Option, planned: ReadonlySet<string>): string {
    const nouns = (some: readonly string[]): string => some.map(nounOf).join();
    const isLike = this.rest.some((step) => step.verb === verb && nouns(step.args) === nouns(args));
    return `${verb} ${planned.has(keyOf({ verb, args })) ? "planned" : isLike ? "like" : "other"}`;
  }
}
