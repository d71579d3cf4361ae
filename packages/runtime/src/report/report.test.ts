import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { evaluate } from "../evaluate.js";
import { buttons, contentsOf } from "../testing/games.js";
import { shelves } from "../testing/shelves.js";
import { train } from "../train.js";
import { reportOf } from "./report.js";

const many = (count, gameOf) => Array.from({ length: count }, (_, place) => gameOf(place));
const SEARCH = { budget: 2000, maxSteps: 10, generalize: "none" };

/** One command wins and any other loses. `seen` has the facts or the text. */
function quiz(seen, commands, right, points = () => 1) {
  const state = (won, lost) => ({
    ...seen,
    admissibleCommands: commands,
    ...{ score: won ? points() : 0, maxScore: 1, won, lost },
  });
  const step = (command) => state(command === right, command !== right);
  return { interfaceVersion: "environment-v1", reset: () => state(false, false), step, close() {} };
}

const LEVERS = ["pull iron lever", "pull brass lever"];
const hall = (sentence) => ({
  objective: "Pull a lever.",
  description: `-= Hall =-\nYou see an iron lever and a brass lever.\n${sentence}`,
  ...{ feedback: "", inventory: "", commandTemplates: ["pull {thing}"] },
});
const coin = (game) => createRandom("coin", game).int(2);

async function reported(games, settings) {
  const out = scratchFolder();
  const run = await train({ games, settings, out });
  const report = await reportOf(out);
  const found = Object.fromEntries(report.findings.map((finding) => [finding.kind, finding]));
  return { out, run, report, found, kinds: Object.keys(found) };
}

const counting = (calls) => (game) => ({
  ...game,
  reset: () => ++calls.episodes && game.reset(),
  step: (command) => ++calls.steps && game.step(command),
});

describe("the check at the end of training", () => {
  it("gives the scores of evaluation in games that no episode played, and leaves them out of the run", async () => {
    const calls = { steps: 0, episodes: 0 };
    const games = many(14, (game) => quiz(hall(`It is day ${game}.`), LEVERS, LEVERS[0]));
    const { run, out, report } = await reported(games.map(counting(calls)), { episodes: 10 });
    const names = report.check.scores.map(({ game }) => game);
    expect(run.check).toMatchObject({ games: 2, isHeldBack: true, score: 1 });
    expect(run.episodes.filter(({ game }) => names.includes(game))).toEqual([]);
    const checked = names.map((name) => games[Number(name.split("-")[1]) - 1]);
    const blank = await evaluate({ run: { ...run, policy: "" }, games: checked });
    expect(run.check).toMatchObject({ untrained: blank.score, untrainedSteps: blank.steps });
    // Each environment is also reset once for its hash.
    expect(calls).toEqual({
      steps: run.totalSteps + run.check.used.steps,
      episodes: 14 + 10 + run.check.used.episodes,
    });
    expect(readFileSync(join(out, "metrics.jsonl"), "utf8").trim().split("\n")).toHaveLength(10);
  });

  it("says when its figure is on training games", async () => {
    const { run, report } = await reported([buttons()], { episodes: 5 });
    expect(run.check).toMatchObject({ games: 1, isHeldBack: false });
    expect(report.verdict).toContain("1 game of its training");
  });

  it("warns when the policy is no better than none", async () => {
    const { run, out, kinds } = await reported([quiz(hall(""), [LEVERS[0]], LEVERS[0])], { episodes: 3 });
    expect(run.warnings.at(-1)).toBe(
      `The policy does no better than an untrained agent in 1 game of its training. See \`explorer report ${out}\`.`,
    );
    expect(kinds).toEqual(["unexplained"]);
  });

  it.each([{ ...SEARCH, budget: 800 }, { episodes: 5 }])(
    "is not played again for a finished run (%j)",
    async (settings) => {
      const calls = { steps: 0, episodes: 0 };
      const games = many(8, (game) => (settings.budget ? shelves(game) : buttons())).map(counting(calls));
      const { run, out } = await reported(games, settings);
      const [steps, files] = [calls.steps, contentsOf(out)];
      expect(await train({ games, out, resume: true })).toMatchObject({
        check: run.check,
        totalSteps: run.totalSteps,
      });
      expect([calls.steps, contentsOf(out)]).toEqual([steps, files]);
    },
  );
});

describe("the report", () => {
  it("says that nothing is wrong, and where every step and the time went", async () => {
    const calls = { steps: 0, episodes: 0 };
    const { run, report, kinds, out } = await reported(
      many(12, (game) => shelves(game, { calls })),
      { ...SEARCH, budget: 4000 },
    );
    expect([report.worked, kinds, run.warnings]).toEqual([true, ["fine"], []]);
    expect(Object.values(report.steps).reduce((sum, steps) => sum + steps)).toBe(calls.steps);
    expect(report.steps.check).toBe(run.check.used.steps);
    expect(report.times.learning).toBe(run.times.learning);
    writeFileSync(join(out, "policy.lp"), "not a program");
    expect(await reportOf(out)).toEqual(report);
  });

  it("says how far search got without a win", async () => {
    const games = many(8, (game) => shelves(game, { boxes: 12 }));
    const { found, kinds, run, out } = await reported(games, SEARCH);
    expect(kinds).toEqual(["no-win"]);
    expect(found["no-win"]).toMatchObject({
      solved: 0,
      advice: expect.stringMatching(/--budget.*smaller games.*--demonstrations/),
    });
    expect(found["no-win"].tried).toBeGreaterThan(0);
    expect(run.check).toMatchObject({ score: 0, untrained: 0 });
    expect(run.warnings).toEqual([expect.stringContaining(`explorer report ${out}`)]);
  });

  it("shows two states whose facts are the same, and whose right choices are not", async () => {
    const doors = ["enter left", "enter right"];
    const games = many(24, (game) =>
      quiz({ facts: ["door(left)", "door(right)"] }, doors, doors[coin(game)]),
    );
    const { found, kinds } = await reported(games, SEARCH);
    expect(kinds[0]).toBe("indistinct");
    expect(found.indistinct).toMatchObject({
      facts: ["door(left)", "door(right)"],
      wrong: { label: "harmful" },
    });
    const { choice, right, wrong } = found.indistinct;
    const doorOf = ({ game }) => doors[coin(Number(game.split("-")[1]) - 1)];
    expect([doorOf(right) === choice, doorOf(wrong) === choice]).toEqual([true, false]);
  });

  it.each([SEARCH, { episodes: 40 }])(
    "lists the text that gave no facts, and shows what it hid (%j)",
    async (settings) => {
      const signs = ["<<<", ">>>"];
      const games = many(24, (game) => quiz(hall(`~~~~\n${signs[coin(game)]}`), LEVERS, LEVERS[coin(game)]));
      const { found } = await reported(games, settings);
      expect(found.unread.sentences.map(({ text }) => text).sort()).toEqual(signs);
      const { choice, right, wrong } = found.indistinct;
      const sign = choice.includes("iron") ? 0 : 1;
      expect(right.text.join()).toContain(signs[sign]);
      expect(wrong.text.join()).toContain(signs[1 - sign]);
    },
  );

  it("gives the rules that name a training thing, and a lost game at its first wrong step", async () => {
    // Search holds back every fourth of the games by size. Only those have other names.
    const games = many(16, (game) => {
      const [good, ...bad] = game % 4 === 3 ? ["zork", "grue", "quux"] : ["blick", "fep", "dax"];
      const facts = [...[good, ...bad].map((name) => `item(${name})`), ...many(game, (n) => `dust(${n})`)];
      return quiz(
        { facts },
        [good, ...bad].map((name) => `take ${name}`),
        `take ${good}`,
      );
    });
    const { found, kinds, out } = await reported(games, SEARCH);
    expect(kinds).toEqual(["overfit"]);
    const [rule] = found.overfit.rules;
    expect(rule.names).toEqual(["blick"]);
    expect(readFileSync(join(out, "policy.lp"), "utf8").split("\n")[rule.line - 1]).toContain(rule.text);
    expect(found.overfit.loss).toMatchObject({
      step: 1,
      fault: "no-rule",
      state: expect.arrayContaining(["item(zork)"]),
    });
  });

  it("shows the replay that differed when rewards are noise", async () => {
    const noise = createRandom("noise");
    const games = many(8, () => quiz({ facts: ["ready"] }, ["wait"], "wait", () => noise.next()));
    const { found, kinds } = await reported(games, SEARCH);
    expect(kinds).toEqual(["unrepeatable"]);
    const score = [expect.stringMatching(/^score 0\.\d+$/)];
    expect(found.unrepeatable.replay).toMatchObject({ commands: ["wait"], first: score, second: score });
    expect(found.unrepeatable.summary).toContain("other rewards");
  });

  it("shows the replay that differed when a reset deals another game", async () => {
    const { found } = await reported(
      many(8, (game) => shelves(game, { deals: true })),
      SEARCH,
    );
    expect(found.unrepeatable.replay.commands).toEqual([]);
    expect(found.unrepeatable.replay.first).not.toEqual(found.unrepeatable.replay.second);
  });

  it("says that an unfinished run has not been checked, and refuses what is no run", async () => {
    const [out, stop] = [scratchFolder(), new AbortController()];
    const options = { out, settings: { episodes: 5 }, signal: stop.signal, onEpisode: () => stop.abort() };
    await expect(train({ games: [buttons()], ...options })).rejects.toThrow();
    expect(await reportOf(out)).toMatchObject({
      worked: null,
      check: null,
      verdict: expect.stringContaining("unfinished"),
    });
    await expect(reportOf(join(out, "policy.lp"))).rejects.toThrow("is not a run folder");
  });
});
