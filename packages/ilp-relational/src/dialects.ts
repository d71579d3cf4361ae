import {
  type Atom,
  atom,
  bodyAtoms,
  compare,
  formatTerm,
  holds,
  integer,
  type Literal,
  type Rule,
  type Term,
  unsafeVariables,
  variable,
  variablesOf,
} from "@explorer/core";
import { numericValue } from "./engine/database.js";

const isOrdering = (literal: Literal): literal is Literal & { kind: "comparison" } =>
  literal.kind === "comparison" && /[<>]/.test(literal.operator);

/** The constants that a term of a rule may stand for. */
function valuesOf(term: Term, rule: Rule, facts: readonly Atom[]): Term[] {
  if (term.kind !== "variable") return [term];
  return bodyAtoms(rule).flatMap(({ predicate, args }) => {
    const place = args.findIndex((arg) => formatTerm(arg) === term.name);
    const fitting =
      place < 0
        ? []
        : facts.filter((fact) => fact.predicate === predicate && fact.args.length === args.length);
    return fitting.map((fact) => fact.args[place] as Term);
  });
}

/** `stem`, made longer until no fact or rule has it. */
function freshName(stem: string, rules: readonly Rule[], facts: readonly Atom[]): string {
  const taken = new Set([...facts, ...rules.map(({ head }) => head)].map(({ predicate }) => predicate));
  let name = stem;
  while (taken.has(name)) name += "_";
  return name;
}

/** clingo has no caller to bind the head. So a variable that no condition binds ranges over the values in some examples. */
export function withDomain(
  rules: readonly Rule[],
  facts: readonly Atom[],
  examples: readonly Atom[],
): { rules: Rule[]; domain: Atom[] } {
  const name = freshName("given", rules, facts);
  const named = rules.map(({ head, body }) => {
    const args = head.args.map((term, place) => (formatTerm(term) === "_" ? variable(`Any${place}`) : term));
    return { head: { ...head, args }, body };
  });
  const binders = named.map((rule) => unsafeVariables(rule).map((own) => holds(atom(name, variable(own)))));
  return {
    rules: named.map(({ head, body }, at) => ({ head, body: [...(binders[at] ?? []), ...body] })),
    domain:
      binders.flat().length > 0 ? examples.flatMap(({ args }) => args.map((term) => atom(name, term))) : [],
  };
}

/** In Prolog it is an error to compare a word, such as one for a missing value. This tests for a number first. */
export function withGuards(rules: readonly Rule[], facts: readonly Atom[]): Rule[] {
  return rules.map((rule) => {
    const compared = rule.body.filter(isOrdering).flatMap(({ left, right }) => variablesOf([left, right]));
    const mixed = [...new Set(compared)]
      .map(variable)
      .filter((term) => valuesOf(term, rule, facts).map(numericValue).some(Number.isNaN));
    return { head: rule.head, body: [...rule.body, ...mixed.map((term) => holds(atom("number", term)))] };
  });
}

/**
 * clingo orders words too, and as text the strings that stand for decimals. So a comparison that may meet one
 * compares ranks instead: `rank(X, R)` gives the place of X among the numbers, in the facts of `ranks`.
 */
export function withRanks(rules: readonly Rule[], facts: readonly Atom[]): { rules: Rule[]; ranks: Atom[] } {
  const numbers = new Map<string, Term>();
  const name = freshName("rank", rules, facts);
  const rewritten = rules.map((rule) => {
    const used = new Set(variablesOf([rule.head, ...bodyAtoms(rule)].flatMap(({ args }) => args)));
    const ranks = new Map<string, Term>();
    const body = rule.body.flatMap((literal): Literal[] => {
      if (!isOrdering(literal)) return [literal];
      const values = [literal.left, literal.right].flatMap((term) => valuesOf(term, rule, facts));
      if (values.every(({ kind }) => kind === "integer")) return [literal];
      for (const term of values) if (!Number.isNaN(numericValue(term))) numbers.set(formatTerm(term), term);
      const lookUps: Literal[] = [];
      const [left, right] = [literal.left, literal.right].map((term) => {
        for (let number = ranks.size + 1; !ranks.has(formatTerm(term)); number++) {
          if (used.has(`R${number}`)) continue;
          used.add(`R${number}`);
          ranks.set(formatTerm(term), variable(`R${number}`));
          lookUps.push(holds(atom(name, term, variable(`R${number}`))));
        }
        return ranks.get(formatTerm(term));
      }) as [Term, Term];
      return [...lookUps, compare(left, literal.operator, right)];
    });
    return { head: rule.head, body };
  });
  const sorted = [...numbers.values()].sort((one, other) => numericValue(one) - numericValue(other));
  const places = new Map(sorted.map((term, place) => [numericValue(term), place + 1]));
  return {
    rules: rewritten,
    ranks: sorted.map((term) => atom(name, term, integer(places.get(numericValue(term)) as number))),
  };
}
