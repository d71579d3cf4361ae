import { expect, it } from "vitest";
import { TEXT_TITLE } from "../induce/policy-text.js";
import { migrated } from "./migration.js";

const OLD =
  "% Mine\ntake(X) :- unplaced(X).\ninsert(X, chest) :- woollen(X).  %! confidence=0.7 positives=4 negatives=1\n";

it("keeps each rule on its line, and defines what it tests", () => {
  const lines = migrated(OLD).split("\n");
  expect(lines[0]).toBe("% Mine");
  expect(lines[2]).toMatch(/^insert\(X, chest\) :- woollen\(X\)\..*positives=4 negatives=1$/);
  expect(lines).toContain("woollen(X) :- called(woollen, X).");
  expect(lines.filter((line) => line.startsWith("unplaced(X) :- "))).toHaveLength(1);
  expect(lines.filter((line) => line.startsWith("chained("))).toEqual([]);
});

it("changes nothing a second time, nor in a policy that lacks nothing", () => {
  const current = `${TEXT_TITLE}\ntake(A) :- called(red, A).\ndoes(take, take).\n`;
  expect(migrated(current)).toBe(current);
  expect(migrated(migrated(OLD))).toBe(migrated(OLD));
});

it("leaves a policy's own definition in place of the prelude's", () => {
  const own = `${TEXT_TITLE}\ntake(X) :- unplaced(X).\nunplaced(X) :- is(here, X).\ndoes(take, take).\n`;
  expect(migrated(own)).toBe(own);
});
