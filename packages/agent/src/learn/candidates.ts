import {
  type Atom,
  atom,
  checkHypothesis,
  type ExceptionLearner,
  formatAtom,
  type Generalizer,
  type Hypothesis,
  holds,
  type IlpBackend,
  type LearningTask,
  not,
  type Rule,
  ruleFor,
  variable,
  variablesOf,
  withHypernyms,
} from "@explorer/core";
import type { Goal } from "./goals.js";

export interface Learners {
  readonly backend: IlpBackend;
  readonly exceptions?: ExceptionLearner;
  readonly generalizer?: Generalizer;
  /** For each call of a learner. */
  readonly timeLimitMs?: number;
}

/** A rule for a goal, with the rules that define its exceptions. */
export interface Candidate {
  readonly rule: Rule;
  readonly helpers: readonly Rule[];
}

/** The helper rules that a rule depends on, directly or not. */
function helpersOf(rule: Rule, all: readonly Rule[]): Rule[] {
  const found = new Set<Rule>();
  const visit = ({ body }: Rule): void => {
    const used = body.flatMap((literal) => (literal.kind === "atom" ? [literal.atom.predicate] : []));
    for (const helper of all) {
      if (found.has(helper) || !used.includes(helper.head.predicate)) continue;
      found.add(helper);
      visit(helper);
    }
  };
  visit(rule);
  return [...found];
}

/** Tidies a candidate that has lost some of its `original` helpers: what nothing defines is false, and what nothing uses goes. */
export function withoutUndefined({ rule, helpers }: Candidate, original: readonly Rule[]): Candidate {
  const defines = (rules: readonly Rule[], { predicate }: Atom): boolean =>
    rules.some(({ head }) => head.predicate === predicate);
  const tidy = (one: Rule): Rule => {
    const body = one.body.filter(
      (literal) =>
        literal.kind !== "atom" ||
        !literal.negated ||
        defines(helpers, literal.atom) ||
        !defines(original, literal.atom),
    );
    return body.length === one.body.length ? one : { head: one.head, body };
  };
  const tidied = tidy(rule);
  return { rule: tidied, helpers: helpersOf(tidied, helpers.map(tidy)) };
}

/** Writes `not red(X), not old(X)` as one exception with two causes, the form that the paper uses. */
function withExceptionsNamed({ rule, helpers }: Candidate, task: LearningTask): Candidate {
  const isHelper = ({ predicate }: Atom): boolean => helpers.some(({ head }) => head.predicate === predicate);
  const negated = rule.body.flatMap((literal) =>
    literal.kind === "atom" && literal.negated ? [literal.atom] : [],
  );
  const causes = negated.filter((one) => !isHelper(one));
  if (causes.length === 0) return { rule, helpers };
  // Task predicates never start with an underscore, and every helper is renamed before it is written.
  const exception = atom("_ab", ...variablesOf(task.goal.args).map(variable));
  const rest = rule.body.filter((literal) => literal.kind !== "atom" || !causes.includes(literal.atom));
  return {
    rule: { head: rule.head, body: [...rest, not(exception)] },
    helpers: [...causes.map((cause) => ruleFor(task, [holds(cause)], exception)), ...helpers],
  };
}

/** Rules from the back end and from the generalizer, each with its exceptions. `lifted` is the task that they are judged on. */
export async function proposeRules(
  goal: Goal,
  task: LearningTask,
  { backend, exceptions, generalizer, timeLimitMs }: Learners,
): Promise<{ lifted: LearningTask; candidates: Candidate[]; warnings: string[] }> {
  // A place is chosen for what a thing is; with negation, "whatever is not clothing" would often fit the examples best.
  const negation = exceptions !== undefined && (goal.kind === "act" || goal.kind === "avoid");
  const options = { negation, defaults: !negation, ...(timeLimitMs === undefined ? {} : { timeLimitMs }) };
  const lifted = withHypernyms(task);
  const bare = { ...task, examples: [] };
  const hypotheses: Hypothesis[] = [checkHypothesis(bare, await backend.learn(task, options), backend.name)];
  if (generalizer && task.examples.some(({ hypernyms }) => hypernyms?.length)) {
    hypotheses.push(checkHypothesis(bare, await generalizer.lift(task, backend, options), generalizer.name));
  }
  const candidates: Candidate[] = [];
  const warnings: string[] = [];
  const reasons: string[] = [];
  const head = formatAtom(task.goal);
  for (const [index, hypothesis] of hypotheses.entries()) {
    const scope = index === 0 ? task : lifted;
    if (index === 0 && hypothesis.rules.length === 0) reasons.push(...hypothesis.warnings);
    const refine = exceptions && hypothesis.rules.length > 0;
    const { rules, stopReason } = refine
      ? await exceptions.refine(scope, hypothesis.rules, backend, options)
      : hypothesis;
    if (stopReason === "time-limit" || hypothesis.stopReason === "time-limit") {
      warnings.push(`Learning rules for ${head} stopped at the time limit; the best found so far are used.`);
    }
    const helpers = rules.filter((rule) => formatAtom(rule.head) !== head);
    for (const rule of rules.filter((one) => !helpers.includes(one))) {
      candidates.push(withExceptionsNamed({ rule, helpers: helpersOf(rule, helpers) }, task));
    }
  }
  if (candidates.length === 0 && goal.kind === "act")
    warnings.push(...reasons.map((reason) => `${head}: ${reason}`));
  return { lifted, candidates, warnings };
}
