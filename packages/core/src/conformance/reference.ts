// The plain evaluator of rules. The conformance kit judges learners by it, and every fast evaluator is tested against it.
import { COMPARISONS } from "../coverage.js";
import {
  type Atom,
  atom,
  type ComparisonOperator,
  formatAtom,
  formatTerm,
  holds,
  type Literal,
  type Rule,
  type Term,
  variable,
} from "../terms.js";
import { type Bindings, instantiate, substitute, unify } from "../unification.js";

/** The true atoms, by their text. */
type Model = ReadonlyMap<string, Atom>;
type Comparer = (left: Term, operator: ComparisonOperator, right: Term) => boolean;

/** As in a learner's rules, only numbers are ordered: integers, and strings that spell a decimal or a longer integer. */
const comparesNumbers: Comparer = (left, operator, right) => {
  if (operator === "=" || operator === "!=")
    return (formatTerm(left) === formatTerm(right)) === (operator === "=");
  return COMPARISONS[operator](numberOf(left), numberOf(right));
};

function numberOf(term: Term): number {
  if (term.kind === "integer") return term.value;
  if (term.kind !== "string" || !/^-?\d+(\.\d+(e[+-]\d+)?)?$/.test(term.value)) return Number.NaN;
  const value = Number(term.value);
  return term.value.includes(".") || (value | 0) !== value ? value : Number.NaN;
}

const matches = (pattern: Atom, bindings: Bindings, model: Model): Bindings[] =>
  [...model.values()].map((fact) => unify(pattern, fact, bindings)).filter((own) => own !== null);

/** The least model, where `not` is read against `assumed`. */
function leastModel(
  rules: readonly Rule[],
  facts: readonly Atom[],
  assumed: Model,
  compares: Comparer,
): Model {
  const model = new Map(facts.map((fact) => [formatAtom(fact), fact]));
  const isTest = (literal: Literal): number => Number(literal.kind !== "atom" || literal.negated);
  const after = (bindings: Bindings, literal: Literal): Bindings[] => {
    if (literal.kind === "atom" && !literal.negated) return matches(literal.atom, bindings, model);
    const passes =
      literal.kind === "atom"
        ? matches(literal.atom, bindings, assumed).length === 0
        : compares(substitute(literal.left, bindings), literal.operator, substitute(literal.right, bindings));
    return passes ? [bindings] : [];
  };
  for (let size = -1; size < model.size; ) {
    size = model.size;
    for (const { head, body } of rules) {
      let found: Bindings[] = [new Map()];
      for (const literal of body.toSorted((one, other) => isTest(one) - isTest(other)))
        found = found.flatMap((bindings) => after(bindings, literal));
      for (const fact of found.map((bindings) => instantiate(head, bindings)))
        model.set(formatAtom(fact), fact);
    }
  }
  return model;
}

/**
 * What safe, stratified rules make true, with the facts, by the alternating fixpoint.
 * @internal
 */
export function consequences(
  rules: readonly Rule[],
  facts: readonly Atom[],
  compares = comparesNumbers,
): Model {
  for (let sure: Model = new Map(); ; ) {
    const possible = leastModel(rules, facts, sure, compares);
    const next = leastModel(rules, facts, possible, compares);
    if (next.size === possible.size) return next;
    if (next.size === sure.size) throw new Error("its rules are not stratified");
    sure = next;
  }
}

/**
 * Whether each of some ground atoms of one predicate follows from rules that leave it to the caller to bind its head.
 * @internal
 */
export function follow(goals: readonly Atom[], rules: readonly Rule[], facts: readonly Atom[]): boolean[] {
  const bound = rules.map(({ head, body }): Rule => {
    if (head.predicate !== goals[0]?.predicate) return { head, body };
    const args = head.args.map((term, place) => (formatTerm(term) === "_" ? variable(`#${place}`) : term));
    return { head: { ...head, args }, body: [holds(atom("#asked", ...args)), ...body] };
  });
  const model = consequences(bound, [...facts, ...goals.map(({ args }) => atom("#asked", ...args))]);
  return goals.map((goal) => model.has(formatAtom(goal)));
}
