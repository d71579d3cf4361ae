import {
  bodyAtoms,
  formatAtom,
  type Hypothesis,
  InputError,
  learnRelational,
  type RelationalLearner,
  type RelationalOptions,
  type RelationalTask,
  type Rule,
  signatureOf,
} from "@explorer/core";
import { withDomain, withGuards, withRanks } from "./dialects.js";
import { type CrossValidation, crossValidate, deal, foldFiles, literalsOf } from "./folds.js";
import { DIALECTS, type Dialect, formatProgram } from "./format.js";
import { createRelationalLearner } from "./learn/learner.js";
import { signatureOfMode } from "./read/modes.js";
import { readTask, type TaskFolder } from "./read/task.js";
import { majorityOf, type Score, scoreRules } from "./score.js";

export interface TaskOptions extends RelationalOptions {
  /** A folder with `bk.pl`, `exs.pl` and, if wanted, `bias.pl`. Or a file for Aleph. */
  readonly folder: string;
  /** A file like `exs.pl`, or Aleph's `.f` with its `.n`, to measure `accuracy` on. */
  readonly test?: string;
  /** Also cross-validates: in this many parts with equal shares of each class, or on the folds in this folder. */
  readonly folds?: number | string;
  /** Decides which examples go into which part. */
  readonly seed?: number;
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
  /** That of `test` if there is one, or else by cross-validation if asked for, or else that of `train`. */
  readonly accuracy: number;
  /** The accuracy, on the same examples, of always naming the class that is commoner in training. */
  readonly majority: number;
  readonly crossValidation?: CrossValidation;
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

/** Reads a task, learns it, and scores the rules by running them. */
export async function learnTask(options: TaskOptions): Promise<TaskResult> {
  const { folder, folds, dialect = "clingo", learner = createRelationalLearner(), seed = 0 } = options;
  const { timeLimitMs, negation, budget, start } = options;
  if (!DIALECTS.includes(dialect)) {
    throw new InputError(`The dialect cannot be ${dialect}.`, `Use ${DIALECTS.join(" or ")}.`);
  }
  const tests = options.test === undefined ? [] : [options.test];
  const read = await readTask(folder, [...tests, ...(typeof folds === "string" ? foldFiles(folds) : [])]);
  const { task } = read;
  const held = read.held.slice(0, tests.length);
  const parts = typeof folds === "number" ? deal(task, folds, seed) : read.held.slice(tests.length);

  const started = performance.now();
  const hypothesis = await learnRelational(learner, task, { timeLimitMs, negation, budget, start });
  const fitMs = performance.now() - started;

  const { rules } = hypothesis;
  const warnings = new Set([...read.warnings, ...hypothesis.warnings]);
  const learnFold = async (own: RelationalTask): Promise<readonly Rule[]> => {
    const { rules, stopReason } = await learnRelational(learner, own, { timeLimitMs, negation, budget });
    if (stopReason !== "complete") warnings.add("In cross-validation, learning stopped at the time limit.");
    return rules;
  };
  const crossValidation = parts.length > 0 ? await crossValidate(task, parts, learnFold) : undefined;
  const [train, test] = scoreRules(rules, task.facts, [task, ...held]) as [Score, Score?];
  const { accuracy } = test ?? crossValidation ?? train;
  const majority = !test && crossValidation ? crossValidation.majority : majorityOf(task, held[0] ?? task);
  if (rules.length > 0 && accuracy <= majority && accuracy < 1)
    warnings.add(
      `The accuracy, ${accuracy.toFixed(3)}, is no better than that of the majority class, ${majority.toFixed(3)}.`,
    );
  return {
    program: programOf(rules, read, dialect, options.standalone, (warning) => warnings.add(warning)),
    hypothesis,
    accuracy,
    majority,
    crossValidation,
    train,
    test,
    rules: rules.length,
    literals: literalsOf(rules),
    fitMs,
    warnings: [...warnings],
  };
}

function programOf(
  learned: readonly Rule[],
  { task, held, spellings }: TaskFolder,
  dialect: Dialect,
  standalone: boolean | undefined,
  warn: (warning: string) => void,
): string {
  const goal = signatureOfMode(task.goal);
  const examples = [task, ...held].flatMap(({ positives, negatives }) => positives.concat(negatives));
  const { rules: safe, domain } =
    dialect === "clingo" ? withDomain(learned, task.facts, examples) : { rules: learned, domain: [] };
  const { rules, ranks } =
    dialect === "clingo"
      ? withRanks(safe, task.facts.concat(domain))
      : { rules: withGuards(safe, task.facts), ranks: [] };
  if (domain[0])
    warn(
      `For clingo, ${domain[0].predicate}/1 lists the values in the examples. Add any other that you ask about, or use --dialect prolog.`,
    );
  if (ranks.length > 0 && !standalone)
    warn(
      "Not all compared values are integers, so for clingo the rules compare ranks. --standalone lists those, and --dialect prolog needs none.",
    );
  // In Prolog, a file that defines a predicate wipes out what an earlier file said of it.
  const given =
    dialect === "prolog"
      ? task.facts.filter((fact) => fact.predicate === task.goal.predicate && signatureOf(fact) === goal)
      : [];
  const facts = new Map(
    (standalone ? task.facts.concat(ranks) : given)
      .concat(domain)
      .map((head) => [formatAtom(head), { head, body: [] }]),
  );
  const asked = standalone ? learned.flatMap(bodyAtoms).map(signatureOf) : [];
  const program = formatProgram(
    [...rules, ...facts.values()],
    dialect,
    [...new Set([goal, ...asked])],
    spellings,
  );
  if (standalone || dialect === "prolog") return program;
  // Beside bk.pl, a string must be as it is there, even if that looks like a decimal.
  return program.replace(/"\\"([^"\\]*)\\""/g, (all, text) =>
    spellings.get(`"${text}"`) === `"${text}"` ? `"${text}"` : all,
  );
}
