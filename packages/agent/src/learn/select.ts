import { type Coverage, countCovered, formatAtom, holds, type LearningTask, ruleFor } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { TUNING } from "../tuning.js";
import {
  assertedBy,
  type Candidate,
  covered,
  doubtOf,
  liftingDistance,
  type ScoredRule,
  sum,
  withoutUndefined,
} from "./rules.js";
import type { GoalTask } from "./tasks.js";

/** Some rules for one goal, and how far they fall short. Both figures are for each positive example. */
export interface Selection {
  readonly rules: readonly ScoredRule[];
  /** The positives that no rule covers. */
  readonly missed: number;
  /** Those and the negatives that are covered. */
  readonly errors: number;
  /** Those and a charge for each condition. */
  readonly cost: number;
}

/** What a rule must be to be kept. */
export interface Standard {
  /** The least confidence, and the least weight of positives. */
  readonly least: number;
  readonly support?: number;
  /** Allows only two conditions and no exception, where a longer rule could fit any habit. */
  readonly isShort?: boolean;
  isAllowed?(candidate: Candidate): boolean;
}

export const NOTHING: Selection = { rules: [], missed: 1, errors: 1, cost: 1 };

const conditionsOf = (task: LearningTask, { rule, helpers }: Candidate): number =>
  sum(
    [rule, ...helpers].map(
      ({ body }) =>
        body.filter(
          (literal) =>
            literal.kind !== "atom" ||
            !task.domain.some((binder) => formatAtom(binder) === formatAtom(literal.atom)),
        ).length,
    ),
  );

/** The candidate with one condition or one cause of an exception left out, in every way. */
function simplerThan(task: LearningTask, { rule, helpers }: Candidate): Candidate[] {
  const without = <T>(items: readonly T[], item: T): T[] => items.filter((other) => other !== item);
  return [
    ...helpers.map((helper) => ({ rule, helpers: without(helpers, helper) })),
    ...helpers.flatMap((helper) =>
      helper.body.map((literal) => ({
        rule,
        helpers: helpers.map((one) =>
          one === helper ? ruleFor(task, without(one.body, literal), one.head) : one,
        ),
      })),
    ),
    ...rule.body.map((literal) => ({ rule: ruleFor(task, without(rule.body, literal)), helpers })),
  ]
    .map((one) => withoutUndefined(one, helpers))
    .filter((one) => conditionsOf(task, one) < conditionsOf(task, { rule, helpers }));
}

/** Removes, one by one, the conditions and exceptions that fit only a few stray examples. */
function simplify(task: LearningTask, candidate: Candidate, known: Map<string, Coverage>): Candidate {
  const merit = (one: Candidate): { merit: number; positives: number } => {
    const key = [one.rule, ...one.helpers].map(formatRule).join();
    const coverage = known.get(key) ?? covered(task, one);
    known.set(key, coverage);
    const { positives, negatives } = countCovered(task, coverage);
    return { merit: positives - TUNING.error * negatives, positives };
  };
  const before = merit(candidate);
  let best = { option: candidate, loss: before.positives * TUNING.leastShare };
  for (const option of simplerThan(task, candidate).toReversed()) {
    const loss = before.merit - merit(option).merit;
    if (loss < best.loss) best = { option, loss };
  }
  return best.option === candidate ? candidate : simplify(task, best.option, known);
}

/** The conditions of a rule, each as a rule of its own. A greedy search often adds an accident to a good first condition. */
export function partsOf(task: LearningTask, { rule, helpers }: Candidate): Candidate[] {
  const binders = task.domain.map(formatAtom);
  const conditions = assertedBy(rule).filter(
    (one) =>
      !binders.includes(formatAtom(one)) && !helpers.some(({ head }) => head.predicate === one.predicate),
  );
  return conditions.map((one) => ({ rule: ruleFor(task, [holds(one)]), helpers: [] }));
}

/** A decision list: each rule is judged on the examples that no better rule covers. `total` weighs all the goal's positives. */
export function selectRules(
  { task, lifted, sources, unexplained }: GoalTask,
  proposed: readonly Candidate[],
  total: number,
  { least, support = 0, isShort = false, isAllowed = () => true }: Standard,
  testsNames: (candidate: Candidate) => boolean,
): Selection {
  const known = new Map<string, Coverage>();
  const simplified = proposed.map((one) => simplify(lifted, one, known));
  const parts = simplified.flatMap((one) => [
    ...partsOf(task, one),
    ...(isShort && conditionsOf(task, one) === 3 ? simplerThan(task, one) : []),
  ]);
  const distinct = new Map(
    [...simplified, ...parts]
      .filter(isAllowed)
      .map((one) => [[one.rule, ...one.helpers].map(formatRule).join(), one]),
  );
  const candidates = [...distinct].map(([key, candidate]) => {
    const coverage = known.get(key) ?? covered(lifted, candidate);
    return {
      candidate,
      coverage,
      distance: liftingDistance(task, candidate, coverage),
      size: conditionsOf(task, candidate),
    };
  });
  let open = new Uint8Array(task.examples.length).fill(1);
  const wanted = (some: Coverage): number =>
    sum(unexplained.filter((_, place) => some[place] && task.examples[place]?.positive));
  const rules: ScoredRule[] = [];
  const charge = TUNING.tried + total * TUNING.leastShare;
  let [flaws, conditions] = [0, 0];
  for (;;) {
    const scored = candidates.map((one) => {
      const fresh = one.coverage.map((bit, place) => bit & (open[place] ?? 0));
      const { positives, negatives } = countCovered(task, fresh);
      const confidence = positives / (positives + negatives + TUNING.tried * doubtOf(one.distance));
      const gained = wanted(fresh);
      const merit = gained * (1 - (TUNING.error * negatives) / Math.max(1, positives)) - one.size * charge;
      return { ...one, fresh, gained, negatives, confidence, merit };
    });
    const [best] = scored
      .filter(
        ({ confidence, gained, size, candidate }) =>
          confidence >= least &&
          gained >= Math.max(support, Math.max(1, size) * total * TUNING.leastShare) &&
          (!isShort || size <= 2) &&
          (confidence > 1 - (isShort ? 1 : 3) * TUNING.tolerance || !testsNames(candidate)),
      )
      .sort((one, other) => other.merit - one.merit);
    if (!best) break;
    const { candidate, fresh, distance, confidence, size } = best;
    const count = (positive: boolean): number =>
      sum(
        task.examples.flatMap((example, place) =>
          fresh[place] && example.positive === positive ? (sources[place] ?? []).map((one) => one.count) : [],
        ),
      );
    rules.push({ ...candidate, positives: count(true), negatives: count(false), distance, confidence });
    flaws += (best.negatives * best.gained) / countCovered(task, fresh).positives;
    conditions += size;
    open = open.map((bit, place) => (fresh[place] ? 0 : bit));
  }
  const errors = (flaws + wanted(open)) / total;
  return { rules, missed: wanted(open) / total, errors, cost: errors + (conditions * charge) / 2 / total };
}
