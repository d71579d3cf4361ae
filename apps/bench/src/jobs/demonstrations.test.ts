import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateChore } from "@explorer/env-pddl";
import { openGames } from "@explorer/runtime";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { withDemonstrations } from "./demonstrations.js";

async function demonstrate(count: number, seed: number) {
  const folder = scratchFolder();
  for (const [place, kind] of [..."aaaaaabbc"].entries())
    writeFileSync(join(folder, `${kind}-${place}.tw-pddl`), JSON.stringify(generateChore({ seed: place })));
  const settings = { env: "builtin", maxSteps: 50, seed };
  return withDemonstrations(await openGames([folder]), count, settings, async (file) => {
    const lines = readFileSync(file, "utf8").trim().split("\n");
    const wins = lines.map((line) => JSON.parse(line)).filter(({ reward }) => reward === 1);
    return { file, won: wins.map(({ game }): string => game).sort() };
  });
}

it("logs won games of each kind in turn, and leaves no file", async () => {
  const { file, won } = await demonstrate(5, 1);
  expect(won.map((game) => game[0]).join("")).toBe("aabbc");
  expect(existsSync(file)).toBe(false);
});

it("lets the seed choose the games", async () => {
  const { won } = await demonstrate(5, 1);
  expect((await demonstrate(5, 1)).won).toEqual(won);
  expect((await demonstrate(5, 2)).won).not.toEqual(won);
});

it("refuses more demonstrations than there are games", () =>
  expect(demonstrate(10, 1)).rejects.toThrow(
    "10 demonstrations need as many training games, and there are 9",
  ));
