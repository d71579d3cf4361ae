import { formatAtom } from "@explorer/core";
import { expect, it } from "vitest";
import { type Files, folderOf } from "../testing/tasks.js";
import { readTask } from "./task.js";

const BASE = { bk: "p(a).\nq(b).\n", exs: "pos(f(a)).\nneg(f(b)).\n" };
const read = (files: Partial<Files>) => readTask(folderOf({ ...BASE, ...files }));
const factsOf = async (bk: string) => (await read({ bk })).task.facts.map(formatAtom).sort();

it.each([
  ["head([H|_],H).", /it has a list/],
  ["r(X) :- p(X), !.", /it has a cut/],
  ["r(Y) :- n(X), Y is X + 1.", /arithmetic/],
  ["r(X) :- (p(X) -> q(X) ; p(X)).", /if-then-else/],
  ["same(X,X).", /no condition lists the values of X/],
  ["r(X) :- p(X), atom(X).", /atom\/1 is built into Prolog/],
  ["r(X) :- f(X).", /f\/1, which is to be learned/],
  ["r(X) :- p(X), \\+ r(X).", /negation|stratified/],
  ["n(1.5). r(X) :- n(X), X > 1.", /not 32-bit integers/],
  [":- consult(other).", /directive/],
  ["r(a) r(b).", /where a full stop should be/],
  ["/* open", /never ends/],
])("refuses %s with its line", async (statement, reason) => {
  const error = await read({ bk: `${BASE.bk}${statement}\n` }).catch((caught) => caught);
  expect(error.name).toBe("InputError");
  expect(error.message).toMatch(/bk\.pl(:|, line )3\b/);
  expect(error.message).toMatch(reason);
});

it.each([
  ["pos(f([1,2])).", /exs\.pl:3: .*a list/],
  ["pos(f(X)).", /exs\.pl:3: .*a variable/],
  ["pos(g(a)).", /exs\.pl:3: .*about f\/1/],
  ["f(a).", /exs\.pl:3: .*not a pos or neg fact/],
])("refuses the example %s with its line", async (statement, reason) => {
  await expect(read({ exs: BASE.exs + statement })).rejects.toThrow(reason);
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
  await expect(read({ bias: "body_pred(p,1)\nbody_pred(q,1)." })).rejects.toThrow(/bias\.pl:1: cannot read/);
  expect((await read({ bias: "body_pred(typo,1)." })).warnings).toEqual([
    expect.stringContaining("never makes true: typo"),
  ]);
});
