import { expect, it } from "vitest";
import { checkImplementation } from "./versions.js";

it("returns a sound implementation as it is", () => {
  const ontology = { interfaceVersion: "ontology-v1", lookup: () => null };
  expect(checkImplementation("Ontology", ontology, "mine")).toBe(ontology);
});

it.each([
  [null, "mine has no interfaceVersion"],
  [{ interfaceVersion: "solver-v2" }, '"solver-v2", but Solver needs "solver-v1"'],
  [{ interfaceVersion: "solver-v1", load() {} }, "lacks the method close"],
])("refuses %j", (value, message) => {
  expect(() => checkImplementation("Solver", value, "mine")).toThrow(message);
});
