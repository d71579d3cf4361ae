// node compatibility/record-2.mjs CHECKOUT DATA ALFWORLD: writes the fixtures of format 2 with a built checkout of
// commit fd91765. DATA is the reference data, and ALFWORLD the folder into which its archives were unpacked.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "./cases.mjs";
import { GENERATED, PLAYS } from "./format-2.mjs";

const [release, data, alfworld] = process.argv.slice(2).map((path) => resolve(path));
const fixtures = join(import.meta.dirname, "fixtures");
const load = (folder) => import(pathToFileURL(join(release, folder, "dist/index.js")));
const { evaluate, train } = await load("packages/runtime");
const { startStudio } = await load("apps/studio");

const work = mkdtempSync(join(tmpdir(), "explorer-record-"));
process.chdir(work);
cpSync(join(fixtures, "written"), work, { recursive: true });
symlinkSync(data, "data");
symlinkSync(alfworld, "alfworld");
const command = (line) => run(release, work, line);

async function storePolicies() {
  for (const family of ["gates", "museum"])
    await command(`explorer generate puzzle --family ${family} --count 200 --out training/${family}`);
  for (const [file, games, settings] of [
    ["twc-hard.lp", "data/twc-paper/hard/train", {}],
    ["cooking-4.lp", "data/cooking/level4/train", {}],
    ["alfworld.lp", "alfworld/train", { episodes: 1000 }],
    ["gates.lp", "training/gates", { episodes: 200 }],
    ["museum.lp", "training/museum", { episodes: 200 }],
  ]) {
    writeFileSync(file, (await train({ games: [games], settings })).policy);
  }
}

async function storeRuns() {
  const small = "explorer train games/small --max-steps 20 --episodes 12";
  await command(`${small} --background background.lp --out runs/finished`);
  await command(`${small} --out runs/embeddings --embeddings`);
  await command(`${small} --no-rules --out runs/no-rules`);
  await command(`${small} --out runs/studio`);
  const stop = new AbortController();
  await train({
    games: ["games/small"],
    out: "runs/unfinished",
    settings: { episodes: 16, maxSteps: 20, seed: 3 },
    signal: stop.signal,
    onEpisode: ({ episode }) => episode === 5 && stop.abort(),
  }).catch((error) => {
    if (error !== stop.signal.reason) throw error;
  });
}

/** Leaves a saved edit, an earlier version and an unsaved edit. */
async function editInStudio() {
  const studio = await startStudio({ run: "runs/studio", port: 0 });
  const call = async (name, input) => {
    const body = JSON.stringify({ run: ".", ...input });
    const response = await fetch(`${studio.url}api/${name}`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const { text, hash } = await call("policy");
  const saved = `${text}insert(X, wardrobe) :- held(X), clothing(X), not dirty(X).\n`;
  const base = await call("save", { draft: { text: saved, base: hash }, known: null });
  await call("draft", { draft: { text: `${saved}avoid(eat(X)) :- held(X).\n`, base }, known: null });
  await studio.close();
}

for (const [folder, options] of Object.entries(GENERATED))
  await command(`explorer generate ${options} --out ${folder}`);
await storeRuns();
await editInStudio();
await command("explorer learn fruit.csv --target fruit --out fruit.lp");
await storePolicies();

const expected = {
  plays: {},
  predictions: JSON.parse(await command("explorer predict fruit.lp fruit.csv --json")),
};
for (const [policy, games] of PLAYS) {
  const { score, steps } = await evaluate({ run: policy, games: [games] });
  expected.plays[`${policy} on ${games}`] = { score, steps };
}
writeFileSync(join(fixtures, "expected-2.json"), `${JSON.stringify(expected, null, 1)}\n`);
const anonymous = "--sort=name --owner=0 --group=0 --numeric-owner --mtime=@0".split(" ");
const stored = [
  "games/small",
  "runs",
  "fruit.lp",
  ...PLAYS.map(([policy]) => policy).filter((name) => name.endsWith(".lp")),
];
execFileSync("tar", ["-czf", join(fixtures, "stored-2.tar.gz"), ...anonymous, ...stored]);
rmSync(work, { recursive: true });
