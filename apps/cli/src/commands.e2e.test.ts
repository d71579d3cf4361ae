import { readdirSync } from "node:fs";
import { formatTerm } from "@explorer/core";
import { createClingo } from "@explorer/logic";
import { openGames } from "@explorer/runtime";
import { beforeAll, describe, expect, it } from "vitest";
import { COUNTING_SIMULATOR, resultOf, userFolder } from "./testing/cli.js";

const { path, write, read, start, run, succeed, json } = userFolder();
const SIMULATOR = ["--env", `"${process.execPath}" counting.mjs`];
write("counting.mjs", COUNTING_SIMULATOR);

describe("a run", () => {
  let trained: unknown;
  beforeAll(async () => {
    trained = await json("train games --out run --episodes 9 --seed 5");
  });

  it("is reported in three counts and a check", async () => {
    const actions = read("run/experience.jsonl").match(/"action":"/g)?.length;
    const { rules } = await json("rules run");
    const learned = rules.filter(({ counted }: { counted?: boolean }) => !counted);
    expect(learned.length).toBeGreaterThan(0);
    const check = expect.objectContaining({ games: 2, score: 1, untrained: expect.any(Number) });
    expect(trained).toEqual({ episodes: 9, total_steps: actions, rules: learned.length, check });
    const [full] = (await succeed("rules run/policy.lp")).split("Counted:");
    expect(full.match(/line \d+\)/g)).toHaveLength(rules.filter(({ rank }) => rank).length);
    for (const { text, reading } of learned) expect(full).toContain(`${reading}\n    ${text}`);
  });

  it("shows what was counted after the rules, and briefly", async () => {
    write(
      "counted.lp",
      `needs(put, held(1)). does(take, take). does(put, release).
      put(X, desk) :- held(X). %! confidence=0.1 source=counted
      put(X, shoe_rack) :- held(X). %! confidence=0.3 source=counted
      found_at(X, shelf) :- sought(X). %! confidence=0.6 source=counted
      take(X) :- unplaced(X).`,
    );
    expect((await succeed("rules counted.lp")).trimEnd().split("\n\n")).toEqual([
      "The first rule that applies chooses the action.",
      expect.stringMatching(/^1\. Take X .*\n2\. Put X with the shoe rack .*\n3\. Put X with the desk /s),
      expect.stringMatching(/^Counted: .*needs\(put, held\(1\)\)\..*found_at\(X, shelf\).*confidence 0\.6/s),
    ]);
  });

  it("warns of a rule for a misspelt verb, and not of a helper", async () => {
    write(
      "typo.lp",
      "loose(X) :- unplaced(X).\ntake(X) :- loose(X).\ntkae(X) :- loose(X).\navoid(drop(X)) :- held(X).\n",
    );
    const { stderr } = await run("eval typo.lp games");
    expect(stderr.match(/typo\.lp:\d+: no game offered the command "\w+"/g)).toEqual([
      'typo.lp:3: no game offered the command "tkae"',
    ]);
  });

  it("is evaluated the same from its folder and from its policy alone", async () => {
    write("alone.lp", read("run/policy.lp"));
    const result = await json("eval run games");
    expect(Object.keys(result)).toEqual(["games", "failed", "score", "steps", "won", "episodes"]);
    expect(result).toMatchObject({ games: 3, score: 1, won: 1, episodes: [{ game: "1" }, {}, {}] });
    expect(await json("eval alone.lp games")).toEqual(result);
    expect(await succeed("eval run games --max-steps 1")).toContain(
      "3 games: score 0.000, steps 1.00, 0 won",
    );
  });

  it("is explained, and its commands replay from a script saved on Windows", async () => {
    const { decisions } = await json("explain run games/1.json");
    const commands: string[] = decisions.map(({ command }: { command: string }) => command);
    for (const { explanation } of decisions) expect(explanation).not.toEqual([]);
    write("script.txt", `\uFEFFdance\r\n\r\n${commands.join("  \r\n")}\r\nlook\r\n`);
    const { stdout, stderr } = await run("play games/1.json --script script.txt --json --log played.jsonl");
    const steps = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(steps.map(({ command }) => command)).toEqual([null, "dance", ...commands]);
    expect(Object.keys(steps[0]).join()).toBe(
      "command,objective,feedback,description,inventory,admissible_commands,command_templates,score,max_score,won,lost",
    );
    expect(steps.at(-1).won).toBe(true);
    expect(stderr).toContain("1 command of script.txt not played");
    expect((await json("learn played.jsonl --out shown.lp")).rules).toBeGreaterThan(0);
    expect(read("shown.lp")).toContain(":-");
  });
});

it("says which exception blocked a command", async () => {
  write("idle.lp", "wait.\ncount :- not ab1.\nab1.\n");
  const shown = await succeed("explain idle.lp 2 --why-not COUNT --step 1 --max-steps 3", ...SIMULATOR);
  expect(shown).toMatch(/^1\. wait.*Why not "COUNT"\?.*ab1/ms);
  expect(shown).not.toMatch(/^[23]\. /m);
});

it("trains in a simulator that is a command, and loses only the episode in which it dies", async () => {
  const { code, stderr } = await run("train 2 0 3 --out counted --episodes 3", ...SIMULATOR);
  expect([code, stderr.match(/is lost/g)?.length]).toEqual([0, 1]);
  expect(stderr).toContain("counting.mjs exited with code 1");
  const evaluated = await run("eval counted 0 2 --json");
  expect([evaluated.code, evaluated.stderr]).toEqual([2, expect.stringContaining("failed in 1 of 2 games")]);
  expect(JSON.parse(evaluated.stdout)).toMatchObject({
    games: 2,
    failed: 1,
    score: 1,
    episodes: [{ error: expect.any(String) }, { won: true }],
  });
});

it("plays what is piped in, and keeps a game's control characters from the terminal", async () => {
  const child = start("play 2", ...SIMULATOR);
  child.stdin.end("COUNT\nwait\ncount\n");
  const { stdout } = await resultOf(child);
  expect(stdout).toContain("Won after 3 steps, with 2 of 2 points.");
  const line = await succeed("play 2 --json", ...SIMULATOR);
  expect(stdout + line).not.toMatch(/[^\P{Cc}\n]/u);
  expect(JSON.parse(line).feedback).toBe("\u001b]0;title\u0007\u009b2JBegin.");
});

it("loads a back end by its package name, and keeps its logging out of the result", async () => {
  const manifest = { name: "my-ilp", type: "module", exports: { import: "./main.js" } };
  write("node_modules/my-ilp/package.json", JSON.stringify(manifest));
  write(
    "node_modules/my-ilp/main.js",
    `setInterval(() => {}, 1000);
    export default () => ({ interfaceVersion: "ilp-backend-v1", name: "mine",
      learn() { console.log("thinking"); return { rules: [], stopReason: "complete", warnings: ["No idea."] }; } });`,
  );
  write("tiny.csv", "a,label\nx,yes\ny,no\n");
  for (const name of ["my-ilp", "./node_modules/my-ilp"]) {
    const { stdout, stderr } = await run(`learn tiny.csv --target label --positive yes --json --ilp ${name}`);
    expect(JSON.parse(stdout)).toMatchObject({ rules: 0 });
    expect(stderr).toContain("No idea.");
  }
});

it("learns rules from a table that predict the same in clingo", async () => {
  const rows = Array.from({ length: 40 }, (_, row) => ({ kind: row % 2 ? "bird" : "cat", weight: row }));
  const flies = ({ kind, weight }: (typeof rows)[number]) => kind === "bird" && weight < 30;
  write(
    "animals.csv",
    `kind,weight,flies\n${rows.map((row) => `${row.kind},${row.weight},${flies(row)}`).join("\n")}`,
  );
  const result = await json(
    "learn animals.csv --target flies --positive true --test animals.csv --out new/flies.lp",
  );
  expect(Object.keys(result).slice(0, 4)).toEqual(["accuracy", "rules", "literals", "fit_ms"]);
  expect(result.accuracy).toBe(1);

  const program = read("new/flies.lp") + (await succeed("facts new/flies.lp animals.csv"));
  const clingo = createClingo();
  const { models } = await clingo.run(program, { timeLimitMs: 60_000 }).finally(() => clingo.close());
  const predicted = models[0]?.atoms.map(({ args }) => Number(args.map(formatTerm)[0]) - 1);
  expect(new Set(predicted)).toEqual(new Set(rows.filter(flies).map(({ weight }) => weight)));
});

it("generates the same games from the same seed, and overwrites nothing else", async () => {
  const line = "generate cooking --out made --count 2 --ingredients 1 --rooms 3 --barbecue --carry-limit 3";
  await succeed(line);
  const [first = "", second = ""] = readdirSync(path("made")).map((name) => `made/${name}`);
  const game = read(second);
  expect(game).not.toBe(read(first));
  write(second, "mine");
  expect(await run(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(second) });
  expect(read(second)).toBe("mine");
  await succeed(`${line} --force`);
  expect(read(second)).toBe(game);
});

it("generates puzzles that the built-in engine plays", async () => {
  await succeed("generate puzzle --family caves --split test --count 2 --out caves");
  expect(JSON.parse(read("caves/caves-test-seed1-0002.puzzle"))).toMatchObject({
    family: "caves",
    split: "test",
  });
  const { provider, games } = await openGames([path("caves")]);
  expect(games).toHaveLength(2);
  expect((await (await provider.open(games[1])).reset()).admissibleCommands).toContain("read map");
  await provider.close();
});

it("shows the sense of a name with its hypernyms", async () => {
  expect(await succeed("sense red apples")).toContain("apple > edible fruit");
  expect(await json("sense xqzzy")).toEqual({ name: "xqzzy", sense: null });
});

it.each([
  "demo --episodes 3",
  "demo cooking --episodes 3",
  "demo museum --episodes 20",
  "demo chores --episodes 6",
])("%s shows the baseline beside the result", async (line) => {
  expect(await succeed(line)).toMatch(/:-.*with the rules +\d\.\d\d.*without rules +\d\.\d\d/s);
});

it("says what is installed", async () => {
  const { findings } = await json("doctor");
  expect(findings.map(({ name }: { name: string }) => name).join()).toBe(
    "node,builtin,python,java,textworld,textworld-express,alfworld,scienceworld",
  );
  for (const { ready, remedy } of findings) expect(remedy === null).toBe(ready);
});

it("ends quietly when the reader of its output has gone", async () => {
  const child = start("play games/1.json");
  child.stdout.destroy();
  child.stdin.end("look\n");
  expect(await resultOf(child)).toMatchObject({ code: 0, stderr: "" });
});
