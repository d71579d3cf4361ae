import { coverageOf } from "@explorer/core";
import { parseRules } from "@explorer/logic";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createFilter } from "./filter.js";
import { randomTasks } from "./testing/tasks.js";

it("agrees with coverageOf", () => {
  const rules = parseRules(`
    g(X) :- thing(X), not a(X).        g(X) :- b(X), size(X, N).     g(X) :- size(X, N), N <= 0.
    g(X) :- size(X, N), N > -2, c(X).  g(X) :- size(X, N), N >= 1.   g(X) :- size(X, N), 1 > N.
    g(X) :- a(X), not h(X).            h(X) :- d(X).`);
  const agrees = fc.property(randomTasks, (task) => {
    const places = [...task.examples.keys()].filter((place) => place % 3 > 0);
    for (const rule of rules) {
      const coverage = coverageOf(task, rule, rules);
      expect(createFilter(task)(rule, rules, places)).toEqual(places.filter((place) => coverage[place]));
    }
  });
  fc.assert(agrees, { seed: 1 });
});
