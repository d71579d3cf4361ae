import {
  countCovered,
  coverageOf,
  formatAtom,
  type IlpBackend,
  type LearningTask,
  type Rule,
} from "@explorer/core";
import { createFoldBackend } from "@explorer/ilp";
import { createAspBackend } from "@explorer/ilp-asp";
import { formatRule, parseRules } from "@explorer/logic";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { createExceptionLearner } from "./index.js";
import { randomTasks, taskOf } from "./testing/tasks.js";

const fold = createFoldBackend();
const learner = createExceptionLearner();

async function refine(task: LearningTask, rules: string, backend: IlpBackend = fold): Promise<string[]> {
  return (await learner.refine(task, parseRules(rules), backend)).rules.map(formatRule);
}

/** A back end that always gives these rules, with HEAD standing for the goal. */
function answering(program: string): IlpBackend {
  const rulesFor = (task: LearningTask) => parseRules(program.replaceAll("HEAD", formatAtom(task.goal)));
  return { ...fold, learn: (task) => ({ rules: rulesFor(task), stopReason: "complete", warnings: [] }) };
}

const FRUIT = "g(X) :- fruit(X).";
const UNLESS_ROTTEN = ["g(X) :- fruit(X), not ab1(X).", "ab1(X) :- rotten(X)."];
const orchard = taskOf("9 fruit fresh", "-4 fruit rotten");

it.each([createFoldBackend, createAspBackend])("learns fruit unless rotten, with %o", async (create) => {
  const backend: IlpBackend = create();
  onTestFinished(() => backend.close?.());
  expect(await refine(orchard, FRUIT, backend)).toEqual(UNLESS_ROTTEN);
});

it("learns exceptions to exceptions", async () => {
  const task = taskOf("9 bird", "-4 bird penguin", "1 bird penguin jetpack");
  expect(await refine(task, "g(X) :- bird(X).")).toEqual([
    "g(X) :- bird(X), not ab1(X).",
    "ab1(X) :- penguin(X), not ab2(X).",
    "ab2(X) :- jetpack(X).",
  ]);
});

it("leaves the default standing where only missing information marks the failures", async () => {
  const task = taskOf("9 fruit fresh", "-4 fruit");
  expect(await refine(task, FRUIT)).toEqual([FRUIT]);
  expect(await refine(task, FRUIT, answering("HEAD :- fruit(X), not fresh(X)."))).toEqual([FRUIT]);
});

it("goes on past contradictions", async () => {
  expect(
    await refine(taskOf("3 fruit lemon", "-3 fruit lemon", "4 fruit", "-1 fruit rotten"), FRUIT),
  ).toEqual(UNLESS_ROTTEN);
});

it("finds the real exceptions of a default that is mostly wrong", async () => {
  const task = taskOf("1 fruit", "-5 fruit rotten", "-5 fruit wax", "-5 fruit painted");
  expect(await refine(task, FRUIT)).toEqual([...UNLESS_ROTTEN, "ab1(X) :- wax(X).", "ab1(X) :- painted(X)."]);
});

it("refuses an exception that does harm, or covers all that its default does", async () => {
  expect(await refine(orchard, FRUIT, answering("HEAD :- fresh(X)."))).toEqual([FRUIT]);
  expect(await refine(taskOf("1 fruit", "-9 fruit"), FRUIT, answering("HEAD :- fruit(X)."))).toEqual([FRUIT]);
});

it("keeps clear of the names of the task, the given rules and the back end's helpers", async () => {
  const task = taskOf("9 fruit ab1", "-4 fruit rotten", "-2 fruit wax");
  const given = "g(X) :- fruit(X), not ab2(X). ab2(X) :- wax(X).";
  expect(
    await refine(task, given, answering("HEAD :- ab2(X). ab2(X) :- rotten(X). spare(X) :- wax(X).")),
  ).toEqual([
    "g(X) :- fruit(X), not ab2(X), not ab3(X).",
    "ab2(X) :- wax(X).",
    "ab3(X) :- ab4(X).",
    "ab4(X) :- rotten(X).",
  ]);
});

it("blames a back end that returns an unsafe rule", async () => {
  const learn: IlpBackend["learn"] = ({ goal }) => ({
    rules: [{ head: goal, body: [] }],
    stopReason: "complete",
    warnings: [],
  });
  await expect(refine(orchard, FRUIT, { ...fold, name: "mine", learn })).rejects.toThrow(
    '"mine" returned an unsafe rule',
  );
});

it("returns the defaults, and says so, when there is no time", async () => {
  const { rules, stopReason } = await learner.refine(orchard, parseRules(FRUIT), fold, { timeLimitMs: 0 });
  expect([rules.map(formatRule), stopReason]).toEqual([[FRUIT], "time-limit"]);
});

it("always improves a rule that it changes, leaves it some examples, and ignores their order", async () => {
  const given = parseRules("g(X) :- a(X). g(X) :- thing(X).");
  const sound = fc.asyncProperty(randomTasks, async (task) => {
    const { rules } = await learner.refine(task, given, fold);
    given.forEach((rule, place) => {
      const refined = rules[place] as Rule;
      if (refined.body.length === rule.body.length) return;
      const before = countCovered(task, coverageOf(task, rule));
      const after = countCovered(task, coverageOf(task, refined, rules));
      expect(after.positives - after.negatives).toBeGreaterThan(before.positives - before.negatives);
      expect(after.positives + after.negatives).toBeGreaterThan(0);
    });
    expect(
      (await learner.refine({ ...task, examples: task.examples.toReversed() }, given, fold)).rules,
    ).toEqual(rules);
  });
  await fc.assert(sound, { seed: 1 });
});
