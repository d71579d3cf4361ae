import { createRandom } from "@explorer/core";
import { createGeneralizer } from "@explorer/generalize";
import { createFoldBackend } from "@explorer/ilp";
import { createPerceiver } from "@explorer/perception";
import { beforeAll, describe, expect, it } from "vitest";
import { createPolicyLearner, describePolicy } from "./index.js";
import { HANDS, house, type Item } from "./testing/house.js";
import { commandsOf, cycle, learnerWith, play, train } from "./testing/training.js";

const kitchen = (...items: Item[]) => house({ furniture: ["bin", "fridge", "shelf", "wardrobe"], items });
const fresh = (name: string): Item => ({ name, home: "fridge" });
const rotten = (name: string): Item => ({ name: `rotten ${name}`, home: "bin" });

/** The first place that a policy tries for a thing in hand. */
async function firstTry(policy: string, item: Item): Promise<string | undefined> {
  return commandsOf(await play(policy, kitchen({ ...item, at: HANDS })))[0];
}

/** Whether some rule for the fridge has the paper's exception. */
function exceptsRotten(policy: string): boolean {
  return describePolicy(policy).some(({ action, text, exceptions }) => {
    const name = /not (ab\d+)\(A\)/.exec(text)?.[1];
    return (
      action === "insert(A, fridge)" &&
      exceptions.some((one) => one.match(`^${name}\\(A\\) :- .*called\\(rotten, A\\)`))
    );
  });
}

describe("the paper's rotten apple", () => {
  const colours = ["red", "green", "yellow", "small", "big"];
  const game = (episode: number) =>
    kitchen(
      fresh(`${cycle(colours, episode)} apple`),
      { name: cycle(["coat", "scarf", "hat"], episode), home: "wardrobe" },
      ...(episode % 3 === 2 ? [rotten("apple")] : []),
    );
  let policy = "";
  beforeAll(async () => {
    policy = await train(15, game, learnerWith({ generalizer: createGeneralizer("none") }));
  });

  it("becomes an exception to the rule for apples", async () => {
    expect(exceptsRotten(policy), policy).toBe(true);
    expect(await firstTry(policy, rotten("apple")), policy).toBe("insert rotten apple into bin");
  });

  it("reads as plain English", () => {
    expect(describePolicy(policy).map(({ reading }) => reading)).toContain(
      'Insert A into the fridge if A is "apple", unless A is "rotten".',
    );
  });

  it("leaves the default standing for an apple of a new kind", async () => {
    expect(await firstTry(policy, fresh("speckled apple"))).toBe("insert speckled apple into fridge");
  });

  it("is learned too when rottenness is only printed, and is no part of the name", async () => {
    const apple = (episode: number, isRotten: boolean): Item => ({
      name: `${cycle(colours, episode)} apple`,
      ...(isRotten ? { state: "rotten", home: "bin" } : { home: "fridge" }),
    });
    const learned = await train(15, (episode) =>
      kitchen(apple(episode, episode % 3 === 2), { name: "coat", home: "wardrobe" }),
    );
    expect(await firstTry(learned, apple(0, true)), learned).toBe("insert red apple into bin");
    expect(await firstTry(learned, apple(0, false)), learned).toBe("insert red apple into fridge");
  });

  it("is no exception without an exception learner", async () => {
    const plain = createPolicyLearner({ perceiver: createPerceiver(), backend: createFoldBackend() });
    const learned = await train(9, game, plain);
    expect(learned).toContain("insert(A, fridge)");
    expect(describePolicy(learned).filter(({ text }) => /\bnot\b/.test(text))).toEqual([]);
  });
});

describe("lifting with exceptions, from apples and pears", () => {
  const fruit = ["red apple", "green pear", "green apple", "yellow pear", "apple", "pear"];
  const game = (episode: number) =>
    kitchen(
      fresh(cycle(fruit, episode)),
      { name: cycle(["coat", "shirt", "skirt", "jacket"], episode), home: "wardrobe" },
      { name: cycle(["hammer", "book", "candle", "clock", "wrench"], episode), home: "shelf" },
      ...(episode % 3 === 2 ? [rotten(cycle(["apple", "pear"], episode))] : []),
    );
  let policy = "";
  beforeAll(async () => {
    policy = await train(18, game);
  });

  it("puts a banana in the fridge at the first try", async () => {
    expect(await firstTry(policy, fresh("banana")), policy).toBe("insert banana into fridge");
  });

  it("puts a rotten banana in the bin at the first try", async () => {
    expect(await firstTry(policy, rotten("banana")), policy).toBe("insert rotten banana into bin");
  });

  it("says that fruit goes in the fridge unless it is rotten", async () => {
    const [decision] = (await play(policy, kitchen({ ...rotten("banana"), at: HANDS }))).decisions;
    expect(decision?.whyNot?.("insert rotten banana into fridge").join("\n"), policy).not.toMatch(
      /wanted by .*fruit/,
    );
    expect(policy).toMatch(/^insert\(A, fridge\) :- .*is_a\(A, \w*(fruit|produce)\).*not ab\d+\(A\)/m);
    expect(exceptsRotten(policy), policy).toBe(true);
  });

  it("keeps hypernyms out of the policy when generalisation is off", async () => {
    const learned = await train(9, game, learnerWith({ generalizer: createGeneralizer("none") }));
    expect(learned).toMatch(/called\(apple, A\)/);
    expect(learned).not.toMatch(/fruit|pome|produce|food|garment|clothing/);
  });
});

it("tells a thing from another whose name holds its own", async () => {
  const [plain, longer] = [
    { name: "lamp", home: "wardrobe" },
    { name: "desk lamp", home: "shelf" },
  ];
  const policy = await train(6, () => kitchen(plain, longer));
  expect(await firstTry(policy, plain), policy).toBe("insert lamp into wardrobe");
  expect(await firstTry(policy, longer), policy).toBe("insert desk lamp into shelf");
});

describe("contradictory houses", () => {
  it("never stop learning, and both places of the onion are tried before any other", async () => {
    const onion = (episode: number): Item => ({ name: "onion", home: cycle(["fridge", "shelf"], episode) });
    const late = (episode: number): Item[] => (episode < 8 ? [] : [{ name: "coat", home: "wardrobe" }]);
    const policy = await train(14, (episode) =>
      kitchen(onion(episode), { name: "peel", home: "bin" }, ...late(episode)),
    );
    expect(await firstTry(policy, { name: "coat", home: "wardrobe" })).toBe("insert coat into wardrobe");
    for (const episode of [0, 1]) {
      const played = await play(policy, kitchen(onion(episode)));
      expect(played.won).toBe(true);
      expect(
        commandsOf(played).filter((command) => /bin|wardrobe/.test(command)),
        policy,
      ).toEqual([]);
    }
  });

  it("leave a policy that wins when every home is drawn at random", async () => {
    const game = (episode: number) => {
      const random = createRandom("homes", episode);
      return kitchen(
        ...["onion", "coat"].map((name) => ({ name, home: random.pick(["bin", "fridge", "shelf"]) })),
      );
    };
    const policy = await train(12, game);
    for (const episode of [20, 21, 22]) expect((await play(policy, game(episode))).won).toBe(true);
  });
});

describe("reward shaping", () => {
  it("leads to the unrewarded actions that a reward depended on, and to no others", async () => {
    const game = () =>
      house({
        furniture: [{ name: "safe", closed: true }, "purse"],
        items: [{ name: "coin", at: "safe", home: "purse" }, { name: "pebble" }],
      });
    const policy = await train(8, game);
    expect((await play(policy, game())).decisions, policy).toMatchObject([
      { command: "open safe" },
      { command: "take coin from safe" },
      { command: "insert coin into purse", kind: "rule" },
    ]);
    expect(policy).not.toMatch(/^(drop|look)/m);
  });
});

describe("what loses", () => {
  const meal = (good: string, bad: string) =>
    house({
      furniture: [],
      items: [
        { name: good, at: HANDS, eating: "pays" },
        { name: `mouldy ${bad}`, at: HANDS, eating: "loses" },
      ],
    });
  const foods = ["bun", "pie", "tart", "plum"];

  it("becomes a readable rule, which alone keeps the explorer from losing", async () => {
    const policy = await train(16, (episode) => meal(cycle(foods, episode), cycle(foods, episode + 1)));
    const warnings = describePolicy(policy).filter(({ action }) => action === "avoid(eat(A))");
    expect(warnings.map(({ reading }) => reading).join("\n"), policy).toMatch(/^Do not eat A/);
    expect(commandsOf(await play(policy, meal("bun", "pie"))), policy).toEqual(["eat bun"]);
    const onlyWarnings = warnings.flatMap(({ text, exceptions }) => [text, ...exceptions]).join("\n");
    for (const bad of foods) expect((await play(onlyWarnings, meal("wafer", bad))).lost, policy).toBe(false);
  });
});

describe("the learner", () => {
  it("says why it learned nothing", async () => {
    const { policy, warnings } = await learnerWith().induce();
    expect(describePolicy(policy)).toEqual([]);
    expect(warnings.join()).toMatch(/nothing to learn/);
  });

  it("learns from a record of someone else's play", async () => {
    const game = () => kitchen(fresh("apple"), { name: "coat", home: "wardrobe" });
    const learner = learnerWith();
    for (let episode = 0; episode < 3; episode++) {
      const { start, steps } = await play("", game());
      learner.record(JSON.parse(JSON.stringify({ start, steps })));
    }
    const { policy } = await learner.induce();
    expect((await learner.induce()).policy).toBe(policy);
    expect((await play(policy, game())).steps).toHaveLength(4);
  });

  it("keeps background rules as given, and never reuses the names of their exceptions", async () => {
    const background = "insert(X, shelf) :- held(X), antique(X), not ab1(X).\nab1(X) :- apple(X).";
    const game = (episode: number) =>
      kitchen(
        fresh(`${cycle(["red", "green", "big"], episode)} apple`),
        { name: "coat", home: "wardrobe" },
        ...(episode % 3 === 2 ? [rotten("apple")] : []),
      );
    const policy = await train(9, game, learnerWith({ background }));
    expect(policy).toContain(background);
    expect(policy.replace(background, "")).not.toMatch(/\bab1\b/);
    expect(await firstTry(policy, { name: "antique coat", home: "shelf" })).toBe(
      "insert antique coat into shelf",
    );
  });
});
