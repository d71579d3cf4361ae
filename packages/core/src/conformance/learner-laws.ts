import { isDeepStrictEqual } from "node:util";
import type { Hypothesis } from "../learning.js";
import { demand, type Law, within } from "./laws.js";

const TIME_LIMIT_MS = 100;
/** Room for starting a solver on a busy machine. */
const GRACE_MS = 4000;

export function keepsTask<Task>(make: () => Task): Law<{ learn(task: Task): unknown }> {
  return {
    law: "it leaves the task unchanged",
    likelyCause: "it sorts or removes examples or facts in place",
    async check(learner) {
      const task = make();
      await learner.learn(task);
      demand(isDeepStrictEqual(task, make()), "the task differs after learn()");
    },
  };
}

/** No search finds an end on the task `hard`, and any sound learner fits `easy`. */
export function timeLaws<Learner, Task>(
  learn: (learner: Learner, task: Task, options?: { timeLimitMs: number }) => Promise<Hypothesis>,
  demandFit: (task: Task, hypothesis: Hypothesis) => void,
  { easy, hard }: Record<"easy" | "hard", () => Task>,
): Law<Learner>[] {
  return [
    {
      law: "it keeps to the time limit, and works afterwards",
      likelyCause: "it does not look at options.timeLimitMs while it searches, or stopping leaves it broken",
      async check(learner) {
        const task = hard();
        const started = performance.now();
        await within(TIME_LIMIT_MS + GRACE_MS, () => learn(learner, task, { timeLimitMs: TIME_LIMIT_MS }));
        const took = Math.round(performance.now() - started);
        demand(took <= TIME_LIMIT_MS + GRACE_MS, `it took ${took} ms of the ${TIME_LIMIT_MS} allowed`);
        demandFit(easy(), await learn(learner, easy()));
      },
    },
    {
      law: "it says when it stopped early",
      likelyCause: 'it returns the stop reason "complete" after the time ran out',
      async check(learner) {
        const hurried = await learn(learner, easy(), { timeLimitMs: 0 });
        if (hurried.stopReason === "complete") demandFit(easy(), hurried);
      },
    },
  ];
}
