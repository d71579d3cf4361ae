import {
  formatAtom,
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  ruleFor,
} from "@explorer/core";
import { cover, type Examples } from "./cover.js";
import { type Condition, compileTask, type Dataset, literalsOf, select } from "./dataset.js";
import { addToTally, bestCondition, countsOf, emptyTally } from "./gain.js";

export interface FoldOptions extends LearnOptions {
  /**
   * A condition must keep this weight of positives and exclude this weight of negatives, and a rule must cover
   * this many more positives than negatives. 1 if absent, so that a single example can earn a rule.
   */
  readonly minSupport?: number;
}

export interface FoldBackend extends IlpBackend {
  learn(task: LearningTask, options?: FoldOptions): Hypothesis;
}

/** Greedy covering: grows a rule by FOIL gain, sets its positives aside, and starts on the next. */
export function createFoldBackend(): FoldBackend {
  return { interfaceVersion: "ilp-backend-v1", name: "fold", learn };
}

function learn(task: LearningTask, options: FoldOptions = {}): Hypothesis {
  const deadline = performance.now() + (options.timeLimitMs ?? Number.POSITIVE_INFINITY);
  const data = compileTask(task);
  const all = new Int32Array(data.size).map((_, place) => place);
  const examples = examplesOf(data, all);
  const positives = examples.open().p;
  const support = Math.max(1, options.minSupport ?? 1);
  const { negation = true, defaults = false } = options;
  const { bodies, stopReason } = cover(examples, { negation, defaults, support, deadline });
  const rules = withoutRedundant(data, all, bodies).map((body) => ruleFor(task, literalsOf(task, body)));

  const goal = formatAtom(task.goal);
  const warnings: string[] = [];
  if (stopReason === "time-limit") {
    warnings.push(`Learning ${goal} stopped at the time limit; some examples may lack a rule.`);
  } else if (positives === 0) {
    warnings.push(`No rule for ${goal}: there are no positive examples.`);
  } else if (rules.length === 0) {
    const margin = support > 1 ? `at least ${support} ` : "";
    warnings.push(`No rule for ${goal}: none was found that covers ${margin}more positives than negatives.`);
  }
  return { rules, stopReason, warnings };
}

/** Sets are lists of examples. The tally of the open ones is kept up to date, since every rule starts from it. */
function examplesOf(data: Dataset, all: Int32Array): Examples<Int32Array> {
  const [openTally, scratch] = [emptyTally(data), emptyTally(data)];
  const settled = new Uint8Array(data.size);
  let open = all;
  addToTally(data, openTally, all, 1);
  return {
    open: () => ({ covered: open, p: openTally.p, n: openTally.n }),
    count: (set) => countsOf(data, set),
    select: (set, condition) => select(data, set, condition),
    best(set, negation, support) {
      if (set === open) return bestCondition(data, openTally, negation, support);
      Object.assign(scratch, { p: 0, n: 0 }).byFeature.fill(0);
      addToTally(data, scratch, set, 1);
      return bestCondition(data, scratch, negation, support);
    },
    setAside(set) {
      const done = positivesOf(data, set);
      addToTally(data, openTally, done, -1);
      open = without(open, done, settled);
    },
  };
}

function positivesOf({ weights }: Dataset, examples: Int32Array): Int32Array {
  const kept = new Int32Array(examples.length);
  let count = 0;
  for (let at = 0; at < examples.length; at++) {
    if ((weights[examples[at] as number] as number) > 0) kept[count++] = examples[at] as number;
  }
  return kept.subarray(0, count);
}

function without(examples: Int32Array, removed: Int32Array, marks: Uint8Array): Int32Array {
  for (let at = 0; at < removed.length; at++) marks[removed[at] as number] = 1;
  const kept = new Int32Array(examples.length - removed.length);
  for (let at = 0, count = 0; at < examples.length; at++) {
    if (!marks[examples[at] as number]) kept[count++] = examples[at] as number;
  }
  return kept;
}

function selectAll(data: Dataset, examples: Int32Array, conditions: readonly Condition[]): Int32Array {
  return conditions.reduce((kept, condition) => select(data, kept, condition), examples);
}

/** Drops each rule whose positives the others all cover. */
function withoutRedundant(
  data: Dataset,
  all: Int32Array,
  bodies: readonly (readonly Condition[])[],
): readonly (readonly Condition[])[] {
  if (bodies.length < 2) return bodies;
  const positives = positivesOf(data, all);
  const covers = bodies.map((body) => selectAll(data, positives, body));
  const rulesOf = new Int32Array(data.size);
  const count = (covered: Int32Array, change: number): void => {
    for (let at = 0; at < covered.length; at++) {
      const example = covered[at] as number;
      rulesOf[example] = (rulesOf[example] as number) + change;
    }
  };
  for (const covered of covers) count(covered, 1);
  return bodies.filter((_, place) => {
    const covered = covers[place] as Int32Array;
    const needed = covered.some((example) => rulesOf[example] === 1);
    if (!needed) count(covered, -1);
    return needed;
  });
}
