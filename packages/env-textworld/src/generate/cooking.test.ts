import { createRandom, InputError } from "@explorer/core";
import { describe, expect, it } from "vitest";
import { type CookingOptions, generateCooking } from "./cooking.js";
import { FOODS } from "./larder.js";
import { Solver } from "./testing/solve.js";

/** A one-ingredient game, with the ingredient and the knife in hand. */
function ready(options: Partial<CookingOptions> = {}) {
  const solver = new Solver(
    generateCooking({ seed: 1, split: "train", ingredients: 1, rooms: 1, ...options }),
  );
  const { ingredients, directions } = solver.readRecipe();
  const [food = ""] = ingredients;
  const [cut, method] = directions.map((line) => line.split(" ")[0]);
  solver.fetch(food);
  solver.fetch("knife");
  const [right, wrong] = method === "fry" ? ["stove", "oven"] : ["oven", "stove"];
  return { solver, food, cut, right, wrong };
}

describe("generateCooking", () => {
  it("makes games that following the cookbook wins, whatever the options", () => {
    for (let seed = 0; seed < 240; seed++) {
      const random = createRandom("options", seed);
      const [ingredients, rooms] = [1 + (seed % 5), 1 + (seed % 12)];
      const [cut, cook, barbecue] = [
        random.next() < 0.7,
        random.next() < 0.7,
        rooms > 1 && random.next() < 0.5,
      ];
      const least = Math.max(ingredients, cut ? 2 : 1);
      const carryLimit = random.pick([null, least, least + 1]);
      const split = random.pick(["train", "test"] as const);
      const game = generateCooking({ seed, split, ingredients, rooms, barbecue, carryLimit, cut, cook });
      const count = (type: string) => game.infos.filter(([, entity]) => entity.type === type).length;
      expect(["r", "ingredient", "toaster", "slot"].map(count)).toEqual([
        rooms,
        ingredients,
        +barbecue,
        carryLimit ?? 0,
      ]);
      expect(count("f")).toBeGreaterThan(ingredients);
      const end = new Solver(game).cook({ cut, cook });
      expect(end, JSON.stringify(game.metadata)).toMatchObject({ won: true, score: end.maxScore });
    }
  });

  it("pays for taking, cutting, cooking, preparing and eating", () => {
    const { solver, food, cut, right } = ready();
    const scores = [solver.state.score];
    for (const command of [
      `${cut} ${food} with knife`,
      `cook ${food} with ${right}`,
      "prepare meal",
      "eat meal",
    ]) {
      solver.act(command);
      scores.push(solver.state.score);
    }
    expect(scores).toEqual([1, 2, 3, 4, 5]);
  });

  it("is lost by a wrong cut, wrong cooking, cooking twice, or eating an ingredient", () => {
    const { food, cut, right, wrong } = ready();
    const cooking = `cook ${food} with ${right}`;
    for (const commands of [
      [`${cut === "dice" ? "chop" : "dice"} ${food} with knife`],
      [`cook ${food} with ${wrong}`],
      [cooking, cooking],
      [cooking, `eat ${food}`],
    ]) {
      const { solver } = ready();
      for (const command of commands) solver.act(command);
      expect(solver.state.lost, commands.join()).toBe(true);
    }
  });

  it("without `cook`, still gives the direction, although following it burns the food", () => {
    const { solver, food, right } = ready({ cook: false });
    expect(solver.state.inventory).toMatch(new RegExp(`(fried|roasted) ${food}`));
    solver.act(`cook ${food} with ${right}`);
    expect(solver.state.lost).toBe(true);
  });

  it("offers nothing to take when the hands are full", () => {
    const starts = Array.from({ length: 20 }, (_, seed) => {
      const game = generateCooking({ seed, split: "train", ingredients: 1, rooms: 1, carryLimit: 2 });
      const commands = new Solver(game).state.admissibleCommands;
      const held = commands.filter((command) => command.startsWith("drop ")).length;
      expect(commands.some((command) => command.startsWith("take "))).toBe(held < 2);
      return held;
    });
    expect(new Set(starts)).toEqual(new Set([0, 1, 2]));
  });

  it("uses the barbecue when there is one", () => {
    const solver = new Solver(generateCooking({ seed: 2, split: "train", barbecue: true }));
    expect(solver.readRecipe().directions.join()).toContain("grill the ");
  });

  it("shares no food between the splits", () => {
    const names = FOODS.flatMap(({ train, test }) => `${train}, ${test}`.split(", "));
    expect(new Set(names).size).toBe(names.length);
  });

  it("gives the same bytes for the same options, and records them", () => {
    const game = generateCooking({ seed: 4, split: "test" });
    const again = generateCooking(game.metadata.options as unknown as CookingOptions);
    expect(JSON.stringify(again)).toBe(JSON.stringify(game));
    expect(generateCooking({ seed: 5, split: "test" }).world).not.toEqual(game.world);
  });

  it.each([
    [{ ingredients: 6 }, /ingredients: expected a whole number from 1 to 5/],
    [{ rooms: 13 }, /rooms/],
    [{ split: "out" }, /split/],
    [{ rooms: 1, barbecue: true }, /at least 2 rooms/],
    [{ ingredients: 4, carryLimit: 3 }, /all 4 ingredients/],
    [{ ingredients: 1, carryLimit: 1 }, /the knife and a food/],
  ])("refuses %j", (wrong, message) => {
    const generate = () => generateCooking({ seed: 1, split: "train", ...wrong } as CookingOptions);
    expect(generate).toThrow(InputError);
    expect(generate).toThrow(message);
  });
});
