import type { Example, LearningTask } from "../learning.js";
import { createRandom } from "../random.js";
import { atom, constant, variable } from "../terms.js";

const X = variable("X");

/** Predicates have constants and quoted strings among their arguments, as real ones do. */
export function taskOf(predicateCount: number, examples: readonly Example[]): LearningTask {
  const predicates = Array.from({ length: predicateCount }, (_, place) =>
    place % 2 === 0 ? atom(`p${place}`, X) : atom("has", X, constant(`Value "${place}"`)),
  );
  return { goal: atom("goal", X, constant("k")), domain: [atom("thing", X)], predicates, examples };
}

export function copies(count: number, example: Example): Example[] {
  return Array.from({ length: count }, () => ({ ...example }));
}

export type Concept = (has: (predicate: number) => boolean) => boolean;

/** Every combination of some predicates, `times` times over: often enough to pay for the rules under any measure. */
export function truthTable(predicateCount: number, times: number, concept: Concept): LearningTask {
  const examples = Array.from({ length: 2 ** predicateCount }, (_, bits) => {
    const has = (predicate: number) => ((bits >> predicate) & 1) === 1;
    return copies(times, { positive: concept(has), holds: [...Array(predicateCount).keys()].filter(has) });
  });
  return taskOf(predicateCount, examples.flat());
}

/** Two groups of positives, each of which any of three predicates describes equally well. */
export function tiedTask(): LearningTask {
  return taskOf(7, [
    ...copies(3, { positive: true, holds: [0, 1, 2] }),
    ...copies(3, { positive: true, holds: [2, 1, 0] }),
    ...copies(6, { positive: true, holds: [5, 3, 4] }),
    ...copies(6, { positive: false, holds: [] }),
    ...copies(6, { positive: false, holds: [6] }),
  ]);
}

/** Random labels, on which an exhaustive search would run for years. */
export function hardTask(): LearningTask {
  const random = createRandom("conformance", "hard");
  const examples = Array.from({ length: 400 }, () => ({
    positive: random.next() < 0.5,
    holds: [...Array(40).keys()].filter(() => random.next() < 0.5),
  }));
  return taskOf(40, examples);
}
