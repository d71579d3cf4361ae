import { createRandom } from "../random.js";
import type { RelationalTask } from "../relational.js";
import { type Atom, atom, constant } from "../terms.js";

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
