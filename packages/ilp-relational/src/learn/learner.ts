import {
  InputError,
  LimitError,
  type RelationalHypothesis,
  type RelationalLearner,
  type RelationalOptions,
  type RelationalTask,
  type Situation,
  situationsOf,
} from "@explorer/core";
import { Database, EQUALS } from "../engine/database.js";
import { Meter, OutOfTime } from "../engine/meter.js";
import { count } from "./bits.js";
import { candidatesOf } from "./candidates.js";
import { type Clause, ClauseFinder } from "./clauses.js";
import { Covering } from "./covering.js";
import { Examples, hashOfFacts } from "./examples.js";
import { type Language, languageOf } from "./language.js";
import { Recursion } from "./recursion.js";
import { RuleWriter } from "./rules.js";
import { better, Pool, sizeOf, type Theory } from "./selection.js";
import { clausesOf } from "./start.js";
import { TUNING } from "./tuning.js";

export interface RelationalLearnerOptions {
  /** Multiplies the work that the search may do, and the patience with which it widens. 1 if absent. */
  readonly effort?: number;
}

export const DEFAULT_TIME_LIMIT_MS = 60_000;
const MAX_ARITY = 20;
const SHORTEST_RECURSION = 5;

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
    features: ["situations", "weights", "start", "budget", "boundHead"],
    learn: (task, options = {}) => learn(task, options, effort),
  };
}

function learn(task: RelationalTask, options: RelationalOptions, effort: number): RelationalHypothesis {
  const { timeLimitMs = DEFAULT_TIME_LIMIT_MS, negation = true, budget = 1, start = [] } = options;
  const meter = new Meter(timeLimitMs);
  const situations = situationsOf(task)
    .map((situation) => ({ ...situation, hash: hashOfFacts(situation) }))
    .sort((one, other) => one.hash - other.hash);
  check(task, situations);
  const database = new Database(task.facts, task.situations && { goal: task.goal, situations });
  const goal = database.relation(task.goal.predicate, task.goal.arity);
  const examples = new Examples(goal, situations, database, meter);
  const language = languageOf(task, goal, database, examples.rows, negation);
  const pool = new Pool(
    examples,
    examples.within(goal),
    meter,
    language.situated || language.scales.size > 0,
  );
  const finder = new ClauseFinder(language, examples, meter);
  const covering = new Covering(finder, pool, examples, meter, negation, effort * Math.max(1, budget));
  const recursion = new Recursion(goal, language, examples, meter);
  const best = (): Theory => better(pool.best, recursion.best);
  // A handful of examples pays for no rule at all, yet whoever gives them wants one.
  const answer = (): Theory => (best().clauses.length === 0 && pool.clean.errors === 0 ? pool.clean : best());

  // Beyond the search itself, each clause that it finds is checked on all examples.
  const usual = effort * (TUNING.work + 200 * examples.size);
  const limit = budget * usual;
  meter.budget = limit;
  // An exact theory that is far shorter than the list of its examples is hardly there by chance.
  const settled = (): boolean =>
    effort * budget <= 1 && best().errors === 0 && count(examples.positives) > 8 * sizeOf(best().clauses);

  /** Mends an earlier hypothesis, and says whether it needed little of that. */
  function stillHolds(): boolean {
    pool.add(
      clausesOf(start, goal, language, finder, { want: examples.positives, avoid: examples.negatives }),
    );
    pool.select();
    const { bits, clauses } = pool.best;
    if (clauses.length === 0) return false;
    covering.round(1, meter.work + TUNING.recheck * limit, false);
    return pool.best.bits > (1 - TUNING.outdated) * bits;
  }

  function search(): void {
    // Once the work is spent, recursion that nobody asked for needs a predicate that relates two things like the head's.
    const linked = language.predicates.some(
      ({ plain, types }) => plain && types.filter((type) => language.headTypes.includes(type)).length > 1,
    );
    for (
      let width = 1, idle = 0;
      width === 1 || (!covering.isSpent(limit) && !settled());
      width *= TUNING.widening
    ) {
      const before = best();
      covering.round(width, width === 1 ? meter.work + Math.min(limit, TUNING.firstRound * usual) : limit);
      // Recursion needs two rules, so it cannot improve on an exact theory that is as short as those.
      if (
        (task.bias?.recursion ?? (linked || !covering.isSpent(limit))) &&
        (pool.best.errors > 0 || sizeOf(pool.best.clauses) > SHORTEST_RECURSION)
      ) {
        if (width === 1) recursion.start(finder.shortest());
        if (!(recursion.best && settled())) recursion.grow(pool.best.clauses, width);
      }
      idle = best() === before ? idle + 1 : 0;
      if (idle >= Math.log2(effort * Math.max(1, budget)) / 2 + (best().errors > 0 ? 2 : 1)) break;
    }
  }

  let stopReason: RelationalHypothesis["stopReason"] = "complete";
  let candidates: Clause[] = [];
  let centred: readonly Clause[] | undefined;
  try {
    if (!stillHolds()) search();
    if (task.situations) candidates = candidatesOf(pool.all, answer().clauses, finder, examples);
    else if (answer() === pool.best && pool.best.errors > 0) centred = covering.centre(pool.best);
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    stopReason = "time-limit";
  }

  const clauses = centred ?? answer().clauses;
  const warnings =
    stopReason === "time-limit" ? ["Stopped at the time limit, with the best rules so far."] : [];
  if (clauses.length === 0) warnings.push(`No rule was learned: ${whyNone(examples, language, stopReason)}.`);
  else if (count(examples.negatives) === 0)
    warnings.push("There are no negative examples, so the rules may be far too general.");
  const writer = new RuleWriter(goal, database);
  const tidy = (clause: Clause): Clause => ({ ...clause, body: finder.connect(clause.body) ?? clause.body });
  return {
    rules: writer.rulesOf(clauses.map(tidy)),
    stopReason,
    warnings,
    candidates: candidates.map((clause) => writer.rulesOf([tidy(clause)])),
  };
}

function check({ goal, situations: given }: RelationalTask, situations: readonly Situation[]): void {
  if (!(goal.arity >= (given ? 0 : 1) && goal.arity <= MAX_ARITY)) {
    throw new LimitError(
      `The goal ${goal.predicate} has ${goal.arity} arguments.`,
      `Give it from 1 to ${MAX_ARITY}, or none in a task with situations.`,
    );
  }
  const stray = situations
    .flatMap(({ examples }) => examples)
    .find(({ atom }) => atom.predicate !== goal.predicate || atom.args.length !== goal.arity)?.atom;
  if (stray) {
    throw new InputError(
      `An example is about ${stray.predicate}/${stray.args.length}, but the goal is ${goal.predicate}/${goal.arity}.`,
      "Keep to one predicate in a task.",
    );
  }
}

function whyNone(
  examples: Examples,
  { predicates }: Language,
  stopReason: RelationalHypothesis["stopReason"],
): string {
  if (count(examples.positives) === 0) return "there are no positive examples";
  const known = predicates
    .filter(({ relation }) => relation.name !== EQUALS)
    .map(({ relation }) => relation.rows);
  if (known.length === 0) return "the background has no facts that a rule may use";
  if (stopReason === "time-limit") return "the time ran out first";
  const asked = new Set(examples.rows);
  if (
    !known.some(({ data, size, width }) => data.subarray(0, size * width).some((value) => asked.has(value)))
  )
    return "no constant of the examples occurs in the facts that a rule may use";
  if (count(examples.negatives) === 0) return "there are no negative examples to tell the positives from";
  return "none that was found explains enough positive examples to be worth its length";
}
