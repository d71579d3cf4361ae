import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { evaluate, openRun, train } from "@explorer/runtime";
import { startStudio } from "@explorer/studio";
import { dataPath, describeWithData, repositoryRoot, scratchFolder } from "@explorer/test-config";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { run } from "./cases.mjs";
import expected from "./fixtures/expected-2.json";
import { GENERATED, PLAYS } from "./format-2.mjs";

const fixtures = join(import.meta.dirname, "fixtures");
const cwd = mkdtempSync(join(tmpdir(), "explorer-test-"));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));
cpSync(join(fixtures, "written"), cwd, { recursive: true });
execFileSync("tar", ["-xzf", join(fixtures, "stored-2.tar.gz")], { cwd });

const path = (name) => join(cwd, name);
const read = (name) => readFileSync(path(name), "utf8");
const command = (line) => run(repositoryRoot, cwd, line);

async function placeOf(games: string): Promise<string> {
  const [source, ...rest] = games.split("/");
  if (source === "data") return dataPath(...rest);
  if (source === "alfworld") {
    mkdirSync(path(source));
    execFileSync("tar", ["-xf", dataPath(`${games}.tar.xz`)], { cwd: path(source) });
  } else if (games !== "games/small") await command(`explorer generate ${GENERATED[games]} --out ${games}`);
  return path(games);
}

async function scoresAsBefore(policy: string, games: string): Promise<void> {
  const before = expected.plays[`${policy} on ${games}`];
  const { score, steps } = await evaluate({ run: path(policy), games: [await placeOf(games)] });
  expect(score).toBeGreaterThanOrEqual(before.score - 0.03);
  expect(steps).toBeLessThanOrEqual(before.steps * 1.1);
}

// Playing the run with embeddings would download its model.
const playable = PLAYS.filter(([policy]) => policy !== "runs/embeddings");
const isGenerated = ([, games]) => games in GENERATED;

it.each(playable.filter(isGenerated))("%s scores on %s as before", scoresAsBefore);

describeWithData("on the reference data", () => {
  it.each(playable.filter((play) => !isGenerated(play)))("%s scores on %s as before", scoresAsBefore);
});

it("a run with embeddings keeps its model", () => {
  expect(openRun(path("runs/embeddings")).settings.embeddings).toContain("all-MiniLM-L6-v2");
});

it("an unfinished run goes on from its log", async () => {
  const out = scratchFolder();
  cpSync(path("runs/unfinished"), out, { recursive: true });
  const { episodes } = await train({ games: [path("games/small")], out, resume: true });
  expect(episodes).toHaveLength(16);
  expect(
    readFileSync(join(out, "experience.jsonl"), "utf8").startsWith(read("runs/unfinished/experience.jsonl")),
  ).toBe(true);
  expect((await evaluate({ run: out, games: [path("games/small")] })).won).toBe(1);
});

it("the studio has the saved edit, the unsaved one and the earlier version", async () => {
  const studio = await startStudio({ run: path("runs/studio"), port: 0 });
  onTestFinished(() => studio.close());
  const response = await fetch(`${studio.url}api/policy`, { method: "POST", body: '{"run":"."}' });
  const { text, draft, versions } = await response.json();
  expect(text).toContain("not dirty(X)");
  expect(draft.text).toBe(`${text}avoid(eat(X)) :- held(X).\n`);
  expect(versions).toHaveLength(1);
});

it("rules for several classes predict as before", async () => {
  expect(JSON.parse(await command("explorer predict fruit.lp fruit.csv --json"))).toMatchObject(
    expected.predictions,
  );
});
