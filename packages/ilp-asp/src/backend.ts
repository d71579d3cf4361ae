import {
  formatAtom,
  type Hypothesis,
  type IlpBackend,
  InputError,
  type LearningTask,
  type LearnOptions,
  LimitError,
  ruleFor,
  sha256,
} from "@explorer/core";
import { type Clingo, createClingo } from "@explorer/logic";
import { type Candidate, candidateOf, enumerate, propose, type Search } from "./candidates.js";
import { conditionsOf, literalsOf, type Test } from "./conditions.js";
import { descend, lengthOf } from "./descent.js";
import { ExampleSets, keyOf } from "./examples.js";
import { select } from "./selection.js";

export interface AspOptions {
  /** How many literals one misclassified example is worth. 3 if absent, so that one example can earn a rule with one condition. */
  readonly errorCost?: number;
  /** The conflicts that clingo may spend on one task; 1,000 if absent. Unlike time, this gives the same result on every machine. */
  readonly conflicts?: number;
}

export interface AspBackend extends IlpBackend {
  learn(task: LearningTask, options?: LearnOptions): Promise<Hypothesis>;
  close(): Promise<void>;
}

/** A result without the task's names, so that it serves every task with the same examples. */
interface Outcome {
  readonly bodies: readonly (readonly Test[])[];
  readonly search: keyof typeof CAVEATS;
}

const CAVEATS = {
  optimal: [],
  restricted: ["The asp back end could not try every rule, so a shorter hypothesis may exist."],
  unproved: [
    "The asp back end used up clingo's budget before it had proved that no shorter hypothesis exists.",
  ],
  "time-limit": ["The asp back end stopped at the time limit with the best hypothesis found so far."],
};

const DEFAULT_TIME_LIMIT_MS = 60_000;
const CACHED_TASKS = 2_000;
/** clingo adds costs in 32 bits. */
const MAX_COST = 2 ** 30;

/** Finds the rules of least description length: their literals, plus `errorCost` for each misclassified example. */
export function createAspBackend({ errorCost = 3, conflicts = 1_000 }: AspOptions = {}): AspBackend {
  checkCount(errorCost, "errorCost");
  checkCount(conflicts, "conflicts");
  const clingo = createClingo();
  const cache = new Map<string, Outcome>();
  return {
    interfaceVersion: "ilp-backend-v1",
    name: "asp",
    async learn(task, { timeLimitMs = DEFAULT_TIME_LIMIT_MS, negation = true, defaults = false } = {}) {
      const deadline = performance.now() + timeLimitMs;
      checkWeights(task, errorCost);
      const goal = formatAtom(task.goal);
      if (!task.examples.some(({ positive }) => positive)) {
        return {
          rules: [],
          stopReason: "complete",
          warnings: [`No rule for ${goal}: there are no positive examples.`],
        };
      }
      const key = fingerprint(task, negation, defaults);
      const outcome =
        cache.get(key) ??
        (await induce(clingo, task, { errorCost, conflicts, negation, defaults, deadline }));
      const stopped = outcome.search === "time-limit";
      cache.delete(key);
      if (!stopped) cache.set(key, outcome);
      if (cache.size > CACHED_TASKS) cache.delete(cache.keys().next().value as string);

      const rules = outcome.bodies.map((body) => ruleFor(task, literalsOf(task, body)));
      const why = stopped ? "time ran out" : "none was found that saves more errors than its literals cost";
      const warnings = [
        ...(rules.length === 0 ? [`No rule for ${goal}: ${why}.`] : []),
        ...CAVEATS[outcome.search],
      ];
      return { rules, stopReason: stopped ? "time-limit" : "complete", warnings };
    },
    close: () => clingo.close(),
  };
}

async function induce(
  clingo: Clingo,
  task: LearningTask,
  settings: Required<AspOptions> & { negation: boolean; defaults: boolean; deadline: number },
): Promise<Outcome> {
  const { errorCost, conflicts, deadline } = settings;
  const sets = new ExampleSets(task.examples);
  const { conditions, restricted } = conditionsOf(task, sets, settings.negation);
  let stopped = false;
  const expired = (): boolean => {
    stopped ||= performance.now() >= deadline;
    return stopped;
  };
  const search: Search = { sets, conditions, errorCost, expired };

  const every = enumerate(search);
  const found = every ? { coverings: [[]], pool: every } : propose(search);
  let rules = found.coverings
    .map((start) => descend(search, start, found.pool))
    .reduce((best, other) => (lengthOf(search, other) < lengthOf(search, best) ? other : best));
  const pool = [...new Set([...rules, ...found.pool])];
  let optimal = true;
  // With one candidate or none, the descent has tried every subset.
  if (pool.length > 1 && !expired()) {
    const timeLimitMs = Math.max(0, deadline - performance.now());
    const selection = await select(clingo, search, pool, { conflicts, timeLimitMs });
    if (selection.rules && lengthOf(search, selection.rules) < lengthOf(search, rules))
      rules = selection.rules;
    optimal = selection.optimal;
    stopped ||= selection.timedOut;
  }
  if (settings.defaults) rules = asDefaults(sets, rules);
  const bodies = rules
    .toSorted((a, b) => b.p - a.p || a.n - b.n)
    .map(({ body }) => body.map(({ test }) => test));
  if (stopped) return { bodies, search: "time-limit" };
  return { bodies, search: restricted || !every ? "restricted" : optimal ? "optimal" : "unproved" };
}

/** Leaves a rule's negations to the exception learner, where it is right more often than wrong without them. */
function asDefaults(sets: ExampleSets, rules: readonly Candidate[]): Candidate[] {
  const relaxed = rules.map((rule) => {
    const plain = candidateOf(
      sets,
      rule.body.filter(({ test }) => test.kind !== "not"),
    );
    return plain.p > plain.n ? plain : rule;
  });
  return relaxed.filter(
    (rule, place) => relaxed.findIndex(({ set }) => keyOf(set) === keyOf(rule.set)) === place,
  );
}

function fingerprint(task: LearningTask, ...flags: boolean[]): string {
  const examples = task.examples.map(({ positive, weight = 1, holds, values }) => [
    positive,
    weight,
    holds,
    values,
  ]);
  const content = [flags, task.predicates.length, task.measures?.length, examples];
  return sha256(JSON.stringify(content));
}

function checkCount(value: number, name: string): void {
  if (Number.isInteger(value) && value >= 1 && value <= MAX_COST) return;
  throw new InputError(`${name} is ${value}.`, `Give a whole number from 1 to ${MAX_COST}.`);
}

function checkWeights(task: LearningTask, errorCost: number): void {
  let total = 0;
  for (const { weight = 1 } of task.examples) {
    checkCount(weight, "An example's weight");
    total += weight;
  }
  if (total * errorCost <= MAX_COST) return;
  throw new LimitError(
    `The examples of ${formatAtom(task.goal)} weigh ${total}, and the asp back end takes ${Math.floor(MAX_COST / errorCost)}.`,
    "Scale the weights down.",
  );
}
