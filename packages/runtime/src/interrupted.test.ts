import { cpSync } from "node:fs";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { openRun } from "./open-run.js";
import { buttons, contentsOf, read, trainingIn, write } from "./testing/games.js";
import { train } from "./train.js";
import type { TrainOptions } from "./training.js";

const go = (out: string, episodes: number, options: Partial<TrainOptions> = {}) =>
  train({ games: [buttons()], settings: { episodes }, out, resume: true, ...options });

/** A whole run of 6 episodes, and its folder as a kill after the 4th would have left it. */
async function cutOff() {
  const [whole, cut] = [scratchFolder(), scratchFolder()];
  const filter = (path: string) => !path.endsWith(".lock");
  await go(whole, 2);
  await go(whole, 6, {
    onEpisode: ({ episode }) => episode === 4 && cpSync(whole, cut, { recursive: true, filter }),
  });
  return { whole, cut };
}

it("says that a run is unfinished, until it is finished", async () => {
  const { cut } = await cutOff();
  const { warnings } = await evaluate({ run: cut, games: [buttons()] });
  expect(warnings).toEqual([expect.stringContaining("unfinished: 4 of 6 episodes")]);
  await go(cut, 6);
  expect(openRun(cut).cautions).toEqual([]);
});

it.each([
  ["checkpoint.json", () => ""],
  ["history.jsonl", (text: string) => text.slice(0, -10)],
  ["metrics.jsonl", (text: string) => text.slice(0, -10)],
  ["experience.jsonl", (text: string) => text.slice(0, -10).padEnd(text.length, "\0")],
])("resumes after a power cut that kept the end of %s from the disk", async (name, damage) => {
  const { whole, cut } = await cutOff();
  write(cut, name, damage(read(cut, name)));
  await go(cut, 6);
  expect(trainingIn(cut)).toMatchObject(trainingIn(whole));
  expect(Object.keys(contentsOf(cut))).not.toContain("checkpoint.safe.json");
});

it("resumes a run whose line ends git has changed, time and again", async () => {
  const [whole, moved] = [scratchFolder(), scratchFolder()];
  const background = write(scratchFolder(), "mine.lp", "lit(X) :- green(X).\nbody_pred(lit, 1).\n");
  const withLineEnd = (end: string) =>
    Object.entries(contentsOf(moved)).map(([name, text]) => write(moved, name, text.replace(/\r?\n/g, end)));
  await go(whole, 6, { settings: { episodes: 6, background } });
  for (const [episodes, end] of [
    [2, "\r\n"],
    [4, "\r\n"],
    [6, "\n"],
  ] as const) {
    expect((await go(moved, episodes, { settings: { episodes, background } })).warnings).toEqual([]);
    withLineEnd(end);
  }
  expect(trainingIn(moved)).toEqual(trainingIn(whole));
});
