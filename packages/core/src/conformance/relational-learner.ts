import { isDeepStrictEqual } from "node:util";
import type { Awaitable } from "../environment.js";
import type { Hypothesis } from "../learning.js";
import { createRandom } from "../random.js";
import {
  checkRelationalHypothesis,
  type RelationalFeature,
  type RelationalLearner,
  type RelationalOptions,
  type RelationalTask,
} from "../relational.js";
import { learnRelational } from "../relational-rewriting.js";
import { formatAtom, variablesOf } from "../terms.js";
import { type ConformanceOptions, checkLaws, demand, type Law } from "./laws.js";
import { keepsTask, timeLaws } from "./learner-laws.js";
import { consequences, follow } from "./reference.js";
import { ancestors, birds, grandparents, lamps, patternless } from "./relational-tasks.js";

/** Throws a `ConformanceError` that names the first law that the learner breaks; otherwise returns the laws. */
export function checkRelationalLearner(
  learner: RelationalLearner | ((options: { readonly seed: number }) => Awaitable<RelationalLearner>),
  options: ConformanceOptions = {},
): Promise<string[]> {
  return checkLaws(
    "RelationalLearner",
    () => (typeof learner === "function" ? learner({ seed: 1 }) : learner),
    LAWS,
    options,
  );
}

async function learn(
  learner: RelationalLearner,
  task: RelationalTask,
  options?: RelationalOptions,
): Promise<Hypothesis> {
  return checkRelationalHypothesis(task, await learner.learn(structuredClone(task), options), learner.name);
}

/** Demands that the rules agree with all but a share of the labels of `truth`. */
function demandFit(truth: RelationalTask, { rules }: Hypothesis, share = 0): void {
  const { positives, negatives, facts } = truth;
  const model = consequences(rules, facts);
  const missed = positives.filter((example) => !model.has(formatAtom(example)));
  const wrong = missed.length + negatives.filter((example) => model.has(formatAtom(example))).length;
  const size = positives.length + negatives.length;
  demand(wrong <= share * size, `its rules get ${wrong} of ${size} examples wrong`);
}

/** Demands that the rules, with their heads bound, agree with the labels in each situation. */
function demandLamps({ rules }: Hypothesis, { situations = [] }: RelationalTask): void {
  for (const { facts, examples } of situations) {
    const answers = follow(
      examples.map((one) => one.atom),
      rules,
      facts,
    );
    const wrong = examples.find((one, place) => answers[place] !== one.positive);
    demand(
      !wrong,
      `its rules get ${wrong && formatAtom(wrong.atom)} wrong where ${facts.map(formatAtom).join(", ")}`,
    );
  }
}

/** `learnRelational` makes up for a feature that a learner does not list, so only those that it does have laws. */
const lists = ({ features = [] }: RelationalLearner, ...some: RelationalFeature[]): boolean =>
  some.some((feature) => features.includes(feature));

const conditionsOf = ({ rules }: Hypothesis) =>
  rules.flatMap(({ body }) => body).filter((literal) => literal.kind === "atom");

const LAWS: readonly Law<RelationalLearner>[] = [
  {
    law: "it returns safe rules that leave the background as it is",
    likelyCause: "learn() throws or hangs, or a variable of a head is in no positive condition",
    check: async (learner) => void (await learn(learner, grandparents())),
  },
  keepsTask(grandparents),
  {
    law: "it learns a rule with a variable that is not in the head",
    likelyCause: "it only tests the head's variables, or keeps something from an earlier task",
    async check(learner) {
      const hypothesis = await learn(learner, grandparents());
      demandFit(grandparents("other"), hypothesis);
      demand(hypothesis.stopReason === "complete", "it reports a time limit, but was given none");
    },
  },
  {
    law: "without positives it returns no rules and says why",
    likelyCause: "it does not expect an empty set of positives, or adds no warning",
    async check(learner) {
      const { rules, warnings } = await learn(learner, { ...grandparents(), positives: [] });
      demand(rules.length === 0, "it returned a rule");
      demand(warnings.length > 0, "it gave no warning");
    },
  },
  {
    law: "wrong labels do not hide the concept",
    likelyCause: "it accepts only rules that cover no negative at all, or insists on covering every positive",
    async check(learner) {
      const task = grandparents();
      const { positives, negatives } = task;
      const noisy = {
        ...task,
        positives: [...positives.slice(2), ...negatives.slice(0, 2)],
        negatives: [...negatives.slice(2), ...positives.slice(0, 2)],
      };
      demandFit(task, await learn(learner, noisy), 0.02);
    },
  },
  {
    law: "the same examples, in any order, give the same rules",
    likelyCause: "it starts from the first positive, uses Math.random() or keeps state between calls",
    async check(learner) {
      const random = createRandom("conformance", "relational");
      const task = birds();
      const first = await learn(learner, task);
      for (let round = 0; round < 4; round++) {
        const shuffled = {
          ...task,
          positives: random.shuffle(task.positives),
          negatives: random.shuffle(task.negatives),
        };
        demand(
          isDeepStrictEqual(first.rules, (await learn(learner, shuffled)).rules),
          "two runs gave different rules",
        );
      }
    },
  },
  {
    law: "it keeps to the bias",
    likelyCause: "it ignores bias.body, bias.recursion, bias.maxBody or bias.maxVariables",
    async check(learner) {
      const body = ["parent", "person"];
      const modes = body.map((predicate, place) => ({ predicate, arity: 2 - place }));
      for (const [maxBody, maxVariables] of [
        [2, 6],
        [6, 3],
      ] as const) {
        const hypothesis = await learn(learner, {
          ...ancestors(),
          bias: { body: modes, recursion: false, maxBody, maxVariables },
        });
        const helpers = hypothesis.rules
          .map(({ head }) => head.predicate)
          .filter((name) => name !== "ancestor");
        for (const { atom } of conditionsOf(hypothesis)) {
          demand([...body, ...helpers].includes(atom.predicate), `a rule tests ${formatAtom(atom)}`);
        }
        for (const rule of hypothesis.rules) {
          const own = conditionsOf({ ...hypothesis, rules: [rule] }).filter(
            ({ atom }) => !helpers.includes(atom.predicate),
          );
          const names = new Set(variablesOf([...rule.head.args, ...own.flatMap(({ atom }) => atom.args)]));
          names.delete("_");
          demand(own.length <= maxBody, `a rule has ${own.length} conditions of the ${maxBody} allowed`);
          demand(
            names.size <= maxVariables,
            `a rule has ${names.size} variables of the ${maxVariables} allowed`,
          );
        }
      }
    },
  },
  {
    law: "with negation off it negates nothing",
    likelyCause: "it ignores options.negation",
    async check(learner) {
      for (const { atom, negated } of conditionsOf(await learn(learner, birds(), { negation: false }))) {
        demand(!negated, `a rule has not ${formatAtom(atom)}`);
      }
    },
  },
  {
    law: "the facts of a situation hold for its examples only, and a bound head needs no condition",
    likelyCause: "it lists the feature situations or boundHead and lacks it",
    async check(learner) {
      if (lists(learner, "situations", "boundHead"))
        demandLamps(await learnRelational(learner, lamps()), lamps());
    },
  },
  {
    law: "an example counts as often as its weight says",
    likelyCause: "it lists the feature weights and lacks it",
    async check(learner) {
      if (!lists(learner, "weights")) return;
      const task = lamps(3);
      const lies = lamps(0.5).situations.map(({ facts, examples }) => ({
        facts,
        examples: examples.map((example) => ({ ...example, positive: !example.positive })),
      }));
      demandLamps(
        await learnRelational(learner, { ...task, situations: [...lies, ...task.situations, ...lies] }),
        task,
      );
    },
  },
  {
    law: "a good start is not lost, and the same budget gives the same rules",
    likelyCause: "it lists the feature start and lacks it, or measures options.budget by the clock",
    async check(learner) {
      if (!lists(learner, "start", "budget")) return;
      const { rules: start } = await learnRelational(learner, lamps());
      demandLamps(await learnRelational(learner, lamps(), { start, budget: 0.01 }), lamps());
      const once = async () => (await learnRelational(learner, birds(), { budget: 0.01 })).rules;
      demand(isDeepStrictEqual(await once(), await once()), "two runs gave different rules");
    },
  },
  ...timeLaws(learn, demandFit, { easy: grandparents, hard: patternless }),
];
