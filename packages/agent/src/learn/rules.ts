import {
  type Atom,
  type Coverage,
  coverageOf,
  formatAtom,
  type LearningTask,
  type Rule,
} from "@explorer/core";

/** A rule for a goal, with the rules that define its exceptions. */
export interface Candidate {
  readonly rule: Rule;
  readonly helpers: readonly Rule[];
}

/** A rule with its record on the examples, and the confidence that follows from it. */
export interface ScoredRule extends Candidate {
  readonly positives: number;
  readonly negatives: number;
  /** How far it was lifted: the mean distance from its positives to the farthest hypernym that it tests. */
  readonly distance: number;
  readonly confidence: number;
  /** Set for a rule that was simply counted. Every other comes from the back end. */
  readonly counted?: boolean;
}

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0);

export const atomsOf = ({ body }: Rule): Atom[] =>
  body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom] : []));

export const assertedBy = ({ body }: Rule): Atom[] =>
  body.flatMap((literal) => (literal.kind === "atom" && !literal.negated ? [literal.atom] : []));

/** The helper rules that a rule depends on, directly or not. */
export function helpersOf(rule: Rule, all: readonly Rule[], found = new Set<Rule>()): Rule[] {
  const used = atomsOf(rule).map(({ predicate }) => predicate);
  for (const helper of all)
    if (!found.has(helper) && used.includes(helper.head.predicate)) helpersOf(helper, all, found.add(helper));
  return [...found];
}

/** Tidies a candidate that has lost some of its `original` helpers: what nothing defines is false, and what nothing uses goes. */
export function withoutUndefined({ rule, helpers }: Candidate, original: readonly Rule[]): Candidate {
  const defines = (rules: readonly Rule[], { predicate }: Atom): boolean =>
    rules.some(({ head }) => head.predicate === predicate);
  const tidy = (one: Rule): Rule => {
    const body = one.body.filter(
      (literal) =>
        literal.kind !== "atom" ||
        !literal.negated ||
        defines(helpers, literal.atom) ||
        !defines(original, literal.atom),
    );
    return body.length === one.body.length ? one : { head: one.head, body };
  };
  const tidied = tidy(rule);
  return { rule: tidied, helpers: helpersOf(tidied, helpers.map(tidy)) };
}

export const covered = (task: LearningTask, { rule, helpers }: Candidate): Coverage =>
  coverageOf(task, rule, helpers);

export function liftingDistance(task: LearningTask, { rule }: Candidate, coverage: Coverage): number {
  const tested = new Set(assertedBy(rule).map(formatAtom));
  const distances = task.examples.flatMap(({ positive, hypernyms = [] }, place) => {
    if (!positive || !coverage[place]) return [];
    const used = hypernyms.filter(({ predicate }) =>
      tested.has(formatAtom(task.predicates[predicate] as Atom)),
    );
    return [Math.max(0, ...used.map(({ distance }) => distance))];
  });
  return sum(distances) / Math.max(1, distances.length);
}

/** How many unseen failures are held against a rule: the further it was lifted, the more. */
export const doubtOf = (distance: number): number => 0.5 + 0.3 * distance;
