import { parseRules } from "@explorer/logic";
import { expect, it } from "vitest";
import { checkHypothesis, countCovered, predict } from "./coverage.js";
import { PluginError } from "./errors.js";
import { type LearningTask, ruleFor, withHypernyms } from "./learning.js";
import { atom, holds, not, variable } from "./terms.js";

const X = variable("X");
const task: LearningTask = {
  goal: atom("g", X),
  domain: [atom("thing", X)],
  predicates: [atom("a", X), atom("b", X)],
  measures: [atom("size", X, variable("N"))],
  examples: [
    { positive: true, holds: [0], values: [5], weight: 3, hypernyms: [{ predicate: 1, distance: 2 }] },
    { positive: false, holds: [0, 1], values: [null] },
    { positive: false, holds: [], values: [9] },
  ],
};

it.each([
  ["g(X) :- a(X), not ab1(X). ab1(X) :- b(X).", [1, 0, 0]],
  ["g(X) :- thing(X).", [1, 1, 1]],
  ["g(X) :- size(X, N), N != 5.", [0, 0, 1]],
  ["g(X) :- b(X). g(X) :- size(X, N), 5 >= N.", [1, 1, 0]],
])("predicts with %s", (program, expected) => {
  expect([...predict(task, parseRules(program))]).toEqual(expected);
});

it("counts by weight", () => {
  expect(countCovered(task, Uint8Array.of(1, 1, 0))).toEqual({ positives: 3, negatives: 1 });
});

it.each([
  ["g(X) :- c(X).", "no rule defines it"],
  ["g(X) :- a(X), not h(X). h(X) :- g(X).", "depends on itself"],
  ["a(X) :- b(X).", "but the goal is g(X)"],
  ["g(X) :- a(X), X > 1.", "neither an integer nor a measure"],
])("blames the back end for %s", (program, message) => {
  const check = () =>
    checkHypothesis(task, { rules: parseRules(program), stopReason: "complete", warnings: [] }, "mine");
  expect(check).toThrow(PluginError);
  expect(check).toThrow(message);
});

it("blames the back end for a result of the wrong shape", () => {
  expect(() => checkHypothesis(task, undefined, "mine")).toThrow('"mine" returned a malformed hypothesis');
});

it("adds the domain only to a rule that needs it", () => {
  expect(ruleFor(task, [holds(atom("a", X))]).body).toEqual([holds(atom("a", X))]);
  expect(ruleFor(task, [not(atom("a", X))]).body).toEqual([holds(atom("thing", X)), not(atom("a", X))]);
});

it("adds hypernyms up to a distance", () => {
  expect([1, 2].map((distance) => withHypernyms(task, distance).examples[0]?.holds)).toEqual([[0], [0, 1]]);
});
