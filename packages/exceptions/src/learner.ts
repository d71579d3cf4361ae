import {
  type Atom,
  atom,
  checkHypothesis,
  coveredAmong,
  type Example,
  type ExceptionLearner,
  formatAtom,
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  not,
  type Rule,
  variable,
  variablesOf,
} from "@explorer/core";
import { createNamer, helpersOf, rename, splitByHead } from "./names.js";

/** Deeper exceptions are hard to read, and mostly fit noise. */
const MAX_DEPTH = 4;

interface Context {
  readonly task: LearningTask;
  readonly backend: IlpBackend;
  readonly options: LearnOptions;
  readonly deadline: number;
  readonly fresh: () => string;
  stoppedEarly: boolean;
}

/** The places of the examples that a rule is judged on. At odd depths it should cover the negative ones. */
interface Scope {
  readonly places: readonly number[];
  readonly depth: number;
}

/** A rule with the definitions of its exceptions, and the places in its scope that it then covers. */
interface Refined {
  readonly rule: Rule;
  readonly definitions: readonly Rule[];
  readonly covered: readonly number[];
}

/**
 * The paper's section 3.2: the examples that a default gets wrong become the positives of a task of their own,
 * whose rules define the default's `abN`.
 */
export function createExceptionLearner(): ExceptionLearner {
  return { interfaceVersion: "exception-learner-v1", name: "exceptions", refine };
}

async function refine(
  task: LearningTask,
  rules: readonly Rule[],
  backend: IlpBackend,
  options: LearnOptions = {},
): Promise<Hypothesis> {
  const deadline = performance.now() + (options.timeLimitMs ?? Number.POSITIVE_INFINITY);
  const fresh = createNamer(task, rules);
  const context: Context = { task, backend, options, deadline, fresh, stoppedEarly: false };
  const [defaults, helpers] = splitByHead(rules, task.goal);
  const scope = { places: task.examples.map((_, place) => place), depth: 0 };
  const refined: Refined[] = [];
  for (const rule of defaults) {
    refined.push(await withException(context, rule, coveredBy(context, rule, helpers, scope)));
  }
  const definitions = refined.flatMap((entry) => entry.definitions);
  // Exceptions that were tried and dropped leave gaps in the numbering.
  const numbered = rename(
    [...refined.map(({ rule }) => rule), ...helpers, ...definitions],
    definitions.map(({ head }) => head.predicate),
    createNamer(task, rules),
  );
  const stopped = `Learning exceptions for ${formatAtom(task.goal)} stopped at the time limit.`;
  const hypothesis: Hypothesis = context.stoppedEarly
    ? { rules: numbered, stopReason: "time-limit", warnings: [stopped] }
    : { rules: numbered, stopReason: "complete", warnings: [] };
  return check(task, hypothesis, backend);
}

/** Whether rules are well-formed does not depend on the examples, so the check is spared them. */
function check(task: LearningTask, result: unknown, backend: IlpBackend): Hypothesis {
  return checkHypothesis({ ...task, examples: [] }, result, backend.name);
}

function coveredBy({ task }: Context, rule: Rule, helpers: readonly Rule[], scope: Scope): Scope {
  return { places: coveredAmong(task, rule, helpers, scope.places), depth: scope.depth };
}

function flipped({ positive, weight = 1, holds, values }: Example): Example {
  return { positive: !positive, weight, holds, values };
}

function isWanted(example: Example, depth: number): boolean {
  return example.positive === (depth % 2 === 0);
}

/** The weight of the examples that are rightly covered, less that of those wrongly covered. */
function benefit({ task }: Context, { places, depth }: Scope): number {
  return places.reduce((sum, place) => {
    const example = task.examples[place] as Example;
    return sum + (isWanted(example, depth) ? 1 : -1) * (example.weight ?? 1);
  }, 0);
}

/** `own` is what the rule covers. The rule comes back unchanged if no exception helps it. */
async function withException(context: Context, rule: Rule, own: Scope): Promise<Refined> {
  const { task } = context;
  const unchanged = { rule, definitions: [], covered: own.places };
  const wanted = own.places.filter((place) => isWanted(task.examples[place] as Example, own.depth)).length;
  if (own.depth >= MAX_DEPTH || wanted === 0 || wanted === own.places.length) return unchanged;

  const head = atom(context.fresh(), ...[...new Set(variablesOf(task.goal.args))].map(variable));
  const scope = { places: own.places, depth: own.depth + 1 };
  const { candidates, helpers } = await propose(context, head, scope, scope.depth < MAX_DEPTH);
  const kept: Refined[] = [];
  const blocked = new Uint8Array(task.examples.length);
  let standing = own.places;
  for (const candidate of candidates) {
    const refined = await withException(context, candidate.rule, candidate.own);
    const added = refined.covered.filter((place) => !blocked[place]);
    // An exception must put more right than wrong, and leave its default something to cover.
    if (benefit(context, { ...scope, places: added }) <= 0 || added.length === standing.length) continue;
    for (const place of added) blocked[place] = 1;
    standing = standing.filter((place) => !blocked[place]);
    kept.push(refined);
  }
  if (kept.length === 0) return unchanged;
  const rules = kept.map((entry) => entry.rule);
  return {
    rule: { head: rule.head, body: [...rule.body, not(head)] },
    definitions: [...rules, ...helpersOf(rules, helpers), ...kept.flatMap((entry) => entry.definitions)],
    covered: standing,
  };
}

/** True only of the rules of a back end that ignores `negation`. It may still negate its own helpers. */
function negatesTask({ body }: Rule, helpers: readonly Rule[]): boolean {
  const names = helpers.map(({ head }) => head.predicate);
  return body.some(
    (literal) => literal.kind === "atom" && literal.negated && !names.includes(literal.atom.predicate),
  );
}

/** Asks the back end for rules for `head`, each of which covers less than all of the scope. */
async function propose(
  context: Context,
  head: Atom,
  scope: Scope,
  defaults: boolean,
): Promise<{ candidates: { rule: Rule; own: Scope }[]; helpers: Rule[] }> {
  const { task, backend } = context;
  const timeLimitMs = Math.ceil(context.deadline - performance.now());
  if (timeLimitMs <= 0) {
    context.stoppedEarly = true;
    return { candidates: [], helpers: [] };
  }
  const examples = scope.places.map((place) => {
    const example = task.examples[place] as Example;
    return scope.depth % 2 === 0 ? example : flipped(example);
  });
  const subtask = { ...task, goal: head, examples };
  // Only what is known of a thing may make it an exception: missing information leaves the default standing.
  const options = { ...context.options, negation: false, defaults };
  const limited = Number.isFinite(timeLimitMs) ? { ...options, timeLimitMs } : options;
  const hypothesis = check(subtask, await backend.learn(subtask, limited), backend);
  if (hypothesis.stopReason === "time-limit") context.stoppedEarly = true;

  const theirNames = splitByHead(hypothesis.rules, head)[1].map((helper) => helper.head.predicate);
  const [rules, helpers] = splitByHead(rename(hypothesis.rules, theirNames, context.fresh), head);
  const proposed = rules
    .filter((rule) => !negatesTask(rule, helpers))
    .map((rule) => ({ rule, own: coveredBy(context, rule, helpers, scope) }));
  const candidates = proposed.filter(({ own }) => own.places.length < scope.places.length);
  // Where the default is mostly wrong, "always" is a tempting exception; ask again for exact rules.
  if (defaults && candidates.length < proposed.length) return propose(context, head, scope, false);
  return { candidates, helpers };
}
