import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { GameRef } from "@explorer/core";
import { openGames, train } from "@explorer/runtime";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { createPddlProvider } from "./provider.js";
import { lamps } from "./testing/games.js";

function folderWith(files: Record<string, unknown>): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

const LAYOUT = {
  "train/a/1/game.tw-pddl": { ...lamps(), solvable: true },
  "train/a/1/traj_data.json": { task_type: "a" },
  "train/a/1/initial_state.pddl": "",
  "train/a/2/game.tw-pddl": { solvable: false },
  "train/a/3/traj_data.json": {},
  "train/b/1/game.tw-pddl": `\uFEFF${JSON.stringify({ solvable: true, ...lamps() }, null, 2).replaceAll("\n", "\r\n")}`,
  "train/b/2/game.tw-pddl": { ...lamps(), solvable: false },
  "train/b/3/game.tw-pddl": { ...lamps(), solvable: null, walkthrough: null },
  "train/b/4/game.tw-pddl": lamps(),
  "train/c-with_movable_recep/1/game.tw-pddl": { ...lamps(), solvable: true },
  "train/d-PearSliced/1/game.tw-pddl": { ...lamps(), solvable: true },
};
const WHY = "not marked solvable, or of a kind that ALFWorld leaves out.";

it.each([
  ["train", ["a/1", "b/1"], [`Skipped 6 games that are ${WHY}`]],
  ["train/a", ["a/1"], [`Skipped 1 game that is ${WHY}`]],
  ["train/a/1", ["a/1"], []],
  ["train/b/1/game.tw-pddl", ["b/1"], []],
  ["train/b/4/game.tw-pddl", ["b/4"], []],
])("finds the games of %s in ALFWorld's layout, as --env builtin", async (source, names, warnings) => {
  const set = await openGames([join(folderWith(LAYOUT), source)]);
  expect([set.games.map(({ name }) => name), set.warnings]).toEqual([names, warnings]);
  const game = await set.provider.open(set.games.at(-1) as GameRef);
  expect((await game.reset()).admissibleCommands).toContain("flip lamp 3");
});

it("does not mix the splits of a folder above them", async () => {
  await expect(openGames([folderWith(LAYOUT)])).rejects.toThrow(/train/);
});

it("says why no game is left to train on", async () => {
  const games = [folderWith({ "a.tw-pddl": { solvable: false } })];
  await expect(train({ games })).rejects.toThrow(`no games to play. Skipped 1 game that is ${WHY}`);
});

it("reads a game's PDDL only when it is opened", () => {
  const provider = createPddlProvider();
  const { games } = provider.find([folderWith({ "a.tw-pddl": lamps(["(:init", "(:innit"]) })]);
  expect(() => provider.open(games[0] as GameRef)).toThrow(/a\.tw-pddl cannot be played: .*:innit/);
});

it("refuses a game that has changed since it was listed", () => {
  const provider = createPddlProvider();
  const [game] = provider.find([folderWith({ "a.tw-pddl": lamps() })]).games as [GameRef];
  writeFileSync(game.id, JSON.stringify(lamps(["Hello", "Hi"])));
  expect(() => provider.open(game)).toThrow("has changed");
});

it.each([
  ["", "is empty"],
  [JSON.stringify(lamps()).slice(0, 500), "is cut short"],
  ["(define (domain lamps))", "is not valid JSON"],
  ["{}", "pddl_domain"],
])("says what is wrong with the damaged file %#", (content, message) => {
  expect(() => createPddlProvider().find([folderWith({ "a.tw-pddl": content })])).toThrow(message);
});
