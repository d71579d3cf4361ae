import { expect, it } from "vitest";
import { compileGame } from "../engine/game.js";
import { createGame } from "../environment.js";
import { generateCooking } from "../generate/cooking.js";
import { after, sketch } from "../testing/games.js";
import { solutionOf } from "./solution.js";

const WIN = ["open chest", "open gate", "go north", "take rake", "go south", "insert rake into chest"];

const solutionWith = (walkthrough: string[]) =>
  solutionOf(compileGame({ ...sketch(), metadata: { walkthrough } }, "hall"));

it("is the walkthrough without its refused commands, or a plan if that does not win", () => {
  expect(solutionWith(["look", "go east", ...WIN, "look"])).toEqual(["look", ...WIN]);
  expect(solutionWith(["look"]).toSorted()).toEqual(WIN.toSorted());
});

it("reads the recipe before it touches anything but doors", () => {
  for (let seed = 1; seed <= 8; seed++) {
    const json = generateCooking({ seed, split: "train", rooms: 12, ingredients: 2 });
    const commands = solutionOf(compileGame(json, "kitchen"));
    expect(commands.find((command) => !/^(go |open .*door)/.test(command))).toBe("examine cookbook");
    expect(after(createGame(json), ...commands).won).toBe(true);
  }
});
