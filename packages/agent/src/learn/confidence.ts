import { type Coverage, coverageOf, formatAtom, type LearningTask, type Rule } from "@explorer/core";
import type { Candidate } from "./candidates.js";
import type { Goal } from "./goals.js";

/** A candidate with the examples that it covers. */
export interface Covering extends Candidate {
  readonly coverage: Coverage;
  /** How far it was lifted: the mean distance from its positives to the farthest hypernym that it tests. */
  readonly distance: number;
}

/** A rule with its record on the examples, and the confidence that follows from it. */
export interface ScoredRule extends Candidate {
  readonly goal: Goal;
  readonly positives: number;
  readonly negatives: number;
  readonly distance: number;
  readonly confidence: number;
}

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

function liftingDistance(
  task: LearningTask,
  keys: readonly string[],
  rule: Rule,
  coverage: Coverage,
): number {
  const tested = new Set(
    rule.body.flatMap((literal) =>
      literal.kind === "atom" && !literal.negated ? [formatAtom(literal.atom)] : [],
    ),
  );
  const distances = task.examples.flatMap(({ positive, holds, hypernyms = [] }, place) => {
    if (!positive || !coverage[place]) return [];
    const used = hypernyms.filter(
      ({ predicate }) => tested.has(keys[predicate] ?? "") && !holds.includes(predicate),
    );
    return [Math.max(0, ...used.map(({ distance }) => distance))];
  });
  return sum(distances) / Math.max(1, distances.length);
}

/** `lifted` is `task` with all its hypernyms: a rule fires on every thing of its kind, however far below. */
export function measure(
  task: LearningTask,
  lifted: LearningTask,
  candidates: readonly Candidate[],
): Covering[] {
  const keys = task.predicates.map(formatAtom);
  return candidates.map((candidate) => {
    const coverage = coverageOf(lifted, candidate.rule, candidate.helpers);
    return { ...candidate, coverage, distance: liftingDistance(task, keys, candidate.rule, coverage) };
  });
}

/** For each name covered, the share of its examples that are positive. Meeting one thing often says little about others. */
export function sharesByName(
  task: LearningTask,
  names: readonly string[],
  coverage: Coverage,
): Map<string, number> {
  const tallies = new Map<string, { positive: number; all: number }>();
  task.examples.forEach(({ positive, weight = 1 }, place) => {
    if (!coverage[place]) return;
    const tally = tallies.get(names[place] ?? "") ?? { positive: 0, all: 0 };
    tallies.set(names[place] ?? "", {
      positive: tally.positive + (positive ? weight : 0),
      all: tally.all + weight,
    });
  });
  return new Map([...tallies].map(([name, { positive, all }]) => [name, positive / all]));
}

/** The m-estimate (hits + m * prior) / (cases + m), for cases that each hit to the given share. */
export function confidenceOf(shares: readonly number[], prior: number, m: number): number {
  return (sum(shares) + m * prior) / (shares.length + m);
}

/** How many unseen failures are held against a rule: the further it was lifted, the more. */
export function doubtOf({ distance }: Pick<Covering, "distance">): number {
  return 0.5 + 0.3 * distance;
}
