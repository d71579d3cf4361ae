import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import type { GameFile } from "../game-file.js";
import { generateChore } from "../generate/chores.js";
import { after, lamps } from "../testing/games.js";
import { playPddlInformed } from "./play.js";

function play(file: GameFile, maxSteps = 50) {
  const path = join(scratchFolder(), "game.tw-pddl");
  writeFileSync(path, JSON.stringify(file));
  return playPddlInformed(path, maxSteps);
}

it("finds the shortest plan for a goal that names no object", () => {
  expect(play(lamps()).commands).toEqual(["flip lamp 3", "walk to attic", "flip lamp 2"]);
});

it("does not win past the step limit, or where no plan exists", () => {
  expect(play(lamps(), 2)).toMatchObject({ won: false, score: 0, steps: 2 });
  expect(play(lamps(["(in Lamp_bar_b attic)", ""]))).toMatchObject({ won: false, steps: 0 });
});

it("wins every generated chore, and no chore is won in fewer than four steps", () => {
  const tasks = new Set<string>();
  for (let seed = 0; seed < 30; seed++) {
    const chore = generateChore({ split: seed % 2 ? "train" : "test", seed });
    const { commands } = play(chore);
    expect(after(chore, ...commands).won).toBe(true);
    expect(commands.length).toBeGreaterThanOrEqual(4);
    tasks.add(
      [...new Set(commands.map((command) => command.split(" ")[0]))].filter((verb) => verb !== "open").join(),
    );
  }
  expect(tasks.size).toBe(4);
});
