import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, formatAtom } from "@explorer/core";
import { createClingo } from "@explorer/logic";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { learnFromPlay } from "./learn-play.js";
import { openRun } from "./open-run.js";
import { shelves } from "./testing/shelves.js";
import { train } from "./train.js";

const small = (options = {}) => Array.from({ length: 12 }, (_, seed) => shelves(seed, options));
const large = (options = {}) =>
  Array.from({ length: 6 }, (_, seed) => shelves(100 + seed, { boxes: 15, ...options }));
const wonBy = async (run, options = {}) => (await evaluate({ run, games: large(options) })).won;

describe("training by search", () => {
  it.each([true, false])(
    "learns rules that win larger games, and counts every call (snapshots: %s)",
    async (snapshots) => {
      const calls = { steps: 0, episodes: 0 };
      const run = await train({ games: small({ snapshots, calls }) });
      expect(run.search).toMatchObject({
        ...calls,
        solved: 12,
        check: { games: 3, isHeldBack: true, won: 1 },
      });
      expect(run.totalSteps).toBeLessThan(run.settings.budget / 10);
      expect(run.warnings).toEqual([]);
      expect(run.rules).toBeLessThanOrEqual(3);
      expect(await wonBy(run)).toBe(1);
    },
  );

  it.each([{ budget: 150 }, { episodes: 40 }])("keeps within %j", async (settings) => {
    const calls = { steps: 0, episodes: 0 };
    await train({ games: small({ calls }), settings });
    expect(calls.steps).toBeGreaterThan(20);
    expect(calls.steps).toBeLessThanOrEqual(settings.budget ?? Number.POSITIVE_INFINITY);
    expect(calls.episodes).toBeLessThanOrEqual(settings.episodes ?? Number.POSITIVE_INFINITY);
  });

  it("is resumed as a run on facts if it was stopped before its first round", async () => {
    const [out, stop] = [join(scratchFolder(), "run"), new AbortController()];
    const stopping = small().map((game) => ({
      ...game,
      step: (command) => stop.abort() ?? game.step(command),
    }));
    await expect(train({ games: stopping, out, signal: stop.signal })).rejects.toThrow();
    const run = await train({ games: small(), out, resume: true });
    expect(run.policy).not.toContain("text games");
    expect(await wonBy(run)).toBe(1);
  });

  it("resumes a stopped run to the bytes of an unbroken one, which stock clingo accepts", async () => {
    const [whole, broken] = [scratchFolder(), scratchFolder()];
    await train({ games: small(), out: whole, settings: { seed: 4 } });
    const stop = new AbortController();
    const onRound = () => stop.abort();
    await expect(
      train({ games: small(), out: broken, settings: { seed: 4 }, signal: stop.signal, onRound }),
    ).rejects.toThrow();
    expect(openRun(broken).cautions).toEqual([expect.stringContaining("unfinished")]);
    await train({ games: small(), out: broken, resume: true });
    for (const file of ["policy.lp", "experience.jsonl", "metrics.jsonl", "checkpoint.json"])
      expect(readFileSync(join(broken, file), "utf8")).toBe(readFileSync(join(whole, file), "utf8"));
    expect(openRun(broken).cautions).toEqual([]);

    const clingo = createClingo();
    const facts =
      "colour(b,red). label(s,red). label(t,blue). admissible(put_on(b,s;b,t)). admissible(tape(b)).";
    const { models } = await clingo.run(`${openRun(whole).policy}${facts}`, {}).finally(() => clingo.close());
    expect(models[0].atoms.map(formatAtom)).toContain("put_on(b, s)");
  });

  it.each([
    ["steps", { slips: 0.3 }],
    ["resets", { deals: true }],
  ])("notices random %s, says so, and learns from rewards", async (_, options) => {
    const run = await train({ games: small(options), settings: { budget: 20_000 } });
    expect(run.warnings).toEqual([expect.stringContaining("do not repeat")]);
    expect(await wonBy(run, options)).toBe(1);
  });

  it("notices a part of the state that the facts leave out, and still learns", async () => {
    const options = { slips: 0.3, isSeeded: true, snapshots: false };
    const run = await train({ games: small(options), settings: { budget: 20_000 } });
    expect(run.warnings).toEqual([expect.stringContaining("The facts leave out a part of the state")]);
    expect(await wonBy(run, options)).toBe(1);
  });

  it("lifts its rules to names that it has never seen, and loses them without lifting", async () => {
    const sorting = ([food, garment]: string[]) => {
      const state = (won, lost) => ({
        facts: [`seen(${food})`, `seen(${garment})`],
        admissibleCommands: [`eat ${food}`, `eat ${garment}`],
        ...{ score: Number(won), maxScore: 1, won, lost },
      });
      const step = (command) => state(command === `eat ${food}`, command !== `eat ${food}`);
      return { interfaceVersion: "environment-v1", reset: () => state(false, false), step, close() {} };
    };
    const pairs = (foods, garments) =>
      foods.split(" ").flatMap((food) => garments.split(" ").map((garment) => sorting([food, garment])));
    const games = pairs("apple pear banana plum", "shirt scarf coat sweater");
    const unseen = pairs("apricot melon mango", "skirt kilt jacket");
    const wonWith = async (generalize) =>
      (await evaluate({ run: await train({ games, settings: { generalize } }), games: unseen })).won;
    expect(await wonWith("auto")).toBe(1);
    expect(await wonWith("none")).toBeLessThan(1);
  });

  it("notices a gamble that mostly wins, and takes the sure way", async () => {
    const chance = createRandom("gamble");
    let walked = 0;
    const state = (won, lost = false) => ({
      facts: [`walked(${walked})`],
      admissibleCommands: ["gamble", "walk"],
      ...{ score: Number(won), maxScore: 1, won, lost },
    });
    const gamble = (isLucky) => state(isLucky, !isLucky);
    const game = {
      interfaceVersion: "environment-v1",
      reset() {
        walked = 0;
        return state(false);
      },
      step: (command) => (command === "walk" ? state(++walked === 2) : gamble(chance.next() < 0.8)),
      close() {},
    };
    const run = await train({ games: [game], settings: { budget: 5000 } });
    expect(run.warnings).toEqual([expect.stringContaining("do not repeat")]);
    expect((await evaluate({ run, games: Array(30).fill(game) })).won).toBe(1);
  });

  it("gives up snapshots that do not restore, and says so", async () => {
    const run = await train({ games: small().map((game) => ({ ...game, restore() {} })) });
    expect(run.warnings).toEqual([expect.stringContaining("after restore()")]);
    expect(await wonBy(run)).toBe(1);
  });

  /** One command wins. The facts come at once, or after `look`. */
  function quiz(facts, commands, right, isDark = false) {
    const state = (shown, won = false, lost = false) => ({
      facts: shown ? facts : ["dark"],
      admissibleCommands: isDark ? ["look", ...commands] : commands,
      ...{ score: Number(won), maxScore: 1, won, lost },
    });
    let shown = false;
    function step(command) {
      shown ||= command === "look";
      const won = right(command) && (shown || !isDark);
      return command === "look" ? state(true) : state(true, won, !won);
    }
    function reset() {
      shown = false;
      return state(!isDark);
    }
    return { interfaceVersion: "environment-v1", reset, step, close() {} };
  }
  const picking = (names, good, command, isDark = false) =>
    quiz(
      [...names.map((name) => `item(${name})`), `good(${names[good]})`],
      names.map(command),
      (one) => one === command(names[good]),
      isDark,
    );

  it.each([
    [
      "a name that the facts give only later",
      (game) => picking(["plum", "fig", "nut"], game % 3, (name) => `take ${name}`, true),
    ],
    [
      "compound names",
      (game) =>
        picking(
          [1, 2, 3].map((row) => `cell(${row},${game})`),
          game % 3,
          (name) => `take(${name})`,
        ),
    ],
    [
      "a term beside other arguments",
      (game) =>
        quiz(
          [0, 1, 2].map((thing) => `has(o${thing},colour(${thing === game % 3 ? "red" : "blue"}))`),
          ["take o0", "take o1", "take o2"],
          (one) => one === `take o${game % 3}`,
        ),
    ],
    [
      "arguments that must differ",
      (game) =>
        quiz(
          [`node(n${game})`, "node(m1)"],
          [`link n${game} n${game}`, `link n${game} m1`, "link m1 m1"],
          (one) => new Set(one.split(" ")).size === 3,
        ),
    ],
  ])("learns from games with %s", async (_, gameOf) => {
    const games = (first) => Array.from({ length: 9 }, (_, place) => gameOf(first + place));
    const run = await train({ games: games(0), settings: { budget: 3000 } });
    expect(await evaluate({ run, games: games(50) })).toMatchObject({
      won: 1,
      episodes: Array(9).fill({ explored: 0 }),
    });
  });

  it("brings in the games that a small budget left out, when the budget is raised", async () => {
    const out = scratchFolder();
    expect((await train({ games: small(), out, settings: { budget: 100 } })).search.games).toBe(1);
    expect(
      (await train({ games: small(), out, resume: true, settings: { budget: 3000 } })).search.games,
    ).toBe(12);
  });

  it("warns when it finds no win", async () => {
    const { warnings } = await train({ games: small(), settings: { maxSteps: 1, budget: 600 } });
    expect(warnings).toEqual([expect.stringContaining("Search found no win of at most 1 commands")]);
  });

  it("refuses a malformed fact with its game and step, and a setting that is for text", async () => {
    const game = shelves(1);
    const spoiled = { ...game, step: (command) => ({ ...game.step(command), facts: ["colour(Box,red)"] }) };
    await expect(train({ games: [spoiled] })).rejects.toThrow(
      /^The game environment-1, at step 1, has the malformed fact/,
    );
    await expect(train({ games: small(), settings: { explorer: "random" } })).rejects.toThrow(
      /^--explorer is for text games/,
    );
  });
});

describe("the learner", () => {
  it("is all that learns: without one the agent plays as if untrained", async () => {
    const play = async (settings) =>
      (await evaluate({ run: await train({ games: small(), settings }), games: small() })).episodes;
    const untrained = await play({ rules: false });
    expect(await play({ ilp: "none" })).toEqual(untrained);
    expect(untrained.filter(({ won }) => won).length).toBeLessThan(6);
  });

  it("may be a back end for Boolean columns", async () => {
    expect(await wonBy(await train({ games: small(), settings: { ilp: "fold" } }))).toBe(1);
  });

  it("may be a module that implements only the first version of the interface", async () => {
    const ilp = join(scratchFolder(), "plain.mjs");
    const builtIn = new URL("../../ilp-relational/dist/index.js", import.meta.url);
    writeFileSync(
      ilp,
      `import { createRelationalLearner } from "${builtIn}";
      const { learn } = createRelationalLearner({ effort: 0.05 });
      export default { interfaceVersion: "relational-learner-v1", name: "plain", learn };`,
    );
    expect(await wonBy(await train({ games: small(), settings: { ilp } }))).toBe(1);
  });
});

describe("a person's rules and play", () => {
  const RULES = "tape(B) :- cracked(B).\nput_on(B, S) :- colour(B, C), label(S, C).\n";

  function written(name: string, text: string): string {
    const path = join(scratchFolder(), name);
    writeFileSync(path, text);
    return path;
  }

  it("get a warning for a name that no game has", async () => {
    const warningsOf = async (text) =>
      (await evaluate({ run: written("mine.lp", text), games: small() })).warnings;
    expect(await warningsOf(RULES)).toEqual([]);
    expect(await warningsOf(RULES.replace("cracked", "craked"))).toEqual([
      expect.stringMatching(/mine\.lp:1: the fact craked\/1 never occurred/),
    ]);
  });

  it("stay in the policy as its background", async () => {
    const run = await train({
      games: small(),
      settings: { background: written("mine.lp", "tape(B) :- cracked(B).") },
    });
    expect(run.policy).toContain("tape(B) :- cracked(B).");
    expect(await wonBy(run)).toBe(1);
  });

  it("teach from a log with facts, with no play of the agent's own", async () => {
    const log = join(scratchFolder(), "play.jsonl");
    await evaluate({ run: written("mine.lp", RULES), games: small({ boxes: 4 }), log });
    const run = await train({ games: small(), settings: { demonstrations: log, episodes: 0 } });
    expect(run.totalSteps).toBe(0);
    expect(await wonBy(run)).toBe(1);
    expect(await wonBy(written("learned.lp", (await learnFromPlay({ file: log })).program))).toBe(1);
  });
});
