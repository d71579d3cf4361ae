import { InputError } from "@explorer/core";
import { describe, expect, it } from "vitest";
import type { GeneratedGame } from "./draft.js";
import { HOUSEHOLD, TIDY_ROOMS } from "./household.js";
import { Solver } from "./testing/solve.js";
import { generateTidy, type TidyOptions } from "./tidy.js";

const LEVELS = ["easy", "medium", "hard"] as const;
const SPLITS = ["train", "in", "out"] as const;
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const namesOf = (game: GeneratedGame, type: string) =>
  game.infos.flatMap(([, entity]) => (entity.type === type ? [entity.name ?? ""] : []));
const pool = (name: "training" | "unseen") => HOUSEHOLD.flatMap((group) => group[name].split(", "));
const lastWord = (name: string) => name.split(" ").at(-1);

describe("the household list", () => {
  it("has 150 objects or more, no two with the same base noun", () => {
    const nouns = [...pool("training"), ...pool("unseen")].map(lastWord);
    expect(nouns.length).toBeGreaterThanOrEqual(150);
    expect(nouns.filter((noun, place) => nouns.indexOf(noun) !== place)).toEqual([]);
  });

  it("sends things only to furniture that exists", () => {
    const furniture = TIDY_ROOMS.flatMap((room) => Object.keys(room.furniture));
    for (const { home, states = {} } of HOUSEHOLD) {
      expect(furniture).toEqual(expect.arrayContaining([home, ...Object.values(states)]));
    }
  });
});

describe("generateTidy", () => {
  it.each(LEVELS)("makes %s games of the level's shape that can be won", (level) => {
    const fits = {
      easy: (objects: number, rooms: number) => rooms === 1 && objects >= 1 && objects <= 3,
      medium: (objects: number, rooms: number) => rooms <= 2 && [4, 5].includes(objects),
      hard: (objects: number, rooms: number) =>
        rooms <= 4 && (rooms <= 2 ? [6, 7] : [4, 5]).includes(objects),
    }[level];
    for (const split of SPLITS) {
      for (const seed of seeds(25)) {
        const game = generateTidy({ level, split, seed });
        const objects = namesOf(game, "o").length;
        expect(fits(objects, namesOf(game, "r").length)).toBe(true);
        const solver = new Solver(game);
        expect(solver.state.description).not.toMatch(/[[\]]/);
        expect(solver.tidy()).toMatchObject({ won: true, score: objects, maxScore: objects });
      }
    }
  });

  it("keeps unseen objects out of the other splits, and the others out of `out`", () => {
    for (const split of SPLITS) {
      const allowed = pool(split === "out" ? "unseen" : "training").map(lastWord);
      const names = seeds(40).flatMap((seed) => namesOf(generateTidy({ level: "hard", split, seed }), "o"));
      expect(names.filter((name) => !allowed.includes(lastWord(name)))).toEqual([]);
    }
  });

  it("lets a state change the right place", () => {
    const game = generateTidy({ level: "hard", split: "train", seed: 1, objects: 200 });
    const names = new Map(game.infos.map(([id, { name }]) => [id, name]));
    const homes = game.quests.map(({ win_events }) =>
      win_events[0]?.condition.preconditions[0]?.arguments.map(({ name }) => names.get(name)).join(" > "),
    );
    for (const [state, home] of [
      ["rotten", "trash can"],
      ["wet", "clothesline"],
      ["dirty", "(dishwasher|washing machine)"],
    ]) {
      const marked = homes.filter((pair) => pair?.startsWith(`${state} `));
      expect(marked.length).toBeGreaterThan(0);
      for (const pair of marked) expect(pair).toMatch(new RegExp(`> ${home}$`));
    }
    expect(homes).toContain("apple > fridge");
  });

  it("fills any room to its limit with distinct names", () => {
    for (const seed of seeds(60)) {
      const game = generateTidy({ level: "easy", split: "out", seed, objects: 25, rooms: 1 });
      expect(new Set(namesOf(game, "o")).size).toBe(25);
    }
  });

  it.each([70, 200])("makes a house of %i objects that can be won", (objects) => {
    const game = generateTidy({ level: "hard", split: "out", seed: 3, objects });
    expect(new Solver(game).tidy()).toMatchObject({ won: true, score: objects });
  });

  it("gives the same bytes for the same options, and another game for another seed or split", () => {
    const text = (split: TidyOptions["split"], seed: number) =>
      JSON.stringify({ ...generateTidy({ level: "hard", split, seed }), metadata: null });
    expect(text("train", 1)).toBe(text("train", 1));
    expect(new Set([text("train", 1), text("train", 2), text("in", 1)]).size).toBe(3);
  });

  it.each([
    [{ level: "extreme" }, /level/],
    [{ split: "test" }, /split/],
    [{ seed: 1.5 }, /seed/],
    [{ rooms: 9 }, /rooms: expected a whole number from 1 to 8/],
    [{ objects: 0 }, /objects/],
    [{ objects: 26, rooms: 1 }, /at least 2 rooms/],
    [{ object: 3 }, /object/],
  ])("refuses %j", (wrong, message) => {
    const generate = () => generateTidy({ level: "easy", split: "train", seed: 1, ...wrong } as TidyOptions);
    expect(generate).toThrow(InputError);
    expect(generate).toThrow(message);
  });
});
