import type { Literal } from "@explorer/core";
import type { Condition } from "../fold/dataset.js";
import type { Bits, Rows } from "./rows.js";

/** A condition on a feature's codes. `cut` is the threshold in the table's units, if a back end chose one. */
export interface CodeTest extends Condition {
  readonly cut?: number;
}

/** What only a back end writes, such as a comparison of two columns, with the rows that pass. */
export interface OtherTest {
  readonly literals: readonly Literal[];
  /** The features that it reads as numbers. */
  readonly places: readonly number[];
  readonly bits: Bits;
}

export type Test = CodeTest | OtherTest;

/** A use of a helper, such as `not ab1(X)`, with the helper's rules. */
export interface Link {
  readonly clauses: readonly Clause[];
  readonly negated: boolean;
}

export interface Clause {
  readonly tests: readonly Test[];
  readonly links: readonly Link[];
}

/** A rule for the class at a place among the table's. */
export interface ClassRule {
  readonly label: number;
  readonly clause: Clause;
}

/** The first rule that covers a row gives its class. */
export interface DecisionList {
  readonly rules: readonly ClassRule[];
  readonly fallback: number;
}

export function passing(rows: Rows, set: Bits, tests: readonly Test[]): Bits {
  let kept = set;
  for (const test of tests) kept = "bits" in test ? rows.and(kept, test.bits) : rows.select(kept, test);
  return kept;
}

/** The rows of a set that a clause covers. */
export function covered(rows: Rows, set: Bits, { tests, links }: Clause): Bits {
  let kept = passing(rows, set, tests);
  for (const { clauses, negated } of links) {
    const rest = uncovered(rows, kept, clauses);
    kept = negated ? rest : rows.minus(kept, rest);
  }
  return kept;
}

export function uncovered(rows: Rows, set: Bits, clauses: readonly Clause[]): Bits {
  let rest = set;
  for (const clause of clauses) rest = rows.minus(rest, covered(rows, rest, clause));
  return rest;
}

/** For each rule, and last for the fallback, the rows whose class it decides. */
export function decided(rows: Rows, { rules }: DecisionList): Bits[] {
  let rest = rows.all;
  const sets = rules.map(({ clause }) => {
    const own = covered(rows, rest, clause);
    rest = rows.minus(rest, own);
    return own;
  });
  return [...sets, rest];
}

/** The rows that get their own class. */
export function rightRows(rows: Rows, classes: readonly Bits[], list: DecisionList): Bits {
  return decided(rows, list).reduce(
    (right, set, place) =>
      rows.or(right, rows.and(set, classes[list.rules[place]?.label ?? list.fallback] as Bits)),
    rows.none,
  );
}

/** The tests of a clause and of its helpers. */
export function testsOf({ tests, links }: Clause): Test[] {
  return [...tests, ...links.flatMap(({ clauses }) => clauses.flatMap(testsOf))];
}
