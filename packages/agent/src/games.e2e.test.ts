import { readdirSync } from "node:fs";
import { describePolicy } from "@explorer/agent";
import { createGame, generateCooking, generateTidy, loadGame } from "@explorer/env-textworld";
import { dataPath, describeWithData } from "@explorer/test-config";
import { beforeAll, describe, expect, it } from "vitest";
import { commandsOf, cycle, evaluate, play, times, train } from "./testing/training.js";

type Game = ReturnType<typeof generateTidy>;
type Words = Readonly<Record<string, string>>;

function reworded(text: string, words: Words): string {
  const pattern = new RegExp(`\\b(${Object.keys(words).join("|")})\\b`, "g");
  return text.replace(pattern, (word) => words[word] ?? word);
}

/** Changes names and prose. The logic stays, so the game is the same under other words. */
function renamed(game: Game, words: Words): Game {
  const say = (text: string | null) => text && reworded(text, words);
  return {
    ...game,
    infos: game.infos.map(([id, info]) => [id, { ...info, name: say(info.name), desc: say(info.desc) }]),
  };
}

describe("generated houses", () => {
  const house = (seed: number, split: "train" | "in" | "out") =>
    generateTidy({ level: "easy", split, seed, objects: 3 });
  const EPISODES = 40;
  const run = async (edit: (game: Game) => Game) => {
    const policy = await train(EPISODES, (seed) => createGame(edit(house(seed, "train"))));
    const games = (split: "in" | "out") => times(10, (seed) => createGame(edit(house(seed, split))));
    return {
      policy,
      seen: await evaluate(policy, games("in")),
      unseen: await evaluate(policy, games("out")),
    };
  };
  let plain: Awaited<ReturnType<typeof run>>;
  beforeAll(async () => {
    plain = await run((game) => game);
  });

  it("are tidied in fewer steps than without rules, unseen objects too", async () => {
    const baseline = await evaluate(
      "",
      times(10, (seed) => createGame(house(seed, "out"))),
    );
    expect(plain.seen.score).toBe(1);
    expect(plain.unseen.score).toBe(1);
    expect(plain.unseen.steps).toBeLessThan(0.8 * baseline.steps);
  });

  it("are learned as well when the furniture has swapped names", async () => {
    const names = times(EPISODES, (seed) => house(seed, "train").infos).flatMap((infos) =>
      infos.flatMap(([, { type, name }]) => (name && ["c", "s"].includes(type) ? [name] : [])),
    );
    const furniture = [...new Set(names)].sort((one, other) => other.length - one.length);
    const words = Object.fromEntries(furniture.map((name, place) => [name, cycle(furniture, place + 5)]));
    const swapped = await run((game) => renamed(game, words));
    expect(swapped.policy).not.toBe(plain.policy);
    expect(swapped.seen.score).toBe(1);
    // Names such as "shoe rack" are true hints in the plain house, so some steps are lost with them.
    expect(swapped.seen.steps).toBeLessThan(1.3 * plain.seen.steps);
  });
});

describe("generated kitchens", () => {
  type Options = Partial<Parameters<typeof generateCooking>[0]>;
  const kitchen = (seed: number, split: "train" | "test", options: Options = {}) =>
    generateCooking({ seed, split, ingredients: 1, rooms: 1, ...options });
  const run = async (episodes: number, gameFor: (seed: number, split: "train" | "test") => Game) => {
    const policy = await train(episodes, (seed) => createGame(gameFor(seed, "train")));
    return {
      policy,
      ...(await evaluate(
        policy,
        times(8, (seed) => createGame(gameFor(seed, "test"))),
      )),
    };
  };
  const cooks = (order: string): RegExp =>
    new RegExp(`^cook\\(A, B\\) :- .*\\((text|step), ${order}\\b`, "m");
  const EPISODES = 50;
  let plain: Awaited<ReturnType<typeof run>>;
  beforeAll(async () => {
    plain = await run(EPISODES, kitchen);
  });

  it("are cooked from the recipe, with foods never seen", () => {
    expect(plain.score, plain.policy).toBeGreaterThanOrEqual(0.95);
    expect(plain.steps).toBeLessThan(14);
  });

  it("give a rule for reading, which earns nothing, the need of a knife, and rules for what loses", async () => {
    const { decisions } = await play(plain.policy, createGame(kitchen(0, "test")));
    const byRule = decisions.filter(({ kind }) => kind === "rule").map(({ command }) => command);
    expect(byRule).toContain("examine cookbook");
    expect(decisions.find(({ command }) => command.startsWith("take knife"))?.kind).toBe("rule");
    expect(plain.policy).toContain("needs(slice, near(knife))");
    expect(plain.policy).toMatch(cooks("fry"));
    expect(plain.policy).toMatch(/^avoid\(/m);
  });

  const WORDS = {
    stove: "oven",
    oven: "stove",
    cookbook: "grimble",
    knife: "snarp",
    fry: "blick",
    roast: "wug",
    slice: "florp",
    dice: "zib",
    chop: "quab",
  };

  it.each([
    ["names the book", (objective: string) => reworded(objective, WORDS)],
    ["still speaks of a cookbook", (objective: string) => objective],
  ])("are learned as well under other words, when the objective %s", async (_, edit) => {
    const strange = await run(2 * EPISODES, (seed, split) => {
      const game = kitchen(seed, split);
      return { ...renamed(game, WORDS), objective: edit(game.objective) };
    });
    expect(strange.score, strange.policy).toBeGreaterThanOrEqual(0.95);
    expect(strange.steps).toBeLessThan(plain.steps + 3);
    expect(strange.policy).toMatch(cooks("blick"));
  });

  it("teach that what is fried already is an exception to the recipe", async () => {
    const mixed = await run(60, (seed, split) => kitchen(seed, split, { cook: seed % 3 !== 2, cut: false }));
    expect(mixed.score, mixed.policy).toBeGreaterThanOrEqual(0.95);
    const frying = describePolicy(mixed.policy).filter(({ text }) => cooks("fry").test(text));
    expect(frying.flatMap(({ text, exceptions }) => [text, ...exceptions]).join("\n")).toMatch(
      /fried|raw|did\(cook/,
    );
    for (const seed of [0, 1, 2, 3]) {
      const played = await play(mixed.policy, createGame(kitchen(seed, "test", { cook: false, cut: false })));
      expect(commandsOf(played).filter((command) => command.startsWith("cook"))).toEqual([]);
    }
  });
});

describeWithData("real TextWorld games", () => {
  it.each([
    ["twc-paper", "medium", 20],
    ["cooking", "level2", 40],
  ])("of %s %s are played better after a short training", async (suite, level, episodes) => {
    const files = readdirSync(dataPath(suite, level, "train"))
      .filter((file) => file.endsWith(".json"))
      .sort();
    const open = (index: number) => loadGame(dataPath(suite, level, "train", cycle(files, index)));
    const policy = await train(episodes, open);
    const others = times(8, (index) => open(episodes + index));
    const [trained, baseline] = [await evaluate(policy, others), await evaluate("", others)];
    expect(trained.score).toBeGreaterThan(0.8);
    expect(trained.steps).toBeLessThan(baseline.steps);
  });
});
