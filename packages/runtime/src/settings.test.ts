import { InputError } from "@explorer/core";
import { expect, it } from "vitest";
import { type PartialSettings, resolveSettings } from "./settings.js";

it("has the paper's training budget as its default", () => {
  expect(resolveSettings()).toMatchObject({ episodes: 100, maxSteps: 50, generalize: "auto", ilp: "fold" });
});

it("takes each setting from the last layer that gives it", () => {
  const settings = resolveSettings({ seed: 3, episodes: 7 }, undefined, { seed: 0, episodes: undefined });
  expect(settings).toMatchObject({ seed: 0, episodes: 7 });
});

it.each([
  [{ maxSteps: 0 }, "--max-steps cannot be 0: it must be a whole number from 1 to 10000."],
  [{ episodes: 2.5 }, "--episodes cannot be 2.5"],
  [
    { generalize: "ig4" },
    '--generalize cannot be "ig4": it must be one of none, exhaustive, ig2, ig3, auto.',
  ],
  [{ ilp: "" }, "must not be empty"],
  [{ ilpTimeLimit: -1 }, "--ilp-time-limit cannot be -1"],
  [{ epochs: 1 }, 'There is no setting "epochs".'],
])("refuses %j", (given, message) => {
  expect(() => resolveSettings(given as PartialSettings)).toThrow(InputError);
  expect(() => resolveSettings(given as PartialSettings)).toThrow(message);
});
