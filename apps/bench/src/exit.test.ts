import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { bench, start, writeSuite } from "./testing/cli.js";

/** Runs one job on a plug-in's game, which is won in one step. The plug-in runs `code` when it finds games. */
function runWithProvider(code: string) {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, "lab.mjs"),
    `const state = (won) => ({
  objective: "", feedback: "", description: "You are in a lab.", inventory: "",
  admissibleCommands: ["wait"], commandTemplates: [], score: Number(won), maxScore: 1, won, lost: false,
});
export default {
  interfaceVersion: "environment-provider-v1", name: "lab", close() {},
  async find([id]) { ${code}; return { games: [{ id, name: id, hash: id }], warnings: [] }; },
  open: () => ({ interfaceVersion: "environment-v1", reset: () => state(false), step: () => state(true), close() {} }),
};`,
  );
  const levels = [{ name: "lab", train: "a", splits: { test: "b" } }];
  const suite = writeSuite(folder, { env: "./lab.mjs", agents: ["random"], seeds: 1, levels });
  return bench(folder, "run", suite, "--json");
}

it("prints only the results, and ends, when a plug-in logs and leaves a timer open", async () => {
  const { code, stdout, stderr } = await runWithProvider(
    'console.log("noise"); process.stdout.write("a"); (await import("node:process")).stdout.write("b"); setInterval(() => {}, 1000)',
  );
  expect(code).toBe(0);
  expect(JSON.parse(stdout).rows).toMatchObject([{ score: 1, steps: 1 }]);
  expect(stderr).toContain("noise");
});

it.each([
  ["await new Promise(() => {})", /^error: A plug-in returned a promise that never settles/],
  ['await new Promise(() => setTimeout(() => { throw new Error("late"); }))', /^error: .*lab\.mjs.*: late\./],
])("blames a plug-in that does %s", async (source, message) => {
  expect(await runWithProvider(source)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

it("writes its files when nobody reads its output", async () => {
  const folder = scratchFolder();
  const { child, ended } = start(folder, "run", writeSuite(folder, { agents: ["informed"] }), "--out", "out");
  child.stdout?.destroy();
  child.stderr?.destroy();
  expect((await ended).code).toBe(0);
  expect(existsSync(join(folder, "out", "report.html"))).toBe(true);
});
