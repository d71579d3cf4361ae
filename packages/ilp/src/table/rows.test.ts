import fc from "fast-check";
import { expect, it } from "vitest";
import type { Condition } from "../fold/dataset.js";
import { type Coded, hasRow, Rows } from "./rows.js";

const [CATEGORIES, SIZE] = [3, 9];

function coded(codes: readonly number[]): Coded {
  const same = Int32Array.from({ length: SIZE + 1 }, (_, place) => place - 1);
  return { cells: Int32Array.from(codes), codes: same, categories: CATEGORIES, size: SIZE };
}

function passes(code: number, { test, threshold }: Condition): boolean {
  if (test === "holds" || test === "not") return (code === threshold) === (test === "holds");
  return code >= CATEGORIES && code <= threshold === (test === "<=");
}

const CONDITIONS = [0, 1].flatMap((place) =>
  Array.from({ length: SIZE }, (_, threshold) =>
    (threshold < CATEGORIES ? (["holds", "not"] as const) : (["<=", ">"] as const)).map((test) => ({
      test,
      place,
      threshold,
    })),
  ).flat(),
);

it("selects rows, and finds the highest gain, as plain loops do", () => {
  const row = fc.tuple(fc.nat(SIZE - 1), fc.nat(SIZE - 1), fc.nat(2));
  const agrees = fc.property(fc.array(row, { minLength: 60, maxLength: 300, size: "max" }), (table) => {
    const [first, second, labels] = [0, 1, 2].map((place) =>
      coded(table.map((cells) => cells[place] as number)),
    );
    const rows = new Rows([first as Coded, second as Coded], labels as Coded);
    const counts = (kept: number[][]) =>
      [0, 1].map((label) => kept.filter((cells) => cells[2] === label).length) as [number, number];
    const [p0, n0] = counts(table);
    const gainOf = (condition: Condition) => {
      const [p, n] = counts(table.filter((cells) => passes(cells[condition.place] as number, condition)));
      return p > 0 && n < n0 ? p * Math.log2(p / (p + n) / (p0 / (p0 + n0))) : 0;
    };
    for (const condition of CONDITIONS) {
      const set = rows.select(rows.all, condition);
      const wanted = table.map((cells) => passes(cells[condition.place] as number, condition));
      expect(table.map((_, place) => hasRow(set, place))).toEqual(wanted);
      expect(rows.count(set)).toBe(wanted.filter(Boolean).length);
    }
    const best = rows.best(
      rows.all,
      { good: rows.ofClass(0), bad: rows.ofClass(1) },
      { negation: true, support: 1 },
    );
    // A threshold lies between two numbers.
    const between = CONDITIONS.filter(({ threshold }) => threshold < SIZE - 1);
    expect(best ? gainOf(best) : 0).toBeCloseTo(Math.max(...between.map(gainOf)), 6);
  });
  fc.assert(agrees, { seed: 1, numRuns: 30 });
});
