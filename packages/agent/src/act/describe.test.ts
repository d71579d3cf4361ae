import { expect, it } from "vitest";
import { describePolicy } from "./describe.js";

it.each([
  ["lift(X) :- affords(open, X).", 'Lift X if "open" can be done to X.'],
  [
    "lift(A) :- says(text, heavy, A), not is(held, A).",
    'Lift A if what was read says "heavy" of A and A is not held.',
  ],
  ["% Say: hang X on Y\nhang(X, Y) :- chained(X, Y).", "Hang X on Y if two statements lead from X to Y."],
  ["avoid(hang(X, Y)) :- thing(X), thing(Y).", "Do not hang X with Y whenever possible."],
  ["command(V, X) :- quoted(V, X).", "Do V to X if the next step spells out: V X."],
  ["avoid(command(V, X)) :- after(V, X).", 'Do not do V to X if "V" was tried on X.'],
  ["lift(X) :- least(all, X).", "Lift X if X has the least number among all."],
  ["found_at(apple, shelf).", "Look for apple at the shelf."],
  ["body_pred(heavy, 1).", "Learned rules may test heavy."],
])("reads %s", (policy, reading) => {
  expect(describePolicy(policy)[0]?.reading).toBe(reading);
});
