import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createFoldBackend } from "@explorer/ilp";
import { repositoryRoot, scratchFolder } from "@explorer/test-config";
import { describe, expect, it } from "vitest";
import type { Example, Hypothesis, IlpBackend, LearningTask } from "../learning.js";
import { ConformanceError, checkIlpBackend } from "./index.js";

const fold = createFoldBackend();
const nothing: Hypothesis = { rules: [], stopReason: "complete", warnings: ["Nothing."] };
const key = ({ holds }: Example) => holds.toSorted().join();
const hasBoth = ({ examples }: LearningTask, test: (a: Example, b: Example) => boolean) =>
  examples.some((a) => examples.some((b) => a.positive && !b.positive && test(a, b)));

/** Learns as if the given predicates held of nothing. */
function hiding(task: LearningTask, hidden: readonly number[]): LearningTask {
  const examples = task.examples.map((e) => ({ ...e, holds: e.holds.filter((p) => !hidden.includes(p)) }));
  return { ...task, examples };
}

let calls = 0;

const BROKEN: [law: string, fault: Partial<IlpBackend>][] = [
  ["it declares its interface version", { interfaceVersion: "ilp-backend-v0" as "ilp-backend-v1" }],
  ["it returns safe rules", { learn: (task) => ({ ...nothing, rules: [{ head: task.goal, body: [] }] }) }],
  ["it returns safe rules", { learn: () => Promise.reject(new Error("boom")) }],
  [
    "it leaves the task unchanged",
    { learn: (task) => fold.learn({ ...task, examples: (task.examples as Example[]).reverse() }) },
  ],
  [
    "it learns a simple concept",
    { learn: (task) => ({ ...nothing, rules: fold.learn(task).rules.slice(0, 1) }) },
  ],
  ["without positives", { learn: (task) => ({ ...fold.learn(task), warnings: [] }) }],
  [
    "without negatives",
    {
      learn: (task) =>
        hasBoth(task, () => true) || !task.examples[0]?.positive ? fold.learn(task) : nothing,
    },
  ],
  [
    "contradictory labels",
    { learn: (task) => (hasBoth(task, (a, b) => key(a) === key(b)) ? nothing : fold.learn(task)) },
  ],
  [
    "noisy labels",
    {
      learn(task) {
        const negatives = task.examples.filter(({ positive }) => !positive).map(key);
        const examples = task.examples.filter(
          (example) => !example.positive || !negatives.includes(key(example)),
        );
        return fold.learn({ ...task, examples });
      },
    },
  ],
  [
    "an example counts as often as its weight",
    { learn: (task) => fold.learn({ ...task, examples: task.examples.map((e) => ({ ...e, weight: 1 })) }) },
  ],
  [
    "the same task gives the same rules",
    { learn: (task) => fold.learn(task.predicates.length === 7 ? hiding(task, [calls++ % 2]) : task) },
  ],
  [
    "shuffled examples",
    {
      learn(task) {
        const first = task.examples.find(({ positive }) => positive)?.holds[0] ?? 0;
        return fold.learn(task.predicates.length === 7 ? hiding(task, [first]) : task);
      },
    },
  ],
  ["with negation off", { learn: (task, options) => fold.learn(task, { ...options, negation: true }) }],
  [
    "a default covers more positives",
    {
      learn(task, options) {
        const { rules, ...rest } = fold.learn(task, options);
        return {
          ...rest,
          rules: options?.defaults ? rules.map((r) => ({ ...r, body: r.body.slice(0, 1) })) : rules,
        };
      },
    },
  ],
  [
    "it accepts measures",
    {
      learn(task, options) {
        for (const { values } of task.examples) values?.map((value) => (value as number).toFixed());
        return fold.learn(task, options);
      },
    },
  ],
  [
    "it keeps to the time limit",
    { learn: (task, options) => (options?.timeLimitMs ? new Promise(() => {}) : fold.learn(task, options)) },
  ],
  [
    "it says when it stopped early",
    { learn: (task, options) => ({ ...fold.learn(task, options), stopReason: "complete" }) },
  ],
  ["closing twice", { close: () => Promise.reject(new Error("closed")) }],
];

describe("the kit for ILP back ends", () => {
  it("has a broken back end here for each of its laws", async () => {
    const laws = await checkIlpBackend(createFoldBackend);
    expect(laws.filter((law) => !BROKEN.some(([start]) => law.startsWith(start)))).toEqual([]);
  });

  it.each(BROKEN)("rejects a back end that breaks: %s", async (law, fault) => {
    const error = await checkIlpBackend(() => ({ ...fold, ...fault })).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConformanceError);
    expect(error.law).toContain(law);
    expect(error.message).toContain("Likely cause");
  });

  it("reports a hang, and closes the back end", async () => {
    let closed = false;
    const close = () => {
      closed = true;
    };
    const check = checkIlpBackend(() => ({ ...fold, learn: () => new Promise(() => {}), close }), {
      timeoutMs: 20,
    });
    await expect(check).rejects.toThrow("no answer in 20 ms");
    expect(closed).toBe(true);
  });

  it("takes either form of a plug-in's default export", async () => {
    const laws = await checkIlpBackend(fold);
    expect(laws).toContain("noisy labels do not hide the concept");
    expect(await checkIlpBackend(({ seed }) => ({ ...fold, name: seed.toFixed() }))).toEqual(laws);
  });

  it("passes the example back end, copied out of the workspace", () => {
    const folder = scratchFolder();
    cpSync(join(repositoryRoot, "examples/backend"), folder, { recursive: true });
    mkdirSync(join(folder, "node_modules/@explorer"), { recursive: true });
    symlinkSync(
      join(repositoryRoot, "packages/core"),
      join(folder, "node_modules/@explorer/core"),
      "junction",
    );
    const printed = execFileSync(process.execPath, ["check.js"], { cwd: folder, encoding: "utf8" });
    expect(printed).toContain("shuffled examples give the same rules");
  });
});
