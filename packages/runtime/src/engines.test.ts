import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createPuzzleProvider, generatePuzzle } from "@explorer/env-puzzles";
import { generateTidy } from "@explorer/env-textworld";
import { afterAll, expect, it } from "vitest";
import { openGames } from "./games.js";

const root = mkdtempSync(join(tmpdir(), "explorer-engines-"));
afterAll(() => rmSync(root, { recursive: true }));
const puzzle = generatePuzzle({ family: "gears", split: "train", seed: 1 });

function write(name, content) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

it("plays each file of a mixed folder once, in its own engine", async () => {
  const file = write("mixed/clock.PUZZLE", puzzle);
  write("mixed/._clock.puzzle", "left by macOS");
  write("mixed/house.json", generateTidy({ level: "easy", split: "train", seed: 1 }));
  const { provider, games, warnings } = await openGames([dirname(file), file]);
  expect(games.map(({ name }) => name)).toEqual(["house", "clock"]);
  expect(warnings).toEqual([]);
  const [house, clock] = await Promise.all(games.map(async (game) => (await provider.open(game)).reset()));
  expect(clock.objective).toBe("Mend the clock.");
  expect(house.commandTemplates).toContain("put {o} on {s}");
  await provider.close();
});

it("only warns of other JSON beside puzzles, and still refuses a folder with no game", async () => {
  write("puzzles/notes.json", {});
  const folder = dirname(write("puzzles/clock.puzzle", puzzle));
  expect(await openGames([folder])).toMatchObject({
    games: [{ name: "clock" }],
    warnings: [expect.stringContaining("notes.json")],
  });
  await expect(openGames([folder, dirname(write("empty/notes.txt", ""))])).rejects.toThrow(
    /empty holds no games/,
  );
});

it("lists a folder's puzzles by their own provider too", () => {
  const file = write("own/clock.puzzle", puzzle);
  const { find } = createPuzzleProvider();
  expect(find([dirname(file), file]).games).toMatchObject([{ id: file, name: "clock" }]);
  expect(() => find([dirname(write("none/notes.txt", ""))])).toThrow(/none holds no puzzles/);
});

it("takes a puzzle that was laid out anew for the same game, and refuses one that was changed", async () => {
  const { provider, games } = await openGames([write("edited.puzzle", puzzle)]);
  write("edited.puzzle", `\uFEFF${JSON.stringify(puzzle, null, 2).replaceAll("\n", "\r\n")}`);
  expect((await (await provider.open(games[0])).reset()).objective).toBe("Mend the clock.");
  write("edited.puzzle", { ...puzzle, seed: 2 });
  await expect(provider.open(games[0])).rejects.toThrow(/changed since it was listed/);
});

it.each([
  ['{"format":', /bad\.puzzle is cut short/],
  [{ ...puzzle, format: "explorer-puzzle-v2" }, /bad\.puzzle.*format.*update Explorer/],
  [{ ...puzzle, family: "constructor" }, /bad\.puzzle.*family/],
  [{ ...puzzle, seed: 1.5 }, /bad\.puzzle.*seed/],
  [{ ...puzzle, note: "x".repeat(20_000) }, /may have 10000/],
])("names the fault of bad puzzle %#", async (content, message) => {
  await expect(openGames([write("bad.puzzle", content)])).rejects.toThrow(message);
});
