import { z } from "zod";
import type { Awaitable } from "./environment.js";
import { PluginError } from "./errors.js";
import { type Hypothesis, hypothesisSchema } from "./learning.js";
import { type Atom, formatAtom, holds, type Rule, ruleSchema, type Term, unsafeVariables } from "./terms.js";

/** A predicate that a rule may use, and how. */
export interface Mode {
  readonly predicate: string;
  readonly arity: number;
  /** A name for each argument. A variable keeps to arguments of one type. Inferred if absent. */
  readonly types?: readonly string[];
  /** The places of the arguments that the head or an earlier condition must bind. */
  readonly inputs?: readonly number[];
  /** The places of the arguments that hold a constant or `_`, and no variable that is used again. */
  readonly constants?: readonly number[];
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
  /** The types whose values a rule may name, in its conditions and its head. `[]` means none. */
  readonly constants?: readonly string[];
  /** For some of those types, and of the types in a mode's `constants`, the only values that a rule may name. */
  readonly values?: readonly { readonly type: string; readonly values: readonly Term[] }[];
  /** Types whose numbers a rule may compare, though they might be taken for mere names. */
  readonly ordered?: readonly string[];
  /** Whether a body may test `X != Y`. If absent, only without `body`. */
  readonly inequality?: boolean;
  /**
   * Whether the caller binds the variables of the goal itself. A rule for the goal then need not mention them, and
   * may have an empty body or only negated conditions, so it may be unsafe as it stands. Rules for helpers stay safe.
   */
  readonly boundHead?: boolean;
}

export interface RelationalExample {
  readonly atom: Atom;
  readonly positive: boolean;
  /** How many examples it counts as: above 0, and perhaps fractional. 1 if absent. */
  readonly weight?: number;
}

/** Examples with facts that hold for them only, beside those of the task. A constant may occur in many situations. */
export interface Situation {
  readonly facts: readonly Atom[];
  readonly examples: readonly RelationalExample[];
}

/** Examples of a relation, and what is known about their constants. Plain data, with no variable in it. */
export interface RelationalTask {
  readonly goal: Mode;
  /** Every atom that the background makes true. All others are false. */
  readonly facts: readonly Atom[];
  readonly positives: readonly Atom[];
  readonly negatives: readonly Atom[];
  /**
   * More examples. With these the goal and the facts may have no arguments, and a body may test a fact that shares no
   * variable with the head.
   */
  readonly situations?: readonly Situation[];
  readonly bias?: Bias;
}

export interface RelationalOptions {
  /** When it passes, the best hypothesis so far is returned with the stop reason `time-limit`. */
  readonly timeLimitMs?: number;
  /** Whether rules may hold `not`, and so have exceptions. True if absent. */
  readonly negation?: boolean;
  /** An earlier hypothesis to start from. Rules that no longer pay, or that the bias excludes, are dropped. */
  readonly start?: readonly Rule[];
  /** The work that the search may do, as a share of the learner's default. It does not depend on the machine. */
  readonly budget?: number;
}

export interface RelationalHypothesis extends Hypothesis {
  /** Other good rules that the search met, each followed by the rules for its exceptions. */
  readonly candidates?: readonly (readonly Rule[])[];
}

/** What a learner may or may not understand. `learnRelational` makes up for those that it lacks. */
export type RelationalFeature = "situations" | "weights" | "start" | "budget" | "boundHead";

/** Learns first-order rules, whose bodies may have variables of their own. */
export interface RelationalLearner {
  readonly interfaceVersion: "relational-learner-v1";
  readonly name: string;
  readonly features?: readonly RelationalFeature[];
  /**
   * Returns safe, stratified rules for the goal and for helper predicates of its own. An argument is a variable or
   * has none. Only numbers are ordered: integers, and strings that spell a decimal or an integer beyond 32 bits.
   * The same examples, in any order, give the same rules.
   */
  learn(task: RelationalTask, options?: RelationalOptions): Awaitable<RelationalHypothesis>;
  /** Safe to call twice. */
  close?(): Awaitable<void>;
}

const resultSchema = hypothesisSchema.extend({ candidates: z.array(z.array(ruleSchema).min(1)).optional() });

/** The task's own examples, as a situation without facts, and then its situations. */
export function situationsOf({
  positives,
  negatives,
  situations = [],
}: RelationalTask): readonly Situation[] {
  const examples = positives
    .map((atom) => ({ atom, positive: true }))
    .concat(negatives.map((atom) => ({ atom, positive: false })));
  return examples.length > 0 ? [{ facts: [], examples }, ...situations] : situations;
}

/** The variables that nothing binds: neither a positive condition, nor the caller. */
export function unboundVariables({ goal, bias }: RelationalTask, rule: Rule): string[] {
  const bound = bias?.boundHead && rule.head.predicate === goal.predicate;
  if (!bound) return unsafeVariables(rule);
  return unsafeVariables({ head: { ...rule.head, args: [] }, body: [holds(rule.head), ...rule.body] });
}

/** Checks that what a learner returned is a hypothesis of safe rules that leave the background as it is. */
export function checkRelationalHypothesis(
  task: RelationalTask,
  value: unknown,
  learner: string,
): RelationalHypothesis {
  const refuse = (what: string): PluginError =>
    new PluginError(`The learner ${learner} returned ${what}.`, "See RelationalLearner in @explorer/core.");
  const parsed = resultSchema.safeParse(value);
  if (!parsed.success) {
    const issue = parsed.error.issues[0];
    throw refuse(`no hypothesis (${issue?.path.join(".") || "result"}: ${issue?.message})`);
  }
  const helpers = new Set<string>();
  for (const rule of parsed.data.rules.concat(...(parsed.data.candidates ?? []))) {
    const unsafe = unboundVariables(task, rule);
    if (unsafe.length > 0) {
      throw refuse(
        `a rule for ${formatAtom(rule.head)} in which no positive condition binds ${unsafe.join(", ")}`,
      );
    }
    if (rule.head.predicate !== task.goal.predicate) helpers.add(rule.head.predicate);
  }
  for (const { facts } of helpers.size > 0 ? [task, ...(task.situations ?? [])] : []) {
    const taken = facts.find(({ predicate }) => helpers.has(predicate));
    if (taken) throw refuse(`a rule for ${taken.predicate}, which belongs to the background`);
  }
  return parsed.data;
}
