import {
  type Atom,
  atom,
  compare,
  holds,
  type Literal,
  not,
  type Rule,
  substitute,
  type Term,
  variable,
  variablesOf,
} from "@explorer/core";
import { atomsIn } from "../act/demand.js";
import { actionOf } from "../act/program.js";
import { ADMISSIBLE } from "../state/actions.js";
import { asTerm } from "../state/facts.js";
import { type Clause, mapRule, renumbered, tidied } from "./clause.js";
import { type Feature, fill, NUMBER } from "./features.js";
import type { Verb } from "./signature.js";

const [MEASURED, ANY] = [variable("Measured"), variable("_")];
const BEATEN = "beaten";

/**
 * A clause narrowed to those of its actions that have the least, or the greatest, of some number: "the lowest card
 * that wins". The number is one that the clause compares, or one that a fact gives to the action's arguments. The
 * exception repeats the whole body, which is more than a learner finds one condition at a time.
 */
export function extremesOf([rule, ...helpers]: Clause, verb: Verb, measures: readonly Feature[]): Clause[] {
  const action = actionOf(rule.head);
  const compared = variablesOf(
    rule.body.flatMap((test) => (test.kind === "comparison" ? [test.left, test.right] : [])),
  );
  const own = [
    ...new Set([...compared, ...variablesOf(action.args.filter((_, place) => verb.sorts[place] === NUMBER))]),
  ];
  const binder = holds(atom(ADMISSIBLE, asTerm(action)));
  const base = [
    binder,
    ...rule.body.filter((test) => test.kind !== "atom" || test.atom.predicate !== ADMISSIBLE),
  ];
  const bodies = [
    ...own.map((name) => ({ number: variable(name), body: base })),
    ...measures
      .flatMap((measure) => measuresOn(measure, action, verb))
      .map((test) => ({ number: MEASURED, body: [...base, holds(test)] })),
  ];
  return bodies.flatMap(({ number, body }) =>
    (["<", ">"] as const).map((operator) => {
      const main = { head: rule.head, body: [...body, not(atom(BEATEN, number))] };
      return renumbered([tidied(main), tidied(beatenBy(body, number, operator)), ...helpers], 1);
    }),
  );
}

/** The ways in which a measure can be about the action's arguments. */
function measuresOn({ pattern, sorts }: Feature, { args }: Atom, verb: Verb): Atom[] {
  const fillings = sorts.reduce<Term[][]>(
    (partial, sort) =>
      partial.flatMap((terms) =>
        (sort === NUMBER
          ? [MEASURED]
          : args.filter((term, place) => verb.sorts[place] === sort && !terms.includes(term))
        ).map((term) => [...terms, term]),
      ),
    [[]],
  );
  return fillings.map((terms) => fill(pattern, terms));
}

function beatenBy(body: readonly Literal[], number: Term, operator: "<" | ">"): Rule {
  const [name] = variablesOf([number]);
  const head = atom(BEATEN, number);
  const names = variablesOf(atomsIn({ head, body }).flatMap(({ args }) => args)).filter((one) => one !== "_");
  const renamed = (rename: (one: string) => Term): readonly Literal[] =>
    mapRule(
      { head, body },
      (one) => one,
      (term) => substitute(term, new Map(names.map((one) => [one, rename(one)]))),
    ).body;
  const source = renamed((one) => (one === name ? number : ANY)).findLast(
    (test) => test.kind === "atom" && !test.negated && variablesOf(test.atom.args).includes(name as string),
  );
  const rival = (one: string): Term => variable(`${one}_rival`);
  return {
    head,
    body: [source as Literal, ...renamed(rival), compare(rival(name as string), operator, number)],
  };
}
