import { execFileSync } from "node:child_process";
import { atom, InputError, integer, LimitError } from "@explorer/core";
import { afterAll, expect, it } from "vitest";
import { createClingo } from "./index.js";

const clingo = createClingo();
afterAll(() => clingo.close());

/** Easy to satisfy, and far too hard to prove optimal. */
const PIGEONS =
  "{ in(P, 1..30) } 1 :- P = 1..31. :- H = 1..30, 2 { in(P, H) }. #maximize { 1, P : in(P, _) }.";

it("returns the best model so far at the time limit, without harming queued runs or other instances", async () => {
  const other = createClingo();
  const [hard, queued, beside] = await Promise.all([
    clingo.run(PIGEONS, { timeLimitMs: 2000 }),
    clingo.run("a."),
    other.run("b."),
  ]);
  expect(hard).toMatchObject({ timedOut: true, exhausted: false });
  expect(hard.models.at(-1)?.costs).toEqual([0 - (hard.models.at(-1)?.atoms.length ?? 0)]);
  expect([queued.models[0]?.atoms, beside.models[0]?.atoms]).toEqual([[atom("a")], [atom("b")]]);
  await other.close();
});

it("tells a finished search from one that ran out of conflicts", async () => {
  expect(await clingo.run(PIGEONS, { args: ["--solve-limit=50"] })).toMatchObject({
    timedOut: false,
    exhausted: false,
  });
  expect(await clingo.run("a. :- a.")).toEqual({ models: [], timedOut: false, exhausted: true });
  expect((await clingo.run("{ a; b }.", { models: 0 })).models).toHaveLength(4);
});

it("takes a program of more than 1 MiB", async () => {
  const { models } = await clingo.run(`${"% padding\n".repeat(150_000)} p(1).`);
  expect(models[0]?.atoms).toEqual([atom("p", integer(1))]);
});

it("works again after a syntax error, a bad option and running out of memory", async () => {
  await expect(clingo.run("a b.")).rejects.toThrow(InputError);
  await expect(clingo.run("a.", { args: ["--no-such-option"] })).rejects.toThrow(InputError);
  const wide = `p(${"X, ".repeat(2000)}X) :- X = 1..1000000.`;
  await expect(clingo.run(wide, { timeLimitMs: 150_000 })).rejects.toThrow(LimitError);
  expect((await clingo.run("a.")).models).toHaveLength(1);
});

it("cancels running and queued work on close", async () => {
  await clingo.run("a.");
  const runs = Promise.allSettled([clingo.run(PIGEONS), clingo.run("a.")]);
  await new Promise((resolve) => setImmediate(resolve));
  await Promise.all([clingo.close(), clingo.close()]);
  expect((await runs).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
});

it("runs in a worker of a child process, which exits without a close", () => {
  const entry = JSON.stringify(new URL("../dist/index.js", import.meta.url).href);
  const work = `import(${entry}).then(({ createClingo }) => createClingo().run("a.")).then((result) => console.log(result.models[0].atoms[0].predicate))`;
  const script = `import { Worker } from "node:worker_threads"; await ${work}; new Worker(${JSON.stringify(work)}, { eval: true });`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    encoding: "utf8",
    timeout: 120_000,
  });
  expect(output).toBe("a\na\n");
});
