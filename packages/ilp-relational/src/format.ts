import type { Atom, Literal, Rule, Term } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { remember } from "./engine/database.js";
import { atomsOf, signatureOf } from "./read/background.js";

export const DIALECTS = ["clingo", "prolog"] as const;
export type Dialect = (typeof DIALECTS)[number];

const OPERATORS = { "=": "==", "!=": "\\==", "<": "<", "<=": "=<", ">": ">", ">=": ">=" };
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function prologTerm(term: Term): string {
  if (term.kind === "function") return prologAtom({ predicate: term.name, args: term.args });
  if (term.kind !== "string") return term.kind === "integer" ? String(term.value) : term.name;
  // The reader keeps decimals and long integers as strings.
  if (/^-?\d+(\.\d+(e[+-]\d+)?|\d{9,})$/.test(term.value)) return term.value;
  return `'${term.value.replace(/['\\\n\r\t]/g, (character) => ESCAPES[character] ?? `\\${character}`)}'`;
}

function prologAtom({ predicate, args }: Atom): string {
  return args.length === 0 ? predicate : `${predicate}(${args.map(prologTerm).join(", ")})`;
}

function prologLiteral(literal: Literal): string {
  if (literal.kind === "atom") return `${literal.negated ? "\\+ " : ""}${prologAtom(literal.atom)}`;
  return `${prologTerm(literal.left)} ${OPERATORS[literal.operator]} ${prologTerm(literal.right)}`;
}

function prologRule({ head, body }: Rule): string {
  const isTest = (literal: Literal): number => Number(literal.kind !== "atom" || literal.negated);
  const goals = body.toSorted((one, other) => isTest(one) - isTest(other)).map(prologLiteral);
  return `${prologAtom(head)}${goals.length > 0 ? ` :- ${goals.join(", ")}` : ""}.`;
}

/** The predicates that call themselves, directly or not. Prolog may loop on them unless they are tabled. */
function recursivePredicates(rules: readonly Rule[]): string[] {
  const calls = rules.flatMap((rule) =>
    atomsOf(rule).map((atom) => [signatureOf(rule.head), signatureOf(atom)] as const),
  );
  const callees = (caller: string): string[] => calls.filter(([from]) => from === caller).map(([, to]) => to);
  return [...new Set(calls.map(([caller]) => caller))].filter((caller) => {
    const reached = new Set(callees(caller));
    for (const member of reached) for (const next of callees(member)) reached.add(next);
    return reached.has(caller);
  });
}

/** Each predicate's clauses together, as Prolog wants them, after the declarations that make it answer as clingo does. */
function prologLines(rules: readonly Rule[], asked: readonly string[]): string[] {
  const defined = new Map<string, string[]>();
  for (const rule of rules) remember(defined, signatureOf(rule.head), () => []).push(prologRule(rule));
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
 * that are false if the rules do not define them.
 */
export function formatProgram(
  rules: readonly Rule[],
  dialect: Dialect = "clingo",
  asked: readonly string[] = [],
): string {
  const lines = dialect === "clingo" ? rules.map(formatRule) : prologLines(rules, asked);
  return lines.map((line) => `${line}\n`).join("");
}
