import { join } from "node:path";
import { createRandomExplorer } from "@explorer/agent";
import { atom, constant, createRandom, variable } from "@explorer/core";
import { createExceptionLearner } from "@explorer/exceptions";
import { createGeneralizer, createWordNet } from "@explorer/generalize";
import { createFoldBackend } from "@explorer/ilp";
import { createSolver } from "@explorer/logic";
import { createPerceiver } from "@explorer/perception";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { evaluate } from "./evaluate.js";
import { exportTasks } from "./export-tasks.js";
import { intercept } from "./intercept.js";
import { openAgent } from "./open-agent.js";
import type { Parts } from "./own-parts.js";
import { popperFiles } from "./popper-layout.js";
import { buttons, read, tidyGames } from "./testing/games.js";
import { train } from "./train.js";

it("trains with an object for every part, as it does with their names", async () => {
  const used = new Set<string>();
  const objects = {
    perceiver: createPerceiver(),
    explorer: createRandomExplorer(),
    solver: await createSolver("native"),
    ontology: createWordNet(),
    backend: createFoldBackend(),
    exceptions: createExceptionLearner(),
    generalizer: createGeneralizer("auto"),
  };
  const noted = Object.entries(objects).map(([key, part]) => [
    key,
    intercept(part, (call) => used.add(key) && call()),
  ]);
  const parts: Parts = Object.fromEntries(noted);
  const [games, out] = [tidyGames(4), join(scratchFolder(), "run")];
  const named = await train({ games, settings: { episodes: 8, explorer: "random", ilp: "fold" } });
  const run = await train({ games, settings: { episodes: 8 }, parts, out });
  expect(run.policy).toBe(named.policy);
  expect([...used].sort()).toEqual(Object.keys(objects).sort());

  expect(await evaluate({ run: out, games, parts })).toEqual(await evaluate({ run: named, games }));
  await expect(evaluate({ run: out, games })).rejects.toThrow(/an object that it cannot hold/);
  await expect(train({ games, out, resume: true })).rejects.toThrow(/Cannot resume .* the object/);
});

it("steps a trained agent from outside, logs its reasons, and exports its tasks", async () => {
  const folder = scratchFolder();
  const [out, log] = [join(folder, "run"), join(folder, "played.jsonl")];
  await train({ games: [buttons()], settings: { episodes: 10 }, out });

  const { agent, close } = await openAgent({ run: out });
  const { command, rule } = await agent.begin({ random: createRandom(1) }).act(await buttons().reset());
  await close();
  expect([command, rule]).toEqual(["press green button", expect.stringContaining("press(")]);

  await evaluate({ run: out, games: [buttons()], log });
  expect(JSON.parse(read(folder, "played.jsonl").split("\n")[1] ?? "")).toMatchObject({
    action: command,
    rule,
  });

  const [task] = await exportTasks({ source: out, out: join(folder, "tasks") });
  expect(read(task?.folder ?? "", "exs.pl")).toMatch(/^pos\(goal_.*^neg\(goal_/ms);
  await expect(exportTasks({ source: out, out })).rejects.toThrow(/is not empty/);
});

it("writes a task in Popper's layout, where a game's text is only letters", () => {
  const X = variable("X");
  const task = {
    goal: atom("open", X),
    domain: [],
    predicates: [atom("says", X, constant("a). :- halt"))],
    examples: [
      { positive: true, holds: [0], weight: 3 },
      { positive: false, holds: [] },
    ],
  };
  expect(popperFiles(task, true)).toMatchObject({
    "bias.pl": expect.stringContaining("head_pred(goal_open,1).\ntype(goal_open,(role1,))."),
    "bk.pl": "is_says_a_halt(e1_1).\nnot_says_a_halt(e2_1).\n",
    "exs.pl": "pos(goal_open(e1_1)).\nneg(goal_open(e2_1)).\n",
    "weights.pl": "weight(goal_open(e1_1),3).\nweight(goal_open(e2_1),1).\n",
  });
});
