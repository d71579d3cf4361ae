import { expect, it } from "vitest";
import { z } from "zod";
import { InputError, LimitError, parseInput } from "./errors.js";

it("says the problem and then the remedy, under its own name", () => {
  const error = new LimitError("Too big.", "Shrink it.");
  expect(String(error)).toBe("LimitError: Too big. Shrink it.");
  expect(error).toBeInstanceOf(InputError);
});

it("names the first field that is wrong", () => {
  const schema = z.object({ steps: z.array(z.number()) });
  expect(() => parseInput(schema, { steps: [1, "2"] }, "The log", "Mend it.")).toThrow(
    "The log is not valid at steps.1",
  );
});
