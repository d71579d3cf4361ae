import { InputError, PluginError } from "./errors.js";
import {
  checkRelationalHypothesis,
  type Mode,
  type RelationalHypothesis,
  type RelationalLearner,
  type RelationalOptions,
  type RelationalTask,
  situationsOf,
  unboundVariables,
} from "./relational.js";
import {
  type Atom,
  atom,
  bodyAtoms,
  formatAtom,
  formatTerm,
  type Rule,
  type Term,
  variablesOf,
} from "./terms.js";

/** A task that asks less of a learner, and the way from its rules back to those of the original. */
interface Rewriting {
  readonly task: RelationalTask;
  /** Null if the rules mean nothing for the original. */
  back(rules: readonly Rule[]): readonly Rule[] | null;
}

/** Fractional weights are scaled up by at most so much, and no example is repeated more often than the second. */
const [MAX_SCALE, MAX_REPEATS] = [8, 64];

/** Calls any learner on any task, which is rewritten if it needs a feature that the learner lacks. Checks the result. */
export async function learnRelational(
  learner: RelationalLearner,
  task: RelationalTask,
  { start, budget, ...options }: RelationalOptions = {},
): Promise<RelationalHypothesis> {
  checkNumbers(task, budget);
  const has = new Set(learner.features);
  const rewritings: Rewriting[] = [];
  let given = task;
  const rewrite = (by: (task: RelationalTask) => Rewriting): void => {
    const rewriting = by(given);
    rewritings.unshift(rewriting);
    given = rewriting.task;
  };
  if (task.bias?.boundHead && !has.has("boundHead")) rewrite(withDomain);
  if (task.situations && !(has.has("weights") && has.has("situations"))) given = withRepeats(given);
  const flattened = task.situations && !has.has("situations");
  if (flattened) rewrite((original) => withSituationArgument(original, learner.name));

  const learned = await learner.learn(given, {
    ...options,
    ...(start && has.has("start") && !flattened && { start }),
    ...(budget !== undefined && has.has("budget") && { budget }),
  });
  const hypothesis = checkRelationalHypothesis(given, learned, learner.name);
  if (rewritings.length === 0) return hypothesis;

  const back = (rules: readonly Rule[]): readonly Rule[] | null =>
    rewritings.reduce<readonly Rule[] | null>((own, rewriting) => own && rewriting.back(own), rules);
  const { rules, candidates, warnings } = hypothesis;
  const clauses = rules.filter(({ head }) => head.predicate === task.goal.predicate);
  const kept = clauses.filter((clause) => back(withHelpers([clause], rules)));
  const lost = `Left out ${clauses.length - kept.length} of the rules of ${learner.name}, which test what the examples are about.`;
  const result = {
    ...hypothesis,
    rules: back(withHelpers(kept, rules)),
    candidates: candidates?.map(back).filter((own) => own !== null),
    warnings: kept.length < clauses.length ? [...warnings, lost] : warnings,
  };
  return checkRelationalHypothesis(task, result, learner.name);
}

function checkNumbers({ situations = [] }: RelationalTask, budget = 1): void {
  const isPositive = (value = 1): boolean => value > 0 && Number.isFinite(value);
  if (!isPositive(budget)) {
    throw new InputError(`The budget cannot be ${budget}.`, "Give a number above 0; the default is 1.");
  }
  for (const { examples } of situations) {
    const odd = examples.find(({ weight }) => !isPositive(weight));
    if (odd) {
      throw new InputError(
        `The example ${formatAtom(odd.atom)} has the weight ${odd.weight}.`,
        "Give a number above 0, or leave the example out.",
      );
    }
  }
}

/** Some rules for the goal, and those of `all` for the helpers that they need. */
function withHelpers(clauses: readonly Rule[], all: readonly Rule[]): Rule[] {
  const needed = new Set(clauses);
  for (const rule of needed) {
    const names = bodyAtoms(rule).map(({ predicate }) => predicate);
    for (const other of all) {
      const { predicate } = other.head;
      if (names.includes(predicate) && predicate !== clauses[0]?.head.predicate) needed.add(other);
    }
  }
  return [...needed];
}

/** `stem`, made longer until no predicate, type or constant of the task starts with it. */
function freshName(task: RelationalTask, stem: string): string {
  const modes = [task.goal, ...(task.bias?.body ?? [])];
  const names = new Set(modes.flatMap(({ predicate, types = [] }) => [predicate, ...types]));
  const situations = situationsOf(task);
  const examples = situations.flatMap(({ examples }) => examples.map((example) => example.atom));
  for (const atoms of [task.facts, examples, ...situations.map(({ facts }) => facts)]) {
    for (const { predicate, args } of atoms) {
      names.add(predicate);
      for (const term of args) if (term.kind === "symbol") names.add(term.name);
    }
  }
  let name = stem;
  while ([...names].some((other) => other.startsWith(name))) name += "_";
  return name;
}

/** For each argument of the goal, a predicate that holds of its values in the examples and so can bind it. */
function withDomain(task: RelationalTask): Rewriting {
  const { goal, bias } = task;
  const stem = freshName(task, "domain");
  const modes = Array.from({ length: goal.arity }, (_, place): Mode => {
    const types = goal.types?.slice(place, place + 1);
    return { predicate: `${stem}${place + 1}`, arity: 1, types, inputs: [0] };
  });
  // A situation may become an argument too, which then needs binding.
  const own = task.situations ? [atom(stem)] : [];
  const factsOf = (examples: readonly Atom[]): Atom[] => {
    const facts = examples.flatMap(({ args }) =>
      args.map((term, place) => atom(`${stem}${place + 1}`, term)),
    );
    return [...new Map(facts.map((fact) => [formatAtom(fact), fact])).values()];
  };
  const isDomain = ({ predicate }: Atom): boolean => predicate.startsWith(stem);
  const strip = ({ head, body }: Rule): Rule => {
    const bound = variablesOf(head.args);
    const binds = (test: Atom): boolean =>
      isDomain(test) && variablesOf(test.args).every((name) => bound.includes(name));
    return { head, body: body.filter((test) => test.kind !== "atom" || test.negated || !binds(test.atom)) };
  };
  return {
    task: {
      ...task,
      facts: task.facts.concat(factsOf(task.positives.concat(task.negatives))),
      situations: task.situations?.map(({ facts, examples }) => ({
        facts: facts.concat(own, factsOf(examples.map((example) => example.atom))),
        examples,
      })),
      bias: {
        ...bias,
        boundHead: false,
        body: bias?.body?.concat(
          modes,
          own.map(() => ({ predicate: stem, arity: 0 })),
        ),
      },
    },
    back(rules) {
      const stripped = rules.map(strip);
      const isLost = (rule: Rule): boolean =>
        bodyAtoms(rule).some(isDomain) || unboundVariables(task, rule).length > 0;
      return stripped.some(isLost) ? null : stripped;
    },
  };
}

function withRepeats(task: RelationalTask): RelationalTask {
  const { situations = [] } = task;
  const weights = situationsOf(task).flatMap(({ examples }) => examples.map(({ weight = 1 }) => weight));
  const scale = Math.min(
    MAX_SCALE,
    weights.reduce((most, weight) => Math.max(most, 1 / weight), 1),
    MAX_REPEATS / weights.reduce((most, weight) => Math.max(most, weight), 1),
  );
  const repeat = <Item>(item: Item, weight = 1): Item[] =>
    Array(Math.max(1, Math.round(weight * scale))).fill(item);
  return {
    ...task,
    positives: task.positives.flatMap((example) => repeat(example)),
    negatives: task.negatives.flatMap((example) => repeat(example)),
    situations: situations.map(({ facts, examples }) => ({
      facts,
      examples: examples.flatMap(({ weight, ...example }) => repeat(example, weight)),
    })),
  };
}

/** The goal, and each predicate that some situation has a fact of, get the situation as their first argument. */
function withSituationArgument(task: RelationalTask, learner: string): Rewriting {
  const { goal, bias } = task;
  const type = freshName(task, "situation");
  const situations = situationsOf(task);
  const local = situations.flatMap(({ facts }) => facts);
  const situated = new Set([goal.predicate, ...local.map(({ predicate }) => predicate)]);
  const everywhere = task.facts.filter(({ predicate }) => situated.has(predicate));
  const within = (place: number, { predicate, args }: Atom): Atom =>
    atom(predicate, { kind: "symbol", name: `${type}${place + 1}` }, ...args);
  const examples = (positive: boolean): Atom[] =>
    situations.flatMap(({ examples }, place) =>
      examples.filter((one) => one.positive === positive).map((one) => within(place, one.atom)),
    );
  const shift = (places?: readonly number[]) => places?.map((place) => place + 1);
  const widen = (mode: Mode): Mode => ({
    predicate: mode.predicate,
    arity: mode.arity + 1,
    types: mode.types || mode.arity === 0 ? [type, ...(mode.types ?? [])] : undefined,
    inputs: [0, ...(shift(mode.inputs) ?? [])],
    constants: shift(mode.constants),
  });
  const everything = new Map<string, Mode>();
  for (const { predicate, args } of bias?.body ? [] : task.facts.concat(local))
    everything.set(`${predicate}/${args.length}`, { predicate, arity: args.length });
  return {
    task: {
      goal: widen(goal),
      facts: task.facts
        .filter(({ predicate }) => !situated.has(predicate))
        .concat(
          situations.flatMap(({ facts }, place) =>
            facts.concat(everywhere).map((fact) => within(place, fact)),
          ),
        ),
      positives: examples(true),
      negatives: examples(false),
      bias: {
        ...bias,
        body: (bias?.body ?? [...everything.values()]).map((mode) =>
          situated.has(mode.predicate) ? widen(mode) : mode,
        ),
        inequality: bias?.inequality ?? !bias?.body,
        headOnlyTypes: [...(bias?.headOnlyTypes ?? []), type],
        maxVariables: bias?.maxVariables === undefined ? undefined : bias.maxVariables + 1,
      },
    },
    back: (rules) => withoutSituation(rules, situated, learner),
  };
}

function withoutSituation(rules: readonly Rule[], situated: ReadonlySet<string>, learner: string): Rule[] {
  // A helper may have the situation in any place, which shows where it meets a predicate whose place is known.
  const places = new Map([...situated].map((predicate) => [predicate, 0]));
  for (let known = 0; known < places.size; ) {
    known = places.size;
    for (const rule of rules) {
      const atoms = [rule.head, ...bodyAtoms(rule)];
      const terms = atoms.flatMap(
        ({ predicate, args }): Term | [] => args[places.get(predicate) ?? -1] ?? [],
      );
      const [name, ...others] = terms.map(formatTerm);
      if (
        others.some((other) => other !== name || other === "_") ||
        variablesOf(terms).length < terms.length
      ) {
        throw new PluginError(
          `The learner ${learner} returned a rule for ${formatAtom(rule.head)} that looks at another situation.`,
          "It must keep to the inputs of bias.body, and to bias.headOnlyTypes.",
        );
      }
      for (const { predicate, args } of atoms) {
        const place = args.findIndex((term) => formatTerm(term) === name);
        if (place >= 0) places.set(predicate, place);
      }
    }
  }
  const narrow = ({ predicate, args }: Atom): Atom =>
    atom(predicate, ...args.filter((_, place) => place !== places.get(predicate)));
  return rules.map(({ head, body }) => ({
    head: narrow(head),
    body: body.map((test) => (test.kind === "atom" ? { ...test, atom: narrow(test.atom) } : test)),
  }));
}
