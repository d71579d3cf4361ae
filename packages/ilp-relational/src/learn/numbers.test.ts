import { expect, it } from "vitest";
import { bestCuts, medianCut } from "./numbers.js";

/** Examples at 10, 20, 30 and so on, with a sign for the class of each. */
function line(labels: string): [Float64Array, Float64Array] {
  const signs = [...labels];
  return [
    Float64Array.from(signs, (_, at) => 10 * (at + 1)),
    Float64Array.from(signs, (sign) => (sign === "+" ? 1 : -1)),
  ];
}

it("cuts in the middle of a stretch of mixed labels, though one of its ends makes an error fewer", () => {
  const mixed = line("------++-+-+-+-+-++++++");
  expect(bestCuts(...mixed, [(p, n) => p - n])[0]?.limit).toBe(65);
  expect(medianCut(...mixed, 1.6)).toBe(115);
});

it("keeps a sharp boundary, whatever wrong labels and outliers lie far from it", () => {
  const [peaks, weights] = line("-+----------++++++++++-+");
  expect(medianCut(peaks, weights, 1.6)).toBe(125);
  expect(medianCut(peaks.with(-1, 1e12), weights, 1.6)).toBe(125);
});

it("has no cut for a single value", () => {
  expect(medianCut(Float64Array.of(3, 3), Float64Array.of(1, -1), 2)).toBeUndefined();
});
