import type { LearningTask } from "@explorer/core";
import { type Bits, type Clause, countLiterals, type Definition, reachable, toBits } from "./program.js";

/** The share of its description length that a condition must earn back. Chosen by cross-validation. */
const STRICTNESS = 0.7;

/** About how many comparisons of one measure differ enough to matter. */
const THRESHOLDS = 32;

/** The cost rises in steps, so that the least useful conditions go first. */
const STEPS = [0.25, 0.5, 1];

/**
 * Removes the rules, conditions and exceptions that do not pay for themselves. The price of a condition is high
 * on noisy data and nothing on data that the rules fit exactly.
 * Returns the examples that the goal then holds of.
 */
export function prune(task: LearningTask, goal: Definition): Bits {
  const labels = toBits(new Uint8Array(task.examples.map(({ positive }) => (positive ? 1 : 0))));
  const run = createRunner(toBits(new Uint8Array(task.examples.length).fill(1)));
  let errors = countDifferences(run(goal), labels);
  let literals = countLiterals(goal);
  let cost = 0;
  let changed = false;
  const tryWithout = <K extends string, T>(
    owner: Record<NoInfer<K>, readonly T[]>,
    key: K,
    item: T,
  ): void => {
    const before = owner[key];
    owner[key] = before.filter((other) => other !== item);
    const [newErrors, newLiterals] = [countDifferences(run(goal), labels), countLiterals(goal)];
    if (newErrors - errors <= cost * (literals - newLiterals))
      [errors, literals, changed] = [newErrors, newLiterals, true];
    else owner[key] = before;
  };
  for (const step of STEPS) {
    do {
      cost = step * priceOf(task, errors);
      changed = false;
      for (const definition of [...reachable(goal)].reverse()) {
        for (const clause of definition.clauses.toReversed()) {
          tryWithout(definition, "clauses", clause);
          if (!definition.clauses.includes(clause)) continue;
          for (const link of clause.links) tryWithout(clause, "links", link);
          // An exception without a condition would cover as much as its default.
          const least = definition === goal ? 0 : 1;
          for (const test of clause.tests.toReversed()) {
            if (clause.tests.length > least) tryWithout(clause, "tests", test);
          }
        }
      }
    } while (changed && step === 1);
    if (errors === 0 && !changed) break;
  }
  return run(goal);
}

/** Runs a definition, working out again only the parts whose inputs have changed since the last run. */
function createRunner(everything: Bits): (definition: Definition) => Bits {
  const memory = new Map<Clause | Definition, { inputs: Bits[]; output: Bits }>();
  const remember = (node: Clause | Definition, inputs: Bits[], compute: () => Bits): Bits => {
    const last = memory.get(node);
    if (last?.inputs.length === inputs.length && inputs.every((bits, at) => bits === last.inputs[at])) {
      return last.output;
    }
    const output = compute();
    memory.set(node, { inputs, output });
    return output;
  };
  const runClause = (clause: Clause): Bits => {
    const inputs = [
      ...clause.tests.map(({ bits }) => bits),
      ...clause.links.map((link) => run(link.definition)),
    ];
    return remember(clause, inputs, () => {
      const output = everything.slice();
      inputs.forEach((bits, at) => {
        intersect(output, bits, clause.links[at - clause.tests.length]?.negated ? -1 : 0);
      });
      return output;
    });
  };
  const run = (definition: Definition): Bits => {
    const inputs = definition.clauses.map(runClause);
    return remember(definition, inputs, () => {
      const output = new Int32Array(everything.length);
      for (const bits of inputs) unite(output, bits);
      return output;
    });
  };
  return run;
}

/** A `flip` of -1 intersects with the complement. */
function intersect(target: Bits, bits: Bits, flip: 0 | -1): void {
  for (let at = 0; at < target.length; at++)
    target[at] = (target[at] as number) & ((bits[at] as number) ^ flip);
}

function unite(target: Bits, bits: Bits): void {
  for (let at = 0; at < target.length; at++) target[at] = (target[at] as number) | (bits[at] as number);
}

function countDifferences(a: Bits, b: Bits): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) {
    for (let word = (a[at] as number) ^ (b[at] as number); word !== 0; word &= word - 1) count++;
  }
  return count;
}

/**
 * How many examples a condition must put right, by minimum description length: naming it takes log(choices) bits,
 * and each error that need not be listed saves log(right / wrong).
 */
function priceOf({ predicates, measures = [], examples }: LearningTask, errors: number): number {
  const choices = 2 * predicates.length + THRESHOLDS * measures.length;
  const odds = Math.max(2, (examples.length - errors) / errors);
  return (STRICTNESS * Math.log(choices + 1)) / Math.log(odds);
}
