import { atom, type LearningTask, variable } from "@explorer/core";
import fc from "fast-check";

const X = variable("X");
const frame = { goal: atom("g", X), domain: [atom("thing", X)] };

/** Each line is a signed weight and the predicates that hold, as in `-2 fruit rotten`. */
export function taskOf(...lines: string[]): LearningTask {
  const rows = lines.map((line) => line.split(" "));
  const names = [...new Set(rows.flatMap((row) => row.slice(1)))];
  const examples = rows.map(([weight, ...words]) => ({
    positive: Number(weight) > 0,
    weight: Math.abs(Number(weight)),
    holds: words.map((word) => names.indexOf(word)),
  }));
  return { ...frame, predicates: names.map((name) => atom(name, X)), examples };
}

export const randomTasks: fc.Arbitrary<LearningTask> = fc
  .array(
    fc.record({
      positive: fc.boolean(),
      weight: fc.integer({ min: 1, max: 4 }),
      holds: fc.subarray([0, 1, 2, 3]),
      values: fc.tuple(fc.option(fc.integer({ min: -3, max: 3 }))),
    }),
    { maxLength: 40, size: "max" },
  )
  .map((examples) => ({
    ...frame,
    predicates: ["a", "b", "c", "d"].map((name) => atom(name, X)),
    measures: [atom("size", X, variable("N"))],
    examples,
  }));
