import { createRelationalLearner } from "@explorer/ilp-relational";
import { expect, it } from "vitest";
import type { RelationalLearner } from "../relational.js";
import { atom, variable } from "../terms.js";
import { checkRelationalLearner } from "./index.js";

const sound = createRelationalLearner({ effort: 0.1 });
const nothing = { rules: [], stopReason: "complete", warnings: [] } as const;

const BROKEN: [law: string, learn: RelationalLearner["learn"]][] = [
  ["it returns safe rules", () => ({ ...nothing, rules: [{ head: atom("f", variable("X")), body: [] }] })],
  [
    "it leaves the task unchanged",
    (task) => sound.learn({ ...task, facts: (task.facts as never[]).reverse() }),
  ],
  ["a variable that is not in the head", () => nothing],
  ["without positives", async (task) => ({ ...(await sound.learn(task)), warnings: [] })],
  ["it keeps to the bias", (task, options) => sound.learn({ ...task, bias: undefined }, options)],
  ["with negation off", (task) => sound.learn(task)],
  ["the facts of a situation", (task, options) => sound.learn({ ...task, situations: undefined }, options)],
  [
    "as often as its weight says",
    (task, options) => {
      const situations = task.situations?.map(({ facts, examples }) => ({
        facts,
        examples: examples.map((one) => ({ ...one, weight: 1 })),
      }));
      return sound.learn({ ...task, situations }, options);
    },
  ],
];

it.each(BROKEN)("catches a learner that breaks: %s", async (law, learn) => {
  await expect(checkRelationalLearner({ ...sound, learn })).rejects.toMatchObject({
    law: expect.stringContaining(law),
  });
});
