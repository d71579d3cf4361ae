import { expect, it } from "vitest";
import { numberIn } from "./numbers.js";

it.each([
  ["3 kg sack", 3_000_000, "mass"],
  ["5kg sack", 5_000_000, "mass"],
  ["sack of 2 kg 300 g", 2_300_000, "mass"],
  ["1.5 l jug", 1500, "volume"],
  ["1,200 m rope", 1_200_000, "length"],
  ["candle for 2 hours and 5 minutes", 7500, "time"],
  ["twenty-five coins", 25, ""],
  ["two dozen eggs", 24, ""],
  ["third door", 3, "place"],
  ["21st door", 21, "place"],
])("finds the number in %j, in its measure's smallest unit", (name, value, measure) => {
  expect(numberIn(name)).toEqual({ quantity: { value, measure } });
});

it("takes a bare number at the end to tell things of a kind apart", () => {
  expect(numberIn("tin box 2")).toEqual({ kind: "tin box", quantity: { value: 2, measure: "" } });
});

it("finds none in a plain name", () => {
  expect(numberIn("stone lute")).toEqual({});
});
