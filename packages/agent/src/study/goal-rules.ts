// The rules of one of the paper's goals: a verb with its second thing fixed.

import {
  atom,
  constant,
  type ExceptionLearner,
  type Generalizer,
  holds,
  type IlpBackend,
  type LearningTask,
  type Rule,
  type Term,
  withHypernyms,
} from "@explorer/core";
import { type Clause, renumbered, withHelpers } from "../induce/clause.js";
import { nthVariable } from "../induce/features.js";
import { termOf } from "../text/describer.js";
import { nounOf } from "../text/names.js";
import type { Option } from "../text/options.js";
import { TUNING } from "./tuning.js";

const { placings: PLACINGS } = TUNING;
const [A, B] = [nthVariable(0), nthVariable(1)] as [Term, Term];

/** What learns the paper's goals, which have one variable and so need no relational learner. */
export interface GoalParts {
  readonly backend?: IlpBackend;
  readonly refiner?: ExceptionLearner;
  readonly generalizer?: Generalizer;
  readonly timeLimitMs?: number;
}

/** Where the goal's second has a number, any of its kind will do. */
export function fixedTo({ args: [, second = ""] }: Option, rules: readonly Rule[]): Clause {
  const [main, ...helpers] = renumbered(withHelpers(rules), 1);
  if (!/ \d+$/.test(second))
    return [{ ...main, head: atom(main.head.predicate, A, constant(second)) }, ...helpers];
  const body = [...main.body, holds(atom("called", termOf(nounOf(second)), B))];
  return [{ head: atom(main.head.predicate, A, B), body }, ...helpers];
}

/** The rules that the back end and the lifting find for a goal when they are ever keener to cover, each with its exceptions and without. */
export async function rulesFor(
  task: LearningTask,
  { backend, refiner, generalizer, timeLimitMs }: GoalParts,
): Promise<Rule[][]> {
  const found: Rule[][] = [];
  for (const weight of backend ? PLACINGS.keenness : []) {
    const keen = { ...task, examples: task.examples.map((one) => (one.positive ? { ...one, weight } : one)) };
    const options = { timeLimitMs, negation: false, defaults: true };
    const lifted =
      generalizer?.lifts === false
        ? undefined
        : await generalizer?.lift(keen, backend as IlpBackend, options);
    for (const { rules } of [
      await (backend as IlpBackend).learn(keen, options),
      ...(lifted ? [lifted] : []),
    ]) {
      const refined =
        weight === 1 && rules.length > 0
          ? await refiner?.refine(withHypernyms(keen), rules, backend as IlpBackend, options)
          : undefined;
      for (const some of [rules, refined?.rules ?? []]) {
        const helpers = some.filter(({ head }) => head.predicate !== task.goal.predicate);
        for (const rule of some) if (!helpers.includes(rule)) found.push([rule, ...helpers]);
      }
    }
  }
  return found;
}
