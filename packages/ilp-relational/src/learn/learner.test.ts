import { atom, constant, learnRelational, type RelationalLearner, type RelationalTask } from "@explorer/core";
import { formatRule, parseUnsafeRules } from "@explorer/logic";
import { describe, expect, it } from "vitest";
import { errorsOf, taskOf, WORLDS } from "../testing/situations.js";
import { createRelationalLearner } from "./learner.js";

const builtIn = createRelationalLearner();
const featureless: RelationalLearner = { ...createRelationalLearner({ effort: 0.1 }), features: [] };
const budget = 0.05;

const literalsOf = (rules: readonly { body: readonly unknown[] }[]): number =>
  rules.reduce((sum, { body }) => sum + body.length, 0);

it.each(["telescopes", "barges", "junctions", "signs", "clues"] as const)(
  "finds the rules of %s on a small budget, though 15% of the labels are wrong",
  async (name) => {
    const world = WORLDS[name];
    const { rules } = await learnRelational(builtIn, taskOf(world, { size: 300, noise: 0.15 }), { budget });
    expect(errorsOf(rules, taskOf(world, { size: 30, scale: 2, seed: 2 }))).toBe(0);
    expect(literalsOf(rules)).toBe(literalsOf(parseUnsafeRules(world.rules)));
  },
);

it("compares two numbers that joins lead to, and sets a threshold on a third", async () => {
  const { rules } = await learnRelational(builtIn, taskOf(WORLDS.scales, { noise: 0.1 }), { budget: 0.2 });
  expect(errorsOf(rules, taskOf(WORLDS.scales, { size: 50, seed: 2 }))).toBe(0);
  expect(literalsOf(rules)).toBe(6);
});

describe.each([
  ["the built-in learner", builtIn],
  ["a learner without features", featureless],
])("%s", (_, learner) => {
  /** Lamps that are red are on in one situation, and off in another. */
  const lamps = (on: number, off: number): RelationalTask => {
    const names = ["a", "b", "c", "d", "e", "f"].map(constant);
    const situation = (positive: boolean, weight: number) => ({
      facts: names.slice(0, 3).map((name) => atom("red", name)),
      examples: names.map((name, at) => ({ atom: atom("on", name), positive: at < 3 === positive, weight })),
    });
    return {
      goal: { predicate: "on", arity: 1 },
      facts: [],
      positives: [],
      negatives: [],
      situations: [situation(true, on), situation(false, off)],
      bias: { boundHead: true, constants: [], recursion: false },
    };
  };

  it("follows the weights, and leaves the head to the caller", async () => {
    const text = async (task: RelationalTask) => (await learnRelational(learner, task)).rules.map(formatRule);
    expect((await text(lamps(6, 0.5))).join()).toMatch(/^on\((.)\) :- red\(\1\)\.$/);
    expect((await text(lamps(0.5, 6))).join()).toMatch(/^on\((.)\) :- not red\(\1\)\.$/);
  });

  it("tests facts without arguments, and facts that all situations share", async () => {
    const task = taskOf(WORLDS.barges, { size: 80 });
    const facts = [atom("at", constant("spare"), constant("nowhere"))];
    const { rules } = await learnRelational(learner, { ...task, facts });
    expect(errorsOf(rules, taskOf(WORLDS.barges, { size: 40, seed: 2 }))).toBe(0);
  });
});

it("offers candidates where no rule pays", async () => {
  const task = taskOf(WORLDS.barges);
  // Two of three positives become negatives, so that even the true rules are more often wrong than right.
  const situations = task.situations?.map(({ facts, examples }, at) => ({
    facts,
    examples: examples.map((one, place) => ({ ...one, positive: one.positive && (at + place) % 3 === 0 })),
  }));
  const rare = { ...task, situations };
  const { rules, candidates = [] } = await learnRelational(builtIn, rare, { budget });
  expect(rules).toEqual([]);
  expect(candidates.map((own) => own.map(formatRule).join(" "))).toEqual(
    expect.arrayContaining(["cross(A, B).", "cross(A, B) :- at(C, B), due(C, _), empty."]),
  );
});

it("keeps an earlier hypothesis that still holds, and drops what the bias excludes", async () => {
  const world = WORLDS.clues;
  const start = parseUnsafeRules(`${world.rules} open(A) :- secret(A). open(A) :- held(A).`);
  const { rules } = await learnRelational(builtIn, taskOf(world, { noise: 0.1 }), { budget: 0.001, start });
  expect(rules).toHaveLength(1);
  expect(errorsOf(rules, taskOf(world, { size: 30, seed: 2 }))).toBe(0);
});

it("refuses a weight or a budget that is not above 0", async () => {
  const task = taskOf(WORLDS.barges, { size: 1 });
  await expect(learnRelational(builtIn, task, { budget: 0 })).rejects.toThrow("The budget cannot be 0.");
  const examples = [{ atom: atom("cross", constant("a"), constant("b")), positive: true, weight: -1 }];
  await expect(learnRelational(builtIn, { ...task, situations: [{ facts: [], examples }] })).rejects.toThrow(
    "The example cross(a, b) has the weight -1.",
  );
});
