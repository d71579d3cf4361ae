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
  expect(played).toEqual(["fold", "fold", "idle.mjs", "idle.mjs"]);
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
