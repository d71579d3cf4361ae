import { describePolicy, type RuleView } from "@explorer/agent";
import { formatAtom, type Literal, type Rule } from "@explorer/core";
import { formatRule, parseProgram } from "@explorer/logic";
import { LRUCache } from "lru-cache";

export interface StudiedRule extends Omit<RuleView, "confidence"> {
  /** Null for a rule that is known only from a log. */
  readonly confidence: number | null;
  /** The rule without its exceptions. It stays the same as they come and go, and are renumbered. */
  readonly core: string;
  /** Whether it tests a hypernym. */
  readonly isLifted: boolean;
  /** The condition of each of its own exceptions. */
  readonly unless: readonly string[];
  /** It defines something or says how the game works, and asks for no action. */
  readonly isKnowledge: boolean;
}

const isException = (predicate: string): boolean => /^ab\d+$/.test(predicate);

const exceptionIn = (literal: Literal): string[] =>
  literal.kind === "atom" && literal.negated && isException(literal.atom.predicate)
    ? [literal.atom.predicate]
    : [];

const withoutExceptions = ({ head, body }: Rule): string =>
  formatRule({ head, body: body.filter((literal) => exceptionIn(literal).length === 0) });

const conditionOf = (rule: Rule): string =>
  withoutExceptions(rule).slice(`${formatAtom(rule.head)} :- `.length, -1) || "always";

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
    const testsKind = rule.body.some((test) => test.kind === "atom" && test.atom.predicate === "is_a");
    return {
      ...view,
      core: withoutExceptions(rule),
      isLifted: testsKind || Number(annotation.lifted) > 0,
      unless: rule.body.flatMap(exceptionIn).flatMap((name) => conditions.get(name) ?? []),
      isKnowledge: view.rank === null || view.counted === true,
    };
  });
}

const studied = new LRUCache<string, StudiedRule[]>({
  maxSize: 200_000,
  sizeCalculation: (rules) => rules.length + 1,
  memoMethod: (policy) => study(policy),
});

/** The normal rules of a policy, each with its exceptions folded in. */
export const rulesOf = (policy: string): readonly StudiedRule[] => studied.memo(policy);

/** What a logged rule has in common with its other versions. */
export const coreOf = (rule: string): string => rulesOf(rule)[0]?.core ?? rule;
