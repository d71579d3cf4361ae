import { cpSync, existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { ConsentNeeded, recordOwn } from "./consent.js";
import { evaluate } from "./evaluate.js";
import { exportTasks } from "./export-tasks.js";
import { openAgent } from "./open-agent.js";
import { openRun } from "./open-run.js";
import { resolveSettings } from "./settings.js";
import { buttons, read, write } from "./testing/games.js";
import { train } from "./train.js";

const games = [buttons()];
const onAnotherMachine = () => void vi.stubEnv("XDG_STATE_HOME", scratchFolder());
beforeEach(onAnotherMachine);
afterEach(() => vi.unstubAllEnvs());

/** An explorer that leaves the file `started` beside itself whenever it is made. */
const EXPLORER = `import { writeFileSync } from "node:fs";
export default () => {
  writeFileSync(new URL("started", import.meta.url), "");
  const episode = { choose: () => "press green button", observe() {}, end() {} };
  return { interfaceVersion: "explorer-v1", name: "green", begin: () => episode, save: () => null, load() {} };
};`;

/** A run whose `run.json` was given `recorded` afterwards. */
async function received(recorded: (folder: string) => object) {
  const folder = scratchFolder();
  const run = join(folder, "run");
  await train({ games, out: run, settings: { episodes: 3, generalize: "none" } });
  const record = JSON.parse(read(run, "run.json"));
  const settings = { ...record.settings, ...recorded(folder) };
  write(run, "run.json", JSON.stringify({ ...record, settings, trust: true }));
  return { folder, run, started: () => existsSync(join(folder, "started")) };
}

function workIn(folder: string): void {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
}

type Use = (run: string, trust?: boolean) => Promise<unknown>;
const USES = {
  evaluate: (run, trust) => evaluate({ run, games: ["a game"], trust }),
  "evaluate, opened": (run, trust) =>
    evaluate({ run: { ...openRun(run), policy: "" }, games: ["a game"], trust }),
  openAgent: async (run, trust) => (await openAgent({ run, trust })).close(),
  resume: (out, trust) => train({ games, out, resume: true, trust }),
  exportTasks: (source, trust) => exportTasks({ source, out: `${source}-tasks`, trust }),
} satisfies Record<string, Use>;

it.each([
  ["evaluate", "env"],
  ["evaluate", "solver"],
  ["evaluate, opened", "explorer"],
  ["openAgent", "ontology"],
  ["resume", "explorer"],
  ["exportTasks", "ilp"],
] as const)("%s loads the --%s of a received run only with trust", async (use, setting) => {
  const { folder, run, started } = await received((at) => ({ [setting]: write(at, "part.mjs", EXPLORER) }));
  const refusal = await USES[use](run, undefined).catch((error) => error);
  expect(refusal).toBeInstanceOf(ConsentNeeded);
  expect(Object(refusal).message).toContain(`--${setting} ${join(folder, "part.mjs")}`);
  expect(Object(refusal).message).toContain("--trust");
  expect(started()).toBe(false);
  // The module is not each kind of part, which shows only once it has been loaded.
  await USES[use](run, true).catch(() => {});
  expect(started()).toBe(true);
});

it("asks for nothing that is replaced or not used", async () => {
  const { run } = await received(() => ({ env: "sim --x", ilp: "learner --x", solver: "./solver.js" }));
  expect(await evaluate({ run, games, solver: "native" })).toMatchObject({ won: 1 });
  await expect(evaluate({ run, games })).rejects.toMatchObject({
    parts: [{ setting: "solver", value: "./solver.js" }],
  });
});

it.each([true, "someone/model", "/models/one"])("does not fetch the model %s", async (embeddings) => {
  const { run } = await received(() => ({ embeddings }));
  await expect(evaluate({ run, games })).rejects.toBeInstanceOf(ConsentNeeded);
});

it("lets a lone policy name only a model that the user has chosen, and no module", async () => {
  const folder = scratchFolder();
  const headed = (pair: string) => write(folder, "lone.lp", `% Played by default with: ${pair}\n`);
  const embeddings = `${join(folder, "model")}@sha256:${"0".repeat(64)}`;
  const run = headed(`embeddings=${embeddings}`);
  await expect(evaluate({ run, games })).rejects.toBeInstanceOf(ConsentNeeded);
  recordOwn(resolveSettings({ embeddings }));
  await expect(evaluate({ run, games })).rejects.toThrow("does not exist");

  mkdirSync(join(folder, "inputs"));
  write(folder, "inputs/taxonomy.mjs", EXPLORER);
  headed("taxonomy=inputs/taxonomy.mjs");
  await expect(evaluate({ run, games })).rejects.toBeInstanceOf(ConsentNeeded);
  expect(existsSync(join(folder, "inputs/started"))).toBe(false);
});

it("needs no consent for one's own run, moved or resumed, and needs it on another machine", async () => {
  const folder = scratchFolder();
  const [out, moved] = [join(folder, "run"), join(folder, "moved")];
  await train({ games, out, settings: { episodes: 1, explorer: write(folder, "mine.mjs", EXPLORER) } });
  renameSync(out, moved);
  write(moved, "run.json", read(moved, "run.json").replaceAll("\n", "\r\n"));
  workIn(scratchFolder());
  expect(await evaluate({ run: moved, games })).toMatchObject({ games: 1 });
  await train({ games, out: moved, resume: true, settings: { episodes: 2 } });
  expect(openRun(moved).foreign).toEqual([]);

  onAnotherMachine();
  await expect(evaluate({ run: moved, games })).rejects.toBeInstanceOf(ConsentNeeded);
  await evaluate({ run: moved, games, trust: true });
  await expect(evaluate({ run: moved, games })).rejects.toBeInstanceOf(ConsentNeeded);
  await train({ games, out: moved, resume: true, trust: true });
  expect(openRun(moved).foreign).toEqual([]);
});

it("does not take a run that comes back with another plug-in of the same name for one's own", async () => {
  const [mine, returned] = [scratchFolder(), scratchFolder()];
  workIn(mine);
  write(mine, "part.mjs", EXPLORER);
  await train({ games, out: "run", settings: { episodes: 1, explorer: "./part.mjs" } });
  expect(openRun("run").foreign).toEqual([]);
  cpSync(mine, returned, { recursive: true });
  process.chdir(returned);
  expect(openRun("run").foreign).toEqual([{ setting: "explorer", value: "./part.mjs" }]);
});

it("trains where the ledger cannot be written, and says what follows", async () => {
  const folder = scratchFolder();
  vi.stubEnv("XDG_STATE_HOME", write(folder, "a file", ""));
  const settings = { episodes: 1, explorer: write(folder, "mine.mjs", EXPLORER) };
  const { warnings } = await train({ games, out: join(folder, "run"), settings });
  expect(warnings).toContainEqual(expect.stringContaining("will take --trust"));
});

it("does not resume through a link to one of the user's files", async () => {
  const { folder, run } = await received(() => ({}));
  const log = `${read(run, "metrics.jsonl")}mine\n`;
  rmSync(join(run, "metrics.jsonl"));
  symlinkSync(write(folder, "notes", log), join(run, "metrics.jsonl"));
  await expect(train({ games, out: run, resume: true })).rejects.toThrow("is a link");
  expect(read(folder, "notes")).toBe(log);
});
