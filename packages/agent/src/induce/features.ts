import {
  type Atom,
  formatAtom,
  formatTerm,
  type Rule,
  substitute,
  type Term,
  variable,
  variablesOf,
} from "@explorer/core";

/** A condition that a rule may test. The learner sees it as a flat predicate over the pattern's variables. */
export interface Feature {
  /** Such as `goal(on(A, B))`. */
  readonly pattern: Atom;
  /** For each variable, its sort. */
  readonly sorts: readonly string[];
  /** The rules that derive it, if it is no fact of the game. */
  readonly definition?: readonly Rule[];
  /** Whether a rule has the body of its one definition in its place. */
  readonly isInlined?: boolean;
  /** How many conditions it counts as beyond one, since it may fit the training games alone. */
  readonly surcharge?: number;
  /** Whether it tells choices apart so well by itself that it is in every tier. */
  readonly isTelling?: boolean;
  /** Whether it names a value that other games may lack. */
  readonly namesValue?: boolean;
}

export const NUMBER = "number";

export const nthVariable = (place: number): Term =>
  variable(place < 26 ? String.fromCharCode(65 + place) : `V${place}`);

/** A pattern with these terms for its variables, in their order. */
export function fill({ predicate, args }: Atom, terms: readonly Term[]): Atom {
  const values = new Map(variablesOf(args).map((name, place) => [name, terms[place] as Term]));
  return { predicate, args: args.map((arg) => substitute(arg, values)) };
}

/** The terms that a ground atom has in the places of a pattern's variables, none of which occurs twice. */
export function match(pattern: Atom, ground: Atom): Term[] | undefined {
  const values: Term[] = [];
  const fits = (wanted: readonly Term[], given: readonly Term[]): boolean =>
    wanted.length === given.length &&
    wanted.every((term, place) => {
      const value = given[place] as Term;
      if (term.kind === "variable") return values.push(value);
      if (term.kind !== "function") return formatTerm(term) === formatTerm(value);
      return value.kind === "function" && value.name === term.name && fits(term.args, value.args);
    });
  return pattern.predicate === ground.predicate && fits(pattern.args, ground.args) ? values : undefined;
}

/** The names in a pattern, joined: `goal_on`. */
export function nameOf(pattern: Atom): string {
  return (
    formatAtom(pattern)
      .match(/\b[a-z]\w*/g)
      ?.join("_") ?? "fact"
  );
}

/** `base`, or `base_2` and so on if that is taken. */
export function unusedName(base: string, taken: Set<string>): string {
  let name = base;
  for (let number = 2; taken.has(name); number++) name = `${base}_${number}`;
  taken.add(name);
  return name;
}

/** Finds patterns by their predicate and their constants, so that an atom is not matched against thousands. */
export class Patterns<T> {
  private readonly byPredicate = new Map<
    string,
    Map<string, { places: number[]; found: Map<string, [Atom, T][]> }>
  >();

  add(pattern: Atom, value: T): void {
    const places = [...pattern.args.keys()].filter(
      (place) => variablesOf([pattern.args[place] as Term]).length === 0,
    );
    const shapes = this.byPredicate.get(pattern.predicate) ?? new Map();
    const { found } = shapes.get(String(places)) ?? { found: new Map<string, [Atom, T][]>() };
    this.byPredicate.set(pattern.predicate, shapes.set(String(places), { places, found }));
    found.set(textAt(pattern, places), [...(found.get(textAt(pattern, places)) ?? []), [pattern, value]]);
  }

  /** The patterns whose constants an atom has. */
  near(one: Atom): [Atom, T][] {
    const shapes = [...(this.byPredicate.get(one.predicate)?.values() ?? [])];
    return shapes.flatMap(({ places, found }) => found.get(textAt(one, places)) ?? []);
  }
}

const textAt = ({ args }: Atom, places: readonly number[]): string =>
  places.map((place) => args[place] && formatTerm(args[place])).join();
