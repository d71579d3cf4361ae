import fc from "fast-check";
import { expect, it } from "vitest";
import { exactDecimals, parseNumber, toInteger } from "./numbers.js";

it.each([
  ["1,234.5", ".", 1234.5],
  ["12,34,567", ".", 1234567],
  ["1.234,5", ",", 1234.5],
  ["1\u00a0234,5", ",", 1234.5],
  ["−2.5E-1", ".", -0.25],
  ["12,5", ".", null],
  ["0x10", ".", null],
  ["1e999", ".", null],
  ["2024-01-31", ".", null],
] as const)("reads %j with the mark %j as %s", (cell, mark, number) => {
  expect(parseNumber(cell, mark)).toBe(number);
});

it.each([
  [[1, 20], 0],
  [[0.07, 1.1], 2],
  [[1 / 3, 100], undefined],
  [[1.7e12], -3],
])("scales %j by %s decimals", (numbers, decimals) => {
  expect(exactDecimals(numbers)).toBe(decimals);
});

it("is not misled by binary fractions, and stays in 32 bits", () => {
  expect([0.07, 1.1, -0.001, 1e30, -1e30].map((value) => toInteger(value, 2))).toEqual([
    7,
    110,
    0,
    2 ** 31 - 1,
    1 - 2 ** 31,
  ]);
});

it("keeps a finer number on its side of every threshold", () => {
  const near = fc.integer({ min: -150, max: 150 });
  const keeps = fc.property(fc.integer({ min: -1e6, max: 1e6 }), near, (threshold, offset) => {
    return toInteger(Number(`${threshold * 100 + offset}e-4`), 2) <= threshold === offset <= 0;
  });
  fc.assert(keeps, { seed: 1, numRuns: 2000, examples: [[7, 0]] });
});
