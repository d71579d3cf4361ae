import { z } from "zod";
import type { Awaitable } from "./environment.js";
import { type Atom, holds, type Literal, type Rule, ruleSchema, unsafeVariables } from "./terms.js";

/** One case of a goal. Numbers in `holds` and `hypernyms` are places in the task's `predicates`. */
export interface Example {
  readonly positive: boolean;
  /** How many identical cases it stands for: a positive integer, 1 if absent. */
  readonly weight?: number;
  /** The predicates that are true of it. All others are false. */
  readonly holds: readonly number[];
  /** An integer for each of the task's `measures`; null where it is missing. */
  readonly values?: readonly (number | null)[];
  /** Predicates that an ontology adds. Only a `Generalizer` reads them; see `withHypernyms`. */
  readonly hypernyms?: readonly { readonly predicate: number; readonly distance: number }[];
}

/** A goal, a list of predicates and examples. Plain data, so that it can be sent to a worker. */
export interface LearningTask {
  /** The head of the rules to learn, such as `insert(X, box)`. */
  readonly goal: Atom;
  /** Atoms that are true of every example and bind the goal's variables, such as `thing(X)`. */
  readonly domain: readonly Atom[];
  /** What a body may test, over the goal's variables: `red(X)`, `colour(X, red)`. */
  readonly predicates: readonly Atom[];
  /** Numbers that a body may compare with integers. The last argument is a variable of its own: `age(X, N1)`. */
  readonly measures?: readonly Atom[];
  readonly examples: readonly Example[];
}

export interface LearnOptions {
  /** When it passes, the best hypothesis so far is returned with the stop reason `time-limit`. */
  readonly timeLimitMs?: number;
  /** Whether a body may hold `not p(X)`. True if absent. */
  readonly negation?: boolean;
  /** Set when exceptions will be learned next: a rule may then cover negatives, if fewer than positives. */
  readonly defaults?: boolean;
}

export interface Hypothesis {
  /** Rules for the goal, and for helper predicates such as `ab1(X)` over the goal's variables. */
  readonly rules: readonly Rule[];
  readonly stopReason: "complete" | "time-limit";
  /** For the user. When there are no rules, one of them says why. */
  readonly warnings: readonly string[];
}

export const hypothesisSchema = z.object({
  rules: z.array(ruleSchema),
  stopReason: z.enum(["complete", "time-limit"]),
  warnings: z.array(z.string()),
});

export interface IlpBackend {
  readonly interfaceVersion: "ilp-backend-v1";
  readonly name: string;
  /** The same examples, in any order, give the same rules. */
  learn(task: LearningTask, options?: LearnOptions): Awaitable<Hypothesis>;
  /** Safe to call twice. */
  close?(): Awaitable<void>;
}

export interface ExceptionLearner {
  readonly interfaceVersion: "exception-learner-v1";
  readonly name: string;
  /** Returns the rules for the goal in their order, each with `not abN(...)` where that helps, then the rules for the `abN`. */
  refine(
    task: LearningTask,
    rules: readonly Rule[],
    backend: IlpBackend,
    options?: LearnOptions,
  ): Awaitable<Hypothesis>;
}

export interface Generalizer {
  readonly interfaceVersion: "generalizer-v1";
  readonly name: string;
  /** False for one that switches lifting off. No hypernym then reaches any rule. */
  readonly lifts?: boolean;
  /** Returns rules that test the examples' hypernyms, to stand beside those learned without them. */
  lift(task: LearningTask, backend: IlpBackend, options?: LearnOptions): Awaitable<Hypothesis>;
}

/** A safe rule for the task's goal: domain atoms are added where the body leaves a variable unbound. */
export function ruleFor(task: LearningTask, body: readonly Literal[], head: Atom = task.goal): Rule {
  let rule: Rule = { head, body };
  for (const binder of task.domain.toReversed()) {
    const bound = { head, body: [holds(binder), ...rule.body] };
    if (unsafeVariables(bound).length < unsafeVariables(rule).length) rule = bound;
  }
  return rule;
}

/** The task with each example's hypernyms, up to a distance, among the predicates that hold. */
export function withHypernyms(task: LearningTask, maxDistance = Number.POSITIVE_INFINITY): LearningTask {
  const examples = task.examples.map((example) => {
    const near = (example.hypernyms ?? []).filter(({ distance }) => distance <= maxDistance);
    return { ...example, holds: [...new Set([...example.holds, ...near.map(({ predicate }) => predicate)])] };
  });
  return { ...task, examples };
}
