import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, InputError, type Random } from "@explorer/core";
import { describeIf, scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { range } from "../engine/tuples.js";
import { formatProgram, readTask } from "../index.js";
import { folderOf } from "../testing/tasks.js";

const PROGRAMS = 300;
const NUMBERS = ["0", "1", "1.0", "2", "-3", "7", "2.5", "-0.5", "1.0e3", "0x10", "0'a", "5000000000"];
const NAMES = [
  "a",
  "'a'",
  "b",
  '"a"',
  "'A b'",
  "'1.0'",
  '"2.5"',
  "'\\u00e7'",
  "'ç'",
  "'it''s'",
  "'x\\n'",
  "[a,1]",
  "[]",
  "f(b)",
  "1-2",
];

/** Facts of `n/2`, from a name to a number, and `e/2`, between names; and rules for `h/1` and `r/2`. */
function programOf(random: Random): string {
  const { pick } = random;
  const [names, numbers] = [NAMES, NUMBERS].map((all) => range(4).map(() => pick(all))) as [
    string[],
    string[],
  ];
  const sum = (): string =>
    pick([
      () => pick(["N", "M", ...numbers]),
      () => `N ${pick(["+", "-", "*", "/", "//", "mod", "rem", "**"])} ${pick(["M", "2", "-2", "0.5"])}`,
      () => `${pick(["abs", "round", "truncate", "floor", "float", "-"])}(N / 2)`,
      () => `${pick(["min", "max"])}(N, 3)`,
    ])();
  const test = (depth = 0): string =>
    pick([
      () => `${sum()} ${pick(["<", "=<", ">", ">=", "=:=", "=\\="])} ${sum()}`,
      () =>
        `${pick(["X", "N"])} ${pick(["=", "\\=", "==", "\\==", "@<", "@>="])} ${pick(["Y", "M", ...names])}`,
      () =>
        `${pick(["atom", "number", "integer", "float", "atomic", "compound", "string"])}(${pick(["X", "N"])})`,
      () => `(K${depth} is ${sum()}, ${pick([`K${depth} == M`, `integer(K${depth})`, `n(_, K${depth})`])})`,
      () => pick(["e(X, Y)", "e(Y, _)", "h(X)", "h(Y)", "!", "member(X, [a, b])"]),
      () => (depth > 1 ? "true" : `\\+ (${test(depth + 1)})`),
      () =>
        depth > 1
          ? "fail"
          : `(${test(depth + 1)} ${pick([";", ",", "->"])} ${test(depth + 1)} ; ${test(depth + 1)})`,
    ])();
  const early = (): string => pick(["", "", "X \\= Y, ", "\\+ e(X, Y), ", "\\+ h(X), ", "X @< Y, "]);
  return [
    ...range(5).map(() => `n(${pick(names)}, ${pick(numbers)}).`),
    ...range(4).map(() => `e(${pick(names)}, ${pick(names)}).`),
    `h(X) :- ${pick(["e(X, X)", "\\+ e(X, _)", "n(X, N), N > 1, !", "e(X, Y), \\+ n(Y, 1)", "findall(N, n(X, N), [_, _|_])"])}.`,
    ...range(2).map(() => `r(X, Y) :- ${early()}n(X, N), n(Y, M), ${test()}, ${test()}.`),
  ].join("\n");
}

/** For each program, whether ours lists the ground calls that succeed in SWI-Prolog. The values are those of its facts. */
const COMPARE = `
value(M, X) :- M:n(X, _) ; M:e(X, _) ; M:e(_, X).
pairs(M, From, Pairs) :- findall(X-Y, (value(M, X), value(M, Y), From:r(X, Y)), All), sort(All, Pairs).
check(Own, Listed) :-
  load_files(Own:Own, []), load_files(Listed:Listed, []),
  catch((pairs(Own, Own, A), pairs(Own, Listed, B), (A == B -> length(A, R) ; R = differs)), _, R = error), writeln(R).
`;

describeIf(!spawnSync("swipl", ["--version"]).error, "swipl", "EXPLORER_REQUIRE_TOOLS", "SWI-Prolog", () => {
  it("agrees on what random programs make true, and raises an error wherever we refuse one", async () => {
    const scratch = scratchFolder();
    const cases = [];
    for (const seed of range(PROGRAMS)) {
      const bk = programOf(createRandom("prolog", seed));
      const bias = "body_pred(n,2). body_pred(e,2). body_pred(r,2).";
      const read = await readTask(folderOf({ bk, bias, exs: "pos(goal(a))." })).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        return error.message;
      });
      const facts = typeof read === "string" ? [] : read.task.facts.map((head) => ({ head, body: [] }));
      const listed = formatProgram(
        facts,
        "prolog",
        ["r/2"],
        typeof read === "string" ? undefined : read.spellings,
      );
      writeFileSync(
        join(scratch, `own${seed}.pl`),
        `:- encoding(utf8).\n:- style_check(-singleton).\n${bk}\n`,
      );
      writeFileSync(join(scratch, `listed${seed}.pl`), `:- encoding(utf8).\n${listed}`);
      cases.push({ seed, bk, refusal: typeof read === "string" ? read : undefined });
    }
    writeFileSync(
      join(scratch, "main.pl"),
      `${COMPARE}main :- ${cases.map(({ seed }) => `check(own${seed}, listed${seed})`)}.\n`,
    );
    const options = { cwd: scratch, encoding: "utf8", timeout: 60_000, stdio: "pipe" } as const;
    const verdicts = execFileSync("swipl", ["-q", "-g", "main", "-t", "halt", "main.pl"], options)
      .trim()
      .split("\n");

    // We compute with no integer beyond 2^53, and say so.
    const isWrong = ({ seed, refusal }: { seed: number; refusal?: string }): boolean =>
      refusal
        ? verdicts[seed] !== "error" && !refusal.includes("too large")
        : !/^\d+$/.test(verdicts[seed] ?? "");
    expect(cases.filter(isWrong).map((own) => ({ ...own, verdict: verdicts[own.seed] }))).toEqual([]);
    expect(verdicts.filter((verdict) => Number(verdict) > 0).length).toBeGreaterThan(PROGRAMS / 3);
  });
});
