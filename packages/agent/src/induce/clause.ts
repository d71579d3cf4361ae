import {
  type Atom,
  atom,
  holds,
  type Literal,
  type Rule,
  substitute,
  type Term,
  unsafeVariables,
  variable,
  variablesOf,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { atomsIn } from "../act/demand.js";
import { actionOf } from "../act/program.js";
import { ROUTE } from "../act/routes.js";
import { ADMISSIBLE } from "../state/actions.js";
import { asTerm, unwrap } from "../state/facts.js";
import { AVOID } from "../vocabulary.js";
import { nthVariable } from "./features.js";

/** A rule for an action or against one, followed by the rules for its exceptions, `ab1` and up. Plain data. */
export type Clause = readonly [Rule, ...Rule[]];

export const keyOf = (clause: Clause): string => clause.map(formatRule).join("\n");
export const avoids = ([{ head }]: Clause): boolean => unwrap(head, AVOID) !== undefined;

export function isBlind([rule]: Clause): boolean {
  const tested = variablesOf(
    atomsIn(rule).flatMap(({ predicate, args }) => (predicate === ADMISSIBLE ? [] : args)),
  );
  return actionOf(rule.head).args.every((term) => term.kind === "variable" && !tested.includes(term.name));
}

/** Whether a condition depends on things that it does not mention, of which a larger game has more. */
export const isFarReaching = (condition: Atom | undefined): boolean =>
  ["chain", "reached", "greatest", "least", "only", "every", ROUTE].includes(condition?.predicate ?? "");

/**
 * The number of conditions, without those that only make it safe. Those count more that hold of small games by chance:
 * one that is far-reaching, and above all a threshold. A comparison pays for the two conditions that supply its numbers.
 */
export function sizeOf(clause: Clause): number {
  const sizeOfTest = (test: Literal): number => {
    if (test.kind === "atom")
      return test.atom.predicate === ADMISSIBLE ? 0 : isFarReaching(test.atom) ? 2 : 1;
    return test.right.kind === "integer" || test.left.kind === "integer" ? 4 : test.operator === "!=" ? 1 : 0;
  };
  const [main, ...helpers] = clause;
  // An exception that only repeats the rule's conditions, to compare two of its actions, brings nothing new.
  const tested = atomsIn(main).map(({ predicate }) => predicate);
  const isEcho = (rule: Rule): boolean =>
    atomsIn(rule).length >= tested.length &&
    atomsIn(rule).every(({ predicate }) => tested.includes(predicate));
  return [main, ...helpers.filter((rule) => !isEcho(rule))]
    .flatMap(({ body }) => body)
    .reduce((sum, test) => sum + sizeOfTest(test), 0);
}

export function mapRule(
  { head, body }: Rule,
  onAtom: (atom: Atom) => Atom,
  onTerm: (term: Term) => Term = (term) => term,
): Rule {
  const map = (one: Atom): Atom => onAtom({ predicate: one.predicate, args: one.args.map(onTerm) });
  return {
    head: map(head),
    body: body.map(
      (test): Literal =>
        test.kind === "atom"
          ? { ...test, atom: map(test.atom) }
          : { ...test, left: onTerm(test.left), right: onTerm(test.right) },
    ),
  };
}

/** Numbers the exceptions from `first` on. */
export function renumbered(clause: Clause, first: number): Clause {
  const helpers = [...new Set(clause.slice(1).map(({ head }) => head.predicate))];
  const rename = (one: Atom): Atom =>
    helpers.includes(one.predicate)
      ? { ...one, predicate: `ab${first + helpers.indexOf(one.predicate)}` }
      : one;
  return clause.map((rule) => mapRule(rule, rename)) as unknown as Clause;
}

/** Variables become A, B, C in order of appearance, and one that occurs once becomes `_`. */
export function tidied(rule: Rule): Rule {
  const compared = rule.body.flatMap((test) => (test.kind === "comparison" ? [test.left, test.right] : []));
  const uses = variablesOf([...rule.head.args, ...atomsIn(rule).flatMap(({ args }) => args), ...compared]);
  const shared = [...new Set(uses)].filter(
    (name) => name !== "_" && uses.indexOf(name) < uses.lastIndexOf(name),
  );
  const names = new Map(
    uses.map((name) => [name, shared.includes(name) ? nthVariable(shared.indexOf(name)) : variable("_")]),
  );
  return mapRule(
    rule,
    (one) => one,
    (term) => substitute(term, names),
  );
}

/** The clause with one condition fewer, in every way that leaves it safe. An exception goes with the condition that tests it. */
export function shortenings(clause: Clause): Clause[] {
  const binder = holds(atom(ADMISSIBLE, asTerm(actionOf(clause[0].head))));
  return clause.flatMap((rule, place) =>
    rule.body.flatMap((dropped) => {
      if (dropped.kind === "atom" && dropped.atom.predicate === ADMISSIBLE) return [];
      let shorter: Rule = { head: rule.head, body: rule.body.filter((test) => test !== dropped) };
      if (place === 0 && (unsafeVariables(shorter).length > 0 || shorter.body.length === 0))
        shorter = { head: rule.head, body: [binder, ...shorter.body] };
      if (unsafeVariables(shorter).length > 0 || shorter.body.length === 0) return [];
      return [renumbered(withHelpers(clause.with(place, tidied(shorter))), 1)];
    }),
  );
}

/** The first rule, and those of the others that it rests on. */
export function withHelpers([main, ...others]: readonly Rule[]): Clause {
  const own = new Set([main as Rule]);
  for (const rule of own) {
    for (const helper of others)
      if (atomsIn(rule).some(({ predicate }) => predicate === helper.head.predicate)) own.add(helper);
  }
  return [...own] as unknown as Clause;
}
