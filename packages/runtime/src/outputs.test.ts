import { lstatSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it, vi } from "vitest";
import { evaluate } from "./evaluate.js";
import { removeOutput, writeOutput } from "./outputs.js";
import { buttons, contentsOf, read, write } from "./testing/games.js";
import { train } from "./train.js";

const games = [buttons()];

it("replaces its own text, and keeps a person's and each edit", () => {
  const folder = scratchFolder();
  const onWarning = vi.fn();
  const file = write(folder, "rules.lp", "mine.");
  for (const text of ["one.", "two."]) writeOutput(file, text, { onWarning });
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining("rules.lp.kept-1")]]);
  write(folder, "rules.lp", "two. edited.");
  writeOutput(file, "three.");
  expect(contentsOf(folder)).toEqual({
    "rules.lp": "three.",
    "rules.lp.kept-1": "mine.",
    "rules.lp.kept-2": "two. edited.",
  });
});

it("guards the file behind a link, and leaves the link", () => {
  const folder = scratchFolder();
  symlinkSync(write(folder, "real", "mine"), join(folder, "link"));
  writeOutput(join(folder, "link"), "new");
  expect([read(folder, "real"), read(folder, "real.kept-1")]).toEqual(["new", "mine"]);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
});

it("removes only its own text", () => {
  const folder = scratchFolder();
  writeOutput(join(folder, "ours"), "ours");
  for (const file of [join(folder, "ours"), write(folder, "theirs", "theirs")]) removeOutput(file);
  expect(contentsOf(folder)).toEqual({ "theirs.kept-1": "theirs" });
});

it("writes to no part of a run, by any name, and logs to nothing but a log", async () => {
  const folder = scratchFolder();
  const run = join(folder, "run");
  const background = write(folder, "mine.lp", "near(X) :- thing(X).\n");
  await train({ games, out: run, settings: { episodes: 1, background } });
  symlinkSync(join(run, "experience.jsonl"), join(folder, "alias.jsonl"));
  const others = [background, write(folder, "rows.jsonl", '{"a":1}\n'), write(folder, "notes", "\n\nMine.")];
  const before = contentsOf(folder);
  const names = ["policy.lp", "experience.jsonl", "inputs/background.lp", "inputs/demonstrations.jsonl"];
  for (const log of [...names.map((name) => join(run, name)), join(folder, "alias.jsonl")]) {
    expect(() => writeOutput(log, "text")).toThrow("is a part of a run");
    await expect(evaluate({ run, games, log })).rejects.toThrow(/part of a run|files to read/);
  }
  for (const log of others) await expect(evaluate({ run, games, log })).rejects.toThrow("not a log of play");
  expect(contentsOf(folder)).toEqual(before);

  const log = join(run, "tests.jsonl");
  for (const _ of [1, 2]) await evaluate({ run, games, log });
  expect(read(run, "tests.jsonl").match(/"action":null/g)).toHaveLength(2);
});

it("with force, keeps files that only have the names of a run's", async () => {
  const out = scratchFolder();
  write(out, "metrics.jsonl", "mine");
  const { warnings } = await train({ games, out, force: true, settings: { episodes: 1 } });
  expect(read(out, "replaced-1/metrics.jsonl")).toBe("mine");
  expect(warnings).toContainEqual(expect.stringContaining("replaced-1"));
});
