import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@explorer/core";
import { dataPath, describeWithData, scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { generateCooking, generateTidy } from "../generate/index.js";
import { sketch } from "../testing/games.js";
import { playInformed } from "./play.js";

function informed(json: object, maxSteps = 100) {
  const path = join(scratchFolder(), "game.json");
  writeFileSync(path, JSON.stringify(json));
  return playInformed(path, maxSteps);
}

describe("the informed player", () => {
  it("finds the shortest way from the quests alone", () => {
    expect(informed(sketch())).toMatchObject({ score: 1, maxScore: 1, won: true, steps: 6 });
  });

  it("stops at the step limit", () => {
    expect(informed(sketch(), 4)).toMatchObject({ won: false, steps: 4 });
    expect(() => informed(sketch(), Number.NaN)).toThrow(InputError);
  });

  it("collects optional points first, and avoids what loses", () => {
    const quests = [
      { win: ["open d_0"] },
      { win: ["in o_0 c_0", "in o_1 c_0"], optional: true },
      { fail: ["in o_1 I"], reward: 0 },
    ];
    const { commands, score } = informed(sketch({ quests }));
    expect([score, ...commands.slice(2)]).toEqual([2, "insert apple into chest", "open gate"]);
  });

  it("scores what it can in a game that cannot be won", () => {
    const quests = [{ win: ["in o_0 I"] }, { win: ["golden o_0"] }];
    expect(informed(sketch({ quests }))).toMatchObject({ score: 1, won: false, commands: ["take apple"] });
  });

  it("falls back on the walkthrough for points that it does not plan for", () => {
    const quests = [{ win: ["open d_0"] }, { win: ["in o_0 I"], optional: true, repeatable: true }];
    const walkthrough = ["take apple", "open gate"];
    expect(informed(sketch({ quests })).commands).toEqual(["open gate"]);
    expect(informed({ ...sketch({ quests }), metadata: { walkthrough } }).commands).toEqual(walkthrough);
  });

  it.each([1, 2, 3, 4, 5])("wins generated games (%i)", (seed) => {
    expect(informed(generateTidy({ level: "hard", split: "out", seed })).won).toBe(true);
    const carryLimit = Math.max(2, seed);
    const kitchen = generateCooking({
      seed,
      split: "test",
      ingredients: seed,
      rooms: 6,
      barbecue: true,
      carryLimit,
    });
    expect(informed(kitchen).won).toBe(true);
  });
});

describeWithData("the informed player on real games", () => {
  it.each([
    ["twc-paper/easy/out", 3.25],
    ["twc-paper/medium/out", 8.8],
    ["twc-paper/hard/out", 12.7],
    ["cooking/level4/test", 15],
    ["published/other", 20],
  ])("wins all of %s in at most %d steps on average", (folder, steps) => {
    const plays = readdirSync(dataPath(folder)).map((file) => playInformed(dataPath(folder, file), 200));
    expect(plays.filter(({ won }) => !won)).toEqual([]);
    expect(plays.reduce((sum, play) => sum + play.steps, 0) / plays.length).toBeLessThanOrEqual(steps);
    expect(
      plays.flatMap(({ commands }) => commands).filter((each) => /^(inventory|look|drop knife)/.test(each)),
    ).toEqual([]);
  });
});
