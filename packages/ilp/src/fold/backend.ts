import {
  formatAtom,
  type Hypothesis,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  ruleFor,
} from "@explorer/core";
import { type Condition, compileTask, type Dataset, literalsOf, select } from "./dataset.js";
import { addToTally, bestCondition, type Counts, countsOf, emptyTally, type Tally } from "./gain.js";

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

interface Search {
  readonly data: Dataset;
  readonly negation: boolean;
  readonly defaults: boolean;
  readonly support: number;
  readonly deadline: number;
  /** The negatives, and the positives that still need a rule. */
  open: Int32Array;
  readonly openTally: Tally;
  readonly scratch: Tally;
}

interface Clause extends Counts {
  readonly conditions: readonly Condition[];
  /** The open examples that it covers. */
  readonly covered: Int32Array;
}

/** A clause as it was grown. `stages[i]` is what it covered before condition `i` was added. */
interface Grown extends Clause {
  readonly stages: readonly Int32Array[];
}

/** Positives dominate a default when it covers at most this many negatives for each of them. */
const DOMINANCE = 0.5;

/** With a minimum support, this many rejected rules in a row mean that only noise is left. */
const PATIENCE = 2;

/** Greedy covering: grows a rule by FOIL gain, sets its positives aside, and starts on the next. */
export function createFoldBackend(): FoldBackend {
  return { interfaceVersion: "ilp-backend-v1", name: "fold", learn };
}

function learn(task: LearningTask, options: FoldOptions = {}): Hypothesis {
  const deadline = performance.now() + (options.timeLimitMs ?? Number.POSITIVE_INFINITY);
  const data = compileTask(task);
  const all = new Int32Array(data.size).map((_, place) => place);
  const search: Search = {
    data,
    deadline,
    negation: options.negation ?? true,
    defaults: options.defaults ?? false,
    support: Math.max(1, options.minSupport ?? 1),
    open: all,
    openTally: emptyTally(data),
    scratch: emptyTally(data),
  };
  addToTally(data, search.openTally, all, 1);
  const positives = search.openTally.p;
  const { bodies, stopReason } = cover(search);
  const rules = withoutRedundant(data, all, bodies).map((body) => ruleFor(task, literalsOf(task, body)));

  const goal = formatAtom(task.goal);
  const warnings: string[] = [];
  if (stopReason === "time-limit") {
    warnings.push(`Learning ${goal} stopped at the time limit; some examples may lack a rule.`);
  } else if (positives === 0) {
    warnings.push(`No rule for ${goal}: there are no positive examples.`);
  } else if (rules.length === 0) {
    const margin = search.support > 1 ? `at least ${search.support} ` : "";
    warnings.push(`No rule for ${goal}: none was found that covers ${margin}more positives than negatives.`);
  }
  return { rules, stopReason, warnings };
}

function cover(search: Search): { bodies: (readonly Condition[])[]; stopReason: Hypothesis["stopReason"] } {
  const { data, openTally, support } = search;
  const bodies: (readonly Condition[])[] = [];
  const settled = new Uint8Array(data.size);
  let rejected = 0;
  while (openTally.p >= support && (support === 1 || rejected < PATIENCE)) {
    const grown = grow(search);
    if (!grown) return { bodies, stopReason: "time-limit" };
    const clause = simplify(search, grown);
    const accepted = clause.p - clause.n >= support;
    if (accepted) bodies.push(clause.conditions);
    rejected = accepted ? 0 : rejected + 1;
    // A rejected rule's positives are set aside too, so that a contradiction never hides the rules after it.
    const done = positivesOf(data, (accepted ? clause : grown).covered);
    addToTally(data, openTally, done, -1);
    search.open = without(search.open, done, settled);
  }
  return { bodies, stopReason: "complete" };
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

/** Adds conditions until the rule is pure, is a good default, or cannot improve. Null at the time limit. */
function grow(search: Search): Grown | null {
  const { data, support, scratch } = search;
  let tally = search.openTally;
  let clause: Grown = { conditions: [], stages: [], covered: search.open, p: tally.p, n: tally.n };
  while (performance.now() < search.deadline) {
    const { p, n } = clause;
    if (n < support) return clause;
    if (clause.conditions.length > 0) {
      tally = Object.assign(scratch, { p: 0, n: 0 });
      tally.byFeature.fill(0);
      addToTally(data, tally, clause.covered, 1);
    }
    const isDefault = search.defaults && p - n >= support;
    const best = bestCondition(data, tally, search.negation || isDefault, support);
    if (!best) return clause;
    // What marks out the negatives is better said as an exception, and a good default is not split up for nothing.
    if (isDefault && (best.test === "not" || (n <= DOMINANCE * p && best.p - best.n <= p - n))) return clause;
    const covered = select(data, clause.covered, best);
    const stages = [...clause.stages, clause.covered];
    clause = { conditions: [...clause.conditions, best], stages, covered, p: best.p, n: best.n };
  }
  return null;
}

function selectAll(data: Dataset, examples: Int32Array, conditions: readonly Condition[]): Int32Array {
  return conditions.reduce((kept, condition) => select(data, kept, condition), examples);
}

/** Drops the conditions that later ones made needless. The last was needed when it was added. */
function simplify({ data, support }: Search, grown: Grown): Clause {
  let clause: Clause = grown;
  for (let place = grown.conditions.length - 2; place >= 0; place--) {
    const conditions = clause.conditions.toSpliced(place, 1);
    const covered = selectAll(data, grown.stages[place] as Int32Array, conditions.slice(place));
    const { p, n } = countsOf(data, covered);
    if (n - grown.n < support) clause = { conditions, covered, p, n };
  }
  return clause;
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
