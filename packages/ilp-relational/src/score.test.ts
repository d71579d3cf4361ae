import { atom, constant, createRandom, formatAtom, integer } from "@explorer/core";
import { consequences } from "@explorer/core/conformance";
import { parseRules } from "@explorer/logic";
import { expect, it } from "vitest";
import { scoreRules } from "./score.js";

const TERMS = [...["a", "b", "2.5", "-0.5"].map(constant), ...[-1, 2, 10].map(integer)];

it.each([
  "g(A, B) :- e(A, C), f(C, B). g(A, A) :- p(A).",
  "g(A, B) :- e(A, B), not f(B, _). g(a, B) :- f(B, B).",
  "g(A, B) :- e(A, B), A < B. g(A, B) :- f(A, B), B >= 2, A != B.",
  'g(A, B) :- e(A, B), B <= "2.5". g(A, B) :- f(A, B), A = b.',
  "g(A, B) :- e(A, B). g(A, B) :- g(A, C), g(C, B).",
  "g(A, B) :- e(A, B). g(A, B) :- f(A, C), h(C, B). h(A, B) :- g(A, B), not p(A).",
  "g(A, B) :- e(A, B), not ab1(B). ab1(A) :- f(A, B), not ab2(B). ab2(A) :- p(A).",
])("agrees with the reference on %s", (program) => {
  const rules = parseRules(program);
  const pairs = TERMS.flatMap((one) => TERMS.map((other) => atom("g", one, other)));
  let derived = 0;
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom("score", seed);
    const term = () => random.pick(TERMS);
    const some = (predicate: string) => Array.from({ length: 8 }, () => atom(predicate, term(), term()));
    const facts = [...some("e"), ...some("f"), atom("p", term()), atom("p", term())];
    const model = consequences(rules, facts);
    const positives = pairs.filter((pair) => model.has(formatAtom(pair)));
    const negatives = pairs.filter((pair) => !model.has(formatAtom(pair)));
    expect(scoreRules(rules, facts, [{ positives, negatives }])[0]?.accuracy, `seed ${seed}`).toBe(1);
    derived += positives.length;
  }
  expect(derived).toBeGreaterThan(20);
});
