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
import { withHelpers } from "../induce/clause.js";
import { TEXT_TITLE, TITLE } from "../induce/policy-text.js";
import { preludeRules } from "../migrate/prelude.js";
import { PRELUDE_READINGS } from "../migrate/readings.js";
import { type PolicyRule, readPolicy } from "../policy-file.js";
import type { RuleView } from "../rule-view.js";
import { ADMISSIBLE } from "../state/actions.js";
import { unwrap } from "../state/facts.js";
import { SETTINGS } from "../text/know-how.js";
import { OBEY } from "../text/options.js";
import { PREDICATES, type Predicate, SOURCES, STALE, UNREAD } from "../text/predicates.js";
import { AVOID, COMMAND, isExceptionName } from "../vocabulary.js";
import { atomsIn } from "./demand.js";
import { actionOf, byRank, PATIENCE, TEMPLATE } from "./program.js";
import { MAP, ROUTE } from "./routes.js";

/** Whether a policy is one for games that give facts. */
export function isForFacts(policy: string): boolean {
  if (isForText(policy)) return false;
  return policy.includes(TITLE) || new RegExp(`^[^%]*\\b(${ADMISSIBLE}|goal)\\(`, "m").test(policy);
}

/** Whether a policy is one that search has taught for text games, or is written in the same terms. */
export const isForText = (policy: string): boolean => policy.includes(TEXT_TITLE);

const DENIALS: Readonly<Record<string, string>> = {
  "called/2": '$2 is not "$1"',
  "is_a/2": "$1 is no kind of $2",
  "is/2": "$2 is not $1",
  "in_room/2": "$1 is not in $2",
  "offered/2": "$1 cannot be done to $2",
  "mentions/2": "$1 does not mention $2",
  "heard/2": '$1 does not have "$2"',
  "says/3": '$1 does not say "$2" of $3',
  "follows/3": 'in $1, $3 does not follow "$2"',
  "linked/3": "no sentence of $1 has $2 and $3",
  "done/2": "$1 was not done to $2",
  "did/3": "$1 was not done to $2 with $3",
};

const OF_TEXT: Readonly<Record<string, readonly [string, string]>> = {
  ...Object.fromEntries(
    [
      ...Object.entries(PREDICATES).map(([name, [letters, reading]]) => [
        `${name}/${letters.length}`,
        reading,
      ]),
      ...Object.entries(PRELUDE_READINGS),
    ].map(([signature, reading]) => [
      signature,
      [reading, DENIALS[signature as string] ?? `it is not so that ${reading}`],
    ]),
  ),
  [`${UNREAD}/1`]: ["$1 has not been done here", "$1 has been done here"],
  [`${STALE}/1`]: ["$1 has not been done since the last action", "$1 has been done since the last action"],
};

/** The facts that a policy for text games can test. In a reading, `$1`, `$2` and so on stand for the arguments. */
export function describeFacts(): { predicate: string; arity: number; reading: string }[] {
  return Object.entries(OF_TEXT).map(([signature, [reading]]) => {
    const [predicate = "", arity] = signature.split("/");
    return { predicate, arity: Number(arity), reading };
  });
}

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

const filled = (reading: string, words: readonly (string | undefined)[]): string =>
  reading.replace(/\$(\d)/g, (_, place: string) => words[Number(place) - 1] ?? "");

const SETTING_READINGS: Readonly<Record<string, string>> = {
  "does/2": 'The verb "$1" is known to $2',
  "needs/2": 'The verb "$1" needs $2',
  "found_at/2": "Look for $1 at the $2",
  "means/2": 'In an objective, "$1" stands for "$2"',
  "body_pred/2": "Learned rules may test $1",
};

type Readings = typeof READINGS;

function sayAtom(one: Atom, negated: boolean, readings: Readings): string {
  const reading = readings[`${one.predicate}/${one.args.length}`]?.[Number(negated)];
  const hasSource =
    readings !== READINGS &&
    Object.hasOwn(PREDICATES, one.predicate) &&
    PREDICATES[one.predicate as Predicate][0].startsWith("S") &&
    PREDICATES[one.predicate as Predicate][0].length === one.args.length;
  const words = one.args.map((term, place) =>
    hasSource && place === 0 && Object.hasOwn(SOURCES, say(term)) ? SOURCES[say(term)] : say(term),
  );
  if (reading) return filled(reading, words);
  if (
    readings !== READINGS &&
    one.args.length === 1 &&
    !preludeRules().some(({ head }) => head.predicate === one.predicate)
  )
    return `${words[0]} is ${negated ? "not " : ""}"${one.predicate.replaceAll("_", " ")}"`;
  return `${formatAtom(one)} ${negated ? "does not hold" : "holds"}`;
}

/** An action as a command, in the wording of a policy's `% Say:` comment if it has one. */
function sayCommand({ predicate, args }: Atom, policy: string): string {
  const verb = predicate.replaceAll("_", " ");
  const names = args.map((term) => (term.kind === "variable" ? say(term) : `the ${textOf(term)}`));
  if (predicate === OBEY || predicate === COMMAND) return `do ${args.map(say).join(" to ")}`;
  const said = Array.from(
    policy.matchAll(/^\s*%\s*say:\s*(.*?)\.?\s*$/gim),
    ([, wording = ""]) => wording,
  ).find((one) => one.toLowerCase().startsWith(`${verb} x`));
  if (said && names.length === 2)
    return said.replace(/\b[XY]\b/g, (slot) => names[Number(slot === "Y")] as string);
  return [verb, names.join(" with ")].join(" ").trim();
}

function sayBody({ head, body }: Rule, exceptions: readonly Rule[], readings: Readings): string {
  const isException = (test: Literal): boolean =>
    test.kind === "atom" && test.negated && isExceptionName(test.atom.predicate);
  const isGiven = (test: Literal): boolean =>
    formatLiteral(test) === `${ADMISSIBLE}(${formatAtom(actionOf(head))})` ||
    (readings !== READINGS && /^thing\(/.test(formatLiteral(test)));
  const conditions = body
    .filter((test) => !isException(test) && !isGiven(test))
    .map((test) => (test.kind === "atom" ? sayAtom(test.atom, test.negated, readings) : formatLiteral(test)));
  const causes = atomsIn({ head, body: body.filter(isException) }).map((link) => {
    const own = exceptions.filter((rule) => rule.head.predicate === link.predicate);
    const others = exceptions.filter((rule) => !own.includes(rule));
    return (
      own
        .map((rule) => {
          const body = sayBody(rule, others, readings);
          const isSame = formatAtom(rule.head) === formatAtom(link) && body.startsWith(" if ");
          return isSame
            ? body.slice(" if ".length).replace(", unless ", " but not if ")
            : `${formatAtom(rule.head)}, which holds${body}`;
        })
        .join(", or ") || formatAtom(link)
    );
  });
  return `${conditions.length > 0 ? ` if ${conditions.join(" and ")}` : " whenever possible"}${causes.length > 0 ? `, unless ${causes.join(", or ")}` : ""}`;
}

/** The rules of a policy: those about actions in the order in which they are consulted, and then the definitions. */
export function describePolicy(text: string, file?: string): RuleView[] {
  const { rules, others } = readPolicy(text, file);
  const exceptions = rules.map(({ rule }) => rule).filter(({ head }) => isExceptionName(head.predicate));
  const isText = !isForFacts(text);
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
    const command = isText ? sayCommand(actionOf(rule.head), text) : `do ${formatAtom(actionOf(rule.head))}`;
    const action = unwrap(rule.head, AVOID)
      ? `Do not ${isText ? command : command.slice("do ".length)}`
      : command.replace(/^./, (first) => first.toUpperCase());
    const setting = isText && SETTING_READINGS[`${rule.head.predicate}/${rule.head.args.length}`];
    const lead = setting
      ? filled(setting, rule.head.args.map(say))
      : isDefinition(one)
        ? `${formatAtom(rule.head)} holds`
        : action;
    return {
      action: formatAtom(rule.head),
      text: formatRule(rule),
      reading: `${lead}${rule.body.length > 0 ? sayBody(rule, exceptions, isText ? { ...READINGS, ...OF_TEXT } : READINGS) : ""}.`,
      confidence,
      positives,
      negatives,
      line,
      counted: one.counted || SETTINGS.includes(rule.head.predicate),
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
