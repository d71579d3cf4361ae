import { atom, constant, createRandom, InputError, integer, LimitError, variable } from "@explorer/core";
import { checkSolver, consequences } from "@explorer/core/conformance";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { createSolver, formatRule, parseAtom, type SolverKind } from "./index.js";
import { comparisonHolds } from "./order.js";
import { randomProgram, texts } from "./testing/programs.js";

const solvers = {
  native: createSolver("native"),
  clingo: createSolver("clingo"),
  auto: createSolver("auto"),
};
afterAll(() => Promise.all(Object.values(solvers).map((solver) => solver.close())));

async function solve(kind: SolverKind, program: string, ...facts: string[]): Promise<string[] | null> {
  return texts(await (await solvers[kind].load(program, "my.lp")).solve(facts.map(parseAtom)));
}

it("native equals clingo and the reference on random stratified programs, from one solve to the next", async () => {
  let derived = 0;
  for (let seed = 0; seed < 150; seed++) {
    const { rules, facts } = randomProgram(createRandom("agreement", seed));
    const program = rules.map(formatRule).join("\n");
    const [native, clingo] = [await solvers.native.load(program), await solvers.clingo.load(program)];
    const first = facts();
    for (const given of [first, facts(), [...first.slice(3), ...facts()]]) {
      const expected = texts(await clingo.solve(given));
      expect(texts(await native.solve(given)), `seed ${seed}:\n${program}\n${texts(given)}`).toEqual(
        expected,
      );
      const all = new Set([...(texts(given) ?? []), ...(expected ?? [])]);
      expect(new Set(consequences(rules, given, comparisonHolds).keys()), `seed ${seed}`).toEqual(all);
      derived += expected?.length ?? 0;
    }
  }
  expect(derived).toBeGreaterThan(1500);
});

it("any text survives both solvers as a constant, in a fact or in the program, and sorts alike", async () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary", maxLength: 1 }),
    fc.constantFrom(
      ...'\0\u0001\n\r\t\u007F"\\%., ()0a\uFEFF',
      "\uD800",
      "\uDC00",
      "\u00010000",
      "not",
      "Answer: ",
    ),
  );
  const lists = fc.uniqueArray(fc.string({ unit }), { minLength: 2, maxLength: 12 });
  const property = fc.asyncProperty(lists, async ([written = "", ...given]) => {
    const saved = Buffer.from(formatRule({ head: atom("q", constant(written)), body: [] })).toString();
    expect(saved).not.toContain("\0");
    const program = `${saved} q(X) :- p(X). less(X, Y) :- q(X), q(Y), X < Y.`;
    const facts = given.map((text) => atom("p", constant(text)));
    const model = await (await solvers.clingo.load(program)).solve(facts);
    for (const text of [written, ...given]) expect(model).toContainEqual(atom("q", constant(text)));
    expect(texts(await (await solvers.native.load(program)).solve(facts))).toEqual(texts(model));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

describe.each(["native", "clingo"] as const)("%s", (kind) => {
  it("follows recursion and negation, and #show hides nothing", async () => {
    const program = `path(X, Y) :- edge(X, Y). path(X, Z) :- path(X, Y), path(Y, Z).
      source(X) :- edge(X, _), not edge(_, X). #show source/1. #show extra : source(a).`;
    const model = await solve(kind, program, "edge(a, b)", "edge(b, c)");
    expect(model).toEqual(["path(a, b)", "path(a, c)", "path(b, c)", "source(a)"]);
  });

  it.each(["a\0b", "\u0001", "\u00010041", "\uD800"])("matches %j written raw in a program", async (text) => {
    const program = await solvers[kind].load(`same :- p("${text}"). cut :- p("a").`);
    expect(await program.solve([atom("p", constant(text))])).toEqual([atom("same")]);
  });

  it("keeps the ends of the integer range", async () => {
    const model = await solve(
      kind,
      "q(X) :- p(X), X > -2147483648. r(-2147483648).",
      "p(2147483647)",
      "p(-2147483648)",
    );
    expect(model).toEqual(["q(2147483647)", "r(-2147483648)"]);
  });

  it("refuses facts that are not ground or would be read as program text", async () => {
    const program = await solvers[kind].load("");
    for (const fact of [
      atom("p", variable("X")),
      atom("a. b"),
      atom("p", { kind: "symbol", name: "t-shirt" }),
    ]) {
      await expect(async () => program.solve([fact])).rejects.toThrow(InputError);
    }
  });

  it.each([
    ["an endless grounding", "p(a) :- n(1). p(f(X)) :- p(X)."],
    [
      "a huge join",
      "q :- n(A), n(B), n(C), n(D), n(E), f(A, B, C, D, E) < a. p(A, B, C, D) :- n(A), n(B), n(C), n(D).",
    ],
  ])("stops %s, and the next solve works", async (_, text) => {
    const solver = createSolver(kind, { timeLimitMs: 1000 });
    const program = await solver.load(`${text} ok :- go.`, "my.lp");
    const facts = Array.from({ length: 300 }, (_, value) => atom("n", integer(value)));
    await expect(async () => program.solve(facts)).rejects.toThrow(LimitError);
    expect(await program.solve([atom("go")])).toEqual([atom("ok")]);
    await solver.close();
  });
});

describe("native", () => {
  it("says why it cannot run a program", async () => {
    await expect(solve("native", "a.\n{ b }.")).rejects.toThrow("my.lp:2:1: `{ b }.` is not a normal rule");
    await expect(solve("native", "a :- b.\nb :- not a.")).rejects.toThrow(
      "my.lp:2:1: a/0 depends on its own negation",
    );
  });

  it("runs a chain of 10,000 strata", async () => {
    const rules = Array.from({ length: 10_000 }, (_, place) => `p${place} :- not p${place + 1}.`);
    expect(await solve("native", rules.join("\n"))).toHaveLength(5_000);
  });

  it("stays right while ever new constants make it drop what it has interned", async () => {
    const program = await solvers.native.load("q(X) :- p(X), not r(X).");
    const kept = atom("p", constant("kept"));
    for (let step = 0; step < 30_000; step++) {
      const model = await program.solve([
        kept,
        atom("p", integer(step)),
        atom("r", integer(step - (step % 2))),
      ]);
      if (model?.length !== 1 + (step % 2)) expect.fail(`step ${step} gave ${texts(model)}`);
    }
  });
});

describe("auto", () => {
  it("solves a stratified program synchronously", async () => {
    expect((await solvers.auto.load("a :- not b. #show a/0.")).solve([])).toEqual([atom("a")]);
  });

  it("gives an optimal answer set, or null if there is none", async () => {
    const program = "{ pick(X) : n(X) } = 1. :- pick(X), bad(X). #maximize { X : pick(X) }.";
    expect(await solve("auto", program, "n(1)", "n(5)", "n(3)", "n(9)", "n(2)", "bad(9)")).toEqual([
      "pick(5)",
    ]);
    expect(await solve("auto", program, "n(9)", "bad(9)")).toBeNull();
  });

  it("keeps the spelling of terms that core has no type for", async () => {
    const fact = '-p((1, "a b"), (a,), (), -a, -f(1), #inf)';
    expect(await solve("auto", `${fact}. -q.`)).toEqual([fact, "-q"]);
  });

  it("gives facts to the base part", async () => {
    expect(await solve("auto", "b :- a. #program later. c.", "a")).toEqual(["b"]);
  });

  it.each([
    [
      "\uFEFFa :-\r\n b.\r\n% note\r\n  { p(X) }.",
      "my.lp:4:3: `{ p(X) }.` is unsafe: no positive condition binds X",
    ],
    ["#show p(Y) : q(X).", "my.lp:1:1: `#show p(Y) : q(X).` is unsafe"],
    ["#const a = 1.\n#const a = 2.", "my.lp:2:1: `#const a = 2.` is rejected by clingo"],
  ])("reports at load what only clingo finds in %j", async (text, message) => {
    await expect(solvers.auto.load(`${text}\n{ z }.`, "my.lp")).rejects.toThrow(message);
  });
});

it.each(["native", "clingo", "auto"] as const)("%s passes the conformance kit", async (kind) => {
  expect(await checkSolver(() => createSolver(kind))).not.toEqual([]);
});
