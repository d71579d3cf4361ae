import { z } from "zod";

/** A whole number in a range, with one message for every way to miss it. */
export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const error = `expected a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

export const seedSchema = z.int({ error: "expected a whole number" });
