// node compatibility/record.mjs CHECKOUT: writes the fixtures with a built checkout of the release.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { flagsOf, JSON_COMMANDS, PLAYS, run, shapeOf } from "./cases.mjs";

const release = resolve(process.argv[2]);
const fixtures = join(import.meta.dirname, "fixtures");
const load = (name) => import(pathToFileURL(join(release, "packages", name, "dist", "index.js")));
const { evaluate, resolveSettings, train } = await load("runtime");

const work = mkdtempSync(join(tmpdir(), "explorer-record-"));
process.chdir(work);
cpSync(join(fixtures, "written"), work, { recursive: true });
const command = (line, ...more) => run(release, work, line, ...more);

async function store() {
  for (const options of [
    "tidy --level easy --objects 2 --count 4 --out games/small",
    "tidy --level hard --count 100 --out training/tidy",
    "tidy --level hard --split in --count 20 --out games/tidy-in",
    "tidy --level hard --split out --count 20 --out games/tidy-out",
    "cooking --barbecue --count 30 --out training/cooking",
    "cooking --barbecue --carry-limit 3 --seed 2 --count 30 --out training/cooking",
    "cooking --barbecue --split test --count 10 --out games/cooking",
    "cooking --ingredients 2 --rooms 9 --carry-limit 3 --split test --count 10 --out games/cooking-limited",
  ]) {
    await command(`explorer generate ${options}`);
  }
  for (const [file, games, settings] of [
    ["tidy.lp", "training/tidy", {}],
    ["tidy-ig3.lp", "training/tidy", { generalize: "ig3", episodes: 40 }],
    ["cooking.lp", "training/cooking", { maxSteps: 100 }],
  ]) {
    writeFileSync(file, (await train({ games: [games], settings })).policy);
  }
  const small = "explorer train games/small --max-steps 20";
  await command(
    `${small} --episodes 12 --background background.lp --ontology taxonomy.csv --out runs/finished`,
  );
  await command(`${small} --episodes 2 --explorer lstm-a2c --no-rules --out runs/neural`);
  await command("explorer train 2 3 --episodes 6 --out runs/bridge --env", "node simulator.mjs");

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

  const { playInformed } = await load("env-textworld");
  for (const number of [1, 2, 3, 4]) {
    const game = `games/small/tidy-easy-train-seed1-000${number}.json`;
    writeFileSync("script.txt", playInformed(game, 20).commands.join("\n"));
    await command(`explorer play ${game} --script script.txt --log play.jsonl`);
  }
  await command("explorer learn animals.csv --target flies --positive yes --out animals.lp");
  await command("explorer facts animals.lp animals.csv --out animal-facts.lp");
  await command("explorer-bench run suite.json --workers 1 --out bench");

  const stored = "games runs bench/jobs bench/results.json play.jsonl tidy.lp tidy-ig3.lp cooking.lp";
  const anonymous = "--sort=name --owner=0 --group=0 --numeric-owner --mtime=@0";
  const files = `${anonymous} ${stored} animals.lp animal-facts.lp`.split(" ");
  execFileSync("tar", ["-czf", join(fixtures, "stored.tar.gz"), ...files]);
}

async function measure() {
  const expected = { plays: {}, json: {}, flags: {}, settings: resolveSettings() };
  for (const [policy, games] of PLAYS) {
    const { score, steps } = await evaluate({ run: policy, games: [games] });
    expected.plays[`${policy} on ${games}`] = { score, steps };
  }
  for (const line of JSON_COMMANDS) {
    expected.json[line] = shapeOf(JSON.parse(await command(`${line} --json`)));
  }
  const commands = ["explorer", "explorer-bench"];
  for (const line of commands) {
    const [usage, list = ""] = (await command(`${line} --help`)).split("Commands:");
    expected.flags[line] = flagsOf(usage);
    for (const [, name] of list.matchAll(/^ {2}(?!help)([\w-]+)/gm)) commands.push(`${line} ${name}`);
  }
  writeFileSync(join(fixtures, "expected.json"), `${JSON.stringify(expected, null, 1)}\n`);
}

await store();
await measure();
rmSync(work, { recursive: true });
