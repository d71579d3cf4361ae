import { fault } from "../faults.js";
import { LIMITS, pastLimit } from "../limits.js";
import { type Domain, readSections } from "./domain.js";
import { listOf } from "./expression.js";
import { and, atomsOf, type Formula, type Typed } from "./formula.js";
import { FormulaReader, readTypedList } from "./read-formula.js";

/** A predicate, and objects by their places in `Problem.objects`. */
export interface Fact {
  readonly predicate: string;
  readonly objects: readonly number[];
}

export interface Problem {
  /** With the domain's constants, sorted by name. */
  readonly objects: readonly Typed[];
  readonly places: ReadonlyMap<string, number>;
  readonly init: readonly Fact[];
  readonly goal: Formula;
}

export function readProblem(text: string, domain: Domain): Problem {
  const known = [":domain", ":requirements", ":objects", ":init", ":goal", ":metric"];
  const sections = readSections(text, "problem", known);
  const declared = readTypedList(sections(":objects").flat(), "the problem");
  const objects = distinctObjects(domain.constants.concat(declared), domain);
  const places = new Map(objects.map(({ name }, place) => [name, place]));
  const placeOf = (name: string, where: string): number => {
    const place = places.get(name);
    if (place === undefined) throw fault(`${where} names "${name}", which is not among the objects`);
    return place;
  };

  const init: Fact[] = [];
  const reader = new FormulaReader(domain.arities, "the initial state");
  for (const entry of sections(":init").flat()) {
    const list = listOf(entry, "the initial state");
    // What is not listed is false anyway, and a function's value can only be a cost.
    if (list[0] === "not" || list[0] === "=") continue;
    const [predicate, ...names] = reader.words(list);
    init.push({
      predicate: predicate as string,
      objects: names.map((name) => placeOf(name, "the initial state")),
    });
  }
  if (init.length > LIMITS.facts) throw pastLimit(LIMITS.facts, "facts");

  const goals = sections(":goal").flat();
  if (goals.length !== 1) throw fault(`the problem has ${goals.length} goals, and needs exactly one`);
  // A large problem has many goals, so the limit on a formula's parts holds for each of them.
  const [whole = []] = goals;
  const parts = whole[0] === "and" ? whole.slice(1) : [whole];
  const goal = and(
    [...parts].map((part) => new FormulaReader(domain.arities, "the goal").condition(part, [])),
  );
  for (const { terms } of atomsOf(goal)) {
    for (const term of terms) if (typeof term === "string") placeOf(term, "the goal");
  }
  return { objects, places, init, goal };
}

function distinctObjects(declared: readonly Typed[], domain: Domain): Typed[] {
  const objects = new Map<string, Typed>();
  for (const object of declared) {
    const { name, type } = object;
    if (!domain.ancestors.has(type))
      throw fault(`the object "${name}" has the type "${type}", which is not declared`);
    const earlier = objects.get(name)?.type ?? type;
    if (earlier !== type) throw fault(`the object "${name}" is declared as both ${earlier} and ${type}`);
    objects.set(name, object);
  }
  if (objects.size > LIMITS.objects) throw pastLimit(LIMITS.objects, "objects");
  return [...objects.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
