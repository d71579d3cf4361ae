import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveSettings } from "@explorer/runtime";
import { scratchFolder } from "@explorer/test-config";
import { expect, it, onTestFinished } from "vitest";
import { agentThatDoes, bench, writeSuite } from "../testing/cli.js";
import { programHashes } from "./programs.js";

const FILES = {
  "game.mjs": 'import { a } from "./lib/a.mjs";\nimport "node:fs";\nimport fs from "fs";',
  "lib/a.mjs": 'export const a = await import("../b.cjs");',
  "b.cjs": 'require("./c"); require("./b.cjs");',
  "c.js": "",
  "sim.py": "import os, helper as h\nfrom world import (\n  rooms,\n)\n",
  "helper.py": "",
  "world/__init__.py": "",
  "world/__main__.py": "from . import rooms",
  "world/rooms.py": "from .doors import Door",
  "world/doors.py": "",
  "node_modules/maze/package.json": '{"main": "main.js"}',
  "node_modules/maze/main.js": 'require("./walls.js");',
  "node_modules/maze/walls.js": "",
  simulator: "",
  "calls.log": "",
};

it.each([
  ["./game.mjs", "c.js"],
  ["node game.mjs --log calls.log", "lib/a.mjs"],
  ["python -u sim.py", "helper.py"],
  ["python sim.py", "world/doors.py"],
  ["python -m world", "world/doors.py"],
  ["maze", "node_modules/maze/walls.js"],
  ["./simulator --log calls.log", "simulator"],
])("--env %s changes with %s, and not with its folder or its log", async (env, edited) => {
  const before = process.cwd();
  onTestFinished(() => process.chdir(before));
  const hashWith = (changes: object) => {
    process.chdir(scratchFolder());
    for (const [name, text] of Object.entries({ ...FILES, ...changes })) {
      mkdirSync(dirname(name), { recursive: true });
      writeFileSync(name, text);
    }
    return programHashes(resolveSettings({ env }));
  };
  const first = await hashWith({});
  expect(await hashWith({ "calls.log": "reset" })).toEqual(first);
  expect(await hashWith({ [edited]: "0" })).not.toEqual(first);
});

it("runs a job again after an edit to a plug-in's import, and never reuses one without a word", async () => {
  const folder = scratchFolder();
  const agents = [agentThatDoes(folder, "mine", 'if (false) import("./part.mjs")')];
  const suite = writeSuite(folder, { agents, seeds: 1, episodes: 1, maxSteps: 2 });
  const run = async (part: string, ...flags: string[]) => {
    writeFileSync(join(folder, "part.mjs"), part);
    return (await bench(folder, "run", suite, "--out", "out", "--workers", "1", ...flags)).stderr;
  };
  expect(await run("// one")).toContain("0 saved, 1 to run");
  expect(await run("// one")).toMatch(/1 saved, 0 to run.*data files or installed packages/s);
  expect(await run("// two", "--saved-only")).toMatch(/Warning: .*another version of --explorer/);
});
