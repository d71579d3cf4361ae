import { actionOf, type Firing, type Program } from "../act/program.js";
import type { Moment } from "../state/state.js";
import { avoids, type Clause, isBlind, keyOf, sizeOf } from "./clause.js";
import type { Candidate } from "./decision-list.js";

export const verbKey = (verb: string, arity: number): string => `${verb}/${arity}`;

/** Works out which choices some clauses make in each state. `program` has them in their order, with one confidence for all. */
export async function candidatesOf(
  clauses: readonly Clause[],
  program: Program,
  states: readonly Moment[],
): Promise<Candidate[]> {
  const byRank: Candidate[] = [];
  const candidates = clauses.map((clause) => {
    const { predicate, args } = actionOf(clause[0].head);
    const fires = Array<number[] | undefined>(states.length).fill(undefined);
    const candidate = {
      clause,
      key: keyOf(clause),
      verb: verbKey(predicate, args.length),
      avoids: avoids(clause),
      size: sizeOf(clause),
      isBlind: isBlind(clause),
      fires,
    };
    byRank.push(candidate);
    byRank.length += clause.length - 1;
    return candidate;
  });
  const verbs = new Set(candidates.map(({ verb }) => verb));
  const distanceOf = ({ rule, journey }: Firing): number => (rule.avoids ? 0 : (journey?.distance ?? 0));
  for (const [place, state] of states.entries()) {
    if (!state.choices.some(({ verb, args }) => verbs.has(verbKey(verb, args.length)))) continue;
    // As in play, a rule that tests a route goes to the nearest of its places.
    const nearest = new Map<number, { distance: number; choices: Set<number> }>();
    for (const firing of (await program.solve(state)).firings) {
      const distance = distanceOf(firing);
      let found = nearest.get(firing.rule.rank);
      if (!found || distance < found.distance) found = { distance, choices: new Set() };
      if (distance === found.distance) found.choices.add(state.choices.indexOf(firing.action));
      nearest.set(firing.rule.rank, found);
    }
    for (const [rank, { choices }] of nearest) {
      const fires = byRank[rank]?.fires as (number[] | undefined)[] | undefined;
      if (fires) fires[place] = [...choices].sort((one, other) => one - other);
    }
  }
  return candidates;
}
