import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateTidy } from "@explorer/env-textworld";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { readSuite } from "../suite/suite.js";
import { TINY_LEVEL, writeSuite } from "../testing/cli.js";
import { planJobs, type Selection } from "./plan.js";

async function plan(folder: string, changes: object = {}, selection: Partial<Selection> = {}) {
  const folders = { data: join(folder, "data"), generated: join(folder, "generated") };
  return (await planJobs(readSuite(writeSuite(folder, changes)), { deadline: 60, ...selection }, folders))
    .cells;
}

async function keys(...args: Parameters<typeof plan>): Promise<string[]> {
  return (await plan(...args)).map(({ job }) => job.key);
}

function writeGame(folder: string, name: string, seed: number): void {
  mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(
    join(folder, name, "game.json"),
    JSON.stringify(generateTidy({ level: "easy", split: "train", seed })),
  );
}

it("passes on a level's goals and hidden commands, and makes another job of each", async () => {
  const levels = [{}, { goals: "human" }, { hideCommands: true }, { evalHideCommands: true }].map(
    (own, place) => ({ ...TINY_LEVEL, name: `level-${place}`, ...own }),
  );
  const cells = await plan(scratchFolder(), { agents: ["default"], seeds: 1, levels });
  expect(cells.map(({ job }) => job)).toMatchObject([
    {},
    { settings: { goals: "human" } },
    { settings: { hideCommands: true } },
    { evalHideCommands: true },
  ]);
  expect(new Set(cells.map(({ job }) => job.key)).size).toBe(4);
});

it("plans every row: 5 seeds, 3 for neural rows and 1 for the informed player", async () => {
  const cells = await plan(scratchFolder(), { agents: undefined, seeds: undefined });
  const counts: Record<string, number> = {};
  for (const { agent } of cells) counts[agent] = (counts[agent] ?? 0) + 1;
  expect(counts).toEqual({
    random: 5,
    untrained: 5,
    "no-rules": 5,
    "null-ilp": 5,
    "lstm-a2c": 3,
    none: 5,
    exhaustive: 5,
    ig2: 5,
    ig3: 5,
    "no-exceptions": 5,
    default: 5,
    paper: 3,
    informed: 1,
  });
  expect(new Set(cells.map(({ job }) => job.key)).size).toBe(cells.length);
  const paper = cells.find(({ agent }) => agent === "paper");
  expect(paper?.job.settings).toMatchObject({ explorer: "lstm-a2c", generalize: "ig3", rules: true });
});

it("gives a job the same key under any filter, name, deadline or folder", async () => {
  const all = await keys(scratchFolder());
  const renamed = { name: "other", levels: [{ ...TINY_LEVEL, name: "first" }] };
  expect(await keys(scratchFolder(), renamed, { agents: ["Default"], seeds: [2], deadline: 5 })).toEqual([
    all[3],
  ]);
});

it("changes only the keys that an override can affect", async () => {
  const folder = scratchFolder();
  const before = await keys(folder);
  const kept = async (selection: Partial<Selection>) =>
    (await keys(folder, {}, selection)).map((key) => before.includes(key));
  expect(await kept({ ilp: "asp" })).toEqual([true, true, false, false, true]);
  expect(await kept({ ilpTimeLimit: 5 })).toEqual([true, true, false, false, true]);
  expect(await kept({ episodes: 7 })).toEqual([false, false, false, false, true]);
});

it("keeps the baselines what they are under any override", async () => {
  const cells = await plan(
    scratchFolder(),
    { agents: ["untrained", "null-ilp"], seeds: 1 },
    { episodes: 7, ilp: "asp" },
  );
  expect(cells.map(({ job }) => job.settings)).toMatchObject([{ episodes: 0 }, { episodes: 7, ilp: "none" }]);
});

it("follows the content of games and of named files, from the suite's folder", async () => {
  const [folder, copy] = [scratchFolder(), scratchFolder()];
  const changes = {
    seeds: 1,
    agents: [{ name: "mine", settings: { background: "mine.lp" } }],
    levels: [{ name: "own", train: ["a", "b"], splits: { test: "b" }, episodes: 9, evalMaxSteps: 70 }],
  };
  writeGame(folder, "a", 1);
  writeGame(folder, "b", 2);
  writeFileSync(join(folder, "mine.lp"), "p.");
  const [cell] = await plan(folder, changes);
  expect(cell?.job).toMatchObject({ settings: { episodes: 9, maxSteps: 50 }, evalMaxSteps: 70 });
  expect(cell?.job.train.games).toHaveLength(2);

  cpSync(folder, copy, { recursive: true });
  expect(await keys(copy, changes)).toEqual([cell?.job.key]);
  writeFileSync(join(copy, "mine.lp"), "q.");
  writeGame(folder, "a", 3);
  for (const changed of [folder, copy]) expect(await keys(changed, changes)).not.toEqual([cell?.job.key]);
});

it("follows the entry module of a plug-in that is a package's folder", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "mine"));
  writeFileSync(join(folder, "mine", "package.json"), '{"name": "mine", "exports": "./entry.js"}');
  const explorer = `export default { interfaceVersion: "explorer-v1", name: "mine", begin() {}, save() {}, load() {} };`;
  const keysWith = (source: string): Promise<string[]> => {
    writeFileSync(join(folder, "mine", "entry.js"), `${explorer} ${source}`);
    return keys(folder, { seeds: 1, agents: [{ name: "mine", settings: { explorer: "./mine" } }] });
  };
  const first = await keysWith("// one");
  expect(await keysWith("// two")).not.toEqual(first);
  expect(await keysWith("// one")).toEqual(first);
});

it.each([
  [{}, { agents: ["best"] }, /--agents cannot hold "best"\. Choose from no-rules/],
  [{}, { levels: ["hard"] }, /--levels cannot hold "hard"\. Choose from easy/],
  [{}, { ilp: "nothing" }, /--ilp cannot be "nothing"/],
  [
    { agents: [{ name: "mine", settings: { generalise: "ig2" } }] },
    {},
    /agent "mine".*no setting "generalise"/,
  ],
  ...["explorer", "solver", "ontology", "background"].map((setting) => [
    { agents: [{ name: "mine", settings: { [setting]: "curius" } }] },
    {},
    /agent "mine".*curius/,
  ]),
  [{ agents: [{ name: "mine", settings: { seed: 4 } }] }, {}, /"mine" sets seed/],
  [{ levels: [{ ...TINY_LEVEL, train: { data: "set/train" } }] }, {}, /no set\/train.*EXPLORER_DATA/],
  [{ levels: [{ ...TINY_LEVEL, train: "absent" }] }, {}, /absent/],
])("refuses %j with %j before any play", async (changes, selection, message) => {
  await expect(plan(scratchFolder(), changes, selection)).rejects.toThrow(message);
});
