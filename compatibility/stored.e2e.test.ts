import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describePolicy } from "@explorer/agent";
import { formatAtom } from "@explorer/core";
import { createSolver } from "@explorer/logic";
import { evaluate, factsOfTable, learnFromPlay, openRun, train } from "@explorer/runtime";
import { repositoryRoot, scratchFolder } from "@explorer/test-config";
import { afterAll, describe, expect, it } from "vitest";
import { JSON_COMMANDS, PLAYS, run, shapeOf } from "./cases.mjs";
import expected from "./fixtures/expected.json";

const fixtures = join(import.meta.dirname, "fixtures");
const cwd = mkdtempSync(join(tmpdir(), "explorer-test-"));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));
cpSync(join(fixtures, "written"), cwd, { recursive: true });
execFileSync("tar", ["-xzf", join(fixtures, "stored.tar.gz")], { cwd });

const path = (name) => join(cwd, name);
const read = (name) => readFileSync(path(name), "utf8");
const command = (line) => run(repositoryRoot, cwd, line);
const small = [path("games/small")];

describe("a released policy", () => {
  it.each(PLAYS)("%s scores on %s as before, within a tenth of its steps", async (policy, games) => {
    const before = expected.plays[`${policy} on ${games}`];
    const { score, steps } = await evaluate({ run: path(policy), games: [path(games)] });
    expect(score).toBeGreaterThanOrEqual(before.score - 1e-9);
    expect(steps).toBeLessThanOrEqual(before.steps * 1.1);
  });

  it.each(["tidy.lp", "cooking.lp"])("%s shows every rule with its confidence", (policy) => {
    const shown = new Map(describePolicy(read(policy)).map(({ line, confidence }) => [line, confidence]));
    const lines = read(policy).split("\n");
    const written = lines.flatMap((text, place) => {
      const confidence = /^[a-z].*%! confidence=([\d.]+)/.exec(text)?.[1];
      return confidence ? [[place + 1, Number(confidence)]] : [];
    });
    expect(written.length).toBeGreaterThan(5);
    expect(written.map(([line]) => [line, shown.get(line)])).toEqual(written);
  });
});

describe("a released run", () => {
  /** Resumes a copy, and checks that the logs only grew. */
  async function resume(name, settings) {
    const out = join(scratchFolder(), name);
    cpSync(path(`runs/${name}`), out, { recursive: true });
    const result = await train({ games: small, out, resume: true, settings });
    for (const log of ["experience.jsonl", "metrics.jsonl"]) {
      expect(readFileSync(join(out, log), "utf8").startsWith(read(`runs/${name}/${log}`))).toBe(true);
    }
    return { out, ...result };
  }

  it("goes on from where it was stopped, to a policy that wins", async () => {
    const { out, episodes, settings } = await resume("unfinished");
    expect(episodes.map(({ episode }) => episode)).toEqual(Array.from({ length: 16 }, (_, n) => n + 1));
    expect(settings).toMatchObject({ seed: 3, maxSteps: 20 });
    expect((await evaluate({ run: out, games: small })).won).toBe(1);
  });

  it("keeps its policy when it is finished", async () => {
    const { out } = await resume("finished");
    expect(readFileSync(join(out, "policy.lp"), "utf8")).toBe(read("runs/finished/policy.lp"));
  });

  it("takes more episodes, with its background and taxonomy", async () => {
    const { episodes, policy } = await resume("finished", { episodes: 14 });
    expect(episodes).toHaveLength(14);
    expect(policy).toContain(read("background.lp").trim());
    expect(policy).toContain("taxonomy=inputs/taxonomy.csv");
  });

  it("goes on training its network from the saved weights", async () => {
    const updates = ({ explorerState }) => Object.values(explorerState.layers).map((layer) => layer.updates);
    const before = updates(openRun(path("runs/neural")));
    expect(updates(await resume("neural", { episodes: 3 }))).toEqual(before.map((count) => count + 1));
  });

  it("plays through a simulator that speaks the first protocol", async () => {
    await expect(command("explorer eval runs/bridge 4")).rejects.toThrow("--trust");
    expect(JSON.parse(await command("explorer eval runs/bridge 4 --trust --json"))).toMatchObject({
      won: 1,
      steps: 4,
    });
  });
});

it.each(["play.jsonl", "runs/finished/experience.jsonl"])(
  "logged play in %s teaches a winner",
  async (log) => {
    const { program, rules } = await learnFromPlay({ file: path(log) });
    expect(rules).toBeGreaterThan(0);
    const played = await evaluate({ run: { ...openRun(path("tidy.lp")), policy: program }, games: small });
    expect(played.won).toBe(1);
  },
);

it("a table's released rules pick the same rows, from stored facts and from new ones", async () => {
  const rows = read("animals.csv").trim().split("\n");
  const positives = rows.flatMap((row, number) => (row.endsWith(",yes") ? [`flies(${number}, yes)`] : []));
  const solver = createSolver("native");
  for (const facts of [
    read("animal-facts.lp"),
    await factsOfTable(path("animals.lp"), path("animals.csv")),
  ]) {
    const derived = await (await solver.load(`${read("animals.lp")}\n${facts}`)).solve([]);
    const flying = derived.filter(({ predicate }) => predicate === "flies").map(formatAtom);
    expect(flying.sort()).toEqual(positives.sort());
  }
});

it.each([
  ["tidy --level hard --split out", "tidy-out", "tidy-hard-out-seed1-0001.json"],
  [
    "cooking --ingredients 3 --rooms 6 --barbecue --split test",
    "cooking",
    "cooking-i3-r6-barbecue-test-seed1-0001.json",
  ],
])("generate %s writes the released game again", async (options, folder, game) => {
  await command(`explorer generate ${options} --count 1 --out again`);
  expect(read(`again/${game}`)).toBe(read(`games/${folder}/${game}`));
});

describe("a released benchmark folder", () => {
  const releasedResults = JSON.parse(read("bench/results.json"));
  const figures = ({ rows }) =>
    rows.map(({ agent, level, split, seeds, score, steps }) => ({
      agent,
      level,
      split,
      seeds,
      score,
      steps,
    }));

  it("gives its figures from the saved jobs", async () => {
    const out = scratchFolder();
    cpSync(path("bench"), out, { recursive: true });
    const now = await run(
      repositoryRoot,
      cwd,
      "explorer-bench run suite.json --saved-only --json --out",
      out,
    );
    expect(figures(JSON.parse(now))).toEqual(figures(releasedResults));
  });

  it("has a suite that still runs", async () => {
    const line = "explorer-bench run suite.json --agents mine --seeds 1 --workers 1 --json --out fresh";
    const { rows, failures } = JSON.parse(await command(line));
    expect(failures).toEqual([]);
    expect(rows).toMatchObject([{ agent: "mine", settings: { generalize: "ig2", exceptions: false } }]);
  });
});

it.each(JSON_COMMANDS)("%s --json keeps its keys", async (line) => {
  const shape = shapeOf(JSON.parse(await command(`${line} --json`)));
  expect(expected.json[line].filter((key) => !shape.includes(key))).toEqual([]);
});
