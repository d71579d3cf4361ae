import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Environment, EnvironmentError, PluginError } from "@explorer/core";
import { scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { learnFromPlay } from "./learn-play.js";
import { buttons, contentsOf, read, tidyGames, write } from "./testing/games.js";
import { train } from "./train.js";

const small = { episodes: 6, maxSteps: 15 };

/** Fails at the first step of the episodes with these numbers. */
function failingIn(...episodes: number[]): Environment {
  const game = buttons();
  // The first reset only takes the game's hash.
  let episode = -1;
  return {
    ...game,
    reset() {
      episode++;
      return game.reset();
    },
    step(command) {
      if (episodes.includes(episode)) throw new Error("the wire came loose");
      return game.step(command);
    },
  };
}

describe("training", () => {
  it("learns a user's own environment", async () => {
    const run = await train({ games: [buttons()], settings: { episodes: 10 } });
    expect(run.rules).toBeGreaterThan(0);
    for (const seed of [1, 2, 3, 4, 5]) {
      expect(await evaluate({ run, games: [buttons()], seed })).toMatchObject({ score: 1, steps: 1, won: 1 });
    }
  });

  it("plays every game once in each pass, in an order that changes", async () => {
    const settings = { episodes: 12, maxSteps: 1, rules: false };
    const run = await train({ games: Array.from({ length: 6 }, buttons), settings });
    const names = run.episodes.map(({ game }) => game);
    expect([new Set(names.slice(0, 6)).size, new Set(names.slice(6)).size]).toEqual([6, 6]);
    expect(names.slice(0, 6)).not.toEqual(names.slice(6));
    expect(run).toMatchObject({ rules: 0, totalSteps: 12 });
  });

  it("gives the same policy in memory as in a folder, and times each phase", async () => {
    const out = scratchFolder();
    const saved = await train({ games: tidyGames(3), settings: small, out });
    expect((await train({ games: tidyGames(3), settings: small })).policy).toBe(read(out, "policy.lp"));
    expect(Object.entries(saved.times).filter(([, time]) => !(time > 0))).toEqual([]);
  });

  it("makes the same run with the native solver as with clingo", async () => {
    const [native, clingo] = [scratchFolder(), scratchFolder()];
    await train({ games: tidyGames(3), settings: { ...small, solver: "native" }, out: native });
    await train({ games: tidyGames(3), settings: { ...small, solver: "clingo" }, out: clingo });
    for (const file of ["policy.lp", "experience.jsonl"]) expect(read(clingo, file)).toBe(read(native, file));
  });

  it("writes a log from which the same rules are learned again", async () => {
    const out = scratchFolder();
    const { policy } = await train({ games: tidyGames(3), settings: small, out });
    const learned = await learnFromPlay({ file: join(out, "experience.jsonl") });
    expect(learned.program).toBe(policy.slice(policy.indexOf("\n") + 1));
    expect(learned.accuracy).toBeGreaterThan(0.8);
  });

  it("loses only the episode in which the environment fails, also across a resume", async () => {
    const out = scratchFolder();
    const run = await train({ games: [failingIn(2)], settings: { episodes: 3 }, out });
    expect(run.episodes.map(({ won }) => won)).toEqual([true, false, true]);
    expect(run.warnings.join()).toMatch(/Episode 2 .* the wire came loose/);
    const resumed = await train({ games: [buttons()], settings: { episodes: 4 }, out, resume: true });
    expect(resumed.episodes.slice(0, 3)).toEqual(run.episodes);
  });

  it("plays a failed episode again when asked to", async () => {
    const run = await train({ games: [failingIn(2, 4, 5)], settings: { episodes: 3 }, retries: 1 });
    expect(run.episodes.map(({ error }) => error === undefined)).toEqual([true, true, false]);
  });

  it("gives up on an environment that always fails", async () => {
    const games = [failingIn(...Array.from({ length: 20 }, (_, place) => place + 1))];
    await expect(train({ games, settings: { episodes: 100 } })).rejects.toThrow(
      /10 episodes in a row.*the wire came loose/,
    );
    const searched = [failingIn(...Array.from({ length: 20 }, (_, place) => place + 1))];
    await expect(train({ games: searched })).rejects.toThrow(/the wire came loose/);
    await expect(evaluate({ run: write(scratchFolder(), "p.lp", ""), games })).rejects.toThrow(
      EnvironmentError,
    );
  });

  it("names the field that an environment left out", async () => {
    const games = [{ ...buttons(), step: () => ({ score: 1 }) } as unknown as Environment];
    await expect(train({ games })).rejects.toThrow(PluginError);
    await expect(train({ games })).rejects.toThrow(/step\(\) \(objective/);
  });

  it("reports a mistake in background rules with its place, before it writes anything", async () => {
    const [background, out] = [write(scratchFolder(), "mine.lp", "a.\r\nb :- a c.\r\n"), scratchFolder()];
    await expect(train({ games: [buttons()], settings: { background }, out })).rejects.toThrow("mine.lp:2:8");
    expect(contentsOf(out)).toEqual({});
  });
});

describe("evaluation", () => {
  const sure = () => write(scratchFolder(), "p.lp", 'command("press green button").');

  it("plays a failed game again, and keeps one that fails twice out of the means", async () => {
    const result = await evaluate({ run: sure(), games: [failingIn(1), failingIn(1, 2), buttons()] });
    expect(result).toMatchObject({ games: 3, failed: 1, score: 1, won: 1 });
    expect(result.steps).toBeLessThanOrEqual(3);
    expect(result.warnings).toEqual([expect.stringMatching(/^environment-2 failed twice.*wire came loose/)]);
  });

  it("counts a score above the maximum as 1, and says so", async () => {
    const game = buttons();
    const games = [{ ...game, step: (command) => ({ ...game.step(command), score: 13, maxScore: 3 }) }];
    const { score, warnings } = await evaluate({ run: sure(), games });
    expect([score, warnings]).toEqual([1, [expect.stringContaining("13 points of a maximum of 3")]]);
  });

  it("lets an agent without rules keep its explorer's training", async () => {
    const out = scratchFolder();
    // The explorer tells verbs apart, but not things of one kind.
    const game = buttons(["kick green button", "press green button", "pull green button"]);
    const trained = await train({ games: [game], settings: { episodes: 10, rules: false }, out });
    for (const run of [trained, out]) {
      for (const seed of [1, 2, 3, 4, 5])
        expect((await evaluate({ run, games: [game], seed })).steps).toBe(1);
    }
  });

  it.each([
    { seed: 0, generalize: "none" },
    { seed: 2, generalize: "ig3" },
    { seed: 3, generalize: "auto" },
  ] as const)("of policy.lp alone equals that of its run with %j", async (given) => {
    const [out, elsewhere, games] = [scratchFolder(), scratchFolder(), tidyGames(4, "out")];
    const run = await train({ games: tidyGames(3), settings: { ...small, ...given }, out });
    const alone = write(elsewhere, "copy.lp", `\uFEFF${read(out, "policy.lp").replaceAll("\n", "\r\n")}`);
    const expected = await evaluate({ run: out, games });
    expect(await evaluate({ run: alone, games })).toEqual(expected);
    expect(await evaluate({ run, games, seed: given.seed })).toEqual(expected);
  });

  it("gives a game the same result wherever it stands among the others", async () => {
    const [run, games] = [write(scratchFolder(), "empty.lp", ""), tidyGames(4)];
    const steps = async (set: Environment[]) =>
      (await evaluate({ run, games: set })).episodes.map((one) => one.moves);
    expect(await steps(games.toReversed())).toEqual((await steps(games)).toReversed());
  });

  it("follows an edited policy, and counts a game that is not won as the step limit", async () => {
    const out = scratchFolder();
    await train({ games: [buttons()], settings: { episodes: 3, maxSteps: 1 }, out });
    write(out, "policy.lp", "press(X) :- red(X).\n");
    const { episodes, ...result } = await evaluate({ run: out, games: [buttons()], explain: true });
    expect(episodes[0]?.played?.decisions).toMatchObject([{ command: "press red button", kind: "rule" }]);
    expect(result).toMatchObject({ score: 0, steps: 1, won: 0 });
  });

  it("needs none of the user's files once they are copied into the run", async () => {
    const [mine, first, moved] = [scratchFolder(), scratchFolder(), scratchFolder()];
    const ontology = write(mine, "kinds.csv", "blue button,gizmo\n");
    const background = write(mine, "mine.lp", "press(X) :- gizmo(X).\n");
    await train({
      games: [buttons()],
      settings: { episodes: 1, maxSteps: 1, ontology, background },
      out: first,
    });
    cpSync(first, moved, { recursive: true });
    for (const folder of [mine, first]) rmSync(folder, { recursive: true });
    expect(Object.values(contentsOf(moved)).join()).not.toContain(mine);
    for (const run of [moved, join(moved, "policy.lp")]) {
      const { episodes } = await evaluate({ run, games: [buttons()], explain: true });
      expect(episodes[0]?.played?.decisions).toMatchObject([{ command: "press blue button", kind: "rule" }]);
    }
    const resumed = await train({ games: [buttons()], settings: { episodes: 2 }, out: moved, resume: true });
    expect(resumed.policy).toContain("press(X) :- gizmo(X).");
  });
});
