import {
  atom,
  checkHypothesis,
  createRandom,
  type Example,
  InputError,
  type LearningTask,
  LimitError,
  predict,
  type Random,
  type Rule,
  variable,
} from "@explorer/core";
import { checkIlpBackend } from "@explorer/core/conformance";
import { formatRule } from "@explorer/logic";
import { afterAll, expect, it } from "vitest";
import { createAspBackend } from "./index.js";

const backend = createAspBackend();
afterAll(() => backend.close());

const X = variable("X");

function taskOf(names: readonly string[], examples: readonly Example[]): LearningTask {
  const predicates = names.map((name) => atom(name, X));
  return { goal: atom("goal", X), domain: [atom("thing", X)], predicates, examples };
}

function randomTask(
  random: Random,
  predicates: number,
  examples: number,
  label: (holds: number[]) => boolean,
): LearningTask {
  const places = [...Array(predicates).keys()];
  return taskOf(
    places.map((place) => `p${place}`),
    Array.from({ length: examples }, () => {
      const holds = places.filter(() => random.int(2) === 0);
      return { holds, positive: label(holds), weight: 1 + random.int(3) };
    }),
  );
}

function lengthOf(task: LearningTask, rules: readonly Rule[]): number {
  const predicted = predict(task, rules);
  const wrong = task.examples.filter(({ positive }, place) => positive !== (predicted[place] === 1));
  const literals = rules
    .flatMap(({ body }) => body)
    .filter((test) => test.kind !== "atom" || test.atom.predicate !== "thing");
  return rules.length + literals.length + 3 * wrong.reduce((sum, { weight = 1 }) => sum + weight, 0);
}

/** The plain reference: the fewest literals for every set of examples that some rules cover, and the best of those. */
function shortestLength({ examples, predicates }: LearningTask): number {
  const weigh = (set: number, label: boolean): number =>
    examples.reduce(
      (sum, { positive, weight = 1 }, place) => sum + ((set >> place) & 1 && positive === label ? weight : 0),
      0,
    );
  const setOf = (test: (example: Example) => boolean): number =>
    examples.reduce((set, example, place) => set | (Number(test(example)) << place), 0);
  const all = setOf(() => true);
  let bodies = [{ set: all, size: 1 }];
  for (const place of predicates.keys()) {
    const has = setOf(({ holds }) => holds.includes(place));
    bodies = bodies.flatMap(({ set, size }) => [
      { set, size },
      { set: set & has, size: size + 1 },
      { set: set & ~has, size: size + 1 },
    ]);
  }
  const fewest = new Map([[0, 0]]);
  for (const { set, size } of bodies.filter(({ set }) => weigh(set, true) > weigh(set, false))) {
    for (const [covered, literals] of [...fewest]) {
      fewest.set(
        covered | set,
        Math.min(literals + size, fewest.get(covered | set) ?? Number.POSITIVE_INFINITY),
      );
    }
  }
  return Math.min(
    ...[...fewest].map(([set, literals]) => literals + 3 * (weigh(all & ~set, true) + weigh(set, false))),
  );
}

async function learned(task: LearningTask, options = {}): Promise<string[]> {
  return checkHypothesis(task, await backend.learn(task, options), "asp").rules.map(formatRule);
}

const birds = taskOf(
  ["bird", "penguin", "cat"],
  [
    { positive: true, holds: [0], weight: 5 },
    { positive: false, holds: [0, 1], weight: 2 },
    { positive: false, holds: [2], weight: 4 },
    { positive: false, holds: [], weight: 4 },
  ],
);

it("finds the same least description length as trying every hypothesis, in any order of the examples", async () => {
  for (let seed = 0; seed < 120; seed++) {
    const random = createRandom("optimal", seed);
    const task = randomTask(random, 5, 14, () => random.int(2) === 0);
    const hypothesis = await backend.learn(task);
    expect(lengthOf(task, hypothesis.rules), `seed ${seed}`).toBe(shortestLength(task));
    expect(hypothesis.warnings.join(), `seed ${seed}`).not.toContain("shorter");
    expect(await backend.learn({ ...task, examples: random.shuffle(task.examples) }), `seed ${seed}`).toEqual(
      hypothesis,
    );
  }
});

it("uses negation, unless it is forbidden or exceptions come next", async () => {
  expect(await learned(birds)).toEqual(["goal(X) :- bird(X), not penguin(X)."]);
  expect(await learned(birds, { negation: false })).toEqual(["goal(X) :- bird(X)."]);
  expect(await learned(birds, { defaults: true })).toEqual(["goal(X) :- bird(X)."]);
});

it("lets one example earn a rule, unless errors are cheap", async () => {
  const task = taskOf(
    ["red"],
    [
      { positive: true, holds: [0] },
      { positive: false, holds: [] },
    ],
  );
  expect(await learned(task)).toEqual(["goal(X) :- red(X)."]);
  const { rules, warnings } = await createAspBackend({ errorCost: 1 }).learn(task);
  expect(rules).toEqual([]);
  expect(warnings[0]).toContain("No rule for goal(X)");
});

it("puts thresholds midway between the classes, and a missing value passes none", async () => {
  const ages = [
    [10, false],
    [20, false],
    [30, true],
    [40, true],
    [50, false],
    [null, false],
  ] as const;
  const examples = ages.map(([age, positive]) => ({ positive, holds: [], values: [age], weight: 2 }));
  const task = { ...taskOf([], examples), measures: [atom("age", X, variable("N"))] };
  expect(await learned(task)).toEqual(["goal(X) :- age(X, N), N <= 45, N > 25."]);
});

it("uses a task's own names when its examples were seen before", async () => {
  await learned(birds);
  const renamed = { ...taskOf(["fruit", "rotten", "shoe"], birds.examples), goal: atom("eat", X) };
  expect(await learned(renamed)).toEqual(["eat(X) :- fruit(X), not rotten(X)."]);
});

const noise = createRandom("large");
const large = randomTask(noise, 40, 1500, (holds) => {
  const truth =
    (holds.includes(1) && holds.includes(2) && !holds.includes(3)) ||
    (holds.includes(4) && holds.includes(5));
  return truth !== (noise.int(50) === 0);
});

it("recovers a noisy concept where it cannot try every rule, says so, and repeats itself in a new instance", async () => {
  const hypothesis = await backend.learn(large);
  expect(hypothesis.rules.slice(0, 2).map(formatRule)).toEqual([
    "goal(X) :- p4(X), p5(X).",
    "goal(X) :- p1(X), p2(X), not p3(X).",
  ]);
  expect(hypothesis.stopReason).toBe("complete");
  expect(hypothesis.warnings.join()).toContain("could not try every rule");
  const other = createAspBackend();
  expect(await other.learn({ ...large, examples: large.examples.toReversed() })).toEqual(hypothesis);
  await other.close();
});

it("says that it stopped at the time limit, and does not remember that result", async () => {
  const task = { ...large, examples: large.examples.slice(0, 300) };
  const stopped = await backend.learn(task, { timeLimitMs: 0 });
  expect(stopped.stopReason).toBe("time-limit");
  expect(stopped.warnings.join()).toContain("time limit");
  expect((await backend.learn(task)).stopReason).toBe("complete");
});

it("says when clingo ran out of conflicts, and still returns rules", async () => {
  const random = createRandom("budget");
  const task = randomTask(random, 6, 60, () => random.int(2) === 0);
  const hurried = createAspBackend({ conflicts: 1 });
  const { rules, warnings } = await hurried.learn(task);
  expect(warnings.join()).toContain("budget");
  expect(lengthOf(task, rules)).toBeLessThan(lengthOf(task, []));
  await hurried.close();
});

it("refuses settings and weights that clingo cannot add up", async () => {
  expect(() => createAspBackend({ errorCost: 0.5 })).toThrow(InputError);
  const weighing = (weight: number) => backend.learn(taskOf([], [{ positive: true, holds: [], weight }]));
  await expect(weighing(1.5)).rejects.toThrow(InputError);
  await expect(weighing(1e9)).rejects.toThrow(LimitError);
});

it("passes the conformance kit", async () => {
  expect(await checkIlpBackend(() => createAspBackend())).not.toEqual([]);
});
