import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { bench, writeSuite } from "../testing/cli.js";

const IDLE = `export default {
  interfaceVersion: "ilp-backend-v1", name: "idle",
  learn: () => ({ rules: [], stopReason: "complete", warnings: ["It never learns."] }),
};`;

it("compares a built-in back end with a user's, on tables and on games", async () => {
  const folder = scratchFolder();
  const tables = join(folder, "data", "tables", "voting");
  mkdirSync(tables, { recursive: true });
  const rows = Array.from(
    { length: 80 },
    (_, row) => `${row % 4 ? "democrat,n" : "republican,y"},${"abc"[row % 3]}`,
  );
  for (const name of ["train", "test"])
    writeFileSync(join(tables, `${name}.csv`), ["label,vote,noise", ...rows].join("\n"));
  writeFileSync(join(folder, "idle.mjs"), IDLE);
  const { code, stdout, stderr } = await bench(
    folder,
    ...[
      "backends",
      "--ilp",
      "fold",
      "--ilp",
      "./idle.mjs",
      "--data",
      "data",
      "--tables",
      "voting",
      "--repeats",
      "1",
    ],
    ...["--suite", writeSuite(folder), "--seeds", "1", "--workers", "1", "--json"],
  );
  expect(code, stderr).toBe(0);
  const results = JSON.parse(stdout);
  expect(results.tables).toMatchObject([
    { table: "voting", backend: "fold", accuracy: 1, literals: 1, growth: expect.any(Number) },
    { table: "voting", backend: "./idle.mjs", accuracy: 0.75, literals: 0 },
  ]);
  expect(results.stated).toMatchObject([{ table: "voting", backend: "FOLD-R++ (stated)", accuracy: 0.977 }]);
  const played = results.games.map(({ settings }: { settings: { ilp: string } }) =>
    settings.ilp.replace(/.*[\\/]/, ""),
  );
  expect(played).toEqual(["fold", "fold", "idle.mjs", "idle.mjs", "none", "none"]);
});

it("names the flag that gives a late back end more time, for a table and for a game", async () => {
  const folder = scratchFolder();
  const tables = join(folder, "tables", "voting");
  mkdirSync(tables, { recursive: true });
  for (const name of ["train", "test"])
    writeFileSync(join(tables, `${name}.csv`), `label,vote\n${"democrat,n\nrepublican,y\n".repeat(20)}`);
  writeFileSync(
    join(folder, "late.mjs"),
    IDLE.replace("learn: () =>", "learn: () => new Promise(() => {}), idle: () =>"),
  );
  const flags =
    "--ilp ./late.mjs --data . --tables voting --seeds 1 --time-limit 0.2 --ilp-time-limit 0.3 --json";
  const { code, stdout } = await bench(
    folder,
    "backends",
    "--suite",
    writeSuite(folder),
    ...flags.split(" "),
  );
  expect(code).toBe(2);
  expect(JSON.parse(stdout).failures).toMatchObject([
    { table: "voting", message: expect.stringContaining("raise --time-limit") },
    { level: "easy", message: expect.stringMatching(/limit of 0\.\d+ s.*raise --ilp-time-limit/) },
  ]);
});

it("refuses an unknown table or back end before it learns anything", async () => {
  const folder = scratchFolder();
  expect(await bench(folder, "backends", "--tables", "iris")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"iris". Choose from adult'),
  });
  expect(await bench(folder, "backends", "--ilp", "nothing")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"nothing"'),
  });
});
