import { createRandom } from "../random.js";
import type { RelationalTask } from "../relational.js";
import {
  type Atom,
  atom,
  constant,
  formatAtom,
  formatTerm,
  type Literal,
  type Rule,
  type Term,
} from "../terms.js";

const numbers = (length: number): number[] => Array.from({ length }, (_, place) => place);

/** A binary tree of 31 people, in which the parent of n is n / 2. Examples say how many generations apart two are. */
function family(
  predicate: string,
  surname: string,
  related: (generations: number) => boolean,
): RelationalTask {
  const people = numbers(32).slice(1);
  const about = (name: string, ...who: number[]): Atom =>
    atom(name, ...who.map((one) => constant(`${surname}${one}`)));
  const isRelated = ([elder = 0, younger = 0]: number[]): boolean =>
    numbers(5).some((gap) => related(gap) && younger >> gap === elder);
  const pairs = people.flatMap((elder) => people.map((younger) => [elder, younger]));
  const examples = (positive: boolean): Atom[] =>
    pairs.filter((pair) => isRelated(pair) === positive).map((pair) => about(predicate, ...pair));
  const facts = people.flatMap((one) => [
    about("person", one),
    ...(one > 1 ? [about("parent", one >> 1, one)] : []),
    ...(one > 7 ? [about("great_grandparent", one >> 3, one)] : []),
  ]);
  return { goal: { predicate, arity: 2 }, facts, positives: examples(true), negatives: examples(false) };
}

export const grandparents = (surname = "p"): RelationalTask =>
  family("grandparent", surname, (gap) => gap === 2);
export const ancestors = (): RelationalTask => family("ancestor", "p", (gap) => gap > 0);

/** Birds fly, unless they are penguins. `feathered` says the same as `bird`, so that there is a tie to break. */
export function birds(): RelationalTask {
  const all = (predicate: string, test: (animal: number) => boolean): Atom[] =>
    numbers(60)
      .filter(test)
      .map((animal) => atom(predicate, constant(`a${animal}`)));
  const isBird = (animal: number): boolean => animal < 40;
  const flies = (animal: number): boolean => isBird(animal) && animal % 4 > 0;
  return {
    goal: { predicate: "flies", arity: 1 },
    facts: [
      ...all("bird", isBird),
      ...all("feathered", isBird),
      ...all("penguin", (animal) => isBird(animal) && !flies(animal)),
    ],
    positives: all("flies", flies),
    negatives: all("flies", (animal) => !flies(animal)),
  };
}

/** A lamp is on if there is power and it is switched in. Which lamps are differs between situations. */
export function lamps(weight = 1) {
  const names = numbers(4).map((lamp) => constant(`lamp${lamp}`));
  const situations = numbers(24).map((state) => {
    const [power, isIn] = [state % 3 > 0, (lamp: number): boolean => ((state >> lamp) & 1) === 1];
    const switched = names.filter((_, lamp) => isIn(lamp)).map((name) => atom("switched", name));
    return {
      facts: power ? [atom("power"), ...switched] : switched,
      examples: names.map((name, lamp) => ({
        atom: atom("on", name),
        positive: power && isIn(lamp),
        weight,
      })),
    };
  });
  const bias = { boundHead: true, recursion: false, constants: [] };
  return { goal: { predicate: "on", arity: 1 }, facts: [], positives: [], negatives: [], situations, bias };
}

/** Random labels over a dense random graph, where a search finds no end. */
export function patternless(): RelationalTask {
  const random = createRandom("conformance", "patternless");
  const nodes = numbers(200).map((node) => constant(`n${node}`));
  const pairs = (predicate: string): Atom[] =>
    numbers(1000).map(() => atom(predicate, random.pick(nodes), random.pick(nodes)));
  const facts = numbers(12).flatMap((relation) => pairs(`edge${relation}`));
  return {
    goal: { predicate: "linked", arity: 2 },
    facts,
    positives: pairs("linked"),
    negatives: pairs("linked"),
  };
}

type Binding = ReadonlyMap<string, string>;
type Model = ReadonlyMap<string, Atom>;

const groundOf = (term: Term, binding: Binding): string | undefined =>
  term.kind === "variable" ? binding.get(term.name) : formatTerm(term);

function matches({ predicate, args }: Atom, binding: Binding, model: Model): Binding[] {
  return [...model.values()].flatMap((fact) => {
    if (fact.predicate !== predicate || fact.args.length !== args.length) return [];
    const next = new Map(binding);
    const fits = args.every((arg, place) => {
      const value = formatTerm(fact.args[place] as Term);
      if (arg.kind === "variable" && arg.name !== "_" && !next.has(arg.name)) next.set(arg.name, value);
      return (groundOf(arg, next) ?? value) === value;
    });
    return fits ? [next] : [];
  });
}

/** The least model, where `not` is read against `assumed`. */
function leastModel(rules: readonly Rule[], facts: readonly Atom[], assumed: Model): Model {
  const model = new Map(facts.map((fact) => [formatAtom(fact), fact]));
  const terms = new Map(facts.flatMap(({ args }) => args).map((term) => [formatTerm(term), term]));
  const isTest = (literal: Literal): number => Number(literal.kind !== "atom" || literal.negated);
  const after = (binding: Binding, literal: Literal): Binding[] => {
    if (literal.kind === "atom" && !literal.negated) return matches(literal.atom, binding, model);
    const holds =
      literal.kind === "atom"
        ? matches(literal.atom, binding, assumed).length === 0
        : (groundOf(literal.left, binding) === groundOf(literal.right, binding)) ===
          (literal.operator === "=");
    return holds ? [binding] : [];
  };
  for (let size = -1; size < model.size; ) {
    size = model.size;
    for (const { head, body } of rules) {
      const ordered = body.toSorted((one, other) => isTest(one) - isTest(other));
      const found = ordered.reduce<Binding[]>(
        (all, literal) => all.flatMap((binding) => after(binding, literal)),
        [new Map()],
      );
      for (const binding of found) {
        const fact = atom(
          head.predicate,
          ...head.args.map((arg) => terms.get(groundOf(arg, binding) as string) ?? arg),
        );
        model.set(formatAtom(fact), fact);
      }
    }
  }
  return model;
}

/** What stratified rules make true, by the alternating fixpoint. It is slow and plain, and shares nothing with a learner. */
export function consequences(rules: readonly Rule[], facts: readonly Atom[]): Model {
  for (let sure: Model = new Map(); ; ) {
    const possible = leastModel(rules, facts, sure);
    const next = leastModel(rules, facts, possible);
    if (next.size === possible.size) return next;
    if (next.size === sure.size) throw new Error("its rules are not stratified");
    sure = next;
  }
}
