import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatAtom } from "@explorer/core";
import { expect, it } from "vitest";
import { type Files, folderOf } from "../testing/tasks.js";
import { readTask } from "./task.js";

const BASE = { bk: "p(a).\nq(b).\n", exs: "pos(f(a)).\nneg(f(b)).\n" };
const read = (files: Partial<Files>) => readTask(folderOf({ ...BASE, ...files }));
const factsOf = async (bk: string) => (await read({ bk })).task.facts.map(formatAtom).sort();

it.each([
  ["r(X) :- f(X).", /f\/1, which is to be learned/],
  ["r(X) :- p(X), \\+ r(X).", /recursion through negation/],
  ["age(a,unknown). r(X) :- age(X,A), A > 40.", /unknown is not a number/],
  ["r(Y) :- p(X), atom_length(X,Y).", /atom_length\/2 is built into Prolog/],
  ["r(Y) :- Y is 1 / 0.", /has no value/],
  ["n(0). n(Y) :- n(X), Y is X + 1.", /does not end/],
  [":- consult(other).", /there is no file .*other\.pl/],
  [":- assertz(p(c)).", /directive/],
  ["r(a) r(b).", /where a full stop should be/],
  ["r('\\q').", /no escape sequence/],
  ["/* open", /never ends/],
])("refuses %s with its line", async (statement, reason) => {
  const error = await read({ bk: `${BASE.bk}${statement}\n` }).catch((caught) => caught);
  expect(error.name).toBe("InputError");
  expect(error.message).toMatch(/bk\.pl(:|, line )3\b/);
  expect(error.message).toMatch(reason);
});

it("runs only what a rule may test, and says how to leave out the rest", async () => {
  const bk = `:- encoding(utf8).\n:- use_module(library(lists)).\n${BASE.bk}show(X) :- format("~w", [X]).`;
  expect((await read({ bk, bias: "body_pred(p,1)." })).task.facts.map(formatAtom)).toEqual(["p(a)"]);
  await expect(read({ bk, bias: "body_pred(show,1)." })).rejects.toThrow(
    "leave show/1 out: remove its body_pred",
  );
  await expect(read({ bk })).rejects.toThrow("leave show/1 out: list the other predicates in bias.pl");
});

it.each([
  ["pos(f(X)).", /exs\.pl:3: .*a variable/],
  ["pos(g(a)).", /exs\.pl:3: .*about f\/1/],
  ["f(a).", /exs\.pl:3: .*not a pos or neg fact/],
  [":- retract(neg(f(b))).", /exs\.pl:3: .*directive/],
])("refuses the example %s with its line", async (statement, reason) => {
  await expect(read({ exs: BASE.exs + statement })).rejects.toThrow(reason);
});

it("reads each file that is consulted, once", async () => {
  const folder = folderOf({
    bk: ":- [more, 'more.pl'].\np(a).",
    exs: "pos(f(a)).\n:- consult(test).",
    test: "neg(f(b)).",
  });
  writeFileSync(join(folder, "more.pl"), ":- ensure_loaded(bk).\nq(b).");
  const { task } = await readTask(folder);
  expect([task.facts, task.negatives].map((atoms) => atoms.map(formatAtom))).toEqual([
    ["q(b)", "p(a)"],
    ["f(b)"],
  ]);
});

// What SWI-Prolog 9 makes true of p/1.
it.each([
  [":- [one, two].", "p(2)", ["two.pl replaces the clauses of .*one.pl for p/1"]],
  [":- [one]. p(0).", "p(0)", ["bk.pl replaces the clauses of .*one.pl for p/1.*:- multifile p/1"]],
  [":- dynamic p/1. :- discontiguous p/1. :- [one, two].", "p(2)", ["two.pl replaces"]],
  [":- [one, two, one].", "p(1)", ["two.pl replaces", "one.pl replaces"]],
  [":- ensure_loaded([one, two, one]).", "p(2)", ["two.pl replaces"]],
  [":- multifile p/1. :- [one, two, one].", "p(1) p(2)", []],
  [":- [one]. :- multifile([q/1, p/1]). :- [two].", "p(1) p(2)", []],
  ["p(0). :- include(one). :- include(two).", "p(0) p(1) p(2)", []],
  [":- [one, one].", "p(1)", []],
])("gives a predicate of two files the clauses that Prolog does after %s", async (bk, facts, said) => {
  const folder = folderOf({ ...BASE, bk });
  writeFileSync(join(folder, "one.pl"), "p(1).");
  writeFileSync(join(folder, "two.pl"), "p(2).");
  const { task, warnings } = await readTask(folder);
  expect(task.facts.map(formatAtom).join(" ")).toBe(facts);
  expect(warnings).toEqual(said.map((pattern) => expect.stringMatching(pattern)));
});

it("refuses a predicate that a module has too", async () => {
  const folder = folderOf({ ...BASE, bk: ":- use_module(more).\np(a)." });
  writeFileSync(join(folder, "more.pl"), ":- module(more, [q/1]). p(b). q(X) :- p(X).");
  await expect(readTask(folder)).rejects.toThrow(/bk\.pl:2: .*more\.pl defines p\/1 too/);
});

it.each([
  ["w(a,1.0). w(b,1). w(c,2). r(X) :- w(X,W), W =:= 1.", "r(a) r(b)"],
  ["w(a,1.0). w(b,1). r(X) :- w(X,1).", "r(b)"],
  ["w(a,0.25). w(b,10.5). w(c,3). r(X) :- w(X,W), W > 2.5.", "r(b) r(c)"],
  ["w(a,7). r(X,Y,Z) :- w(_,W), X is W // 2, Y is W / 2, Z is -W mod 4.", 'r(3, "3.5", 1)'],
  ["w(a,'Z\\u00fcrich'). w(b,'Z\\xfc\\rich'). w(c,\"Zürich\"). r(X) :- w(X,'Zürich').", "r(a) r(b)"],
  ["w(a,[x,y]). w(b,[y]). r(X) :- w(X,L), member(x,L).", "r(a)"],
  ["w(a,9). w(b,2). r(X,S) :- w(X,W), (W > 5 -> S = big ; S = small).", "r(a, big) r(b, small)"],
  ["w(a,9). w(b,2). r(W) :- W > 5.", "r(9)"],
  ["w(a,x). w(a,y). r(X,Y) :- w(X,Y), !.", "r(a, x) r(a, y)"],
  ["w(a,b). w(b,a). r(X,Y) :- r(X,Z), w(Z,Y) ; w(X,Y).", "r(a, a) r(a, b) r(b, a) r(b, b)"],
  ["w(a,1). w(b,2). v(2). r(X) :- not v(Y), X != c, w(X,Y).", "r(a)"],
])("lists what holds of %s", async (bk, expected) => {
  expect((await factsOf(bk)).filter((fact) => fact.startsWith("r(")).join(" ")).toBe(expected);
});

it("leaves a helper that compares numbers to the search, and binds the inputs of any other", async () => {
  const { task } = await read({
    bk: "w(a,0.5). w(b,1.5). w(c,4.5). gteq(X,Y) :- nonvar(Y), !, X >= Y. gteq(X,X). near(X,Y) :- X < Y, Y - X < 2.",
  });
  expect(task.bias?.body).toEqual([
    { predicate: "w", arity: 2 },
    { predicate: "near", arity: 2, inputs: [0, 1] },
  ]);
  expect(task.facts.map(formatAtom).slice(3)).toEqual(['near("0.5", "1.5")']);
});

it("reads Aleph's modes, determinations and examples from one file", async () => {
  const file = join(folderOf(BASE), "one.pl");
  writeFileSync(
    file,
    `:- use_module(library(aleph)).
     :- aleph. :- aleph_set(i, 2). :- aleph_set(noise, 5). :- aleph_set(clauselength, 3).
     :- modeh(1, f(+box)). :- modeb(*, holds(+box, -item, #hue)). :- modeb(1, q(+box)).
     :- determination(f/1, holds/3).
     :- begin_bg. holds(a, i, red). q(b). :- end_bg.
     :- begin_in_pos. f(a). :- end_in_pos.
     :- begin_in_neg. f(b). :- end_in_neg.`,
  );
  const { task, warnings } = await readTask(file);
  expect(task.bias).toMatchObject({
    maxBody: 2,
    body: [{ predicate: "holds", types: ["box", "item", "hue"], inputs: [0], constants: [2] }],
  });
  expect([task.facts, task.positives, task.negatives].flat().map(formatAtom)).toEqual([
    "holds(a, i, red)",
    "f(a)",
    "f(b)",
  ]);
  expect(warnings).toEqual([
    expect.stringContaining("search: i, noise."),
    expect.stringContaining("no determination lets a rule test q/1"),
  ]);
});

it("refuses a mode that takes a term apart only if a rule could use it, and skips YAP's declarations", async () => {
  const bias = `:- source. :- no_style_check(all). :- unknown(_, fail). :- yap_flag(unknown, fail).
    :- modeh(1, f(+t)). :- modeb(1, p(+t)).
    :- modeb(1, q([+t|-rest])).`;
  await expect(read({ bias: bias })).rejects.toThrow(/bias\.pl:3: .*an argument is not \+type/);
  const { task } = await read({ bias: `${bias} :- determination(f/1, p/1).` });
  expect(task.bias?.body).toMatchObject([{ predicate: "p" }]);
});

it.each([
  "use(p,1;r,2). body_pred(P,A) :- use(P,A).",
  "body_pred(p,1). body_pred(r,2).\n/*\nbody_pred(q,1).\n*/",
  "body_pred(p,1). body_pred(r,2). %* body_pred(q,1). *% % /* no comment",
  "all(p;q). barred(q). body_pred(P,1) :- all(P), not barred(P). #const two = 2. body_pred(r,two).",
])("reads the bias %s as clingo does", async (bias) => {
  const { task } = await read({ bk: `${BASE.bk}r(a,b).`, bias });
  expect(task.bias?.body?.map(({ predicate }) => predicate).sort()).toEqual(["p", "r"]);
});

it("derives what stratified rules make true", async () => {
  const facts = await factsOf(`:- dynamic e/2.
    e(1,2). e(2,3).
    path(X,Y) :- e(X,Y) ; e(X,Z), path(Z,Y).
    top(Y) :- e(_,Y), \\+ e(Y,Next).
    far(X) :- path(X,Y), Y > 2, X \\= 2.`);
  expect(facts.join(" ").replaceAll(", ", ",")).toBe(
    "e(1,2) e(2,3) far(1) path(1,2) path(1,3) path(2,3) top(3)",
  );
});

it("reads a file alike however it was saved", async () => {
  const expected = await factsOf(BASE.bk);
  for (const bk of ["\uFEFFp(a).\r\nq(b).", "% a\rp( 'a' ).\r/* b. */ q(b). % c", "p(a).q(b)."]) {
    expect(await factsOf(bk)).toEqual(expected);
  }
});

it("reads declarations that follow from rules, and warns of each statement that it ignores", async () => {
  const { task, warnings } = await read({
    bias: `max_clauses(3).
      head_pred(f,1). max_body(2).
      kind(p). kind(q).
      body_pred(P,1) :- kind(P).
      type(P,(t,)) :- body_pred(P,1).
      direction(p,(in,)).
      :- not body_var(_,1).`,
  });
  expect(task.bias).toMatchObject({
    maxBody: 2,
    recursion: false,
    body: [
      { predicate: "p", arity: 1, types: ["t"], inputs: [0] },
      { predicate: "q", arity: 1, types: ["t"] },
    ],
  });
  expect(warnings).toEqual([
    expect.stringContaining("bias.pl:1: ignored `max_clauses(3).`"),
    expect.stringContaining("bias.pl:7: ignored `:- not body_var(_,1).`"),
  ]);
});

it("says when the bias does not fit the other files", async () => {
  await expect(read({ bias: "head_pred(g,1)." })).rejects.toThrow(/f\/1, which is no head_pred/);
  await expect(read({ bias: "body_pred(p,1)\nbody_pred(q,1)." })).rejects.toThrow(
    /bias\.pl:1:15: a full stop is missing/,
  );
  expect((await read({ bias: "body_pred(typo,1)." })).warnings).toEqual([
    expect.stringContaining("never makes true: typo"),
  ]);
  expect((await read({ bias: "body_pred(p,2)." })).warnings).toEqual([
    expect.stringContaining("p/2 (it has p/1)"),
  ]);
  const types = "head_pred(f,1). body_pred(p,1). type(f,(thing,)). type(p,(thnig,)).";
  expect((await read({ bias: types })).warnings).toEqual([
    expect.stringContaining("no rule can test p(thnig)"),
  ]);
});
