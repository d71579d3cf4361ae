import { z } from "zod";
import { PluginError } from "./errors.js";
import type { Hypothesis, LearningTask } from "./learning.js";
import {
  type Atom,
  type ComparisonOperator,
  formatAtom,
  formatTerm,
  type Literal,
  type Rule,
  ruleSchema,
  type Term,
  unsafeVariables,
} from "./terms.js";

/** One byte for each of a task's examples: 1 if it is covered. */
export type Coverage = Uint8Array;

const COMPARISONS: Record<ComparisonOperator, (left: number, right: number) => boolean> = {
  "=": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

const REMEDY =
  "A rule may test the task's predicates, measures and domain, and helpers that do not depend on themselves.";

/** For each predicate of a task, by its text, the examples that it holds of. */
const indexes = new WeakMap<LearningTask, Map<string, number[]>>();

function indexOf(task: LearningTask): Map<string, number[]> {
  let index = indexes.get(task);
  if (!index) {
    const lists = task.predicates.map((): number[] => []);
    task.examples.forEach((example, place) => {
      for (const predicate of example.holds) lists[predicate]?.push(place);
    });
    index = new Map(task.predicates.map((predicate, place) => [formatAtom(predicate), lists[place] ?? []]));
    for (const binder of task.domain) index.set(formatAtom(binder), [...task.examples.keys()]);
    indexes.set(task, index);
  }
  return index;
}

/** The examples that satisfy a rule's body. `helpers` define the predicates that are not the task's. */
export function coverageOf(task: LearningTask, rule: Rule, helpers: readonly Rule[] = []): Coverage {
  return bodyCoverage(task, rule.body, helpers, []);
}

/** The examples for which the rules derive the goal. */
export function predict(task: LearningTask, rules: readonly Rule[]): Coverage {
  return derived(task, formatAtom(task.goal), rules, []);
}

/** The weights of the positive and the negative examples covered. */
export function countCovered(
  task: LearningTask,
  coverage: Coverage,
): { positives: number; negatives: number } {
  const counts = { positives: 0, negatives: 0 };
  task.examples.forEach((example, place) => {
    if (coverage[place]) counts[example.positive ? "positives" : "negatives"] += example.weight ?? 1;
  });
  return counts;
}

function derived(task: LearningTask, key: string, rules: readonly Rule[], open: readonly string[]): Coverage {
  if (open.includes(key)) throw new PluginError(`${key} depends on itself.`, REMEDY);
  const result = new Uint8Array(task.examples.length);
  for (const rule of rules) {
    if (formatAtom(rule.head) !== key) continue;
    const covered = bodyCoverage(task, rule.body, rules, [...open, key]);
    for (let place = 0; place < result.length; place++) if (covered[place]) result[place] = 1;
  }
  return result;
}

function bodyCoverage(
  task: LearningTask,
  body: readonly Literal[],
  rules: readonly Rule[],
  open: readonly string[],
): Coverage {
  const result = new Uint8Array(task.examples.length).fill(1);
  for (const literal of body) {
    if (literal.kind === "comparison") {
      const [left, right] = [operand(task, literal.left), operand(task, literal.right)];
      const test = COMPARISONS[literal.operator];
      for (let place = 0; place < result.length; place++) {
        const [a, b] = [left(place), right(place)];
        if (a === null || b === null || !test(a, b)) result[place] = 0;
      }
    } else {
      const truth = atomCoverage(task, literal.atom, rules, open);
      const failing = literal.negated ? 1 : 0;
      for (let place = 0; place < result.length; place++) if (truth[place] === failing) result[place] = 0;
    }
  }
  return result;
}

function atomCoverage(
  task: LearningTask,
  condition: Atom,
  rules: readonly Rule[],
  open: readonly string[],
): Coverage {
  const key = formatAtom(condition);
  const places = indexOf(task).get(key);
  if (places) {
    const result = new Uint8Array(task.examples.length);
    for (const place of places) result[place] = 1;
    return result;
  }
  const measure = (task.measures ?? []).findIndex((candidate) => formatAtom(candidate) === key);
  if (measure >= 0)
    return Uint8Array.from(task.examples, ({ values }) => (values?.[measure] == null ? 0 : 1));
  if (rules.some(({ head }) => formatAtom(head) === key)) return derived(task, key, rules, open);
  throw new PluginError(`${key} is not among the task's predicates, and no rule defines it.`, REMEDY);
}

function operand(task: LearningTask, term: Term): (place: number) => number | null {
  if (term.kind === "integer") return () => term.value;
  const name = formatTerm(term);
  const measure = (task.measures ?? []).findIndex(({ args }) => args.slice(-1).map(formatTerm)[0] === name);
  if (measure < 0)
    throw new PluginError(`${name} is compared, but is neither an integer nor a measure.`, REMEDY);
  return (place) => task.examples[place]?.values?.[measure] ?? null;
}

const hypothesisSchema = z.object({
  rules: z.array(ruleSchema),
  stopReason: z.enum(["complete", "time-limit"]),
  warnings: z.array(z.string()),
});

/** Checks what a back end returned: well-formed, safe rules that speak only of the task. */
export function checkHypothesis(task: LearningTask, result: unknown, backendName: string): Hypothesis {
  const blame = (problem: string, remedy: string): PluginError =>
    new PluginError(`The ILP back end "${backendName}" returned ${problem}`, remedy);
  const parsed = hypothesisSchema.safeParse(result);
  if (!parsed.success) {
    const issue = parsed.error.issues[0];
    throw blame(
      `a malformed hypothesis (${issue?.path.join(".") || "result"}: ${issue?.message}).`,
      "It must return { rules, stopReason, warnings }.",
    );
  }
  const goal = formatAtom(task.goal);
  const taken = new Set(
    [task.goal, ...task.domain, ...task.predicates, ...(task.measures ?? [])].map((a) => a.predicate),
  );
  for (const rule of parsed.data.rules) {
    const head = formatAtom(rule.head);
    const unsafe = unsafeVariables(rule);
    if (unsafe.length > 0) {
      throw blame(
        `an unsafe rule for ${head}: no positive atom binds ${unsafe.join(", ")}.`,
        "Build rules with ruleFor(task, body).",
      );
    }
    if (head !== goal && taken.has(rule.head.predicate)) {
      throw blame(
        `a rule for ${head}, but the goal is ${goal}.`,
        "Give helper predicates names of their own.",
      );
    }
    try {
      coverageOf(task, rule, parsed.data.rules);
    } catch (error) {
      throw error instanceof PluginError
        ? blame(`a rule that cannot run: ${error.problem}`, error.remedy)
        : error;
    }
  }
  return parsed.data;
}
