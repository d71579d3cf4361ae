import { expect, it } from "vitest";
import { MAX_SEEDS, margin95, median } from "./statistics.js";

/** P(|T| < t). With t = sqrt(freedom) * tan(a), the density is proportional to cos(a)^(freedom - 1). */
function mass(t: number, freedom: number): number {
  const integral = (end: number): number => {
    let sum = 0;
    for (let slice = 0.5; slice < 4000; slice++) sum += Math.cos((slice * end) / 4000) ** (freedom - 1);
    return sum * end;
  };
  return integral(Math.atan(t / Math.sqrt(freedom))) / integral(Math.PI / 2);
}

it("gives the textbook interval", () => {
  // s = sqrt(2.5) and t(4) = 2.776.
  expect(margin95([1, 2, 3, 4, 5])).toBeCloseTo(1.963, 3);
});

it("holds 95% of Student's distribution for every number of seeds", () => {
  for (let seeds = 2; seeds <= MAX_SEEDS; seeds++) {
    // The standard error of these values is exactly 1.
    const values = [seeds, ...Array<number>(seeds - 1).fill(0)];
    expect(mass(margin95(values) ?? 0, seeds - 1)).toBeCloseTo(0.95, 4);
  }
});

it("gives no interval for one seed, and an empty one for equal values", () => {
  expect(margin95([7])).toBeNull();
  expect(margin95([0.1, 0.1, 0.1])).toBe(0);
});

it("finds the median of an odd and an even count", () => {
  expect([median([10, 1, 2]), median([10, 1, 2, 4])]).toEqual([2, 3]);
});
