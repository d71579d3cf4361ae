import { expect, it } from "vitest";
import { createRandom } from "./random.js";

function draw(...seed: (number | string)[]): number[] {
  return Array.from({ length: 20 }, createRandom(...seed).next);
}

it("gives the same stream for the same parts, and only for them", () => {
  expect(draw(1, "a")).toEqual(draw(1, "a"));
  expect(new Set([draw(1, 2), draw(12), draw("12"), draw(2, 1)].flat()).size).toBe(80);
});

it("shuffles a copy, into each order about equally often", () => {
  const random = createRandom(1);
  const items = Object.freeze([1, 2, 3]);
  const orders = Array.from({ length: 3000 }, () => random.shuffle(items).join());
  expect(new Set(orders).size).toBe(6);
  for (const order of new Set(orders)) {
    expect(Math.abs(orders.filter((other) => other === order).length - 500)).toBeLessThan(75);
  }
});

it("refuses to pick from nothing", () => {
  expect(() => createRandom(1).pick([])).toThrow(RangeError);
});
