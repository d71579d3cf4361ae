import { createSolver } from "@explorer/logic";
import { expect, it } from "vitest";
import type { Solver } from "../solver.js";
import type { Atom } from "../terms.js";
import { checkSolver } from "./index.js";

function altered(
  program: (text: string) => string,
  facts: (given: readonly Atom[]) => readonly Atom[],
): Solver {
  const solver = createSolver("native");
  return {
    ...solver,
    async load(text) {
      const loaded = await solver.load(program(text));
      return { solve: (given) => loaded.solve(facts(given)) };
    },
  };
}

const same = <T>(value: T): T => value;

it.each(["native", "clingo"] as const)("passes the %s solver", async (kind) => {
  expect(await checkSolver(() => createSolver(kind))).toContain("text stays text");
});

it.each<[string, Solver]>([
  ["it derives all that follows", altered((text) => text.replace(/^.*edge.*\n/, ""), same)],
  ["an exception blocks", altered((text) => text.replace(", not ab2(X)", ""), same)],
  ["it compares integers", altered((text) => text.replace(">", ">="), same)],
  ["text stays text", altered(same, (given) => JSON.parse(JSON.stringify(given).replace("é", "e")))],
  [
    "each solve stands alone",
    altered((text) => (text.startsWith("r(") ? `${text} q(X) :- p(X).` : text), same),
  ],
  ["does not parse", altered((text) => text.replace("q(X :-", "q(X) :-"), same)],
])("rejects a solver that breaks: %s", async (law, solver) => {
  await expect(checkSolver(() => solver)).rejects.toThrow(law);
});
