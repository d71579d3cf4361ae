import { expect, it } from "vitest";
import { lessonsOf } from "./returns.js";

const critic = { valueAt: (time: number) => [1, 2, 8][time] ?? Number.NaN };
const steps = [3, 4].map((reward) => ({ reward, choice: null }));

it.each([
  { ended: true, lambda: 1, targets: [3 + 4 / 2, 4] },
  { ended: false, lambda: 1, targets: [3 + 4 / 2 + 8 / 4, 4 + 8 / 2] },
  { ended: true, lambda: 0, targets: [3 + 2 / 2, 4] },
])("gives the returns $targets when ended is $ended and λ is $lambda", ({ ended, lambda, targets }) => {
  const lessons = lessonsOf(critic, steps, ended, { discount: 0.5, lambda });
  expect(lessons.map(({ target }) => target)).toEqual(targets);
  expect(lessons.map(({ advantage, time }) => advantage + critic.valueAt(time))).toEqual(targets);
});
