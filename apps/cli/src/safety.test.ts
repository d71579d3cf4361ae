import { spawn } from "node:child_process";
import { closeSync, existsSync, openSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { BIN, resultOf, userFolder } from "./testing/cli.js";

const { cwd, path, write, read, run, succeed } = userFolder();

beforeAll(async () => {
  await succeed("train games --episodes 2 --generalize none --out theirs");
  const record = JSON.parse(read("theirs/run.json"));
  write("mark.mjs", 'import { writeFileSync } from "node:fs"; writeFileSync("started", "");');
  write(
    "theirs/run.json",
    JSON.stringify({ ...record, settings: { ...record.settings, env: "node mark.mjs" } }),
  );
});

it("starts the command of a received run only with --trust", async () => {
  const lines = ["eval", "explain", "facts"].map((name) => `${name} theirs games/1.json`);
  for (const result of await Promise.all(
    [...lines, "train games --out theirs --resume"].map((line) => run(line)),
  ))
    expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(/--env node mark.mjs.*--trust/) });
  expect(existsSync(path("started"))).toBe(false);
  await run("explain theirs games/1.json --trust");
  expect(existsSync(path("started"))).toBe(true);
});

it("keeps a person's rules that --out names", async () => {
  write("mine.lp", "% Mine.\n");
  const { code, stderr } = await run("learn theirs --generalize none --out mine.lp");
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining("mine.lp.kept-1") });
  expect(read("mine.lp.kept-1")).toBe("% Mine.\n");
});

const NOISY = `import { execFileSync } from "node:child_process";
import { writeSync } from "node:fs";
writeSync(1, "loading\\n");
execFileSync("echo", ["a child"], { stdio: "inherit" });
export default {
  interfaceVersion: "ilp-backend-v1",
  name: "noisy",
  learn: () => (writeSync(1, "learning\\n"), { rules: [], stopReason: "complete", warnings: [] }),
};`;

it.skipIf(process.platform === "win32")(
  "sends what a plug-in writes to descriptor 1 to standard error",
  async () => {
    write("noisy.mjs", NOISY);
    const line = "learn theirs --generalize none --ilp ./noisy.mjs --json";
    const file = openSync(path("result.json"), "w");
    const [piped, filed] = await Promise.all([
      run(line),
      resultOf(spawn(process.execPath, [BIN, ...line.split(" ")], { cwd, stdio: ["ignore", file, "pipe"] })),
    ]);
    closeSync(file);
    for (const text of [piped.stdout, read("result.json")])
      expect(JSON.parse(text)).toHaveProperty("accuracy");
    for (const result of [piped, filed])
      expect(result).toMatchObject({
        code: 0,
        stderr: expect.stringMatching(/loading\na child\n.*learning/s),
      });
  },
);
