import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findTrials, readHumanGoals } from "@explorer/env-pddl";
import { dataPath, describeWithData, scratchFolder } from "@explorer/test-config";
import { afterEach, expect, it, vi } from "vitest";
import { locate, writeGenerated } from "./sources.js";

const source = { alfworld: "valid_unseen" } as const;

afterEach(() => vi.unstubAllEnvs());

it("reads a split where ALFWorld's downloader put it, or says where it looked", () => {
  const folders = { data: scratchFolder(), generated: scratchFolder() };
  const own = scratchFolder();
  vi.stubEnv("ALFWORLD_DATA", own);
  const split = join(own, "json_2.1.1", "valid_unseen");
  expect(() => locate(source, folders)).toThrow(split);
  mkdirSync(split, { recursive: true });
  expect(locate(source, folders)).toBe(split);
});

it("names an archive that is damaged, and keeps nothing of it", async () => {
  const folders = { data: scratchFolder(), generated: scratchFolder() };
  mkdirSync(join(folders.data, "alfworld"));
  writeFileSync(join(folders.data, "alfworld", "valid_unseen.tar.xz"), "cut short");
  await expect(writeGenerated([source], folders)).rejects.toThrow(/Cannot unpack .*valid_unseen\.tar\.xz/);
  expect(readdirSync(folders.generated)).toEqual([]);
});

describeWithData("ALFWorld's archives", () => {
  it("are unpacked and reworded", async () => {
    const folders = { data: dataPath(), generated: scratchFolder() };
    const old = { ...source, wording: "old" } as const;
    await writeGenerated([old], folders);
    const games = findTrials(locate(old, folders));
    expect(games).toHaveLength(134);
    for (const id of games) expect(readHumanGoals({ id, name: id, hash: "" }).length).toBeGreaterThan(0);
    expect(games.filter((game) => readFileSync(game, "utf8").includes("move {o} to {r}"))).toEqual([]);
  });
});
