import {
  checkRelationalHypothesis,
  type Hypothesis,
  InputError,
  type RelationalLearner,
  type RelationalOptions,
  type Rule,
} from "@explorer/core";
import { DIALECTS, type Dialect, formatProgram } from "./format.js";
import { createRelationalLearner } from "./learn/learner.js";
import { atomsOf, signatureOf } from "./read/background.js";
import { readExamples, readTask } from "./read/task.js";
import { type Score, scoreRules } from "./score.js";

export interface TaskOptions extends RelationalOptions {
  /** A folder with `bk.pl`, `exs.pl` and, if wanted, `bias.pl`. */
  readonly folder: string;
  /** A file like `exs.pl` to measure `accuracy` on, in its place. */
  readonly test?: string;
  /** The language of `program`. `clingo` if absent. */
  readonly dialect?: Dialect;
  /** Whether `program` holds the background too, so that it runs without `bk.pl`. */
  readonly standalone?: boolean;
  /** The built-in one if absent. The caller closes it. */
  readonly learner?: RelationalLearner;
}

export interface TaskResult {
  readonly program: string;
  readonly hypothesis: Hypothesis;
  /** That of `test` if there is one, and otherwise of `train`. */
  readonly accuracy: number;
  readonly train: Score;
  readonly test?: Score;
  /** Those for exceptions included. */
  readonly rules: number;
  /** The conditions in all rules, the links to exceptions included. */
  readonly literals: number;
  /** The time of the search, without reading and scoring. */
  readonly fitMs: number;
  /** The reader's and the learner's. When there are no rules, one of them says why. */
  readonly warnings: readonly string[];
}

/** Reads a task in Popper's layout, learns it, and scores the rules by running them. */
export async function learnTask(options: TaskOptions): Promise<TaskResult> {
  const { folder, dialect = "clingo", learner = createRelationalLearner(), timeLimitMs, negation } = options;
  if (!DIALECTS.includes(dialect)) {
    throw new InputError(`The dialect cannot be ${dialect}.`, `Use ${DIALECTS.join(" or ")}.`);
  }
  const { task, background, warnings } = await readTask(folder);
  const held = options.test === undefined ? [] : [readExamples(options.test, task.goal)];

  const started = performance.now();
  const learned = await learner.learn(task, { timeLimitMs, negation });
  const fitMs = performance.now() - started;

  const hypothesis = checkRelationalHypothesis(task, learned, learner.name);
  const { rules } = hypothesis;
  const [train, test] = scoreRules(rules, task.facts, [task, ...held]) as [Score, Score?];
  const goal = `${task.goal.predicate}/${task.goal.arity}`;
  // In Prolog, a file that defines a predicate wipes out what an earlier file said of it.
  const isKept = ({ head }: Rule): boolean =>
    options.standalone || (dialect === "prolog" && signatureOf(head) === goal);
  const kept =
    options.standalone || dialect === "prolog"
      ? background.rules.concat(background.facts.map((head) => ({ head, body: [] }))).filter(isKept)
      : [];
  const asked = options.standalone ? background.rules.flatMap(atomsOf).map(signatureOf) : [];
  return {
    program: formatProgram(rules.concat(kept), dialect, [...new Set([goal, ...asked])]),
    hypothesis,
    accuracy: (test ?? train).accuracy,
    train,
    test,
    rules: rules.length,
    literals: rules.reduce((sum, { body }) => sum + body.length, 0),
    fitMs,
    warnings: [...warnings, ...hypothesis.warnings],
  };
}
