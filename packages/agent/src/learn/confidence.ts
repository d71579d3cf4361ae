import { type Coverage, countCovered, formatAtom, type LearningTask, type Rule } from "@explorer/core";
import { T } from "../tune.js";

/** A rule's record on the examples, and the confidence that follows from it. */
export interface Score {
  readonly positives: number;
  readonly negatives: number;
  /** How far the rule was lifted: the mean distance from its positives to the farthest hypernym that it tests. */
  readonly distance: number;
  readonly confidence: number;
}

/** The prior counts as this many cases, and as `DOUBT_PER_STEP` more for each step of lifting. */
const DOUBT = (): number => T("doubt", 0.5);
const DOUBT_PER_STEP = (): number => T("perstep", 0.3);

export function liftingDistance(task: LearningTask, rule: Rule, coverage: Coverage): number {
  const tested = new Set(
    rule.body.flatMap((literal) =>
      literal.kind === "atom" && !literal.negated ? [formatAtom(literal.atom)] : [],
    ),
  );
  const distances = task.examples.flatMap(({ positive, holds, hypernyms = [] }, place) => {
    if (!positive || !coverage[place]) return [];
    const used = hypernyms.filter(
      ({ predicate }) => !holds.includes(predicate) && tested.has(keyOf(task, predicate)),
    );
    return [Math.max(0, ...used.map(({ distance }) => distance))];
  });
  return distances.reduce((sum, distance) => sum + distance, 0) / Math.max(1, distances.length);
}

const keys = new WeakMap<LearningTask, string[]>();

function keyOf(task: LearningTask, predicate: number): string {
  if (!keys.has(task)) keys.set(task, task.predicates.map(formatAtom));
  return keys.get(task)?.[predicate] ?? "";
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

export function recordOfShares(shares: readonly number[]): { hits: number; cases: number } {
  return { hits: shares.reduce((sum, share) => sum + share, 0), cases: shares.length };
}

/** confidence = (hits + m * prior) / (cases + m), where m = DOUBT() + DOUBT_PER_STEP() * distance. */
export function scoreOf(
  task: LearningTask,
  coverage: Coverage,
  distance: number,
  prior: number,
  record?: { hits: number; cases: number },
): Score {
  const { positives, negatives } = countCovered(task, coverage);
  const { hits, cases } = record ?? { hits: positives, cases: positives + negatives };
  const m = DOUBT() + DOUBT_PER_STEP() * distance;
  return { positives, negatives, distance, confidence: (hits + m * prior) / (cases + m) };
}
