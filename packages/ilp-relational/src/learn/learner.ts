import {
  type Hypothesis,
  InputError,
  LimitError,
  type RelationalLearner,
  type RelationalOptions,
  type RelationalTask,
} from "@explorer/core";
import { Database } from "../engine/database.js";
import { Meter, OutOfTime } from "../engine/meter.js";
import { count } from "./bits.js";
import { ClauseFinder } from "./clauses.js";
import { Covering } from "./covering.js";
import { Examples } from "./examples.js";
import { languageOf } from "./language.js";
import { Recursion } from "./recursion.js";
import { rulesOf } from "./rules.js";
import { better, Pool, sizeOf, type Theory } from "./selection.js";
import { TUNING } from "./tuning.js";

export interface RelationalLearnerOptions {
  /** Multiplies the work that the search may do, and the patience with which it widens. 1 if absent. */
  readonly effort?: number;
}

export const DEFAULT_TIME_LIMIT_MS = 60_000;
const MAX_ARITY = 20;

/** Beam search for clauses, and the subset of them with the shortest description. */
export function createRelationalLearner({ effort = 1 }: RelationalLearnerOptions = {}): RelationalLearner {
  if (!(effort > 0 && effort <= 1000)) {
    throw new InputError(
      `The effort cannot be ${effort}.`,
      "Give a number above 0 and up to 1000; the default is 1.",
    );
  }
  return {
    interfaceVersion: "relational-learner-v1",
    name: "beam",
    learn: (task, options = {}) => learn(task, options, effort),
  };
}

function learn(task: RelationalTask, options: RelationalOptions, effort: number): Hypothesis {
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, negation = true } = options;
  check(task);
  const meter = new Meter(timeLimitMs);
  const database = new Database(task.facts);
  const examples = new Examples(task, database, meter);
  const language = languageOf(task, database, examples.rows, negation);
  const goal = database.relation(task.goal.predicate, task.goal.arity);
  const pool = new Pool(examples, examples.within(goal), meter);
  const finder = new ClauseFinder(language, examples, meter);
  const covering = new Covering(finder, pool, examples, meter, negation);
  const recursion = new Recursion(goal, language, examples, meter);
  const best = (): Theory => better(pool.best, recursion.best);

  let stopReason: Hypothesis["stopReason"] = "complete";
  try {
    // Beyond the search itself, each clause that it finds is checked on all examples.
    const limit = effort * (TUNING.work + 200 * examples.size);
    const recursive = task.bias?.recursion ?? true;
    // An exact theory that is far shorter than the list of its examples is hardly there by chance.
    const settled = (): boolean =>
      effort <= 1 && best().errors === 0 && count(examples.positives) > 8 * sizeOf(best().clauses);
    if (recursive) recursion.start(finder.shortest());
    for (let width = 1, idle = 0; meter.work < limit && !settled(); width *= TUNING.widening) {
      const before = best();
      covering.round(width, width === 1 ? meter.work + TUNING.firstRound * limit : limit);
      if (recursive) recursion.grow(pool.best.clauses, width);
      idle = best() === before ? idle + 1 : 0;
      if (idle >= Math.log2(effort) / 2 + (best().errors > 0 ? 2 : 1)) break;
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    stopReason = "time-limit";
  }

  // A handful of examples pays for no rule at all, yet whoever gives them wants one.
  const { clauses } = best().clauses.length === 0 && pool.clean.errors === 0 ? pool.clean : best();
  const warnings =
    stopReason === "time-limit" ? ["Stopped at the time limit, with the best rules so far."] : [];
  if (clauses.length === 0)
    warnings.push(`No rule was learned: ${whyNone(task, language.predicates.length, stopReason)}.`);
  else if (task.negatives.length === 0)
    warnings.push("There are no negative examples, so the rules may be far too general.");
  return { rules: rulesOf(clauses, goal, database), stopReason, warnings };
}

function check({ goal, positives, negatives }: RelationalTask): void {
  if (!(goal.arity >= 1 && goal.arity <= MAX_ARITY)) {
    throw new LimitError(
      `The goal ${goal.predicate} has ${goal.arity} arguments.`,
      `Give it from 1 to ${MAX_ARITY}.`,
    );
  }
  const stray = positives
    .concat(negatives)
    .find(({ predicate, args }) => predicate !== goal.predicate || args.length !== goal.arity);
  if (stray) {
    throw new InputError(
      `An example is about ${stray.predicate}/${stray.args.length}, but the goal is ${goal.predicate}/${goal.arity}.`,
      "Keep to one predicate in a task.",
    );
  }
}

function whyNone(
  { positives }: RelationalTask,
  predicates: number,
  stopReason: Hypothesis["stopReason"],
): string {
  if (positives.length === 0) return "there are no positive examples";
  if (predicates === 0) return "the background has no facts that a rule may use";
  if (stopReason === "time-limit") return "the time ran out first";
  return "none that was found explains enough positive examples to be worth its length";
}
