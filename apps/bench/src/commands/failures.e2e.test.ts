import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { bench, rowsOf, writeSuite } from "../testing/cli.js";

/** Its games are won by "win". It dies in a game as long as a file of the game's name holds a mark, which each death takes. */
const LAB = `import { existsSync, readFileSync, writeFileSync } from "node:fs";
const state = (won) => ({
  objective: "", feedback: "", description: "You are in a lab.", inventory: "",
  admissibleCommands: ["win"], commandTemplates: [], score: Number(won), maxScore: 1, won, lost: false,
});
function step(id, command) {
  const marks = existsSync(id) ? readFileSync(id, "utf8") : "";
  if (marks === "") return state(command === "win");
  writeFileSync(id, marks.slice(1));
  throw new Error("it died");
}
export default {
  interfaceVersion: "environment-provider-v1", name: "lab", close() {},
  find: (ids) => ({ games: ids.map((id) => ({ id, name: id, hash: id })), warnings: [] }),
  open: ({ id }) => ({ interfaceVersion: "environment-v1", reset: () => state(false), step: (command) => step(id + ".marks", command), close() {} }),
  solution: () => ["wait", "win", "wait"],
};`;

it("retries a dead simulator, marks a second death in every output, and runs that job again", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "lab.mjs"), LAB);
  const levels = ["flaky", "once", "always", "unlearned"].map((name) => ({
    name,
    train: `${name}-train`,
    splits: { test: ["sound", `${name}-test`] },
  }));
  const suite = writeSuite(folder, { env: "./lab.mjs", agents: ["random"], seeds: 2, episodes: 2, levels });
  const deaths = {
    "flaky-train": 1,
    "flaky-test": 1,
    "once-test": 2,
    "always-test": 9,
    "unlearned-train": 9,
  };
  for (const [game, count] of Object.entries(deaths))
    writeFileSync(join(folder, `${game}.marks`), "x".repeat(count));
  const run = (...args: string[]) =>
    bench(folder, "run", suite, "--out", "out", "--workers", "1", "--json", ...args);
  const output = (name: string): string => readFileSync(join(folder, "out", name), "utf8");

  const first = await run();
  expect(first.code).toBe(2);
  expect(rowsOf(first.stdout)).toMatchObject([
    { level: "flaky", score: 1, seeds: 2, failed_seeds: 0 },
    { level: "once", score: 1, seeds: 1, failed_seeds: 1 },
  ]);
  expect(JSON.parse(first.stdout).failures.map(({ reason }) => reason)).toEqual(Array(5).fill("simulator"));
  expect(output("results.tex")).toContain("1.0 {*} & 1.00 {*} & failed & failed & failed & failed");
  expect(output("results.csv")).toMatch(/"always","test",0,2,,,.*,2,"\w+"\n/);
  const figures = readdirSync(join(folder, "out", "figures")).filter((name) => name.endsWith(".svg"));
  expect(figures).toEqual(["curves-score.svg", "curves-steps.svg", "score.svg", "steps.svg"]);
  for (const name of [
    "results.md",
    "results.tex",
    "report.html",
    "steps.svg",
    ...figures.map((one) => `figures/${one}`),
  ])
    expect(output(name), name).toContain("Some jobs failed");
  expect(output("figures/score.svg")).toMatch(/>1\.00\*<.*>failed</s);

  for (const game of Object.keys(deaths)) rmSync(join(folder, `${game}.marks`));
  const second = await run("--agents", "random,untrained,informed");
  expect(second).toMatchObject({ code: 0, stderr: expect.stringContaining("20 jobs: 3 saved, 17 to run.") });
  expect(rowsOf(second.stdout).filter(({ level }) => level === "always")).toMatchObject([
    { agent: "random", score: 1, seeds: 2 },
    { agent: "untrained", score: 1, settings: { episodes: 0 } },
    { agent: "informed", score: 1, steps: 2 },
  ]);
});
