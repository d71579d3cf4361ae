// How the heads of formats 1 and 2, and of a person's short rules, are written today.
import {
  type Atom,
  atom,
  constant,
  holds,
  not,
  type Rule,
  type Term,
  textOf,
  variable,
} from "@explorer/core";
import { parseRules } from "@explorer/logic";
import { atomsIn } from "../act/demand.js";
import { actionOf } from "../act/program.js";
import type { PolicyRule } from "../policy-file.js";
import { ADMISSIBLE, CHOOSE } from "../state/actions.js";
import { asTerm, unwrap } from "../state/facts.js";
import { DOES, FOUND_AT, NEEDS, SETTINGS } from "../text/know-how.js";
import { OBEY } from "../text/options.js";
import { AVOID, COMMAND } from "../vocabulary.js";

export type Noted = Pick<PolicyRule, "rule" | "confidence">;

export const noted = (texts: readonly string[], confidence = 1): Noted[] =>
  parseRules([...new Set(texts)].join("\n"), "a migration").map((rule) => ({ rule, confidence }));

export const tests = (rule: Rule, pattern: RegExp): boolean =>
  atomsIn(rule).some(({ predicate }) => pattern.test(predicate));

const like = (head: Atom, action: Atom): Atom =>
  head.predicate === AVOID ? atom(AVOID, asTerm(action)) : action;

const withoutArticle = (term: Term): Term =>
  term.kind === "string" && term.value.startsWith("the ")
    ? constant(textOf(term).slice("the ".length))
    : term;

/** A rule with today's head, and the rules that it needs beside it to mean the same. */
export function withCurrentHead(rule: Rule): [Rule, ...Rule[]] {
  const { head, body } = rule;
  const [first, second] = head.args;
  if (head.predicate === FOUND_AT && first?.kind === "variable" && second) {
    const kind = atomsIn(rule).find(({ predicate, args }) => /^(sought|like)$/.test(predicate) && args[1])
      ?.args[1];
    return [{ head: atom(FOUND_AT, kind ?? constant("physical entity"), second), body: [] }];
  }
  const { predicate, args } = unwrap(head, AVOID) ?? head;
  if (predicate !== COMMAND || actionOf(head).predicate !== COMMAND)
    return [
      [AVOID, ...SETTINGS].includes(head.predicate)
        ? rule
        : { head: atom(predicate, ...args.map(withoutArticle)), body },
    ];
  if (args.length === 1) return [{ head: like(head, atom(CHOOSE, ...args)), body }];
  // `command(V, X)`, with a variable or a string for its verb, stood for a verb with a second thing too.
  const longer = atom(OBEY, ...args, variable("Second"));
  const [verb, noun] = [args[0] as Term, variable("Noun")];
  const releases = atom(DOES, verb, constant("release"));
  const isUsual = [atom(NEEDS, verb, asTerm(atom("near", noun))), atom("called", noun, variable("Second"))];
  const more = [[not(releases)], [releases, ...isUsual].map(holds)].map((tests) => ({
    head: like(head, longer),
    body: [...body, holds(atom(ADMISSIBLE, asTerm(longer))), ...tests],
  }));
  return [{ head: like(head, atom(OBEY, ...args)), body }, ...(args.length === 2 ? more : [])];
}
