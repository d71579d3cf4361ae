import { expect, it } from "vitest";
import { describePolicy } from "./describe-policy.js";

it.each([
  ["read(X) :- affords(read, X).", "Read X, whatever it is."],
  ["lift(X) :- affords(open, X).", 'Lift X if "open" can be done to X.'],
  ["% Say: hang X on Y\nhang(X, Y) :- chained(X, Y).", "Hang X on Y if two statements lead from X to Y."],
  ["avoid(hang(X, Y)) :- thing(X), thing(Y).", "Do not hang X using Y, whatever they are."],
  ["command(V, X) :- quoted(V, X).", "Do V to X if the next step spells out: V X."],
  ["avoid(command(V, X)) :- after(V, X).", 'Do not do V to X if "V" was tried on X.'],
  ["lift(X) :- least(with(ripe), X).", 'Lift X if X has the least number among those said to be "ripe".'],
  ["lift(X) :- above(objective, X).", "Lift X if the number of X is above the number in the objective."],
  ["lift(X) :- linked_to(room, X).", "Lift X if a text names X together with this room."],
  ["found_at(X, shelf) :- sought(X).", "Look for X at the shelf if X is yet to be found."],
  ["body_pred(heavy, 1).", "Learned rules may test heavy."],
  ["heavy(anvil).\nbody_pred(heavy, 1).", 'Anvil is "heavy".'],
])("reads %s", (policy, reading) => {
  expect(describePolicy(policy)[0]?.reading).toBe(reading);
});
