import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { type Comparison, faster, growth, under } from "../measure/comparison.js";
import { bench } from "../testing/cli.js";

it("judges rates, times, growth and limits each in its own direction", () => {
  const sides = { measure: "", against: "", ours: 2, theirs: 12 };
  expect(faster({ ...sides, unit: "s" }, 5)).toMatchObject({ ratio: 6, met: true });
  expect(faster({ ...sides, unit: "steps/s" }, 5)).toMatchObject({ ratio: 1 / 6, met: false });
  expect(faster({ ...sides, unit: "s", theirs: null }, 5)).toMatchObject({ ratio: null, met: null });
  expect(growth({ ...sides, unit: "s", ours: 156 }, 12)).toMatchObject({ ratio: 13, met: false });
  expect(under("", "MB", 499, 500).met).toBe(true);
});

it("reports our side of every row without simulators or shared data, and says so", async () => {
  const folder = scratchFolder();
  const small = ["--episodes", "1", "--steps", "5", "--repeats", "1"];
  const { code, stdout, stderr } = await bench(
    folder,
    "speed",
    "--no-simulators",
    "--json",
    "--out",
    "out",
    ...small,
  );
  expect(code, stderr).toBe(0);
  const { rows, phases, notes }: { rows: Comparison[]; phases: { ms: object }[]; notes: string[] } =
    JSON.parse(stdout);
  expect(rows).toHaveLength(14);
  for (const { ours, against, theirs } of rows) {
    expect(ours).toBeGreaterThan(0);
    expect(theirs === null).toBe(against === null || against.startsWith("TextWorld"));
  }
  expect(rows.find(({ unit }) => unit === "commands")?.ratio).toBeGreaterThan(1.5);
  expect(Object.keys(phases[1]?.ms ?? {})).toEqual(
    expect.arrayContaining(["environment", "solving", "learning"]),
  );
  expect(notes.join(" ")).toMatch(/no shared data.*only our side/);
  expect(readFileSync(join(folder, "out", "speed.md"), "utf8")).toContain("at least 500 times faster");
});
