import { describePolicy, type RuleView } from "@explorer/agent";
import { formatAtom, type Literal, type Rule } from "@explorer/core";
import { formatRule, parseProgram } from "@explorer/logic";
import { LRUCache } from "lru-cache";

export interface StudiedRule extends RuleView {
  /** The rule without its exceptions. It stays the same as they come and go, and are renumbered. */
  readonly core: string;
  readonly rule: Rule;
  /** The mean number of hypernym links between its examples and its conditions. */
  readonly lifted: number;
  /** The condition of each of its own exceptions. */
  readonly unless: readonly string[];
  /** It says how the game works, and recommends no action. */
  readonly isKnowledge: boolean;
}

/** What an action needs, what it does, and where things are found. */
const KNOWLEDGE = ["needs", "does", "found_at"];

export const isException = (predicate: string): boolean => /^ab\d+$/.test(predicate);

export const exceptionIn = (literal: Literal): string[] =>
  literal.kind === "atom" && literal.negated && isException(literal.atom.predicate)
    ? [literal.atom.predicate]
    : [];

export function withoutExceptions({ head, body }: Rule): Rule {
  return { head, body: body.filter((literal) => exceptionIn(literal).length === 0) };
}

export function conditionOf(rule: Rule): string {
  return formatRule(withoutExceptions(rule)).slice(`${formatAtom(rule.head)} :- `.length, -1) || "always";
}

function study(policy: string): StudiedRule[] {
  const statements = parseProgram(policy, "policy.lp").flatMap((one) => (one.kind === "rule" ? [one] : []));
  const byText = new Map(statements.map((one) => [`${one.line} ${formatRule(one.rule)}`, one]));
  const conditions = new Map<string, string[]>();
  for (const { rule } of statements.filter(({ rule }) => isException(rule.head.predicate)))
    conditions.set(rule.head.predicate, [...(conditions.get(rule.head.predicate) ?? []), conditionOf(rule)]);
  return describePolicy(policy).flatMap((view) => {
    const statement = byText.get(`${view.line} ${view.text}`);
    if (!statement) return [];
    const { rule, annotation } = statement;
    const unless = rule.body.flatMap(exceptionIn).flatMap((name) => conditions.get(name) ?? []);
    return [
      {
        ...view,
        rule,
        core: formatRule(withoutExceptions(rule)),
        lifted: Number(annotation.lifted) || 0,
        unless,
        isKnowledge: KNOWLEDGE.includes(rule.head.predicate),
      },
    ];
  });
}

const studied = new LRUCache<string, StudiedRule[]>({
  maxSize: 200_000,
  sizeCalculation: (rules) => rules.length + 1,
  memoMethod: (policy) => study(policy),
});

/** The normal rules of a policy, each with its exceptions folded in. */
export const rulesOf = (policy: string): readonly StudiedRule[] => studied.memo(policy);
