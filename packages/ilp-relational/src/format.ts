import {
  type Atom,
  bodyAtoms,
  formatTerm,
  type Literal,
  type Rule,
  signatureOf,
  type Term,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { numericValue, remember } from "./engine/database.js";
import { cycleOf } from "./engine/graph.js";
import { quote } from "./prolog/values.js";

export const DIALECTS = ["clingo", "prolog"] as const;
export type Dialect = (typeof DIALECTS)[number];

type Spellings = ReadonlyMap<string, string>;

const OPERATORS = { "=": "==", "!=": "\\==", "<": "<", "<=": "=<", ">": ">", ">=": ">=" };

function prologRule({ head, body }: Rule, spellings: Spellings): string {
  const termText = (term: Term): string => {
    if (term.kind === "function") return atomText({ predicate: term.name, args: term.args });
    if (term.kind !== "string") return formatTerm(term);
    return (
      spellings.get(term.value) ?? (Number.isNaN(numericValue(term)) ? quote(term.value, "'") : term.value)
    );
  };
  const atomText = ({ predicate, args }: Atom): string =>
    args.length === 0 ? predicate : `${predicate}(${args.map(termText).join(", ")})`;
  const isTest = (literal: Literal): number => Number(literal.kind !== "atom" || literal.negated);
  const goals = body
    .toSorted((one, other) => isTest(one) - isTest(other))
    .map((literal) =>
      literal.kind === "atom"
        ? `${literal.negated ? "\\+ " : ""}${atomText(literal.atom)}`
        : `${termText(literal.left)} ${OPERATORS[literal.operator]} ${termText(literal.right)}`,
    );
  return `${atomText(head)}${goals.length > 0 ? ` :- ${goals.join(", ")}` : ""}.`;
}

/** The predicates that call themselves, directly or not. Prolog may loop on them unless they are tabled. */
function recursivePredicates(rules: readonly Rule[]): string[] {
  const calls = new Map<string, string[]>();
  for (const rule of rules)
    remember(calls, signatureOf(rule.head), () => []).push(...bodyAtoms(rule).map(signatureOf));
  return [...calls.keys()].filter((caller) => cycleOf(caller, (own) => calls.get(own) ?? []).length > 0);
}

/** Each predicate's clauses together, as Prolog wants them, after the declarations that make it answer as clingo does. */
function prologLines(rules: readonly Rule[], asked: readonly string[], spellings: Spellings): string[] {
  const defined = new Map<string, string[]>();
  for (const rule of rules)
    remember(defined, signatureOf(rule.head), () => []).push(prologRule(rule, spellings));
  // Asking for a predicate that has no clause is an error, unless it is dynamic.
  const empty = asked.filter((signature) => !defined.has(signature));
  return [
    ...empty.map((signature) => `:- dynamic ${signature}.`),
    ...recursivePredicates(rules).map((signature) => `:- table ${signature}.`),
    ...[...defined.values()].flat(),
  ];
}

/**
 * Rules and facts as a program for clingo or for SWI-Prolog, one to a line. `asked` lists predicates, as `name/arity`,
 * that are false if the rules do not define them, and `spellings` are those of `readTask`.
 */
export function formatProgram(
  rules: readonly Rule[],
  dialect: Dialect = "clingo",
  asked: readonly string[] = [],
  spellings: Spellings = new Map(),
): string {
  const lines = dialect === "clingo" ? rules.map(formatRule) : prologLines(rules, asked, spellings);
  return lines.map((line) => `${line}\n`).join("");
}
