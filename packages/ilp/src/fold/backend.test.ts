import {
  atom,
  countCovered,
  coverageOf,
  type Example,
  holds,
  type LearningTask,
  predict,
  variable,
} from "@explorer/core";
import { checkIlpBackend } from "@explorer/core/conformance";
import { formatRule } from "@explorer/logic";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createFoldBackend, type FoldOptions } from "./backend.js";
import { compileTask } from "./dataset.js";
import { addToTally, bestCondition, emptyTally } from "./gain.js";

const X = variable("X");
const fold = createFoldBackend();

function taskOf(examples: readonly Example[]): LearningTask {
  const predicates = ["a", "b", "c", "d"].map((name) => atom(name, X));
  return {
    goal: atom("g", X),
    domain: [atom("thing", X)],
    predicates,
    measures: [atom("size", X, variable("N"))],
    examples,
  };
}

/** Each case is a signed weight and the letters that hold, as in `-2 ab`. */
function learn(cases: string[], options?: FoldOptions): string[] {
  const examples = cases.map((text) => {
    const [weight = "", letters = ""] = text.split(" ");
    const places = [...letters].map((letter) => "abcd".indexOf(letter));
    return { positive: Number(weight) > 0, weight: Math.abs(Number(weight)), holds: places };
  });
  return fold.learn(taskOf(examples), options).rules.map(formatRule);
}

const randomExamples = fc.array(
  fc.record({
    positive: fc.boolean(),
    weight: fc.integer({ min: 1, max: 4 }),
    holds: fc.subarray([0, 1, 2, 3]),
  }),
  { maxLength: 70, size: "max" },
);

it("passes the conformance kit", async () => {
  expect(await checkIlpBackend(createFoldBackend)).toContain("shuffled examples give the same rules");
});

it.each<[string, string[], FoldOptions, string[]]>([
  ["gives a tie to the earlier predicate", ["2 cb", "-2"], {}, ["g(X) :- b(X)."]],
  ["prefers a positive literal in a tie", ["2 b", "-2 a"], {}, ["g(X) :- b(X)."]],
  ["counts a repeated predicate once", ["2 bbb", "-2 b", "1 c"], {}, ["g(X) :- c(X)."]],
  ["negates", ["3 a", "-1 ab", "-5"], {}, ["g(X) :- a(X), not b(X)."]],
  ["leaves a negation to the exceptions", ["3 a", "-1 ab", "-5"], { defaults: true }, ["g(X) :- a(X)."]],
  [
    "has an empty default when positives dominate",
    ["5 a", "5 b", "-1 c"],
    { defaults: true },
    ["g(X) :- thing(X)."],
  ],
  ["learns from one example beside contradictions", ["50 a", "-60 a", "1 b", "-900"], {}, ["g(X) :- b(X)."]],
  ["drops a rule below the minimum support", ["9 a", "2 b", "-9"], { minSupport: 3 }, ["g(X) :- a(X)."]],
])("%s", (_, cases, options, rules) => {
  expect(learn(cases, options)).toEqual(rules);
});

it("puts thresholds between the values seen, and covers no missing value", () => {
  const sizes = [-10, 0, 10, 20, 30, null];
  const examples = sizes.map((size) => ({ positive: size === 0 || size === 10, holds: [], values: [size] }));
  expect(fold.learn(taskOf(examples)).rules.map(formatRule)).toEqual([
    "g(X) :- size(X, N), N <= 15, N > -5.",
  ]);
});

it("fits any consistent labels exactly, parity included", () => {
  const fits = fc.property(fc.array(fc.boolean(), { minLength: 16, maxLength: 16 }), (labels) => {
    const task = taskOf(
      labels.map((positive, bits) => ({ positive, holds: [0, 1, 2, 3].filter((p) => (bits >> p) & 1) })),
    );
    expect([...predict(task, fold.learn(task).rules)]).toEqual(labels.map(Number));
  });
  const parity = Array.from(
    { length: 16 },
    (_, bits) => bits.toString(2).replaceAll("0", "").length % 2 === 1,
  );
  fc.assert(fits, { seed: 1, examples: [[parity]] });
});

it("treats a weight as copies, in any order, and keeps every rule mostly right", () => {
  const options = fc.record({
    negation: fc.boolean(),
    defaults: fc.boolean(),
    minSupport: fc.integer({ min: 1, max: 3 }),
  });
  const sound = fc.property(randomExamples, options, (examples, chosen) => {
    const task = taskOf(examples);
    const { rules } = fold.learn(task, chosen);
    const copied = examples.flatMap(({ weight, ...example }) => Array(weight).fill(example)).reverse();
    expect(fold.learn(taskOf(copied), chosen).rules).toEqual(rules);
    for (const rule of rules) {
      const { positives, negatives } = countCovered(task, coverageOf(task, rule));
      expect(positives - negatives).toBeGreaterThanOrEqual(chosen.minSupport);
    }
  });
  fc.assert(sound, { seed: 1 });
});

it("picks the condition that the plain formula for FOIL gain does", () => {
  const agrees = fc.property(randomExamples, (examples) => {
    const task = taskOf(examples);
    const data = compileTask(task);
    const tally = emptyTally(data);
    addToTally(data, tally, Int32Array.from(examples.keys()), 1);
    const gains = task.predicates.map((predicate) => {
      const { positives: p, negatives: n } = countCovered(
        task,
        coverageOf(task, { head: task.goal, body: [holds(predicate)] }),
      );
      return p * (Math.log2(p / (p + n)) - Math.log2(tally.p / (tally.p + tally.n))) || 0;
    });
    const most = Math.max(...gains);
    fc.pre(most > 1e-6);
    expect(bestCondition(data, tally, false, 1)?.place).toBe(gains.findIndex((gain) => gain > most - 1e-9));
  });
  fc.assert(agrees, { seed: 1 });
});
