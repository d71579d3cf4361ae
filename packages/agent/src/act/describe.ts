import { type Atom, formatAtom, formatTerm, type Literal, type Rule, type Term } from "@explorer/core";
import { formatLiteral, formatRule } from "@explorer/logic";
import { withHelpers } from "../induce/clause.js";
import { TEXT_TITLE, TITLE } from "../induce/policy-text.js";
import { type PolicyRule, readPolicy } from "../policy-file.js";
import type { RuleView } from "../rule-view.js";
import { ADMISSIBLE } from "../state/actions.js";
import { unwrap } from "../state/facts.js";
import { SETTINGS } from "../text/know-how.js";
import { PREDICATES, type Predicate, SOURCES, STALE, UNREAD } from "../text/predicates.js";
import { AVOID, isExceptionName } from "../vocabulary.js";
import { atomsIn } from "./demand.js";
import { actionOf, byRank, PATIENCE, TEMPLATE } from "./program.js";
import { MAP, ROUTE } from "./routes.js";

/** Whether a policy is one for games that give facts. */
export function isForFacts(policy: string): boolean {
  if (isForText(policy)) return false;
  return policy.includes(TITLE) || new RegExp(`^[^%]*\\b${ADMISSIBLE}\\(`, "m").test(policy);
}

/** Whether a policy is one that search has taught for text games, or is written in the same terms. */
export const isForText = (policy: string): boolean => policy.includes(TEXT_TITLE);

const OF_TEXT: Readonly<Record<string, readonly [string, string]>> = {
  ...Object.fromEntries(
    Object.entries(PREDICATES).map(([name, [letters, reading]]) => [
      `${name}/${letters.length}`,
      [reading, `it is not so that ${reading}`],
    ]),
  ),
  [`${UNREAD}/1`]: ["$1 has not been done here", "$1 has been done here"],
  [`${STALE}/1`]: ["$1 has not been done since the last deed", "$1 has been done since the last deed"],
};

/** For each predicate that the agent defines or supplies: how it reads, and how its negation does. */
const READINGS: Readonly<Record<string, readonly [string, string]>> = {
  "is_a/2": ["$1 is a kind of $2", "$1 is no kind of $2"],
  "goal/1": ["$1 is a goal", "$1 is no goal"],
  "unmet/1": ["the goal $1 is unmet", "there is no unmet goal $1"],
  "chain/3": ["$2 is $3 or leads to it by $1", "$2 does not lead to $3 by $1"],
  "greatest/2": ["$2 has the greatest $1", "$2 does not have the greatest $1"],
  "least/2": ["$2 has the least $1", "$2 does not have the least $1"],
  [`${ROUTE}/4`]: [
    "a shortest way from $2 to $4 begins with $3",
    "no shortest way from $2 to $4 begins with $3",
  ],
  [`${ADMISSIBLE}/1`]: ["$1 is admissible", "$1 is not admissible"],
};

const say = (term: Term): string => (formatTerm(term) === "_" ? "anything" : formatTerm(term));

type Readings = typeof READINGS;

function sayAtom(one: Atom, negated: boolean, readings: Readings): string {
  const reading = readings[`${one.predicate}/${one.args.length}`]?.[Number(negated)];
  const hasSource = readings !== READINGS && PREDICATES[one.predicate as Predicate]?.[0].startsWith("S");
  const words = one.args.map((term, place) =>
    hasSource && place === 0 && Object.hasOwn(SOURCES, say(term)) ? SOURCES[say(term)] : say(term),
  );
  if (reading) return reading.replace(/\$(\d)/g, (_, place: string) => words[Number(place) - 1] ?? "");
  return `${formatAtom(one)} ${negated ? "does not hold" : "holds"}`;
}

function sayBody({ head, body }: Rule, exceptions: readonly Rule[], readings: Readings): string {
  const isException = (test: Literal): boolean =>
    test.kind === "atom" && test.negated && isExceptionName(test.atom.predicate);
  const isGiven = (test: Literal): boolean =>
    formatLiteral(test) === `${ADMISSIBLE}(${formatAtom(actionOf(head))})`;
  const conditions = body
    .filter((test) => !isException(test) && !isGiven(test))
    .map((test) => (test.kind === "atom" ? sayAtom(test.atom, test.negated, readings) : formatLiteral(test)));
  const causes = atomsIn({ head, body: body.filter(isException) }).map((link) => {
    const own = exceptions.filter((rule) => rule.head.predicate === link.predicate);
    const others = exceptions.filter((rule) => !own.includes(rule));
    return (
      own
        .map((rule) => `${formatAtom(rule.head)}, which holds${sayBody(rule, others, readings)}`)
        .join(", or ") || formatAtom(link)
    );
  });
  return `${conditions.length > 0 ? ` if ${conditions.join(" and ")}` : " whenever possible"}${causes.length > 0 ? `, unless ${causes.join(", or ")}` : ""}`;
}

/** The rules of a policy that search has taught: those about actions in the order in which they are consulted, and then the definitions. */
export function describeFactPolicy(text: string, file?: string): RuleView[] {
  const { rules, others } = readPolicy(text, file);
  const exceptions = rules.map(({ rule }) => rule).filter(({ head }) => isExceptionName(head.predicate));
  const isText = isForText(text);
  const helpers = new Set([
    ...(isText ? SETTINGS : []),
    PATIENCE,
    TEMPLATE,
    ...Object.values(MAP),
    ...rules.flatMap(({ rule }) => atomsIn(rule).map(({ predicate }) => predicate)),
  ]);
  const isDefinition = ({ rule }: PolicyRule): boolean => helpers.has(rule.head.predicate);
  const shown = rules.filter(({ rule }) => !exceptions.includes(rule));
  const actions = shown.filter((one) => !isDefinition(one)).sort(byRank);
  const viewOf = (one: PolicyRule): RuleView => {
    const { rule, confidence, positives, negatives, line } = one;
    const action = `${unwrap(rule.head, AVOID) ? "Do not" : "Do"} ${formatAtom(actionOf(rule.head))}`;
    const lead = isDefinition(one) ? `${formatAtom(rule.head)} holds` : action;
    return {
      action: formatAtom(rule.head),
      text: formatRule(rule),
      reading: `${lead}${rule.body.length > 0 ? sayBody(rule, exceptions, isText ? { ...OF_TEXT, ...READINGS } : READINGS) : ""}.`,
      confidence,
      positives,
      negatives,
      line,
      exceptions: withHelpers([rule, ...exceptions])
        .slice(1)
        .map(formatRule),
      rank: isDefinition(one) ? null : actions.indexOf(one) + 1,
    };
  };
  const opaque = {
    action: "",
    reading: "A statement in full ASP.",
    confidence: 1,
    positives: null,
    negatives: null,
    exceptions: [],
    rank: null,
  };
  return [
    ...[...actions, ...shown.filter(isDefinition)].map(viewOf),
    ...others.map(({ text, line }) => ({ text, line, ...opaque })),
  ];
}
