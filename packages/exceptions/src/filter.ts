import {
  coverageOf,
  type Example,
  formatAtom,
  formatTerm,
  type LearningTask,
  type Literal,
  type Rule,
} from "@explorer/core";

/** Those of `places` whose examples satisfy a rule's body. */
export type Filter = (rule: Rule, helpers: readonly Rule[], places: readonly number[]) => readonly number[];

/**
 * An exception concerns a small part of a task, and `coverageOf` always reads all of it. So the usual literals
 * are tested here, on the remaining examples alone, and only the others are left to `coverageOf`.
 */
export function createFilter(task: LearningTask): Filter {
  const { examples, measures = [] } = task;
  const predicates = new Map(task.predicates.map((predicate, place) => [formatAtom(predicate), place]));
  const domain = task.domain.map(formatAtom);
  const measureAtoms = measures.map(formatAtom);
  const measureVariables = measures.map(({ args }) => args.slice(-1).map(formatTerm)[0]);

  const quickly = (literal: Literal, places: readonly number[]): readonly number[] | null => {
    if (literal.kind === "comparison") {
      const { left, operator, right } = literal;
      const measure = measureVariables.indexOf(formatTerm(left));
      if (measure < 0 || right.kind !== "integer") return null;
      if (operator === "<=") return within(examples, places, measure, -(2 ** 31), right.value);
      return operator === ">" ? within(examples, places, measure, right.value + 1, 2 ** 31) : null;
    }
    const key = formatAtom(literal.atom);
    if (domain.includes(key)) return literal.negated ? [] : places;
    const predicate = predicates.get(key);
    if (predicate !== undefined) return having(examples, places, predicate, !literal.negated);
    const measure = measureAtoms.indexOf(key);
    return measure < 0 || literal.negated ? null : within(examples, places, measure, -(2 ** 31), 2 ** 31);
  };

  return ({ head, body }, helpers, places) =>
    body.reduce((left, literal) => {
      const kept = quickly(literal, left);
      if (kept) return kept;
      const coverage = coverageOf(task, { head, body: [literal] }, helpers);
      return left.filter((place) => coverage[place]);
    }, places);
}

function having(
  examples: readonly Example[],
  places: readonly number[],
  predicate: number,
  truth: boolean,
): number[] {
  return places.filter((place) => examples[place]?.holds.includes(predicate) === truth);
}

function within(
  examples: readonly Example[],
  places: readonly number[],
  measure: number,
  lowest: number,
  highest: number,
): number[] {
  const kept: number[] = [];
  for (let at = 0; at < places.length; at++) {
    const place = places[at] as number;
    const value = examples[place]?.values?.[measure] ?? null;
    if (value !== null && value >= lowest && value <= highest) kept.push(place);
  }
  return kept;
}
