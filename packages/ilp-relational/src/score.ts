import { type Atom, LimitError, type Rule } from "@explorer/core";
import { Database } from "./engine/database.js";
import { Meter, OutOfTime } from "./engine/meter.js";
import { Program } from "./engine/program.js";
import type { Examples } from "./read/examples.js";

const TIME_LIMIT_MS = 120_000;

export interface Score {
  readonly accuracy: number;
  readonly truePositives: number;
  readonly falseNegatives: number;
  readonly falsePositives: number;
  readonly trueNegatives: number;
}

/** The accuracy on `test` of always naming the class that is commoner in `train`. */
export function majorityOf(train: Examples, { positives, negatives }: Examples): number {
  const right = train.positives.length > train.negatives.length ? positives : negatives;
  return right.length / (positives.length + negatives.length);
}

/** How learned rules, together with some facts, classify each set of examples of one predicate. */
export function scoreRules(
  rules: readonly Rule[],
  facts: readonly Atom[],
  sets: readonly Examples[],
): Score[] {
  const first = sets.map(({ positives, negatives }) => positives[0] ?? negatives[0]).find(Boolean);
  const { predicate = "", args: { length: arity } = [] } = first ?? {};
  const tested = new Set([predicate]);
  for (const { body } of rules)
    for (const literal of body) if (literal.kind === "atom") tested.add(literal.atom.predicate);
  const database = new Database(facts.filter((fact) => tested.has(fact.predicate)));
  const encoded = sets.map(
    ({ positives, negatives }) =>
      [database.encode(positives, arity), database.encode(negatives, arity)] as const,
  );
  try {
    const holds = new Program(database, rules, new Meter(TIME_LIMIT_MS)).test(
      database.relation(predicate, arity),
    );
    const split = (rows: Int32Array): [number, number] => {
      let yes = 0;
      for (let base = 0; base < rows.length; base += arity) if (holds(rows, base)) yes++;
      return [yes, rows.length / arity - yes];
    };
    return encoded.map(([positives, negatives]) => {
      const [[truePositives, falseNegatives], [falsePositives, trueNegatives]] = [
        split(positives),
        split(negatives),
      ];
      const right = truePositives + trueNegatives;
      return {
        accuracy: right / (right + falseNegatives + falsePositives),
        truePositives,
        falseNegatives,
        falsePositives,
        trueNegatives,
      };
    });
  } catch (cause) {
    if (!(cause instanceof OutOfTime)) throw cause;
    throw new LimitError(
      `Running the rules took more than ${TIME_LIMIT_MS / 1000} s.`,
      "Use fewer facts, or a bias that allows less.",
    );
  }
}
