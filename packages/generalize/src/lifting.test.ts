import {
  atom,
  checkHypothesis,
  constant,
  formatAtom,
  type IlpBackend,
  InputError,
  type LearningTask,
  type LearnOptions,
  variable,
} from "@explorer/core";
import { describe, expect, it } from "vitest";
import { createGeneralizer, type GeneralizerSetting } from "./generalizer.js";
import { foilGain } from "./lifting.js";
import { createWordNet } from "./wordnet.js";

const X = variable("X");

/** A task whose examples have their names' words, and WordNet's hypernyms. */
function taskOf(positives: string[], negatives: string[]): LearningTask {
  const names: string[] = [];
  const placeOf = (name: string) => (names.includes(name) ? names.indexOf(name) : names.push(name) - 1);
  const examples = [...positives, ...negatives].map((name, place) => ({
    positive: place < positives.length,
    holds: name.split(" ").map(placeOf),
    hypernyms: (createWordNet().lookup(name, { portable: true })?.hypernyms ?? []).map(
      ({ concept, distance }) => ({
        predicate: placeOf(concept),
        distance,
      }),
    ),
  }));
  const predicates = names.map((name) => atom(name.replace(/\W/g, "_"), X));
  return { goal: atom("insert", X, constant("fridge")), domain: [atom("thing", X)], predicates, examples };
}

const unused: IlpBackend = {
  interfaceVersion: "ilp-backend-v1",
  name: "unused",
  learn: () => expect.unreachable("The paper's settings choose hypernyms themselves."),
};

async function lifted(
  setting: GeneralizerSetting,
  task: LearningTask,
  options?: LearnOptions,
): Promise<string[]> {
  const { rules } = checkHypothesis(
    task,
    await createGeneralizer(setting).lift(task, unused, options),
    setting,
  );
  return rules.map(({ body }) =>
    body.map((literal) => literal.kind === "atom" && formatAtom(literal.atom)).join(),
  );
}

describe("FOIL gain", () => {
  it("follows the formula", () => {
    expect(foilGain({ positives: 4, negatives: 12 }, { positives: 3, negatives: 3 })).toBeCloseTo(3);
    expect(foilGain({ positives: 4, negatives: 4 }, { positives: 1, negatives: 3 })).toBeCloseTo(-1);
    expect(foilGain({ positives: 4, negatives: 4 }, { positives: 0, negatives: 3 })).toBe(0);
  });
});

describe("the paper's settings", () => {
  it("none lifts nothing", async () => {
    expect(await lifted("none", taskOf(["apple"], []))).toEqual([]);
  });

  it("exhaustive takes every hypernym within distance 3, whatever the negatives", async () => {
    expect(await lifted("exhaustive", taskOf(["shirt"], ["skirt"]))).toEqual(
      ["garment", "clothing", "consumer_goods", "covering"].map((kind) => `${kind}(X)`),
    );
  });

  it("ig3 reaches a hypernym that is too far for ig2, which covers the positives in parts", async () => {
    const task = taskOf(["sneakers", "sandals", "beret", "fedora"], ["hammer"]);
    expect(await lifted("ig2", task)).toEqual(["shoe(X)", "headdress(X)"]);
    expect(await lifted("ig3", task)).toEqual(["covering(X)"]);
  });

  it("lifts no further than the negatives allow", async () => {
    expect(await lifted("ig3", taskOf(["apple", "banana"], ["carrot", "shoe"]))).toEqual(["edible_fruit(X)"]);
    expect(await lifted("ig3", taskOf(["apple", "carrot"], ["shoe"]))).toEqual(["produce(X)"]);
  });

  it("keeps a default that has an exception, and one that has no negatives", async () => {
    expect(await lifted("ig2", taskOf(["apple", "peach"], ["rotten apple", "shoe"]))).toEqual([
      "edible_fruit(X)",
    ]);
    expect(await lifted("ig2", taskOf(["apple", "peach"], []))).toEqual(["edible_fruit(X)"]);
  });

  it("counts weights as repeats, in any order", async () => {
    const other = taskOf(["apple", "shirt"], ["shoe"]);
    const weighted = (task: LearningTask, heavy: number) => ({
      ...task,
      examples: task.examples.map((example, place) => ({ ...example, weight: place === heavy ? 9 : 1 })),
    });
    const repeated = taskOf([...Array(9).fill("shirt"), "apple"], ["shoe"]);
    expect(await lifted("ig3", weighted(other, 0))).toEqual(["edible_fruit(X)", "garment(X)"]);
    expect(await lifted("ig3", weighted(other, 1))).toEqual(["garment(X)", "edible_fruit(X)"]);
    expect(await lifted("ig3", repeated)).toEqual(["garment(X)", "edible_fruit(X)"]);
  });

  it("says why it has no rules, or stopped early", async () => {
    const ig3 = createGeneralizer("ig3");
    expect((await ig3.lift(taskOf(["zorp"], []), unused)).warnings).toEqual([
      expect.stringMatching(/No positive/),
    ]);
    expect((await ig3.lift(taskOf(["apple"], []), unused, { timeLimitMs: 0 })).stopReason).toBe("time-limit");
  });

  it("refuses an unknown setting", () => {
    expect(() => createGeneralizer("ig4" as GeneralizerSetting)).toThrow(InputError);
  });
});
