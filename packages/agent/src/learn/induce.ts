import { holds, type Rule, ruleFor } from "@explorer/core";
import type { Feature } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { X } from "../vocabulary.js";
import { type Learners, proposeRules } from "./propose.js";
import { type Candidate, sum } from "./rules.js";
import { NOTHING, type Selection, type Standard, selectRules } from "./select.js";
import type { Goal, GoalTask, Label, TaskBuilder } from "./tasks.js";

/** How one goal is learned. */
export interface Demands extends Standard {
  /** What may be tested at first, and what may be once that has fallen short. */
  plain(feature: Feature): boolean;
  wider?(feature: Feature, missed: number): boolean;
}

/** The most splits of a goal that are tried. */
const MOST_GUARDS = 6;

export const weightOf = (labels: readonly Label[]): number =>
  sum(labels.map(({ positive, weight }) => (positive ? weight : 0)));

/** Learns the rules of one goal, with more to test each time that they fall short. */
export class Inducer {
  readonly warnings: string[] = [];

  constructor(
    readonly builder: TaskBuilder,
    readonly learners: Learners,
  ) {}

  async learn(goal: Goal, demands: Demands): Promise<Selection> {
    const total = weightOf(goal.labels);
    const unexplained = weightOf(goal.labels.filter(({ isExplained }) => !isExplained));
    if (unexplained < Math.max(1, total * TUNING.leastShare, demands.support ?? 0))
      return { ...NOTHING, missed: 0, cost: 0 };
    const limited = (isOffered: (feature: Feature) => boolean, lifts = false): Goal => ({
      ...goal,
      lifts,
      featuresOf: (source) => goal.featuresOf(source).filter(isOffered),
    });
    const learners = demands.isShort ? { ...this.learners, exceptions: undefined } : this.learners;
    /** What the back end has proposed so far. Later attempts choose among all of it. */
    const proposed: Candidate[] = [];
    const choose = (built: GoalTask): Selection => selectRules(built, proposed, total, demands);
    const build = (one: Goal): GoalTask =>
      this.builder.build(
        one,
        proposed.flatMap((candidate) => this.builder.testedBy(candidate)),
      );
    const attempt = async (one: Goal): Promise<Selection> => {
      const built = build(one);
      proposed.push(...(await proposeRules(built, learners, false, this.warnings)));
      const selection = choose(built);
      proposed.splice(0, proposed.length, ...selection.rules.map(({ rule, helpers }) => ({ rule, helpers })));
      return selection;
    };
    // Relations come before words, of which there are enough to fit anything.
    let isOffered = (feature: Feature): boolean => demands.plain(feature) && !feature.isWord;
    let best = await attempt(limited(isOffered));
    const { plain, wider } = demands;
    if (best.cost > TUNING.tolerance) [best, isOffered] = [await attempt(limited(plain)), plain];
    if (wider && best.cost > TUNING.tolerance) {
      const { missed } = best;
      const whole = limited((feature) => plain(feature) || wider(feature, missed));
      let second = await attempt(whole);
      if (second.cost > TUNING.tolerance && !demands.isShort) {
        proposed.push(...(await this.proposeBySplitting(whole)));
        second = choose(build(whole));
      }
      // A rule that tests the objective or the history holds in fewer games, so it must be clearly better.
      if (second.cost < best.cost * 0.75)
        [best, isOffered] = [second, (feature) => plain(feature) || wider(feature, missed)];
    }
    proposed.length = 0;
    const testsNames = best.rules.some((rule) =>
      this.builder.testedBy(rule).some(({ stage, atom }) => stage === "name" && atom.args[0] === X),
    );
    if (!testsNames || !this.learners.generalizer) return best;
    const lifted = await attempt(limited(isOffered, true));
    return lifted.cost <= best.cost ? lifted : best;
  }

  /**
   * A greedy learner cannot see two conditions that only count together, such as "above" and "heavier". So a goal is
   * split on a word, as the paper fixes a second argument, and the back end learns each part.
   */
  private async proposeBySplitting(goal: Goal): Promise<Candidate[]> {
    const rows = goal.labels.map((label) => ({ label, features: goal.featuresOf(label.source) }));
    const total = weightOf(goal.labels);
    const tally = (some: typeof rows, positive: boolean): Map<Feature, number> => {
      const weights = new Map<Feature, number>();
      for (const { label, features } of some)
        if (label.positive === positive)
          for (const one of features) weights.set(one, (weights.get(one) ?? 0) + label.weight);
      return weights;
    };
    const frequent = [...tally(rows, true)].filter(
      ([{ stage }, weight]) =>
        stage !== "hint" && weight >= total * TUNING.tolerance && weight <= total * (1 - TUNING.tolerance),
    );
    const splits = new Map<number, { guard: Feature; merit: number; part: typeof rows }>();
    for (const [guard] of frequent.sort(
      ([one], [other]) => one.rank - other.rank || other.key.length - one.key.length,
    )) {
      const part = rows.filter(({ features }) => features.includes(guard));
      const against = tally(part, false);
      const merit = Math.max(
        ...Array.from(tally(part, true), ([one, weight]) => weight - (against.get(one) ?? 0)),
      );
      const key = sum(part.map(({ label }) => label.weight)) * 7919 + part.length;
      if (merit >= total * TUNING.tolerance && !splits.has(key)) splits.set(key, { guard, merit, part });
    }
    const candidates: Candidate[] = [];
    for (const { guard, part } of [...splits.values()]
      .sort((one, other) => other.merit - one.merit)
      .slice(0, MOST_GUARDS)) {
      const built = this.builder.build({ ...goal, labels: part.map(({ label }) => label) });
      const isBinder = (literal: Rule["body"][number]): boolean =>
        literal.kind === "atom" && goal.domain.some(({ predicate }) => predicate === literal.atom.predicate);
      const proposed = await proposeRules(built, this.learners, false, []);
      for (const { rule, helpers } of selectRules(built, proposed, total, { least: TUNING.sure }).rules) {
        const body = [
          ...rule.body.filter((literal) => !isBinder(literal)),
          holds(this.builder.atomOf(guard)),
        ];
        candidates.push({ rule: ruleFor(built.task, body), helpers });
      }
    }
    return candidates;
  }
}
