import { formatAtom } from "@explorer/core";
import { consequences } from "@explorer/core/conformance";
import { parseAtom, parseRules } from "@explorer/logic";
import { expect, it } from "vitest";
import { onDemand } from "./demand.js";

const CHAIN = "chain(A, A) :- block(A). chain(A, C) :- chain(A, B), on(B, C).";
const TOWER = [
  ...Array.from({ length: 20 }, (_, n) => `block(${n})`),
  ...Array.from({ length: 19 }, (_, n) => `on(${n + 1},${n})`),
  "top(19)",
  "bad(3)",
].map((text) => parseAtom(text));

function solve(rules) {
  const model = Array.from(consequences(rules, TOWER).values(), formatAtom);
  return {
    answers: model.filter((text) => text.startsWith("take")).sort(),
    chains: model.filter((text) => text.startsWith("chain")).length,
  };
}

it.each([
  ["take(A) :- top(A), chain(A, B), bad(B).", 20],
  ["take(A) :- bad(A), top(B), not chain(A, B).", 4],
  ["take(A) :- top(A), chain(A, 0). take(B) :- bad(A), chain(A, B).", 24],
  ["take(A) :- chain(A, B), bad(B).", 210],
  ["take(B) :- top(B), chain(_, B).", 210],
])("gives the same answers to %s from %d chains", (question, chains) => {
  const rules = parseRules(`${CHAIN} ${question}`);
  const { answers } = solve(rules);
  expect(answers).not.toEqual([]);
  expect(solve(onDemand(rules))).toEqual({ answers, chains });
});
