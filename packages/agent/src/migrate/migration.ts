import { type Atom, atom, constant, formatTerm, holds, type Rule, textOf, variable } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { atomsIn } from "../act/demand.js";
import { CONSTANT } from "../act/program.js";
import { mapRule } from "../induce/clause.js";
import { TEXT_TITLE } from "../induce/policy-text.js";
import { type OtherStatement, type PolicyRule, readPolicy } from "../policy-file.js";
import { ADMISSIBLE } from "../state/actions.js";
import { PREDICATES, SOURCES, STALE, UNREAD } from "../text/predicates.js";
import { isExceptionName } from "../vocabulary.js";
import { type Noted, noted, withCurrentHead } from "./heads.js";
import { Planner } from "./planning.js";
import { definitionsOf, preludeRules, signatureOf } from "./prelude.js";
import { Verbs } from "./verbs.js";

const BUILT_IN = new Set([
  ...Object.entries(PREDICATES).map(([name, [letters]]) => `${name}/${letters.length}`),
  ...[ADMISSIBLE, UNREAD, STALE, CONSTANT].map((name) => `${name}/1`),
]);

/** Three predicates of format 2 share their name and arity with a fact of today. Their arguments tell which is meant. */
function renamed(one: Atom, isTitled: boolean): Atom {
  const [first, second] = one.args.map(({ kind }) => kind === "variable");
  const signature = signatureOf(one);
  if (signature === "word/2" && (!second || !isTitled)) return { ...one, predicate: "has_word" };
  if (signature === "called/2" && first && (!second || !isTitled))
    return { ...one, predicate: "has_modifier" };
  const isSource = first ? isTitled : Object.hasOwn(SOURCES, one.args[0] ? textOf(one.args[0]) : "");
  return signature === "says/3" && !isSource ? { ...one, predicate: "says_between" } : one;
}

/** The rules for what is tested and not defined. A predicate of one argument that the prelude lacks is a word, as in `red(X)`. */
function definitionsFor(rules: readonly Rule[], others: readonly OtherStatement[]): Rule[] {
  const defined = new Set([
    ...rules.map(({ head }) => signatureOf(head)).filter((signature) => signature !== "asks_for/2"),
    ...others.flatMap(({ heads }) => heads.map(({ predicate, arity }) => `${predicate}/${arity}`)),
  ]);
  // Nothing tells the arity of what a statement in full ASP tests, unless that is plainly 1.
  const named = others.flatMap(({ text }) => [...text.matchAll(/(?<![\w#"])([a-z]\w*)(\([^(),]*\))?/g)]);
  const tested = new Set([
    ...rules.flatMap(atomsIn).map(signatureOf),
    ...named.flatMap(([, name, argument]) => (argument ? [1] : [0, 2, 3]).map((arity) => `${name}/${arity}`)),
  ]);
  const known = new Set([...defined, ...BUILT_IN, ...preludeRules().map(({ head }) => signatureOf(head))]);
  const words = [...tested].flatMap((signature) =>
    known.has(signature) ? [] : (/^(.*)\/1$/.exec(signature)?.[1] ?? []),
  );
  const X = variable("X");
  const ofWords = words
    .filter((word) => !isExceptionName(word))
    .flatMap((word) => {
      const term = constant(word.replaceAll("_", " "));
      return [atom("called", term, X), atom("is_a", X, term)].map((test) => ({
        head: atom(word, X),
        body: [holds(test)],
      }));
    });
  const slots = rules
    .flatMap(atomsIn)
    .flatMap(({ predicate, args: [, slot] }) =>
      predicate === "type" && slot?.kind === "symbol" ? `slot(${formatTerm(slot)}).` : [],
    );
  return [...ofWords, ...noted(slots).map(({ rule }) => rule), ...definitionsOf(tested, defined)];
}

function lineOf(
  { rule, confidence }: Noted,
  { positives = null, negatives = null }: Partial<PolicyRule> = {},
): string {
  const pairs = Object.entries({
    confidence: confidence < 1 ? Number(confidence.toFixed(4)) : null,
    positives,
    negatives,
  });
  const note = pairs.flatMap(([key, value]) => (value === null ? [] : `${key}=${value}`)).join(" ");
  return note ? `${formatRule(rule)}  %! ${note}` : formatRule(rule);
}

/** Replaces each rule that has changed, on its own line. One that shares its line, and needs a note, moves to the end. */
function rewritten(text: string, before: readonly PolicyRule[], after: readonly Noted[]): string {
  let [done, rest, moved] = ["", text, ""];
  for (const [place, one] of before.entries()) {
    const line = lineOf(after[place] as Noted, one);
    if (line === lineOf(one, one)) continue;
    const skipped = rest
      .split("\n")
      .slice(0, one.line - done.split("\n").length)
      .join("\n").length;
    const start = rest.indexOf(one.text, skipped);
    const [note = ""] = /^[ \t]*%![^\r\n]*/.exec(rest.slice(start + one.text.length)) ?? [];
    done += rest.slice(0, start);
    rest = rest.slice(start + one.text.length + note.length);
    if (line.includes("%!") && !/^[ \t]*(\r?\n|$)/.test(rest)) moved += `\n${line}`;
    else done += line;
    done += one.text.replace(/[^\n]/g, "");
  }
  return done + rest + moved;
}

/**
 * A policy for text games in today's facts alone. What it tests and does not define is added as ordinary rules, and one
 * without the title, as formats 1 and 2 are, also gets rules for what their planner did.
 */
export function migrated(text: string, file?: string): string {
  const { rules: written, others } = readPolicy(text, file);
  const isTitled = text.includes(TEXT_TITLE);
  const own = new Set(written.map(({ rule }) => signatureOf(rule.head)));
  const current = written.map(({ rule, confidence }) => {
    const spelt = mapRule(rule, (one) => (own.has(signatureOf(one)) ? one : renamed(one, isTitled)));
    return withCurrentHead(spelt).map((one): Noted => ({ rule: one, confidence }));
  });
  const [rules, further] = [
    current.map(([first]) => first as Noted),
    current.flatMap((some) => some.slice(1)),
  ];
  const verbs = new Verbs(rules.map(({ rule }) => rule));
  const planner = isTitled || verbs.actions.length === 0 ? undefined : new Planner(rules, verbs);
  const changed = rules.map((one) => planner?.ranked(one) ?? one);
  const added = [...further, ...noted(verbs.inferred), ...(planner?.added ?? [])];
  const definitions = definitionsFor(
    [...changed, ...added].map(({ rule }) => rule),
    others,
  );
  const lines = [
    ...(isTitled || written.length + others.length === 0 ? [] : [TEXT_TITLE]),
    ...(added.length + definitions.length > 0 && others.some((one) => one.text.startsWith("#program"))
      ? ["#program base."]
      : []),
    ...added.map((one) => lineOf(one)),
    ...(definitions.length > 0 ? ["% Definitions", ...definitions.map(formatRule)] : []),
  ];
  const kept = rewritten(text, written, changed);
  return lines.length === 0 ? kept : `${kept.trimEnd()}\n\n${lines.join("\n")}\n`;
}
