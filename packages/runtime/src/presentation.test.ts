import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { GameRef, GameSet } from "@explorer/core";
import { checkEnvironment } from "@explorer/core/conformance";
import { generateChore } from "@explorer/env-pddl";
import { generateTidy } from "@explorer/env-textworld";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { openGames } from "./games.js";
import { presentGames } from "./presentation.js";
import { playCommands, playSolution } from "./solutions.js";
import { read, write } from "./testing/games.js";
import { train } from "./train.js";

const GOALS = ["Tidy it\n away. ", "Pay $& for it.", "put it back"];

/** A split of ALFWorld's layout with one trial. */
function splitWith(goals?: unknown[]): string {
  const split = scratchFolder();
  const trial = join(split, "task", "trial");
  mkdirSync(trial, { recursive: true });
  write(trial, "game.tw-pddl", JSON.stringify({ ...generateChore({ seed: 1 }), solvable: true }));
  const anns = goals?.map((goal) => ({ task_desc: goal }));
  if (anns) write(trial, "traj_data.json", JSON.stringify({ turk_annotations: { anns } }));
  return split;
}

const solved = ({ provider, games }: GameSet) => playSolution(provider, games[0] as GameRef);

it("gives a game one of its human goals by the seed, in place of the template's in every text", async () => {
  const set = await openGames([splitWith(GOALS)]);
  const plain = await solved(set);
  const objectives = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    const human = await solved(await presentGames(set, { goals: "human", seed }));
    const { objective } = human.start;
    objectives.add(objective);
    expect(human.start.feedback).toContain(objective);
    expect(JSON.stringify(human)).toBe(
      JSON.stringify(plain).replaceAll(plain.start.objective, () => objective),
    );
  }
  expect([...objectives].sort()).toEqual(
    ["Pay $& for it.", "Tidy it away.", "put it back"].map((goal) => `Your task is to: ${goal}`),
  );
});

it.each([
  [undefined, /task\/trial has no human goals.*traj_data\.json/],
  [[" "], /task\/trial has no human goals.*lists none/],
  [[7], /traj_data\.json.*task_desc/],
])("refuses a game whose human goals are %j", async (goals, message) => {
  await expect(presentGames(await openGames([splitWith(goals)]), { goals: "human" })).rejects.toThrow(
    message,
  );
});

it("keeps a run's goals when it is resumed or evaluated", async () => {
  const [games, folder] = [[splitWith(GOALS)], scratchFolder()];
  const out = join(folder, "run");
  await train({ games, out, settings: { goals: "human", seed: 5, episodes: 1, maxSteps: 2 } });
  await expect(train({ games, out, resume: true, settings: { goals: "template" } })).rejects.toThrow(
    "--goals human",
  );
  await expect(train({ games, out, resume: true, settings: { hideCommands: true } })).rejects.toThrow(
    "without --hide-commands",
  );
  await train({ games, out, resume: true, settings: { episodes: 2 } });
  await evaluate({ run: out, games, log: join(folder, "log.jsonl") });
  const lines = (read(out, "experience.jsonl") + read(folder, "log.jsonl")).trim().split("\n");
  const { start } = await solved(await presentGames(await openGames(games), { goals: "human", seed: 5 }));
  expect(new Set(lines.map((line) => JSON.parse(line).observation.objective))).toEqual(
    new Set([start.objective]),
  );
});

it("hides the commands and nothing else, and the game still conforms", async () => {
  const tidy = generateTidy({ level: "easy", split: "train", seed: 1 });
  const set = await openGames([write(scratchFolder(), "tidy.json", JSON.stringify(tidy)), splitWith()]);
  const { provider } = await presentGames(set, { hideCommands: true });
  for (const game of set.games) {
    const listed = await playSolution(set.provider, game);
    const hidden = await playCommands(
      provider,
      game,
      listed.steps.map(({ command }) => command),
    );
    expect(hidden.end.won).toBe(true);
    expect(hidden.start).toEqual({ ...listed.start, admissibleCommands: [] });
    expect(hidden.steps).toEqual(
      listed.steps.map((step) => ({ ...step, observation: { ...step.observation, admissibleCommands: [] } })),
    );
    await checkEnvironment(() => provider.open(game));
  }
});

it("lets a lone policy keep its run's goals and hidden commands", async () => {
  const [games, folder] = [[splitWith(GOALS)], scratchFolder()];
  const out = join(folder, "run");
  await train({ games, out, settings: { goals: "human", hideCommands: true, episodes: 1, maxSteps: 2 } });
  const run = write(folder, "lone.lp", read(out, "policy.lp"));
  const startWith = async (flags) =>
    (await evaluate({ run, games, explain: true, ...flags })).episodes[0].played.start;
  const [own, plain] = [await startWith({}), await startWith({ goals: "template", hideCommands: false })];
  expect(own.objective).toMatch(/Tidy it away|Pay \$& for it|put it back/);
  expect(own.admissibleCommands).toEqual([]);
  expect(plain.objective).not.toBe(own.objective);
  expect(plain.admissibleCommands).toContain("look");
});

it("refuses to hide the commands of games that give facts", async () => {
  const folder = scratchFolder();
  write(
    folder,
    "domain.pddl",
    "(define (domain d) (:predicates (on)) (:action go :parameters () :effect (on)))",
  );
  const games = [write(folder, "p.pddl", "(define (problem p) (:domain d) (:init) (:goal (on)))")];
  const message = "--hide-commands is for text games";
  await expect(train({ games, settings: { hideCommands: true } })).rejects.toThrow(message);
  await expect(evaluate({ run: write(folder, "p.lp", "go."), games, hideCommands: true })).rejects.toThrow(
    message,
  );
});
