import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describePolicy } from "@explorer/agent";
import { InputError, sha256 } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { buttons, contentsOf, read, tidyGames, trainingIn, write } from "./testing/games.js";
import { train } from "./train.js";
import type { TrainOptions } from "./training.js";

const go = (out: string, options: Partial<TrainOptions> = {}) =>
  train({ games: [buttons()], settings: { episodes: 3 }, out, ...options });

async function finishedRun(): Promise<string> {
  const out = scratchFolder();
  await go(out);
  return out;
}

async function expectRefusal(out: string, options: Partial<TrainOptions>, message: string | RegExp) {
  const before = contentsOf(out);
  const refusal = go(out, options);
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toThrow(message);
  expect(contentsOf(out)).toEqual(before);
}

describe("resuming", () => {
  it.each(["curious", "random", "lstm-a2c"])(
    "ends as an uninterrupted run does with %s",
    async (explorer) => {
      const [whole, parts, games] = [scratchFolder(), scratchFolder(), tidyGames(2)];
      const settings = { episodes: 5, maxSteps: 8, seed: 7, explorer };
      await train({ games, settings, out: whole });
      await train({ games, settings: { ...settings, episodes: 1 }, out: parts, resume: true });
      const stop = new AbortController();
      const onEpisode = ({ episode }: { episode: number }) =>
        episode === 3 && stop.abort(new Error("enough"));
      const stopped = train({ games, settings, out: parts, resume: true, onEpisode, signal: stop.signal });
      await expect(stopped).rejects.toThrow("enough");
      await train({ games, out: parts, resume: true });
      expect(trainingIn(parts)).toEqual(trainingIn(whole));
    },
  );

  it.each([
    [{ settings: { seed: 9 } }, "trained with --seed 1, not 9"],
    [{ settings: { exceptions: false } }, "trained without --no-exceptions"],
    [{ settings: { episodes: 2 } }, "has 3 episodes already"],
    [{ games: [buttons(), buttons()] }, "trained on 1 games, not 2"],
    [{ games: tidyGames(1) }, "game 1, environment-1, differs"],
  ])("refuses other inputs (%#)", async (options, message) => {
    await expectRefusal(await finishedRun(), { ...options, resume: true }, message);
  });

  it("refuses background rules that have changed", async () => {
    const [out, mine] = [scratchFolder(), scratchFolder()];
    const settings = { episodes: 1, background: write(mine, "mine.lp", "a.") };
    await go(out, { settings });
    write(mine, "mine.lp", "b.");
    await expectRefusal(out, { settings, resume: true }, "differs from its copy");
  });

  it.each<[string, (text: string) => string | null, RegExp]>([
    [
      "run.json",
      (text) => text.replace('"format_version": 1', '"format_version": 3'),
      /format version 3.*newer/,
    ],
    ["run.json", (text) => text.slice(0, 50), /run\.json is not valid JSON/],
    ["run.json", () => "null", /run\.json is not valid/],
    ["run.json", () => null, /no run\.json/],
    ["checkpoint.json", () => "{}", /checkpoint\.json is not valid at episodes/],
    ["checkpoint.json", (text) => JSON.stringify({ ...JSON.parse(text), explorer: 5 }), /explorer/],
    ["checkpoint.json", () => null, /no checkpoint\.json/],
    ["experience.jsonl", (text) => text.slice(0, 100), /experience\.jsonl has 100 bytes/],
    ["experience.jsonl", (text) => text.replace("{", "["), /Line 1 of .*experience\.jsonl/],
    ["experience.jsonl", (text) => text.replace(/.+\n$/, (line) => " ".repeat(line.length)), /does not hold/],
    ["metrics.jsonl", () => null, /metrics\.jsonl has 0 bytes/],
  ])("refuses a damaged or newer %s (%#), and changes nothing", async (file, damage, message) => {
    const out = await finishedRun();
    const text = damage(read(out, file));
    if (text === null) rmSync(join(out, file));
    else write(out, file, text);
    await expectRefusal(out, { resume: true }, message);
  });
});

describe("a person's files", () => {
  const EDIT = "press(X) :- red(X).\n";

  it("are not touched without --force", async () => {
    await expectRefusal(await finishedRun(), {}, /already holds a run.*--force/);
    const out = scratchFolder();
    write(out, "policy.lp", EDIT);
    await expectRefusal(out, {}, "already holds a run");
    await expectRefusal(out, { resume: true }, "policy.lp");
  });

  it("stay where they are when there is nothing to resume", async () => {
    const out = await finishedRun();
    write(out, "policy.lp", EDIT);
    await go(out, { resume: true });
    expect(read(out, "policy.lp")).toBe(EDIT);
  });

  it.each([{ resume: true }, { force: true }, { resume: true, force: true }])(
    "survive %j",
    async (options) => {
      const out = await finishedRun();
      write(out, "policy.lp", EDIT);
      write(out, "notes.txt", "mine");
      const { warnings, policy } = await go(out, { ...options, settings: { episodes: 4 } });
      expect(contentsOf(out)).toMatchObject({
        "policy.edited-1.lp": EDIT,
        "notes.txt": "mine",
        "policy.lp": policy,
      });
      expect(warnings.join()).toContain("policy.edited-1.lp");
      expect(readdirSync(out)).toHaveLength(8);
    },
  );

  it("survive an edit made while training runs", async () => {
    const out = scratchFolder();
    await go(out, { onEpisode: ({ episode }) => episode === 1 && write(out, "policy.lp", EDIT) });
    expect(read(out, "policy.edited-1.lp")).toBe(EDIT);
  });

  it("survive a --force that fails, before or during training", async () => {
    const out = await finishedRun();
    const before = contentsOf(out);
    await expectRefusal(out, { force: true, settings: { ilp: "no-such-back-end" } }, "--ilp");
    const warnings: string[] = [];
    const failing = go(out, {
      force: true,
      signal: AbortSignal.abort(),
      onWarning: (one) => warnings.push(one),
    });
    await expect(failing).rejects.toThrow("aborted");
    expect(contentsOf(join(out, "replaced-1"))).toEqual(before);
    expect(warnings.join()).toContain("replaced-1");
  });
});

describe("the lock", () => {
  const host = sha256(hostname()).slice(0, 8);

  it("lets one of two trainings in", async () => {
    const out = scratchFolder();
    const results = await Promise.allSettled([go(out), go(out)]);
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(read(out, "policy.lp")).toBe(read(await finishedRun(), "policy.lp"));
  });

  it("is taken over from a process that has ended", async () => {
    const out = scratchFolder();
    const lock = write(out, `train-${host}-${spawnSync(process.execPath, ["--version"]).pid}-1.lock`, "");
    await go(out);
    expect(existsSync(lock)).toBe(false);
  });

  it.runIf(existsSync("/proc/self/stat"))(
    "is taken over when another process has the holder's number",
    async () => {
      const [out, other] = [scratchFolder(), spawn("sleep", ["60"])];
      const lock = write(out, `train-${host}-${other.pid}-1.lock`, "");
      await go(out).finally(() => other.kill());
      await once(other, "exit");
      expect(existsSync(lock)).toBe(false);
    },
  );

  it("of another machine holds until it has been silent for ten minutes", async () => {
    const out = scratchFolder();
    const lock = write(out, "train-elsewhere-42-1.lock", "");
    await expectRefusal(out, { force: true }, /in use: the process 42/);
    const earlier = new Date(Date.now() - 11 * 60_000);
    utimesSync(lock, earlier, earlier);
    expect((await go(out)).episodes).toHaveLength(3);
  });
});

it("opens, evaluates and resumes a run saved in format version 1", async () => {
  const folder = scratchFolder();
  cpSync(fileURLToPath(new URL("../fixtures/format-1", import.meta.url)), folder, { recursive: true });
  const [out, games] = [join(folder, "run"), [join(folder, "games")]];
  expect(describePolicy(read(out, "policy.lp")).length).toBeGreaterThan(0);
  expect((await evaluate({ run: out, games, maxSteps: 50 })).score).toBeGreaterThan(0);
  const log = read(out, "experience.jsonl");
  const resumed = await train({ games, out, resume: true, settings: { episodes: 6 } });
  expect(resumed.episodes.map(({ episode }) => episode)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(read(out, "experience.jsonl").startsWith(log)).toBe(true);
  expect(readdirSync(out).join()).not.toContain("edited");
});
