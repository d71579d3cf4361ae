import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { formatEpisode } from "./experience.js";
import { learnFromPlay } from "./learn-play.js";
import { buttons, read, trainingIn, write } from "./testing/games.js";
import { train } from "./train.js";

/** A file of three episodes that press these buttons in turn. */
async function shown(colours = ["red", "blue", "green"]): Promise<string> {
  const game = buttons();
  const steps = [];
  const start = await game.reset();
  for (const command of colours.map((colour) => `press ${colour} button`)) {
    const observation = await game.step(command);
    steps.push({ command, reward: observation.score, observation });
  }
  return write(scratchFolder(), "shown.jsonl", formatEpisode({ start, steps }, 1, "lab").repeat(3));
}

const games = [buttons()];

it("learns from demonstrations with no play at all", async () => {
  const out = scratchFolder();
  const run = await train({ games, out, settings: { demonstrations: await shown(), episodes: 0 } });
  expect(run).toMatchObject({ episodes: [], totalSteps: 0, rules: 1 });
  for (const seed of [1, 2, 3, 4])
    expect(await evaluate({ run: out, games, seed })).toMatchObject({ steps: 1, won: 1 });
});

it("follows the demonstrated rules from the first episode", async () => {
  const { episodes } = await train({ games, settings: { demonstrations: await shown(), episodes: 1 } });
  expect(episodes).toMatchObject([{ moves: 1, explored: 0, won: true }]);
});

it.each([0, 2])("resumes after %i episodes from its own copy, to the same files", async (episodes) => {
  const [demonstrations, whole, broken] = [await shown(), scratchFolder(), scratchFolder()];
  await train({ games, out: whole, settings: { demonstrations, episodes: 5 } });
  await train({ games, out: broken, settings: { demonstrations, episodes } });
  expect(read(broken, "inputs/demonstrations.jsonl")).toBe(read(demonstrations, ""));
  rmSync(demonstrations);
  await train({ games, out: broken, resume: true, settings: { episodes: 5 } });
  expect(trainingIn(broken)).toEqual(trainingIn(whole));
});

it("refuses to resume with other demonstrations, and takes its copy away when replaced", async () => {
  const out = scratchFolder();
  await train({ games, out, settings: { demonstrations: await shown(), episodes: 1 } });
  const settings = { demonstrations: await shown(["green"]) };
  await expect(train({ games, out, resume: true, settings })).rejects.toThrow("differs from its copy");
  await train({ games, out, resume: true, force: true, settings: { episodes: 1 } });
  expect(existsSync(join(out, "inputs/demonstrations.jsonl"))).toBe(false);
  await expect(train({ games, out, resume: true, settings })).rejects.toThrow("without --demonstrations");
});

it("names what is wrong before it touches the folder", async () => {
  const folder = scratchFolder();
  const out = join(folder, "run");
  for (const [settings, message] of [
    [{ episodes: 0 }, "without --demonstrations"],
    [{ demonstrations: await shown(), rules: false }, "--no-rules learns none"],
    [{ demonstrations: await shown([]) }, "holds no actions"],
    [{ demonstrations: write(folder, "script.txt", "press green button\n") }, "Line 1 of"],
    [{ demonstrations: join(folder, "none.jsonl") }, "none.jsonl"],
  ] as const)
    await expect(train({ games, out, settings })).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});

/** A file of demonstrations, with its text changed. */
async function edited(change: (text: string) => string): Promise<string> {
  return write(scratchFolder(), "edited.jsonl", change(read(await shown(), "")));
}
const taught = (demonstrations: string) => train({ games, settings: { demonstrations, episodes: 0 } });

it("matches commands as play does", async () => {
  const file = await edited((text) =>
    text.replace(/"action":"press (\w+) button"/g, '"action":"Press  $1 Button."'),
  );
  const [clean, typed] = [await taught(await shown()), await taught(file)];
  expect(typed).toMatchObject({ policy: clean.policy, rules: 1, warnings: [] });
  expect((await learnFromPlay({ file })).program).toBe(
    (await learnFromPlay({ file: await shown() })).program,
  );
});

it("names the line of a command that matches nothing", async () => {
  const file = await edited((text) => text.replace('"action":"press blue', '"action":"pres blue'));
  const warning = expect.stringMatching(/^Line 3 of .*"pres blue button"/);
  expect((await taught(file)).warnings).toEqual([warning]);
  expect((await learnFromPlay({ file })).warnings).toEqual([warning]);
});

it("does not read several games as one", async () => {
  const [reset = "", red = "", , green = ""] = read(await shown(), "").split("\n");
  for (const [lines, message] of [
    [[reset, green, red], /Line 3 .* follows the end of a game/],
    [[reset, red, red.replace('"episode":1', '"episode":2')], /Line 3 .* another episode/],
  ] as const)
    await expect(taught(await edited(() => lines.join("\n")))).rejects.toThrow(message);
});
