import { PluginError } from "./errors.js";
import { type Hypothesis, hypothesisSchema, type LearningTask } from "./learning.js";
import {
  type ComparisonOperator,
  formatAtom,
  formatTerm,
  type Literal,
  type Rule,
  type Term,
  unsafeVariables,
} from "./terms.js";

/** One byte for each of a task's examples: 1 if it is covered. */
export type Coverage = Uint8Array;

/** @internal */
export const COMPARISONS: Record<ComparisonOperator, (left: number, right: number) => boolean> = {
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
    for (const binder of task.domain) index.set(formatAtom(binder), placesOf(task));
    indexes.set(task, index);
  }
  return index;
}

/**
 * Those of `places` whose examples satisfy a rule's body.
 * @internal
 */
export function coveredAmong(
  task: LearningTask,
  rule: Rule,
  helpers: readonly Rule[],
  places: readonly number[],
): readonly number[] {
  return passing({ task, rules: helpers, open: [] }, rule.body, places);
}

/** The examples that satisfy a rule's body. `helpers` define the predicates that are not the task's. */
export function coverageOf(task: LearningTask, rule: Rule, helpers: readonly Rule[] = []): Coverage {
  return marked(task, coveredAmong(task, rule, helpers, placesOf(task)));
}

/** The examples for which the rules derive the goal. */
export function predict(task: LearningTask, rules: readonly Rule[]): Coverage {
  return derived({ task, rules, open: [] }, formatAtom(task.goal), placesOf(task));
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

/** `open` has the atoms whose rules are being followed. */
interface Evaluation {
  readonly task: LearningTask;
  readonly rules: readonly Rule[];
  readonly open: readonly string[];
}

const placesOf = ({ examples }: LearningTask): number[] => examples.map((_, place) => place);

function marked({ examples }: LearningTask, places: readonly number[]): Coverage {
  const coverage = new Uint8Array(examples.length);
  for (const place of places) coverage[place] = 1;
  return coverage;
}

function derived({ task, rules, open }: Evaluation, key: string, places: readonly number[]): Coverage {
  if (open.includes(key)) throw new PluginError(`${key} depends on itself.`, REMEDY);
  const inner = { task, rules, open: [...open, key] };
  const own = rules.filter(({ head }) => formatAtom(head) === key);
  const covered = own.flatMap(({ body }) => passing(inner, body, places));
  return marked(task, covered);
}

function passing(evaluation: Evaluation, body: readonly Literal[], places: readonly number[]) {
  const { task } = evaluation;
  return body.reduce((kept: readonly number[], literal) => {
    if (literal.kind === "atom") {
      const isTrue = truthOf(evaluation, formatAtom(literal.atom), kept);
      return kept.filter((place) => isTrue(place) !== literal.negated);
    }
    const [left, right] = [operand(task, literal.left), operand(task, literal.right)];
    const test = COMPARISONS[literal.operator];
    return kept.filter((place) => {
      const [a, b] = [left(place), right(place)];
      return a !== null && b !== null && test(a, b);
    });
  }, places);
}

/** Tells, for each of `places`, whether the atom with this text is true there. */
function truthOf(evaluation: Evaluation, key: string, places: readonly number[]): (place: number) => boolean {
  const { task, rules } = evaluation;
  const measure = (task.measures ?? []).map(formatAtom).indexOf(key);
  if (measure >= 0) return (place) => task.examples[place]?.values?.[measure] != null;
  const listed = indexOf(task).get(key);
  if (!listed && !rules.some(({ head }) => formatAtom(head) === key))
    throw new PluginError(`${key} is not among the task's predicates, and no rule defines it.`, REMEDY);
  const coverage = listed ? marked(task, listed) : derived(evaluation, key, places);
  return (place) => coverage[place] === 1;
}

function operand(task: LearningTask, term: Term): (place: number) => number | null {
  if (term.kind === "integer") return () => term.value;
  const name = formatTerm(term);
  const measure = (task.measures ?? []).findIndex(({ args }) => args.slice(-1).map(formatTerm)[0] === name);
  if (measure < 0)
    throw new PluginError(`${name} is compared, but is neither an integer nor a measure.`, REMEDY);
  return (place) => task.examples[place]?.values?.[measure] ?? null;
}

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
