import { countCovered, coverageOf, type LearningTask, ruleFor } from "@explorer/core";
import { type Candidate, withoutUndefined } from "./candidates.js";
import { type Covering, doubtOf, type ScoredRule, sum } from "./confidence.js";
import type { Goal } from "./goals.js";

/** A rule for acting must be right this often. */
const LEAST_CONFIDENCE = 0.2;
/** A rule must explain this share of the goal's successes, and a condition must be worth this share of its rule's. */
const LEAST_SHARE = 0.03;
/** What a condition costs, in errors, when two sets of rules are compared. */
const CONDITION_COST = 2;

/** Removes, one by one, the conditions and exceptions that fit only a few stray examples. */
function simplify(task: LearningTask, candidate: Covering): Covering {
  const { rule, helpers } = candidate;
  const before = countCovered(task, candidate.coverage);
  const simpler: Candidate[] = [
    ...helpers.map((helper) => ({ rule, helpers: helpers.filter((other) => other !== helper) })),
    ...rule.body.map((literal) => ({
      rule: ruleFor(
        task,
        rule.body.filter((other) => other !== literal),
      ),
      helpers,
    })),
  ].filter((one) => one.helpers.length < helpers.length || one.rule.body.length < rule.body.length);
  for (const option of simpler.toReversed().map((one) => withoutUndefined(one, helpers))) {
    const coverage = coverageOf(task, option.rule, option.helpers);
    const after = countCovered(task, coverage);
    const loss = after.negatives - before.negatives - (after.positives - before.positives);
    if (loss < before.positives * LEAST_SHARE) return simplify(task, { ...candidate, ...option, coverage });
  }
  return candidate;
}

/**
 * A decision list for doing or avoiding something: each rule is judged on the examples that no better rule covers.
 * `cost` is its errors and conditions for each positive example.
 */
export function selectActing(
  goal: Goal,
  task: LearningTask,
  proposed: readonly Covering[],
): { rules: ScoredRule[]; cost: number } {
  const candidates = proposed.map((candidate) => simplify(task, candidate));
  let open = new Uint8Array(task.examples.length).fill(1);
  const total = countCovered(task, open).positives;
  const rules: ScoredRule[] = [];
  for (;;) {
    const scored = candidates.map((candidate) => {
      const { positives, negatives } = countCovered(
        task,
        candidate.coverage.map((bit, place) => bit & (open[place] ?? 0)),
      );
      const confidence = positives / (positives + negatives + doubtOf(candidate));
      // Of two rules that are about as good, the one with more behind it comes first.
      return {
        ...candidate,
        positives,
        negatives,
        confidence,
        merit: confidence - 1 / Math.sqrt(positives + 1) - candidate.helpers.length / 1000,
      };
    });
    const [best] = scored
      .filter(
        ({ confidence, positives }) => confidence >= LEAST_CONFIDENCE && positives >= total * LEAST_SHARE,
      )
      .sort((one, other) => other.merit - one.merit);
    if (!best) break;
    const { rule, helpers, positives, negatives, distance, confidence, coverage } = best;
    rules.push({ goal, rule, helpers, positives, negatives, distance, confidence });
    open = open.map((bit, place) => (coverage[place] ? 0 : bit));
  }
  const flaws = rules.map(
    ({ rule, helpers, negatives }) => negatives + CONDITION_COST * (rule.body.length + helpers.length),
  );
  return { rules, cost: (sum(flaws) + countCovered(task, open).positives) / total };
}
