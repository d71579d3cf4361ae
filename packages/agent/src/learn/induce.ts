import { formatAtom, holds, ruleFor } from "@explorer/core";
import type { Feature } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { X } from "../vocabulary.js";
import type { Sighting } from "./cases.js";
import { type Learners, proposeRules } from "./propose.js";
import { type Candidate, sum } from "./rules.js";
import { NOTHING, type Selection, type Standard, selectRules } from "./select.js";
import type { Goal, GoalTask, Label, TaskBuilder } from "./tasks.js";

/** How one goal is learned. */
export interface Demands extends Standard {
  /** What may be tested at first, and what may be once that has fallen short. */
  plain(feature: Feature): boolean;
  wider?(feature: Feature, missed: number): boolean;
  /** Whether the goal may then be split on a word. */
  readonly splits?: boolean;
}

/** The most splits of a goal that are tried. */
const MOST_GUARDS = 8;

export const weightOf = (labels: readonly Label[]): number =>
  sum(labels.map(({ positive, weight }) => (positive ? weight : 0)));

/** Learns the rules of one goal, with more to test each time that they fall short. */
export class Inducer {
  readonly warnings: string[] = [];

  constructor(
    readonly builder: TaskBuilder,
    readonly learners: Learners,
  ) {}

  private readonly testsNames = (candidate: Candidate): boolean =>
    this.builder.testedBy(candidate).some(({ stage }) => stage === "name");

  async learn(goal: Goal, demands: Demands): Promise<Selection> {
    const total = weightOf(goal.labels);
    const unexplained = weightOf(goal.labels.filter(({ isExplained }) => !isExplained));
    if (unexplained < Math.max(1, total * TUNING.leastShare, demands.support ?? 0))
      return { ...NOTHING, missed: 0, errors: 0, cost: 0 };
    const rows = new Map<Sighting, readonly Feature[]>(
      goal.labels.map(({ source }) => [source, goal.featuresOf(source)]),
    );
    const limited = (isOffered: (feature: Feature) => boolean, lifts = false): Goal => {
      const known: boolean[] = [];
      const passes = (feature: Feature): boolean => {
        known[feature.id] ??= isOffered(feature);
        return known[feature.id] === true;
      };
      return { ...goal, lifts, featuresOf: (source) => rows.get(source)?.filter(passes) ?? [] };
    };
    const learners = demands.isShort ? { ...this.learners, exceptions: undefined } : this.learners;
    /** What the back end has proposed so far. Later attempts choose among all of it. */
    const proposed: Candidate[] = [];
    const choose = (built: GoalTask): Selection =>
      selectRules(built, proposed, total, demands, this.testsNames);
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
    if (best.errors > TUNING.leastShare / 3) [best, isOffered] = [await attempt(limited(plain)), plain];
    if (wider && best.errors > TUNING.tolerance / 2) {
      const { missed } = best;
      const whole = limited((feature) => plain(feature) || wider(feature, missed));
      let second = await attempt(whole);
      if (second.errors > TUNING.leastShare && demands.splits) {
        proposed.push(
          ...(await this.proposeBySplitting(
            whole,
            second.rules.filter((one) => isReliable(one) && one.helpers.length === 0),
          )),
        );
        second = choose(build(whole));
      }
      // A rule that tests the objective or the history holds in fewer games, so it must be clearly better.
      if (second.cost < best.cost * 0.75)
        [best, isOffered] = [second, (feature) => plain(feature) || wider(feature, missed)];
    }
    proposed.length = 0;
    const isLiftable = best.rules.some((rule) =>
      this.builder.testedBy(rule).some(({ stage, atom }) => stage === "name" && atom.args[0] === X),
    );
    if (!isLiftable || !this.learners.generalizer) return best;
    const lifted = await attempt(limited(isOffered, true));
    return lifted.cost <= best.cost ? lifted : best;
  }

  /**
   * A greedy learner cannot see two conditions that only count together, such as "above" and "heavier". So a goal is
   * split on a word, as the paper fixes a second argument, and the back end learns each part.
   */
  private async proposeBySplitting(goal: Goal, sure: readonly Candidate[]): Promise<Candidate[]> {
    const total = weightOf(goal.labels);
    const all: Row[] = goal.labels.map((label) => ({ label, features: goal.featuresOf(label.source) }));
    let open = all;
    const settle = (candidates: readonly Candidate[]): void => {
      const tests = candidates.map((candidate) => this.builder.matcher(candidate));
      open = open.filter(({ label, features }) => !label.positive || !tests.some((fires) => fires(features)));
    };
    settle(sure);
    const binders = goal.domain.map(formatAtom);
    const tried = new Set<Feature>();
    const candidates: Candidate[] = [];
    while (tried.size < MOST_GUARDS) {
      const guard = bestGuard(open, tried, Math.max(total * TUNING.leastShare, TUNING.tried * 2));
      if (!guard) break;
      tried.add(guard);
      const labels = all.flatMap(({ label, features }) => (features.includes(guard) ? [label] : []));
      const built = this.builder.build({ ...goal, labels });
      const proposed = await proposeRules(built, this.learners, false, []);
      const found = selectRules(
        built,
        proposed,
        weightOf(labels),
        { least: TUNING.sure },
        this.testsNames,
      ).rules.map(({ rule, helpers, confidence }) => {
        const body = rule.body.filter(
          (literal) => literal.kind !== "atom" || !binders.includes(formatAtom(literal.atom)),
        );
        return {
          rule: ruleFor(built.task, [...body, holds(this.builder.atomOf(guard))]),
          helpers,
          confidence,
        };
      });
      candidates.push(...found);
      settle(found.filter(isReliable));
    }
    return candidates;
  }
}

const isReliable = ({ confidence }: { confidence: number }): boolean => confidence > 1 - 2 * TUNING.tolerance;

interface Row {
  readonly label: Label;
  readonly features: readonly Feature[];
}

function tally(rows: readonly Row[]): Map<Feature, number> {
  const weights = new Map<Feature, number>();
  for (const { label, features } of rows)
    if (label.positive) for (const one of features) weights.set(one, (weights.get(one) ?? 0) + label.weight);
  return weights;
}

/** The word that, with one more condition, sets apart the most positives. */
function bestGuard(all: readonly Row[], tried: ReadonlySet<Feature>, least: number): Feature | undefined {
  const weights = tally(all);
  const total = weightOf(all.map(({ label }) => label));
  // What all the positives have rules out most negatives, and would hide the worth of a pair.
  const common = [...weights].flatMap(([feature, weight]) =>
    weight >= total * (1 - TUNING.leastShare) ? [feature] : [],
  );
  const rows = all.filter(({ features }) => common.every((feature) => features.includes(feature)));
  const words = [...weights].filter(
    ([one, weight]) =>
      (one.isWord || one.stage === "late") &&
      weight >= Math.max(least, total * TUNING.tolerance) &&
      !tried.has(one),
  );
  const size = rows.reduce(
    (most, { features }) => features.reduce((top, { id }) => Math.max(top, id + 1), most),
    0,
  );
  let best: { guard?: Feature; merit: number } = { merit: least - 1 };
  for (const [guard, weight] of words.sort(
    ([one, first], [other, second]) =>
      second - first || one.rank - other.rank || other.key.length - one.key.length,
  )) {
    if (weight <= best.merit) break;
    const part = rows.filter(({ features }) => features.includes(guard));
    const merits = new Float64Array(size);
    for (const { label, features } of part)
      for (const { id } of features)
        merits[id] = (merits[id] ?? 0) + label.weight * (label.positive ? 1 : -TUNING.error);
    const merit = merits.reduce((most, one) => Math.max(most, one), 0);
    if (merit > best.merit && part.length < all.length) best = { guard, merit };
  }
  return best.guard;
}
