import { atom, coverageOf, holds, not, ruleFor } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { expect, it } from "vitest";
import { X } from "../vocabulary.js";
import { selectPlacing } from "./places.js";

/** The rules kept when a second candidate lacks one exception of the first, and so gains `gained` names. */
function kept(gained) {
  const [dirty, red, old] = ["dirty", "red", "old"].map((word) => atom(word, X));
  const group = (count, positive, holds) => Array.from({ length: count }, () => ({ positive, holds }));
  const examples = [
    ...group(8, true, [0]),
    ...group(gained, true, [0, 1]),
    ...group(2, false, [0, 1]),
    ...group(3, false, [0, 2]),
  ];
  const task = { goal: atom("stow", X), domain: [atom("held", X)], predicates: [dirty, red, old], examples };
  const candidate = (name, causes) => {
    const rule = ruleFor(task, [holds(dirty), not(atom(name, X))]);
    const helpers = causes.map((cause) => ({ head: atom(name, X), body: [holds(cause)] }));
    return { rule, helpers, coverage: coverageOf(task, rule, helpers), distance: 0 };
  };
  const names = examples.map((_, place) => `thing ${place}`);
  const candidates = [candidate("ab1", [red, old]), candidate("ab2", [old])];
  return selectPlacing({}, { task, names, heads: names }, candidates, new Set()).map(({ rule }) =>
    formatRule(rule),
  );
}

it("repeats a default with other exceptions only if that gains more than one name", () => {
  const [first, second, base] = [
    "stow(X) :- dirty(X), not ab1(X).",
    "stow(X) :- dirty(X), not ab2(X).",
    "stow(X) :- held(X).",
  ];
  expect(kept(1)).toEqual([first, base]);
  expect(kept(2)).toEqual([first, second, base]);
});
