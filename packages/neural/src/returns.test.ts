import { expect, it } from "vitest";
import { lessonsOf } from "./returns.js";

const critic = { valueAt: (time: number) => [1, 2, 8][time] ?? Number.NaN };
const choice = { offered: ["a"], command: "a" };

it.each([
  { chosen: [true, true], ended: true, lambda: 1, targets: [3 + 4 / 2, 4] },
  { chosen: [true, true], ended: false, lambda: 1, targets: [3 + 4 / 2 + 8 / 4, 4 + 8 / 2] },
  { chosen: [true, true], ended: true, lambda: 0, targets: [3 + 2 / 2, 4] },
  { chosen: [true, false], ended: false, lambda: 0, targets: [3 + 4 / 2] },
  { chosen: [false, true], ended: true, lambda: 1, targets: [4] },
])(
  "gives $targets for the choices $chosen, ended $ended, λ $lambda",
  ({ chosen, ended, lambda, targets }) => {
    const steps = [3, 4].map((reward, time) => ({ reward, choice: chosen[time] ? choice : null }));
    const lessons = lessonsOf(critic, steps, ended, { discount: 0.5, lambda });
    expect(lessons.map(({ target }) => target)).toEqual(targets);
    expect(lessons.map(({ advantage, time }) => advantage + critic.valueAt(time))).toEqual(targets);
  },
);
