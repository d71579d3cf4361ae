import { InvalidArgumentError } from "commander";
import fc from "fast-check";
import { expect, it } from "vitest";
import { names, seconds, seeds, wholeNumber } from "./arguments.js";

it("reads seeds as a count, a list or a range", () => {
  expect(["3", "4, 1,4", "2-4,9", "7-7"].map(seeds)).toEqual([[1, 2, 3], [1, 4], [2, 3, 4, 9], [7]]);
});

it.each(["0", "51", "", "5-2", "1-999999999", "1.5", "1,,2", "1-40,50-90"])(
  "refuses the seeds %j",
  (text) => {
    expect(() => seeds(text)).toThrow(InvalidArgumentError);
  },
);

it("gives seeds or its own error for any text", () => {
  const typed = fc.string({ unit: fc.constantFrom(..."0123456789,- x.") });
  fc.assert(
    fc.property(typed, (text) => {
      try {
        return seeds(text).every(Number.isSafeInteger);
      } catch (error) {
        return error instanceof InvalidArgumentError;
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("reads padded names, and refuses numbers out of range", () => {
  expect(names(" b , c,", ["a"])).toEqual(["a", "b", "c"]);
  for (const text of ["0", "-1", "2.5", "9", "two"])
    expect(() => wholeNumber(8)(text)).toThrow("from 1 to 8");
  for (const text of ["0", "", "1e12", "soon"]) expect(() => seconds(text)).toThrow("seconds");
});
