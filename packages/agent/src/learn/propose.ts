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
  ruleFor,
  variable,
  variablesOf,
} from "@explorer/core";
import { type Candidate, helpersOf } from "./rules.js";
import type { GoalTask } from "./tasks.js";

export interface Learners {
  readonly backend: IlpBackend;
  readonly exceptions?: ExceptionLearner;
  readonly generalizer?: Generalizer;
  /** For each call of a learner. */
  readonly timeLimitMs?: number;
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

/**
 * Rules from the back end, and the same lifted by the generalizer, each with its exceptions. `ranked` asks for wide
 * defaults that are to be ranked, where "whatever is not clothing" would often fit the examples best.
 */
export async function proposeRules(
  { task, lifted }: GoalTask,
  { backend, exceptions, generalizer, timeLimitMs }: Learners,
  ranked: boolean,
  warnings: string[],
): Promise<Candidate[]> {
  const negation = exceptions !== undefined && !ranked;
  const options = { negation, defaults: !negation, ...(timeLimitMs === undefined ? {} : { timeLimitMs }) };
  const bare = { ...task, examples: [] };
  const head = formatAtom(task.goal);
  const plain = checkHypothesis(bare, await backend.learn(task, options), backend.name);
  const hypotheses: Hypothesis[] = [plain];
  if (plain.rules.length === 0 && !ranked)
    warnings.push(...plain.warnings.map((reason) => `${head}: ${reason}`));
  if (generalizer && plain.rules.length > 0 && task.examples.some(({ hypernyms }) => hypernyms?.length))
    hypotheses.push(checkHypothesis(bare, await generalizer.lift(task, backend, options), generalizer.name));
  const candidates: Candidate[] = [];
  for (const hypothesis of hypotheses) {
    // Rules that were grown with negation have their exceptions, unless they cover negatives all the same.
    const { rules, stopReason } =
      exceptions && hypothesis.rules.length > 0
        ? await exceptions.refine(hypothesis === plain ? task : lifted, hypothesis.rules, backend, options)
        : hypothesis;
    if (stopReason === "time-limit" || hypothesis.stopReason === "time-limit")
      warnings.push(`Learning rules for ${head} stopped at the time limit; the best found so far are used.`);
    const helpers = rules.filter((rule) => formatAtom(rule.head) !== head);
    for (const rule of rules.filter((one) => !helpers.includes(one)))
      candidates.push(withExceptionsNamed({ rule, helpers: helpersOf(rule, helpers) }, task));
  }
  return candidates;
}
