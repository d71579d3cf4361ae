import { z } from "zod";
import type { Awaitable } from "./environment.js";
import { PluginError } from "./errors.js";
import type { Hypothesis } from "./learning.js";
import { type Atom, formatAtom, ruleSchema, unsafeVariables } from "./terms.js";

/** A predicate that a rule may use, and how. */
export interface Mode {
  readonly predicate: string;
  readonly arity: number;
  /** A name for each argument. A variable keeps to arguments of one type. Inferred if absent. */
  readonly types?: readonly string[];
  /** The places of the arguments that the head or an earlier condition must bind. */
  readonly inputs?: readonly number[];
}

/** Which rules may be learned. Whatever is absent is left to the learner. */
export interface Bias {
  /** The predicates of the background that a body may test. */
  readonly body?: readonly Mode[];
  /** Whether a body may test the goal. */
  readonly recursion?: boolean;
  readonly maxVariables?: number;
  /** The most conditions in one rule, not counting the links to its exceptions. */
  readonly maxBody?: number;
  /** Types of which a rule has no variable but the head's, such as the state that an example is about. */
  readonly headOnlyTypes?: readonly string[];
}

/** Examples of a relation, and what is known about their constants. Plain data, with no variable in it. */
export interface RelationalTask {
  readonly goal: Mode;
  /** Every atom that the background makes true. All others are false. */
  readonly facts: readonly Atom[];
  readonly positives: readonly Atom[];
  readonly negatives: readonly Atom[];
  readonly bias?: Bias;
}

export interface RelationalOptions {
  /** When it passes, the best hypothesis so far is returned with the stop reason `time-limit`. */
  readonly timeLimitMs?: number;
  /** Whether rules may hold `not`, and so have exceptions. True if absent. */
  readonly negation?: boolean;
}

/** Learns first-order rules, whose bodies may have variables of their own. */
export interface RelationalLearner {
  readonly interfaceVersion: "relational-learner-v1";
  readonly name: string;
  /**
   * Returns safe, stratified rules for the goal and for helper predicates of its own. An argument is a variable or
   * has none, and the comparisons are `=` and `!=`. The same examples, in any order, give the same rules.
   */
  learn(task: RelationalTask, options?: RelationalOptions): Awaitable<Hypothesis>;
  /** Safe to call twice. */
  close?(): Awaitable<void>;
}

const hypothesisSchema = z.object({
  rules: z.array(ruleSchema),
  stopReason: z.enum(["complete", "time-limit"]),
  warnings: z.array(z.string()),
});

/** Checks that what a learner returned is a hypothesis of safe rules that leave the background as it is. */
export function checkRelationalHypothesis(task: RelationalTask, value: unknown, learner: string): Hypothesis {
  const refuse = (what: string): PluginError =>
    new PluginError(`The learner ${learner} returned ${what}.`, "See RelationalLearner in @explorer/core.");
  const parsed = hypothesisSchema.safeParse(value);
  if (!parsed.success) {
    const issue = parsed.error.issues[0];
    throw refuse(`no hypothesis (${issue?.path.join(".") || "result"}: ${issue?.message})`);
  }
  const helpers = new Set<string>();
  for (const rule of parsed.data.rules) {
    const unsafe = unsafeVariables(rule);
    if (unsafe.length > 0) {
      throw refuse(
        `a rule for ${formatAtom(rule.head)} in which no positive condition binds ${unsafe.join(", ")}`,
      );
    }
    if (rule.head.predicate !== task.goal.predicate) helpers.add(rule.head.predicate);
  }
  const taken = helpers.size > 0 && task.facts.find(({ predicate }) => helpers.has(predicate));
  if (taken) throw refuse(`a rule for ${taken.predicate}, which belongs to the background`);
  return parsed.data;
}
