import type { Awaitable } from "../environment.js";
import type { LoadedProgram, Solver } from "../solver.js";
import { type Atom, atom, constant, formatAtom, integer } from "../terms.js";
import { type ConformanceOptions, checkLaws, demand, fails, type Law } from "./laws.js";

/** Throws a `ConformanceError` that names the first law that the solver breaks; otherwise returns the laws. */
export function checkSolver(
  create: () => Awaitable<Solver>,
  options: ConformanceOptions = {},
): Promise<string[]> {
  return checkLaws("Solver", create, LAWS, options);
}

function fact(predicate: string, ...texts: string[]): Atom {
  return atom(predicate, ...texts.map(constant));
}

async function demandModel(program: LoadedProgram, facts: Atom[], expected: Atom[]): Promise<void> {
  const given = facts.map(formatAtom);
  const show = (atoms: readonly Atom[]) =>
    `{${atoms
      .map(formatAtom)
      .filter((text) => !given.includes(text))
      .sort()
      .join(", ")}}`;
  const model = await program.solve(facts);
  const found = model ? show(model) : "no answer set";
  demand(found === show(expected), `it found ${found} instead of ${show(expected)}`);
}

const COPY = "q(X) :- p(X).";

const LAWS: readonly Law<Solver>[] = [
  {
    law: "it derives all that follows",
    likelyCause: "it applies each rule once instead of until nothing changes",
    async check(solver) {
      const program = await solver.load("reach(Y) :- reach(X), edge(X, Y).\nreach(X) :- start(X).");
      const facts = [
        fact("edge", "b", "c"),
        fact("edge", "a", "b"),
        fact("edge", "d", "a"),
        fact("start", "a"),
      ];
      await demandModel(
        program,
        facts,
        ["a", "b", "c"].map((node) => fact("reach", node)),
      );
    },
  },
  {
    law: "an exception blocks its default, unless it has an exception itself",
    likelyCause: "it decides `not p` before all the rules for p have run",
    async check(solver) {
      const program = await solver.load(
        "q(X) :- p(X), not ab1(X).\nab1(X) :- r(X), not ab2(X).\nab2(X) :- s(X).",
      );
      const facts = [
        ...["a", "b", "c"].map((x) => fact("p", x)),
        fact("r", "b"),
        fact("r", "c"),
        fact("s", "c"),
      ];
      await demandModel(program, facts, [fact("q", "a"), fact("ab1", "b"), fact("q", "c"), fact("ab2", "c")]);
    },
  },
  {
    law: "it compares integers as numbers",
    likelyCause: "it compares their text",
    async check(solver) {
      const facts = [-20, 9, 10].map((value) => atom("p", integer(value)));
      await demandModel(await solver.load("q(N) :- p(N), N > 9."), facts, [atom("q", integer(10))]);
    },
  },
  {
    law: "text stays text",
    likelyCause: "it writes or reads strings without their escapes",
    async check(solver) {
      const texts = ["T-shirt", 'a "b", c). d(', "back\\slash", "two\nlines", "café", "7"];
      const [facts, expected] = ["p", "q"].map((predicate) => texts.map((text) => fact(predicate, text)));
      await demandModel(await solver.load(COPY), facts ?? [], expected ?? []);
    },
  },
  {
    law: "each solve stands alone",
    likelyCause: "facts of an earlier solve, or rules of another program, are kept",
    async check(solver) {
      const first = await solver.load(COPY);
      const second = await solver.load("r(X) :- p(X).");
      await demandModel(first, [fact("p", "a")], [fact("q", "a")]);
      await demandModel(second, [fact("p", "b")], [fact("r", "b")]);
      await demandModel(first, [], []);
    },
  },
  {
    law: "a program that does not parse is an error, and the next one works",
    likelyCause: "it skips what it cannot read, or the failure leaves it broken",
    async check(solver) {
      demand(await fails(async () => (await solver.load("q(X :- p(X).")).solve([])), "it gave a result");
      await demandModel(await solver.load(COPY), [fact("p", "a")], [fact("q", "a")]);
    },
  },
];
