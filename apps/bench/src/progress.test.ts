import { expect, it } from "vitest";
import { formatDuration, secondsLeft } from "./progress.js";

const [quick, slow] = [
  { agent: "quick", level: "a" },
  { agent: "slow", level: "a" },
];
const timed = [
  { ...quick, seconds: 1 },
  { ...slow, seconds: 100 },
];

it("judges the time left by the finished jobs of the same row", () => {
  expect(secondsLeft([quick], [], 2)).toBeNull();
  expect(secondsLeft([slow, slow, { ...slow, level: "b" }, quick, quick], timed, 2)).toBe(151);
});

it("does not share one job among workers", () => {
  expect(secondsLeft([slow], timed, 8)).toBe(100);
});

it("prints durations in a fitting unit", () => {
  expect([1.24, 45, 600, 9000].map(formatDuration)).toEqual(["1.2 s", "45 s", "10 min", "2.5 h"]);
});
