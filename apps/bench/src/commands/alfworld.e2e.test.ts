import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateChore, playPddlInformed } from "@explorer/env-pddl";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { mean } from "../statistics.js";
import { bench, rowsOf } from "../testing/cli.js";

/** Chores in ALFWorld's layout. Gives the length of each one's solution. */
function writeTask(folder: string, split: string, task: string, seeds: readonly number[]): number[] {
  return seeds.map((seed) => {
    const trial = join(folder, "data", "alfworld", split, task, `trial_${seed}`);
    mkdirSync(trial, { recursive: true });
    writeFileSync(join(trial, "game.tw-pddl"), JSON.stringify(generateChore({ seed })));
    return playPddlInformed(join(trial, "game.tw-pddl"), 50).steps;
  });
}

it("gives success and steps by task type, beside the published figures and their caveat", async () => {
  const folder = scratchFolder();
  writeTask(folder, "train", "pick_and_place_simple-A", [1]);
  const pick = writeTask(folder, "valid_unseen", "pick_and_place_simple-A", [2, 3]);
  const two = writeTask(folder, "valid_unseen", "pick_two_obj_and_place-B", [4]);
  const flags = "--levels released --agents informed --data data --out out --json".split(" ");
  const { code, stdout } = await bench(folder, "run", "alfworld", ...flags);
  expect(code).toBe(0);
  expect(rowsOf(stdout)[0]?.types).toEqual([
    { type: "pick", games: 2, won: 1, steps: mean(pick) },
    { type: "two", games: 1, won: 1, steps: mean(two) },
  ]);
  for (const file of ["results.md", "results.tex", "report.html"]) {
    const text = readFileSync(join(folder, "out", file), "utf8");
    expect(text).toContain(`1.00 / ${mean(pick).toFixed(1)}`);
    expect(text).toMatch(/AutoManual.*we train on the task and use the admissible commands/s);
  }
});
