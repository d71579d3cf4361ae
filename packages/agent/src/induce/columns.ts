import {
  type Atom,
  atom,
  type ExceptionLearner,
  formatAtom,
  formatTerm,
  holds,
  type IlpBackend,
  type LearningTask,
  type Literal,
  not,
  type RelationalLearner,
  type RelationalTask,
  type Rule,
  situationsOf,
  substitute,
  type Term,
  unsafeVariables,
  variable,
  variablesOf,
} from "@explorer/core";
import { mapRule } from "./clause.js";
import { nthVariable, unusedName } from "./features.js";

/** A join of a few conditions on the goal's variables and its own. */
type Join = readonly Atom[];

/** Among more than `dense` predicates, joins have a condition fewer, and start only at an argument. */
const LIMITS = { columns: 300, conditions: 3, rare: 2, fanOut: 12, dense: 40 };
const DOMAIN = "any_example";
/** Weights are whole numbers for a back end. */
const WEIGHT_SCALE = 4;

/**
 * A back end for Boolean columns as a relational learner. Each column is a short join that holds of some examples,
 * as in LINUS and RSD, and the back end's rules are written out with the joins in the place of the columns.
 */
export function learnerOverColumns(backend: IlpBackend, exceptions?: ExceptionLearner): RelationalLearner {
  return {
    interfaceVersion: "relational-learner-v1",
    name: backend.name,
    features: ["situations", "weights", "boundHead"],
    async learn(task, { timeLimitMs, negation = true } = {}) {
      const { flat, joins } = flatten(task);
      const options = { timeLimitMs, negation, defaults: negation && exceptions !== undefined };
      const learned = await backend.learn(flat, options);
      const refined =
        options.defaults && learned.rules.length > 0
          ? await exceptions?.refine(flat, learned.rules, backend, options)
          : undefined;
      const { rules, stopReason, warnings } = refined ?? learned;
      return { rules: unflatten(rules, joins, flat.goal), stopReason, warnings };
    },
    close: () => backend.close?.(),
  };
}

function flatten(task: RelationalTask): { flat: LearningTask; joins: Map<string, Join> } {
  const head = Array.from({ length: task.goal.arity }, (_, place) => nthVariable(place));
  const allowed = task.bias?.body && new Set(task.bias.body.map(({ predicate }) => predicate));
  const found = new Map<string, { join: Join; positive: number; negative: number }>();
  const totals = { positive: 0, negative: 0 };
  const rows = situationsOf(task).flatMap(({ facts, examples }) => {
    const joinsOf = joinsAmong(
      [...task.facts, ...facts].filter(({ predicate }) => allowed?.has(predicate) ?? true),
    );
    return examples.map(({ atom: { args }, positive, weight = 1 }) => {
      const own = joinsOf(args);
      const side = positive ? "positive" : "negative";
      totals[side] += weight;
      for (const [key, join] of own) {
        const record = found.get(key) ?? { join, positive: 0, negative: 0 };
        found.set(key, record);
        record[side] += weight;
      }
      return { own, positive, weight: Math.max(1, Math.round(weight * WEIGHT_SCALE)) };
    });
  });
  // The joins whose shares of the two classes differ most, with a head start for short ones.
  const merit = ({ join, positive, negative }: { join: Join; positive: number; negative: number }): number =>
    Math.abs(positive / (totals.positive || 1) - negative / (totals.negative || 1)) + 1 / join.length ** 3;
  const keys = [...found]
    .sort(([key, one], [otherKey, other]) => merit(other) - merit(one) || (key < otherKey ? -1 : 1))
    .slice(0, LIMITS.columns)
    .sort(([, one], [, other]) => one.join.length - other.join.length);
  // A back end needs a variable to bind, also for a goal that has none.
  const args = head.length > 0 ? head : [variable("Example")];
  const taken = new Set([DOMAIN, task.goal.predicate]);
  const names = keys.map(([, { join }]) =>
    unusedName(join.map(({ predicate }) => predicate).join("_"), taken),
  );
  return {
    joins: new Map(keys.map(([, { join }], place) => [names[place] as string, join])),
    flat: {
      goal: atom(task.goal.predicate, ...args),
      domain: [atom(DOMAIN, ...args)],
      predicates: names.map((name) => atom(name, ...args)),
      examples: rows.map(({ own, positive, weight }) => ({
        positive,
        weight,
        holds: keys.flatMap(([key], place) => (own.has(key) ? [place] : [])),
      })),
    },
  };
}

/** The joins that hold of some arguments: paths of facts that start at one of them, or at a fact of a rare predicate. */
function joinsAmong(facts: readonly Atom[]): (args: readonly Term[]) => Map<string, Join> {
  const rows = facts.map((fact) => ({ predicate: fact.predicate, names: fact.args.map(formatTerm) }));
  const about = new Map<string, typeof rows>();
  const counts = new Map<string, number>();
  for (const row of rows) {
    counts.set(row.predicate, (counts.get(row.predicate) ?? 0) + 1);
    for (const name of new Set(row.names)) if (!about.get(name)?.push(row)) about.set(name, [row]);
  }
  const rare = rows.filter(({ predicate }) => (counts.get(predicate) as number) <= LIMITS.rare);
  const isDense = counts.size > LIMITS.dense;
  return (args) => {
    const joins = new Map<string, Join>();
    const grow = (path: typeof rows, known: readonly string[], next: typeof rows): void => {
      const tried = new Map<string, number>();
      for (const row of next) {
        const names = [...known, ...new Set(row.names.filter((name) => !known.includes(name)))];
        const isLast = path.length + 1 === LIMITS.conditions - Number(isDense);
        if (path.includes(row) || (isLast && names.length > known.length)) continue;
        const join = [...path, row].map((one) =>
          atom(one.predicate, ...one.names.map((name) => nthVariable(names.indexOf(name)))),
        );
        const key = join.map(formatAtom).join();
        tried.set(key, (tried.get(key) ?? 0) + 1);
        joins.set(key, join);
        if (
          isLast ||
          (isDense && !row.names.some((name) => known.includes(name))) ||
          (tried.get(key) as number) > LIMITS.fanOut
        )
          continue;
        grow(
          [...path, row],
          names,
          names.slice(known.length).flatMap((name) => about.get(name) ?? []),
        );
      }
    };
    const own = args.map(formatTerm);
    grow([], own, [...new Set([...own.flatMap((name) => about.get(name) ?? []), ...rare])]);
    return joins;
  };
}

/** A column that is tested becomes its join, and a negated one an exception. Helpers keep only the arguments that they test. */
function unflatten(rules: readonly Rule[], joins: ReadonlyMap<string, Join>, goal: Atom): Rule[] {
  const head = variablesOf(goal.args).filter((name) => name !== "Example");
  const helpers = new Map<string, Rule>();
  const written = rules.map((rule): Rule => {
    const body = rule.body.flatMap((test, place): Literal[] => {
      const join = test.kind === "atom" ? joins.get(test.atom.predicate) : undefined;
      if (test.kind !== "atom" || !join)
        return test.kind === "atom" && test.atom.predicate === DOMAIN ? [] : [test];
      const names = [...new Set(variablesOf(join.flatMap(({ args }) => args)))];
      if (test.negated) {
        const link = atom(
          `not_${test.atom.predicate}`,
          ...head.filter((name) => names.includes(name)).map(variable),
        );
        helpers.set(link.predicate, { head: link, body: join.map(holds) });
        return [not(link)];
      }
      const apart = new Map(
        names.filter((name) => !head.includes(name)).map((name) => [name, variable(`${name}${place}`)]),
      );
      return join.map(({ predicate, args }) =>
        holds(atom(predicate, ...args.map((term) => substitute(term, apart)))),
      );
    });
    const isExample = (term: Term): boolean => term.kind === "variable" && term.name === "Example";
    return mapRule({ head: rule.head, body }, (one) => ({
      ...one,
      args: one.args.filter((term) => !isExample(term)),
    }));
  });
  return withSafeHelpers([...written, ...helpers.values()], goal.predicate);
}

/**
 * Without the domain, a helper's rule may leave an argument unbound. So each of its rules becomes a helper of its own,
 * over the variables that it binds. One that needs another variable all the same is left out.
 */
function withSafeHelpers(rules: readonly Rule[], goal: string): Rule[] {
  const parts = new Map<string, Rule[]>();
  const partsOf = (predicate: string): Rule[] => {
    const known = parts.get(predicate);
    if (known) return known;
    parts.set(predicate, []);
    const own = rules
      .filter(({ head }) => head.predicate === predicate)
      .flatMap(({ head, body }, place) => {
        const bound = variablesOf(
          body.flatMap((test) => (test.kind === "atom" && !test.negated ? test.atom.args : [])),
        );
        const args = head.args.filter((term) => variablesOf([term]).every((name) => bound.includes(name)));
        const rule = { head: atom(`${predicate}_${place + 1}`, ...args), body: body.flatMap(expanded) };
        return rule.body.length > 0 && unsafeVariables(rule).length === 0 ? [rule] : [];
      });
    parts.set(predicate, own);
    return own;
  };
  const isHelper = (predicate: string): boolean =>
    predicate !== goal && rules.some(({ head }) => head.predicate === predicate);
  const expanded = (test: Literal): Literal[] =>
    test.kind === "atom" && test.negated && isHelper(test.atom.predicate)
      ? partsOf(test.atom.predicate).map(({ head }) => not(head))
      : [test];
  if (rules.every((rule) => rule.head.predicate === goal || unsafeVariables(rule).length === 0))
    return [...rules];
  const mains = rules
    .filter(({ head }) => head.predicate === goal)
    .map(({ head, body }) => ({ head, body: body.flatMap(expanded) }));
  return [...mains, ...[...parts.values()].flat()];
}
