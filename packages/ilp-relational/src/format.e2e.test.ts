import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatAtom } from "@explorer/core";
import { createSolver } from "@explorer/logic";
import { describeIf } from "@explorer/test-config";
import { afterAll, expect, it } from "vitest";
import { learnTask, readExamples } from "./index.js";
import { borrowers, crates, type Files, folderOf, reviewers, routes } from "./testing/tasks.js";

const AWKWARD = ["'it''s). evil(x'", "'back\\\\slash \"q\"'", "2.5", "'2.5'", '"v7"', "[a,'B']"];
const things = Array.from({ length: 40 }, (_, at) => at);

const measured = (value: (at: number) => number | string): Files => ({
  bk:
    things.map((at) => `part(t${at},p${at}).\n`).join("") +
    things.map((at) => `mass(p${at},${value(at)}).\n`).join(""),
  exs: things.map((at) => `${value(at) > value(3) ? "pos" : "neg"}(heavy(t${at})).\n`).join(""),
});

const TASKS: [string, Files][] = [
  ["wrong labels", crates({ size: 60, noise: 0.1 })],
  ["recursion", routes({ size: 48 })],
  ["an exception", borrowers()],
  ["background rules", reviewers({ size: 40 })],
  ["a threshold on decimals", measured((at) => ((at * 37) % 40) / 4 - 2.25)],
  ["a threshold with missing values", measured((at) => (at % 7 === 0 ? "unknown" : (at * 37) % 40))],
  ["a threshold on long integers", measured((at) => ((at * 37) % 40) * 3e8 - 2e9)],
  [
    "awkward constants",
    {
      bk: things.map((at) => `tag(t${at},${AWKWARD[at % 10] ?? `v${at % 10}`}).\n`).join(""),
      exs: things
        .map((at) => `${at % 10 < AWKWARD.length && at % 10 !== 2 ? "pos" : "neg"}(odd(t${at})).\n`)
        .join(""),
    },
  ],
];

const clingo = createSolver("clingo");
afterAll(() => clingo.close());

it.each(TASKS)("clingo agrees with the reported counts: %s", async (_, files) => {
  const folder = folderOf(files);
  const { program, train } = await learnTask({ folder, standalone: true });
  const model = new Set([...((await (await clingo.load(program)).solve([])) ?? [])].map(formatAtom));
  const { positives, negatives } = readExamples(join(folder, "exs.pl"));
  const covered = [positives, negatives].map((all) => all.filter((one) => model.has(formatAtom(one))).length);
  expect(covered).toEqual([train.truePositives, train.falsePositives]);
  expect(train.accuracy).toBeGreaterThan(0.8);
});

const COUNT = `read_file_to_terms('exs.pl', All, []),
  forall(member(Kind, [pos, neg]), (aggregate_all(count, (member(E, All), E =.. [Kind, G], once(G)), N), writeln(N)))`;

describeIf(!spawnSync("swipl", ["--version"]).error, "swipl", "EXPLORER_REQUIRE_TOOLS", "SWI-Prolog", () => {
  it.each(TASKS)("agrees with the reported counts: %s", async (_, files) => {
    const folder = folderOf(files);
    const { program, train } = await learnTask({ folder, dialect: "prolog" });
    writeFileSync(join(folder, "learned.pl"), program);
    const args = ["-q", "-g", COUNT, "-t", "halt", "bk.pl", "learned.pl"];
    const counts = execFileSync("swipl", args, { cwd: folder, encoding: "utf8", timeout: 60_000 });
    expect(counts).toBe(`${train.truePositives}\n${train.falsePositives}\n`);
  });
});
