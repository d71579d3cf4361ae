import { Planner } from "../engine/query.js";
import type { Game } from "../game.js";
import { and, atomsOf, conjunctsOf, type Formula, type Typed } from "../pddl/formula.js";

const MAX_CHOICES = 2_000;

/**
 * Small sets of objects, each of which may be enough to reach the goal. A set has one choice for the goal's variables,
 * the places of those objects, and the tools that the goal calls for.
 */
export function focusesOf(game: Game): Set<number>[] {
  const { world, fluents } = game;
  const { variables, parts } = flatten(world.problem.goal);
  const fixed = parts.filter((part) => atomsOf(part).every(({ predicate }) => !fluents.has(predicate)));
  const tools = toolsFor(game);
  const placesOf = (object: number) =>
    [...fluents].flatMap((predicate) => world.relation(predicate).rowsWith(0, object).flat());
  const named = atomsOf(world.problem.goal).flatMap(({ terms }) =>
    terms.flatMap((term) => (typeof term === "string" ? (world.problem.places.get(term) ?? []) : [])),
  );

  const focuses = new Map<string, Set<number>>();
  const planner = new Planner(world);
  const slots = variables.map((variable) => planner.slotOf(variable));
  let choices = 0;
  planner.search(and(fixed), [], variables, () => {
    const chosen = [...named, ...slots.map((slot) => planner.values[slot] as number)];
    const focus = new Set([...chosen, ...tools].flatMap((object) => [object, ...placesOf(object)]));
    focuses.set([...focus].sort().join(), focus);
    return ++choices >= MAX_CHOICES;
  })();
  return [...focuses.values()];
}

function flatten(formula: Formula): { variables: Typed[]; parts: Formula[] } {
  const variables: Typed[] = [];
  const open = (part: Formula): Formula[] => {
    if (part.kind !== "exists") return [part];
    variables.push(...part.variables);
    return conjunctsOf(part.part).flatMap(open);
  };
  return { parts: conjunctsOf(formula).flatMap(open), variables };
}

/** The objects that an action singles out by a constant, if that action makes an atom of the goal true. */
function toolsFor({ world, fluents }: Game): number[] {
  const { domain, problem } = world;
  const wanted = new Set(atomsOf(problem.goal).map(({ predicate }) => predicate));
  return domain.actions
    .filter(({ effects }) => effects.some(({ atom, adds }) => adds && wanted.has(atom.predicate)))
    .flatMap(({ precondition }) => atomsOf(precondition))
    .filter(
      ({ predicate, terms }) => !fluents.has(predicate) && terms.some((term) => typeof term === "string"),
    )
    .flatMap(({ predicate, terms }) =>
      world
        .relation(predicate)
        .rows.filter((row) =>
          terms.every((term, at) => typeof term !== "string" || problem.places.get(term) === row[at]),
        )
        .flat(),
    );
}
