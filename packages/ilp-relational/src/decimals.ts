import {
  type Atom,
  atom,
  compare,
  formatTerm,
  holds,
  integer,
  type Literal,
  type Rule,
  type Term,
  variable,
  variablesOf,
} from "@explorer/core";
import { numericValue } from "./engine/database.js";
import { atomsOf, signatureOf } from "./format.js";

/**
 * clingo has no decimals, and would order the strings that stand for them as text. So a comparison that may meet one
 * compares ranks instead: `rank(X, R)` gives the place of X among the numbers, in the facts of `ranks`.
 */
export function withoutDecimals(
  rules: readonly Rule[],
  facts: readonly Atom[],
): { rules: Rule[]; ranks: Atom[] } {
  const numbers = new Map<string, Term>();
  const taken = new Set([...facts, ...rules.map(({ head }) => head)].map(({ predicate }) => predicate));
  let name = "rank";
  while (taken.has(name)) name += "_";
  const valuesOf = (term: Term, rule: Rule): Term[] =>
    term.kind !== "variable"
      ? [term]
      : atomsOf(rule).flatMap((own) => {
          const place = own.args.findIndex((arg) => formatTerm(arg) === term.name);
          const fitting =
            place < 0
              ? []
              : facts.filter(
                  (fact) => fact.predicate === own.predicate && signatureOf(fact) === signatureOf(own),
                );
          return fitting.map(({ args }) => args[place] as Term);
        });
  const rewritten = rules.map((rule) => {
    const used = new Set(variablesOf([rule.head, ...atomsOf(rule)].flatMap(({ args }) => args)));
    const ranks = new Map<string, Term>();
    const body = rule.body.flatMap((literal): Literal[] => {
      if (literal.kind === "atom" || !/[<>]/.test(literal.operator)) return [literal];
      const values = [literal.left, literal.right].flatMap((term) => valuesOf(term, rule));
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
