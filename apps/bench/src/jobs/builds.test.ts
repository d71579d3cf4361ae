import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { summarise } from "../results.js";
import { readSuite } from "../suite/suite.js";
import { writeSuite } from "../testing/cli.js";
import { sample } from "../testing/sample.js";
import { execute } from "./execute.js";
import { builds, hashPackages } from "./installation.js";
import type { Job, JobResult } from "./job.js";
import { planJobs } from "./plan.js";
import { runJob } from "./run-job.js";
import { keyOf, saveResult } from "./store.js";

it("hashes what each package runs, down to the last of ours", () => {
  const folder = scratchFolder();
  const hashesWith = (path: string, text: string) => {
    const file = join(folder, "node_modules", "@explorer", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return hashPackages("@explorer/top", folder);
  };
  hashesWith("low/package.json", '{"files": ["dist", "assets/*.lp"]}');
  const first = hashesWith("top/package.json", '{"files": ["dist"], "dependencies": {"@explorer/low": "*"}}');
  expect(hashesWith("low/dist/index.d.ts", "types")).toEqual(first);
  const edited = ["low/dist/a/b.js", "low/assets/prelude.lp"].flatMap((path) =>
    ["one", "two"].map((text) => hashesWith(path, text)),
  );
  expect(new Set([first, ...edited].map((hashes) => hashes["@explorer/low"])).size).toBe(5);
  expect(Object.keys(builds())).toEqual(expect.arrayContaining(["@explorer/agent", "@explorer/core"]));
});

/** A plan of one job, which a build that differs by `change` has saved. */
async function savedByAnother(change: (job: Job) => Partial<Job>, warnings: string[] = []) {
  const out = scratchFolder();
  const folders = { data: out, generated: out };
  const plan = await planJobs(
    readSuite(writeSuite(out, { agents: ["default"], seeds: 1 })),
    { deadline: 9 },
    folders,
  );
  const planned = plan.cells[0]?.job as Job;
  const job = { ...planned, ...change(planned) };
  saveResult(
    out,
    { ...job, key: keyOf(job) },
    { ...(sample("in").finished[0]?.result as JobResult), warnings },
  );
  const { finished, failures } = await execute(plan.cells, { out });
  return { out, folders, plan, job, results: summarise(plan, finished, failures) };
}

it("runs a job again when the code has changed but the version has not", async () => {
  const { out, folders, plan, job, results } = await savedByAnother(({ builds }) => ({
    builds: { ...builds, "@explorer/agent": "0" },
  }));
  await expect(
    execute(plan.cells, { out, openRunner: () => Promise.reject(new Error("runs")) }),
  ).rejects.toThrow("runs");
  expect(results.warnings).toEqual([expect.stringContaining("1 of the 1 results come from another build")]);
  expect(await runJob(job, folders)).toMatchObject({
    failure: { reason: "refused", message: expect.stringContaining("build of @explorer/agent differs") },
  });
});

const released = ({ settings: { solver: _, ...settings } }: Job) => ({
  builds: undefined,
  versions: { "@explorer/core": "0.0.1" },
  settings,
});

it("gathers the jobs of an older release under that release's version", async () => {
  const { results } = await savedByAnother(released);
  expect(results).toMatchObject({ versions: { "@explorer/core": "0.0.1" }, builds: ["unrecorded"] });
  expect(results.rows[0]).toMatchObject({ split: "in", steps: 4 });
});

it("does not publish a job that an older release saved with a dead simulator", async () => {
  const { results } = await savedByAnother(released, ["a scores 0, for its episode is lost. It died."]);
  expect(results).toMatchObject({ rows: [], failures: [{ reason: "simulator" }] });
});
