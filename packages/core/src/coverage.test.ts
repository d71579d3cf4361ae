import { parseAtom, parseRules } from "@explorer/logic";
import { expect, it } from "vitest";
import { consequences } from "./conformance/reference.js";
import { checkHypothesis, countCovered, coveredAmong, predict } from "./coverage.js";
import { PluginError } from "./errors.js";
import { type LearningTask, ruleFor, withHypernyms } from "./learning.js";
import { createRandom } from "./random.js";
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

it.each([
  "thing(X), not a(X)",
  "b(X), size(X, N)",
  "size(X, N), N <= 0",
  "size(X, N), N > -2, a(X)",
  "size(X, N), N >= 1",
  "size(X, N), 1 > N",
  "a(X), not h(X). h(X) :- b(X). h(X) :- size(X, N), N = 2",
])("agrees with the reference on %s, for any part of the examples", (body) => {
  const random = createRandom("coverage", body);
  const examples = Array.from({ length: 120 }, () => ({
    positive: true,
    holds: [0, 1].filter(() => random.int(2)),
    values: [random.int(5) ? random.int(7) - 3 : null],
  }));
  const facts = examples.flatMap(({ holds, values: [size] }, place) => [
    ...["thing", ...holds.map((predicate) => "ab"[predicate])].map((name) => `${name}(${place})`),
    ...(size === null ? [] : [`size(${place}, ${size})`]),
  ]);
  const rules = parseRules(`g(X) :- ${body}.`);
  const model = consequences(rules, facts.map(parseAtom));
  const places = [...examples.keys()].filter((place) => place % 3 > 0);
  const expected = places.filter((place) => model.has(`g(${place})`));
  expect(expected).not.toEqual([]);
  expect(coveredAmong({ ...task, examples }, rules[0], rules, places)).toEqual(expected);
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
