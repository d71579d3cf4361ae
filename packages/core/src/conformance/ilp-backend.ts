import { isDeepStrictEqual } from "node:util";
import { checkHypothesis, countCovered, coverageOf, predict } from "../coverage.js";
import type { Awaitable } from "../environment.js";
import type { Hypothesis, IlpBackend, LearningTask, LearnOptions } from "../learning.js";
import { createRandom } from "../random.js";
import { atom, formatAtom, variable } from "../terms.js";
import { type ConformanceOptions, checkLaws, demand, type Law } from "./laws.js";
import { keepsTask, timeLaws } from "./learner-laws.js";
import { type Concept, copies, hardTask, taskOf, tiedTask, truthTable } from "./tasks.js";

const twoRules: Concept = (has) => (has(0) && has(1)) || has(2);
const unless: Concept = (has) => has(0) && !has(1);

/** Throws a `ConformanceError` that names the first law that the back end breaks; otherwise returns the laws. */
export function checkIlpBackend(
  backend:
    | IlpBackend
    | (() => Awaitable<IlpBackend>)
    | ((options: { readonly seed: number }) => Awaitable<IlpBackend>),
  options: ConformanceOptions = {},
): Promise<string[]> {
  // These are the two forms of a plug-in's default export.
  const create = () => (typeof backend === "function" ? backend({ seed: 1 }) : backend);
  return checkLaws("IlpBackend", create, LAWS, options);
}

async function learn(backend: IlpBackend, task: LearningTask, options?: LearnOptions): Promise<Hypothesis> {
  return checkHypothesis(task, await backend.learn(structuredClone(task), options), backend.name);
}

/** Demands that the rules agree with all but a share of the labels of `truth`. */
function demandFit(truth: LearningTask, { rules }: Hypothesis, share = 0): void {
  const predicted = predict(truth, rules);
  const wrong = truth.examples.filter(({ positive }, place) => positive !== (predicted[place] === 1)).length;
  const size = truth.examples.length;
  demand(wrong <= share * size, `its rules get ${wrong} of ${size} examples wrong`);
}

async function demandSameRules(
  backend: IlpBackend,
  vary: (task: LearningTask) => LearningTask,
): Promise<void> {
  for (const task of [tiedTask(), truthTable(4, 4, twoRules)]) {
    const first = await learn(backend, task);
    for (let round = 0; round < 6; round++) {
      const again = await learn(backend, vary(task));
      demand(isDeepStrictEqual(first.rules, again.rules), "two runs gave different rules");
    }
  }
}

const LAWS: readonly Law<IlpBackend>[] = [
  {
    law: "it returns safe rules about the task",
    likelyCause: "learn() throws or hangs, or its rules are not built with ruleFor(task, body)",
    async check(backend) {
      await learn(backend, truthTable(3, 4, twoRules));
      await learn(
        backend,
        truthTable(3, 4, (has) => !has(0)),
      );
    },
  },
  keepsTask(tiedTask),
  {
    law: "it learns a simple concept from clean examples",
    likelyCause: "it stops after one rule or one condition, or keeps something from an earlier task",
    async check(backend) {
      const task = truthTable(4, 4, twoRules);
      const hypothesis = await learn(backend, task);
      demandFit(task, hypothesis);
      demand(hypothesis.stopReason === "complete", "it reports a time limit, but was given none");
    },
  },
  {
    law: "without positives it returns no rules and says why",
    likelyCause: "it does not expect an empty set of positives, or adds no warning",
    async check(backend) {
      for (const task of [truthTable(2, 2, () => false), taskOf(2, []), taskOf(0, [])]) {
        const { rules, warnings } = await learn(backend, task);
        demand(rules.length === 0, "it returned a rule");
        demand(warnings.length > 0, "it gave no warning");
      }
    },
  },
  {
    law: "without negatives it covers every positive",
    likelyCause: "it never tries the empty body, or divides by the number of negatives",
    async check(backend) {
      for (const task of [truthTable(2, 4, () => true), truthTable(0, 8, () => true)]) {
        demandFit(task, await learn(backend, task));
      }
    },
  },
  {
    law: "contradictory labels do not stop it",
    likelyCause: "it gives up, or loops, when no rule separates two identical examples",
    async check(backend) {
      const clean = [
        ...copies(6, { positive: true, holds: [1] }),
        ...copies(12, { positive: false, holds: [2] }),
      ];
      const torn = [true, false].flatMap((positive) => copies(8, { positive, holds: [0] }));
      demandFit(taskOf(3, clean), await learn(backend, taskOf(3, [...torn, ...clean])));
    },
  },
  {
    law: "noisy labels do not hide the concept",
    likelyCause: "it accepts only rules that cover no negative at all, or insists on covering every positive",
    async check(backend) {
      const truth = truthTable(4, 10, twoRules);
      const examples = truth.examples.map((example, place) =>
        place % 10 === 3 ? { ...example, positive: !example.positive } : example,
      );
      demandFit(truth, await learn(backend, { ...truth, examples }), 0.1);
    },
  },
  {
    law: "an example counts as often as its weight",
    likelyCause: "it counts examples instead of adding up their weights",
    async check(backend) {
      const heavy = [
        { positive: true, holds: [0], weight: 20 },
        { positive: false, holds: [1], weight: 20 },
      ];
      const light = heavy.flatMap(({ positive, holds }) => copies(3, { positive: !positive, holds }));
      demandFit(taskOf(2, heavy), await learn(backend, taskOf(2, [...heavy, ...light])));
    },
  },
  {
    law: "the same task gives the same rules",
    likelyCause: "it uses Math.random() or the clock, or keeps state between calls",
    check: (backend) => demandSameRules(backend, (task) => task),
  },
  {
    law: "shuffled examples give the same rules",
    likelyCause: "it starts from the first positive, or breaks ties by the order of examples",
    check(backend) {
      const random = createRandom("conformance", "shuffle");
      return demandSameRules(backend, (task) => ({ ...task, examples: random.shuffle(task.examples) }));
    },
  },
  {
    law: "with negation off it negates none of the task's predicates",
    likelyCause: "it ignores options.negation",
    async check(backend) {
      const task = truthTable(3, 6, unless);
      const known = task.predicates.map(formatAtom);
      const { rules } = await learn(backend, task, { negation: false });
      for (const literal of rules.flatMap(({ body }) => body)) {
        if (literal.kind !== "atom" || !literal.negated) continue;
        demand(!known.includes(formatAtom(literal.atom)), `a rule has not ${formatAtom(literal.atom)}`);
      }
    },
  },
  {
    law: "a default covers more positives than negatives",
    likelyCause: "with options.defaults it stops growing a rule too early",
    async check(backend) {
      const task = truthTable(3, 6, (has) => has(0) && has(1));
      const { rules } = await learn(backend, task, { defaults: true });
      const defaults = rules.filter(({ head }) => head.predicate === task.goal.predicate);
      demand(defaults.length > 0, "it returned no rule");
      for (const rule of defaults) {
        const { positives, negatives } = countCovered(task, coverageOf(task, rule, rules));
        demand(positives > negatives, `a rule covers ${positives} positives and ${negatives} negatives`);
      }
    },
  },
  {
    law: "it accepts measures, with values missing",
    likelyCause: "it does not expect null among an example's values, or compares without the measure's atom",
    async check(backend) {
      const examples = Array.from({ length: 24 }, (_, place) => ({
        positive: place >= 12,
        holds: [],
        values: [place % 6 === 0 ? null : place - 15],
      }));
      await learn(backend, {
        ...taskOf(1, examples),
        measures: [atom("size", variable("X"), variable("N1"))],
      });
    },
  },
  ...timeLaws(learn, demandFit, { easy: () => truthTable(4, 4, twoRules), hard: hardTask }),
];
