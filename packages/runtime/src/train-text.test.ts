import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describePolicy } from "@explorer/agent";
import { formatAtom } from "@explorer/core";
import { createClingo } from "@explorer/logic";
import { scratchFolder } from "@explorer/test-config";
import { beforeAll, describe, expect, it } from "vitest";
import { createGame } from "../../../examples/text/florist.mjs";
import { evaluate } from "./evaluate.js";
import { train } from "./train.js";
import type { TrainResult } from "./training.js";

const games = (split, count, wrap = (game) => game) =>
  Array.from({ length: count }, (_, seed) => wrap(createGame(split, seed + 1), seed));
const settings = { generalize: "none" };
const tested = (run, options = {}) => evaluate({ run, games: games("test", 12), ...options });

/** Changes every text and command of a game by a table of words. */
const reworded = (table) => (game) => {
  const swap = (pairs) => (text) => pairs.reduce((all, [from, to]) => all.replaceAll(from, to), text);
  const [out, back] = [Object.entries(table), Object.entries(table).map((pair) => pair.toReversed())].map(
    swap,
  );
  const show = (state) => JSON.parse(out(JSON.stringify(state)));
  return { ...game, reset: () => show(game.reset()), step: (command) => show(game.step(back(command))) };
};

describe("training by search on text", () => {
  const calls = { steps: 0, episodes: 0 };
  let run: TrainResult;
  beforeAll(async () => {
    const count = (what, state) => {
      calls[what]++;
      return state;
    };
    const counted = (game) => ({
      ...game,
      reset: () => count("episodes", game.reset()),
      step: (command) => count("steps", game.step(command)),
    });
    run = await train({ games: games("train", 32, counted), settings });
  }, 120_000);

  it("is the default, counts every call, and wins games with other names in the fewest steps", async () => {
    expect(run.search).toMatchObject({ ...calls, solved: 32, check: { isHeldBack: true, won: 1 } });
    expect(run.settings.maxSteps).toBe(50);
    expect(run.rules).toBeLessThanOrEqual(4);
    expect(await tested(run)).toMatchObject({ won: 1, steps: 7, warnings: [] });
  });

  it("reads what its rules need, and nothing else", async () => {
    const { episodes } = await tested(run, { explain: true });
    const read = episodes
      .flatMap(({ played }) => played.steps.map(({ command }) => command))
      .filter((one) => /^read/.test(one));
    expect(read).toEqual(Array(12).fill("read order book"));
  });

  it("gives facts from which stock clingo derives each action that a rule chose", async () => {
    const [{ played }] = (await tested(run, { explain: true })).episodes;
    const clingo = createClingo();
    const chosen = played.decisions.filter(({ kind }) => kind === "rule");
    expect(chosen.length).toBeGreaterThanOrEqual(5);
    for (const { insight } of chosen) {
      const { models } = await clingo.run(
        `${run.policy}${insight.facts.map((fact) => `${fact}.`).join("\n")}`,
        {},
      );
      expect(models[0].atoms.map(formatAtom)).toContain(
        insight.ranking[0].action.replaceAll(/(?<=\w) (?=\w)/g, "_"),
      );
    }
    await clingo.close();
  });

  it("says why, why not, and how each rule reads", async () => {
    const [{ played }] = (await tested(run, { explain: true })).episodes;
    const [first] = played.decisions;
    expect(first.explanation.join("\n")).toContain("unread(read(order_book))");
    expect(first.whyNot("read calendar").join("\n")).toContain("called(book, calendar) does not hold");
    expect(first.whyNot("dance")).toEqual(["The game does not admit it here."]);
    expect(describePolicy(run.policy).find(({ action }) => action.startsWith("give")).reading).toMatch(
      /^Give A to B if .*what was read/,
    );
  });

  it("follows an edit, and names a misspelt predicate", async () => {
    const policy = `${run.policy}\nread(A) :- unread(read(A)), called(calendar, A).\npick(A) :- caled(iris, A).\n`;
    const { steps, warnings } = await tested({ ...run, policy });
    expect(steps).toBe(8);
    expect(warnings).toEqual([expect.stringContaining("the fact caled/2 never occurred")]);
  });

  it("resumes a stopped run to the bytes of an unbroken one", async () => {
    const [out, broken, stop] = [scratchFolder(), scratchFolder(), new AbortController()];
    await train({ games: games("train", 32), settings, out });
    const options = { games: games("train", 32), out: broken };
    await expect(
      train({ ...options, settings, signal: stop.signal, onRound: () => stop.abort() }),
    ).rejects.toThrow();
    await train({ ...options, resume: true });
    for (const file of ["policy.lp", "experience.jsonl", "metrics.jsonl", "checkpoint.json"])
      expect(readFileSync(join(broken, file), "utf8")).toBe(readFileSync(join(out, file), "utf8"));
  }, 120_000);

  it("learns as well with other verbs, even ones that are the names of its facts", async () => {
    const wrap = reworded({ "read ": "word ", "pick ": "count ", "give ": "next " });
    const other = await train({ games: games("train", 32, wrap), settings });
    expect((await evaluate({ run: other, games: games("test", 12, wrap) })).won).toBe(1);
  }, 120_000);

  it("learns nothing without its back end", async () => {
    const idle = await train({
      games: games("train", 6),
      settings: { ...settings, budget: 1200, ilp: "none" },
    });
    expect(idle.rules).toBe(0);
    expect((await tested(idle)).won).toBeLessThan(0.5);
  }, 120_000);

  it("notices resets that do not repeat, says so, and learns from rewards", async () => {
    let seed = 0;
    const dealt = (game) => ({
      ...game,
      reset() {
        game = createGame("train", ++seed);
        return game.reset();
      },
      step: (command) => game.step(command),
    });
    const random = await train({
      games: games("train", 4, dealt),
      settings: { ...settings, budget: 12_000 },
    });
    expect(random.warnings).toEqual([expect.stringContaining("do not repeat")]);
    expect((await tested(random)).won).toBe(1);
  }, 120_000);

  it("passes over a game that is over at its start", async () => {
    const ended = (game) => ({
      ...game,
      reset: () => ({ ...game.reset(), lost: true }),
      step: () => expect.unreachable(),
    });
    const { search, warnings } = await train({ games: games("train", 2, ended), settings });
    expect(search).toMatchObject({ steps: 0, solved: 0 });
    expect(warnings).toEqual([expect.stringContaining("Search found no win")]);
  });

  it("leaves the training to episodes when they are asked for, and refuses what only they can use", async () => {
    const some = { games: games("train", 3) };
    expect((await train({ ...some, settings: { ...settings, episodes: 2 } })).search).toBeUndefined();
    await expect(train({ ...some, settings: { budget: 100, explorer: "random" } })).rejects.toThrow(
      /--explorer is for training by episodes/,
    );
  });
});
