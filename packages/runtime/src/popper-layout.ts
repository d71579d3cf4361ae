import { type Atom, formatAtom, type LearningTask, type Term, textOf, variablesOf } from "@explorer/core";

/** An atom of the task as Popper can use it: its constants are part of the name, and its arguments are variables. */
interface Relation {
  readonly name: string;
  readonly variables: readonly string[];
}

/** Stands for the example itself in a goal that has no variable. */
const WHOLE = "Example";

function constantsOf(terms: readonly Term[]): string[] {
  return terms.flatMap((term) => {
    if (term.kind === "function") return [term.name, ...constantsOf(term.args)];
    return term.kind === "variable" ? [] : [textOf(term)];
  });
}

/** Letters and digits alone, so that no text of a game can be read as Prolog. */
export function plainName({ predicate, args }: Atom): string {
  const words = [predicate, ...constantsOf(args)]
    .join(" ")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return (words ?? []).join("_").slice(0, 60);
}

/**
 * A task as the files `bias.pl`, `bk.pl` and `exs.pl`, with `weights.pl` for systems that can weigh examples.
 * Each example gets constants of its own, one for each of the goal's variables. Popper has no negation, so
 * `negations` adds the complement of every predicate.
 */
export function popperFiles(task: LearningTask, negations: boolean): Record<string, string> {
  const named = [...new Set(variablesOf(task.goal.args))];
  const roles = named.length > 0 ? named : [WHOLE];
  const taken = new Set<string>();
  const bias: string[] = [];
  const declare = (kind: "head" | "body", prefix: string, atom: Atom, number = false): Relation => {
    const own = roles.filter((role) => variablesOf(atom.args).includes(role));
    const variables = own.length > 0 ? own : roles.slice(0, 1);
    // The prefix keeps the name apart from Prolog's own, such as open/3 and close/1.
    const stem = `${prefix}_${plainName(atom)}`;
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`;
    taken.add(name);
    const types = [
      ...variables.map((role) => `role${roles.indexOf(role) + 1}`),
      ...(number ? ["number"] : []),
    ];
    const tuple = types.length === 1 ? `${types[0]},` : types.join(",");
    const meaning = `${prefix === "not" ? "not " : ""}${formatAtom(atom)}`.replace(/\p{Cc}/gu, " ");
    bias.push(`% ${meaning}`, `${kind}_pred(${name},${types.length}).`, `type(${name},(${tuple})).`);
    return { name, variables };
  };
  const ground = ({ name, variables }: Relation, example: number, ...more: number[]): string =>
    `${name}(${[...variables.map((role) => `e${example + 1}_${roles.indexOf(role) + 1}`), ...more].join(",")})`;

  const goal = declare("head", "goal", task.goal);
  const places = [...task.examples.keys()];
  const holders = task.predicates.map(() => new Set<number>());
  task.examples.forEach(({ holds }, example) => {
    for (const predicate of holds) holders[predicate]?.add(example);
  });
  // Prolog wants a predicate's facts together, and fails on one that has none.
  const facts: string[][] = [];
  const state = (prefix: string, atom: Atom, examples: readonly number[]): void => {
    if (examples.length === 0) return;
    const relation = declare("body", prefix, atom);
    facts.push(examples.map((example) => `${ground(relation, example)}.`));
  };
  for (const atom of task.domain) state("any", atom, places);
  task.predicates.forEach((atom, place) => {
    const holding = holders[place] ?? new Set();
    state("is", atom, [...holding]);
    if (negations && holding.size > 0)
      state(
        "not",
        atom,
        places.filter((example) => !holding.has(example)),
      );
  });
  task.measures?.forEach((atom, place) => {
    const known = task.examples.flatMap(({ values }, example) => {
      const value = values?.[place];
      return value == null ? [] : [[example, value] as const];
    });
    if (known.length === 0) return;
    const relation = declare("body", "value", atom, true);
    facts.push(known.map(([example, value]) => `${ground(relation, example, value)}.`));
  });

  const labelled = (positive: boolean): string[] =>
    places
      .filter((example) => task.examples[example]?.positive === positive)
      .map((example) => `${positive ? "pos" : "neg"}(${ground(goal, example)}).`);
  const weights = task.examples.map(
    ({ weight = 1 }, example) => `weight(${ground(goal, example)},${weight}).`,
  );
  const text = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");
  const maxVariables = roles.length + Math.min(2, task.measures?.length ?? 0);
  return {
    "bias.pl": text([`max_vars(${maxVariables}).`, ...bias]),
    "bk.pl": text(facts.flat()),
    "exs.pl": text([...labelled(true), ...labelled(false)]),
    "weights.pl": text(weights),
  };
}
