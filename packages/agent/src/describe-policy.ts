import {
  type Atom,
  formatAtom,
  formatTerm,
  type Literal,
  type Rule,
  type Term,
  textOf,
} from "@explorer/core";
import { formatLiteral, formatRule } from "@explorer/logic";
import { describeFactPolicy, isForFacts, isForText } from "./act/describe.js";
import { declarationsIn, isDeclaration } from "./facts/prelude.js";
import { ARGUMENT_READINGS, describeFacts } from "./facts/readings.js";
import { NEEDS, readKnowHow, TRAITS } from "./play/know-how.js";
import { type PolicyRule, readPolicy, testedPredicates } from "./policy-file.js";
import type { RuleView } from "./rule-view.js";
import { COMMAND, FOUND, isExceptionName, readHead } from "./vocabulary.js";

const READINGS = new Map(
  describeFacts().map(({ predicate, arity, reading }) => [`${predicate}/${arity}`, reading]),
);
const BINDERS = ["thing", "fixed", "is_exit", "is_verb"];

const say = (term: Term): string => (term.kind === "variable" ? term.name : textOf(term));

/** An argument that is one of the prelude's own words is spelled out. */
function sayArgument({ predicate, args }: Atom, place: number): string {
  const term = args[place];
  if (!term) return "";
  const [key, inner] = term.kind === "function" ? [term.name, term.args[0]] : [say(term), undefined];
  const phrases = ARGUMENT_READINGS.find(
    (one) => one.place === place && one.predicates.includes(predicate),
  )?.phrases;
  const phrase = phrases && Object.hasOwn(phrases, key) ? phrases[key] : undefined;
  return phrase?.replace("$1", () => (inner ? say(inner) : "")) ?? say(term);
}

function sayAtom(one: Atom, negated: boolean): string {
  const { predicate, args } = one;
  const pattern = READINGS.get(`${predicate}/${args.length}`);
  const [subject] = args;
  if (pattern === undefined && subject && args.length === 1)
    return `${say(subject)} is ${negated ? "not " : ""}"${predicate.replaceAll("_", " ")}"`;
  const said =
    pattern?.replace(/\$(\d)/g, (_, place: string) => sayArgument(one, Number(place) - 1)) ?? formatAtom(one);
  return negated ? `it is not so that ${said}` : said;
}

/** `open` holds the exceptions being spelled out, so that one defined by itself ends. */
function sayBody(
  body: readonly Literal[],
  rules: readonly Rule[],
  open: readonly string[],
): { when: string; unless: string } {
  const conditions: string[] = [];
  const causes: string[] = [];
  for (const literal of body) {
    if (literal.kind === "comparison") conditions.push(formatLiteral(literal));
    else if (
      literal.negated &&
      isExceptionName(literal.atom.predicate) &&
      !open.includes(literal.atom.predicate)
    ) {
      for (const definition of rules.filter(({ head }) => head.predicate === literal.atom.predicate)) {
        const { when, unless } = sayBody(definition.body, rules, [...open, literal.atom.predicate]);
        causes.push(`${when || "always"}${unless && ` (but not if ${unless})`}`);
      }
    } else if (literal.negated || !BINDERS.includes(literal.atom.predicate))
      conditions.push(sayAtom(literal.atom, literal.negated));
  }
  return { when: conditions.join(" and "), unless: causes.join(", or ") };
}

/** `links` holds the words between a verb's two arguments, where the policy says them. */
function readingOf(
  { head, body }: Rule,
  rules: readonly Rule[],
  isHelper: boolean,
  links: ReadonlyMap<string, string>,
): string {
  const known = body.length === 0 ? readKnowHow(head) : null;
  if (known) {
    const need: string | undefined = NEEDS[known.key as keyof typeof NEEDS];
    return `"${known.verb}" ${need ? `needs ${need.replace("$1", () => known.value)}` : TRAITS[known.key as keyof typeof TRAITS]}.`;
  }
  if (isDeclaration({ head, body }))
    return `Learned rules may test ${declarationsIn([{ head, body }])[0]?.predicate}.`;
  const read = readHead(head);
  const { args, avoid } = read;
  const isGeneral = /^[A-Z]\w*$/.test(read.verb) && formatAtom(head).includes(`${COMMAND}(${read.verb}`);
  const verb = isGeneral
    ? `do ${read.verb}${args.length > 0 ? " to" : ""}`
    : head.predicate === FOUND
      ? "look for"
      : read.verb;
  const [first, ...others] = args.map((term) =>
    term.kind === "function" ? formatTerm(term) : `${term.kind === "variable" ? "" : "the "}${say(term)}`,
  );
  const action = [
    verb,
    first,
    others.length > 0 && (links.get(verb) ?? (head.predicate === FOUND ? "at" : "using")),
    others.join(" and "),
  ]
    .filter(Boolean)
    .join(" ");
  const lead = isHelper ? sayAtom(head, false) : avoid ? `do not ${action}` : action;
  // That a thing affords the rule's own verb goes without saying.
  const isGiven = (literal: Literal): boolean =>
    literal.kind === "atom" &&
    !literal.negated &&
    literal.atom.predicate === "affords" &&
    literal.atom.args.map(say).join() === [read.verb, ...args.slice(0, 1).map(say)].join();
  const { when, unless } = sayBody(
    body.filter((literal) => !isGiven(literal)),
    rules,
    [],
  );
  const whatever = args.filter(({ kind }) => kind === "variable").length > 1 ? "they are" : "it is";
  const fallback = when === "" && first !== undefined && body.length > 0 ? `, whatever ${whatever}` : "";
  return `${lead.charAt(0).toUpperCase()}${lead.slice(1)}${when && ` if ${when}`}${fallback}${unless && `, unless ${unless}`}.`;
}

function exceptionsOf(
  rule: Rule,
  all: readonly PolicyRule[],
  found = new Set<PolicyRule>(),
): Set<PolicyRule> {
  for (const literal of rule.body) {
    if (literal.kind !== "atom" || !isExceptionName(literal.atom.predicate)) continue;
    for (const definition of all) {
      if (definition.rule.head.predicate !== literal.atom.predicate || found.has(definition)) continue;
      exceptionsOf(definition.rule, all, found.add(definition));
    }
  }
  return found;
}

/** The rules of a policy in the order of the file, each with its exceptions folded in. */
export function describePolicy(text: string, file?: string): RuleView[] {
  if (isForFacts(text) || isForText(text)) return describeFactPolicy(text, file);
  const { rules, others } = readPolicy(text, file);
  const plain = rules.map(({ rule }) => rule);
  const tested = new Set([...testedPredicates(rules), ...declarationsIn(plain).map((one) => one.predicate)]);
  const links = new Map(
    Array.from(
      text.matchAll(/%[ \t]*Say:[ \t]*([a-z][a-z ]{0,40}) X ([a-z ]{1,40}) Y[ \t.]*$/gim),
      ([, verb = "", link = ""]) => [verb.trim().toLowerCase(), link.trim()],
    ),
  );
  const views = rules
    .filter(({ rule }) => !isExceptionName(rule.head.predicate))
    .map(
      ({ rule, confidence, positives, negatives, line, annotated, counted }): RuleView => ({
        ...(counted ? { counted } : {}),
        action: formatAtom(rule.head),
        text: formatRule(rule),
        reading: readingOf(rule, plain, !annotated && tested.has(rule.head.predicate), links),
        confidence,
        positives,
        negatives,
        line,
        exceptions: [...exceptionsOf(rule, rules)].map((definition) => formatRule(definition.rule)),
      }),
    );
  const opaque = others.map(
    ({ text, line }): RuleView => ({
      text,
      line,
      action: "",
      reading: "A statement in full ASP.",
      confidence: 1,
      positives: null,
      negatives: null,
      exceptions: [],
    }),
  );
  return [...views, ...opaque].sort((one, other) => one.line - other.line);
}
