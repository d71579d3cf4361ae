import { parseAtom, parseRules, parseUnsafeRules } from "@explorer/logic";
import { expect, it } from "vitest";
import { consequences, follow } from "./reference.js";

const atoms = (...texts: string[]) => texts.map(parseAtom);

it("orders numbers, also those in strings, and nothing else", () => {
  const facts = atoms("n(1)", "n(10)", 'n("2.5")', 'n("3000000000")', 'n("7")', "n(word)");
  const model = consequences(parseRules("big(X) :- n(X), X > 2."), facts);
  expect([...model.keys()].slice(facts.length)).toEqual(["big(10)", 'big("2.5")', 'big("3000000000")']);
});

it("refuses rules that depend on their own negation", () => {
  expect(() => consequences(parseRules("a :- not b. b :- not a."), [])).toThrow("not stratified");
});

it("binds the head of a rule to the goals", () => {
  const rules = parseUnsafeRules("go(A, _) :- not locked(A).", "test");
  expect(follow(atoms("go(a, x)", "go(b, x)"), rules, atoms("locked(a)"))).toEqual([false, true]);
});
