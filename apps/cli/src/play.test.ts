import { generateCooking } from "@explorer/env-textworld";
import { expect, it } from "vitest";
import { COUNTING_SIMULATOR, userFolder } from "./testing/cli.js";

const { write, read, run, succeed, json } = userFolder();

const linesOf = (name: string) =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("logs a won episode for each game, which train reads as demonstrations", async () => {
  write("kitchen.json", JSON.stringify(generateCooking({ seed: 3, split: "train", rooms: 9 })));
  await succeed("generate chores --count 1 --out chores");
  await succeed("generate puzzle --family museum --count 1 --out puzzles");
  const said = await succeed("play games kitchen.json chores puzzles --solution --log shown.jsonl");
  expect(said).toContain("Added 6 solutions to shown.jsonl.");
  const lines = linesOf("shown.jsonl");
  expect(lines.filter(({ observation }) => observation.won).map(({ episode }) => episode)).toEqual([
    1, 2, 3, 4, 5, 6,
  ]);
  const cooking = lines.filter(({ game }) => game === "kitchen").map(({ action }) => action ?? "");
  expect(cooking.find((action) => !/^(go |open .*door|$)/.test(action))).toBe("examine cookbook");
  const trained = await run("train games --demonstrations shown.jsonl --episodes 0 --out run");
  expect(trained).toMatchObject({ code: 0, stderr: expect.not.stringContaining("match") });
});

it("hides the commands, in the log too", async () => {
  await succeed("play games --solution --hide-commands --log hidden.jsonl");
  for (const { observation } of linesOf("hidden.jsonl")) {
    expect(observation).toMatchObject({
      admissible_commands: [],
      command_templates: expect.arrayContaining(["look"]),
    });
  }
  expect(await json("play games/1.json --hide-commands")).toMatchObject({ admissible_commands: [] });
});

it("plays a simulator that sends no list of commands", async () => {
  write(
    "unlisted.mjs",
    COUNTING_SIMULATOR.replace('admissibleCommands: ["count", "wait"]', 'things: ["sheep"]'),
  );
  write("count.txt", "count");
  await succeed("play 1 --script count.txt --log unlisted.jsonl --env", "node unlisted.mjs");
  expect(linesOf("unlisted.jsonl")[1].observation).toMatchObject({
    admissible_commands: [],
    things: ["sheep"],
    won: true,
  });
});

it.each([
  [["play 3 --solution --env", "node counting.mjs"], "no solution for the game 3"],
  [["play games --solution --script a.txt"], "--script has no use with --solution"],
  [["play games/1.json games/2.json"], "without --solution this command plays one"],
  [["play games/1.json --goals human"], "The game 1 has no human goals"],
  [["play games/1.json --goals people"], "it must be template or human"],
])("refuses %j", async ([line = "", ...more], message) => {
  write("counting.mjs", COUNTING_SIMULATOR);
  expect(await run(line, ...more)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
