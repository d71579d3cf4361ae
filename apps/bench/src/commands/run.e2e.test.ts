import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { agentThatDoes, bench, rowsOf, start, until, writeSuite } from "../testing/cli.js";

/** A process that was killed but not yet reaped still has its number. */
function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !(existsSync("/proc/self") && / Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
  } catch {
    return false;
  }
}

it("gives the same results with any number of workers, in one invocation or several", async () => {
  const folder = scratchFolder();
  const run = (...args: string[]) => bench(folder, "run", writeSuite(folder), ...args);
  const whole = await run("--out", "whole", "--workers", "1", "--json");
  expect(whole.code).toBe(0);
  expect(whole.stderr).toMatch(/\[2\/5, about .* left\]/);
  const rows = rowsOf(whole.stdout);
  expect(rows.map(({ agent, level, split, seeds }) => `${agent} ${level} ${split} ${seeds}`)).toEqual([
    "no-rules easy in 2",
    "no-rules easy out 2",
    "default easy in 2",
    "default easy out 2",
    "informed easy in 1",
    "informed easy out 1",
  ]);
  expect(rows[4]).toMatchObject({ score: 1, steps_ci95: null });
  expect(readdirSync(join(folder, "whole")).sort()).toEqual([
    "figures",
    "games",
    "jobs",
    "report.html",
    "results.csv",
    "results.json",
    "results.md",
    "results.tex",
    "steps.svg",
  ]);
  expect(readFileSync(join(folder, "whole", "report.html"), "utf8")).toMatch(/"kind":"rule","rule":"\w+\(/);

  const part = await run("--out", "parts", "--workers", "2", "--agents", "default");
  expect(part.stdout).toMatch(/default +2 +[\d.]+ ± [\d.]+/);
  const [damaged = ""] = readdirSync(join(folder, "parts", "jobs"));
  writeFileSync(join(folder, "parts", "jobs", damaged), '{"format":1,"res');
  const saved = await run("--out", "parts", "--saved-only", "--json");
  expect(rowsOf(saved.stdout)[0]).toMatchObject({ agent: "default", seeds: 1, missing_seeds: 1 });
  const rest = await run("--out", "parts", "--workers", "3", "--json");
  expect(rest.stderr).toContain("5 jobs: 1 saved, 4 to run.");
  expect(rowsOf(rest.stdout)).toEqual(rows);
});

it("reports a crash and a hang, and goes on with the other jobs", async () => {
  const folder = scratchFolder();
  const crash = agentThatDoes(folder, "crash", 'fs.writeSync(2, "last words"); process.exit(9)');
  const noisy = agentThatDoes(
    folder,
    "noisy",
    'console.log("noise"); fs.appendFileSync("pids", process.pid + "\\n")',
  );
  const suite = writeSuite(folder, { agents: [crash, noisy, agentThatDoes(folder, "hang", "for (;;) {}")] });
  const crashed = await bench(
    folder,
    "run",
    suite,
    "--workers",
    "1",
    "--json",
    "--agents",
    "crash,noisy",
    "--seeds",
    "1",
  );
  expect(crashed.code).toBe(1);
  expect(JSON.parse(crashed.stdout).failures).toMatchObject([
    {
      agent: "crash",
      level: "easy",
      seed: 1,
      reason: "crash",
      message: expect.stringMatching(/exit code 9.*last words/),
    },
  ]);
  expect(rowsOf(crashed.stdout).map(({ agent }) => agent)).toEqual(["noisy", "noisy"]);

  const hung = await bench(folder, "run", suite, "--agents", "hang,noisy", "--seeds", "1", "--deadline", "2");
  expect(hung.code).toBe(2);
  expect(hung.stdout).toMatch(/noisy +1 .*Failed jobs.*hang +easy +1 +deadline/s);
});

it("reuses its processes, leaves none behind when killed, and then does only what is missing", async () => {
  const folder = scratchFolder();
  const quick = agentThatDoes(folder, "quick", 'fs.writeFileSync("first", String(process.pid))');
  const stuck = agentThatDoes(
    folder,
    "stuck",
    'if (!fs.existsSync("second")) { fs.writeFileSync("second", String(process.pid)); for (;;) {} }',
  );
  const args = ["run", writeSuite(folder, { agents: [quick, stuck], seeds: 1 }), "--workers", "1"];
  const pidIn = (name: string): number =>
    existsSync(join(folder, name)) ? Number(readFileSync(join(folder, name), "utf8")) : 0;
  const running = start(folder, ...args);
  await until(() => pidIn("second") > 0 && running.output.stderr.includes("[1/2"));
  expect(pidIn("second")).toBe(pidIn("first"));
  running.child.kill("SIGKILL");
  await until(() => !isRunning(pidIn("second")));

  const again = await bench(folder, ...args);
  expect(again).toMatchObject({ code: 0, stderr: expect.stringContaining("2 jobs: 1 saved, 1 to run.") });
});

it("passes on a job's warnings", async () => {
  const folder = scratchFolder();
  // No game is won in one step, so there is nothing to learn from.
  const suite = writeSuite(folder, { agents: ["default"], seeds: 1, episodes: 1, maxSteps: 1 });
  expect((await bench(folder, "run", suite)).stderr).toContain("Warning: default, easy: ");
});

it("runs the quick suite without a suite or shared data", async () => {
  const { code, stdout } = await bench(
    scratchFolder(),
    "run",
    "--agents",
    "informed",
    "--levels",
    "easy",
    "--json",
  );
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    suite: "quick",
    rows: [
      { split: "in", score: 1 },
      { split: "out", score: 1 },
    ],
  });
});

it.each([
  [["run", "twc-paper"], /has no twc-paper\/easy\/train.*--data or EXPLORER_DATA/],
  [["run", "--workers", "0"], /--workers.*'0'.*from 1 to/],
  [["run", "suite.json", "--out", "suite.json"], /Cannot write to .*suite\.json/],
  [["run", "suite.json", "--queue", "localhost:6379"], /not a Redis URL/],
  [["run", "--queu=redis://:hunter2@localhost"], /unknown option '--queu=redis:\/\/localhost'/],
])("gives one message and exit code 2 for %j", async (args, message) => {
  const folder = scratchFolder();
  writeSuite(folder);
  const { code, stdout, stderr } = await bench(folder, ...args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n +at /);
});

it("trains a row that has a budget by search, whatever the suite's episodes", async () => {
  const folder = scratchFolder();
  const agents = [{ name: "brief", settings: { budget: 1500, generalize: "none" } }];
  const { code, stdout } = await bench(
    folder,
    "run",
    writeSuite(folder, { agents, seeds: 1 }),
    "--json",
    "--out",
    "out",
  );
  expect(code).toBe(0);
  expect(rowsOf(stdout)[0]).toMatchObject({ agent: "brief", settings: { budget: 1500, ilp: "beam" } });
  const [job] = readdirSync(join(folder, "out", "jobs"));
  expect(readFileSync(join(folder, "out", "jobs", job), "utf8")).toContain("% A policy for text games.");
});
