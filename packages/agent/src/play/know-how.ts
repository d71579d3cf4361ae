import { type Atom, atom, constant, integer, type Term, textOf } from "@explorer/core";
import { CHATTER } from "../vocabulary.js";

/**
 * What a verb needs before it works, as in `needs(V, held(1))`.
 * - `held`: the argument in that place is in hand.
 * - `holding`: some thing with that noun is in hand.
 * - `near`: some thing with that noun is in the room.
 * - `fewer_held`: fewer than that many things are in hand.
 */
export const NEEDS = {
  held: "argument $1 in hand",
  holding: "the $1 in hand",
  near: "the $1 in the room",
  fewer_held: "a free hand, with fewer than $1 held",
} as const;

/** What a verb tends to do, as in `does(V, take)`. */
export const TRAITS = {
  take: "picks a thing up",
  move: "leads to the place that it names",
  release: "gives a thing up",
  choose: "has a choice of second things",
  inform: "tells something that the rules test",
  go_stale: "may tell something else once something has been done",
  vary_by_room: "may tell something else after a move",
  help: "can be right without paying at once",
  conclude: "tends to be the last step",
  lose: "can lose the game",
} as const;

export type Need = keyof typeof NEEDS;
export type Trait = keyof typeof TRAITS;

export function needsFact(verb: string, need: Need, value: string | number): Atom {
  const argument = typeof value === "number" ? integer(value) : constant(value);
  return atom("needs", constant(verb), { kind: "function", name: need, args: [argument] });
}

export const doesFact = (verb: string, trait: Trait): Atom =>
  atom("does", constant(verb), { kind: "symbol", name: trait });

/** Reads a `needs` or `does` fact. Any other atom gives null. */
export function readKnowHow({
  predicate,
  args,
}: Atom): { verb: string; key: Need | Trait; value: string } | null {
  const [verb, what, extra] = args;
  if (!verb || verb.kind === "variable" || !what || extra) return null;
  if (predicate === "does" && what.kind === "symbol" && Object.hasOwn(TRAITS, what.name))
    return { verb: textOf(verb), key: what.name as Trait, value: "" };
  if (predicate === "needs" && what.kind === "function" && Object.hasOwn(NEEDS, what.name))
    return { verb: textOf(verb), key: what.name as Need, value: textOf(what.args[0] as Term) };
  return null;
}

const NONE: readonly string[] = [];

/** What verbs need and do. The planner works back from a wanted action through these. */
export class KnowHow {
  private readonly byVerb = new Map<string, Map<Need | Trait, string[]>>();

  /** Nouns that are not worth looking for. */
  readonly chatter = new Set<string>();

  constructor(facts: Iterable<Atom>) {
    for (const fact of facts) {
      if (fact.predicate === CHATTER && fact.args[0]) this.chatter.add(textOf(fact.args[0]));
      const read = readKnowHow(fact);
      if (!read) continue;
      const known = this.byVerb.get(read.verb) ?? new Map<Need | Trait, string[]>();
      this.byVerb.set(read.verb, known.set(read.key, [...(known.get(read.key) ?? []), read.value]));
    }
  }

  get isEmpty(): boolean {
    return this.byVerb.size === 0;
  }

  get verbs(): string[] {
    return [...this.byVerb.keys()];
  }

  needs(verb: string, need: Need): readonly string[] {
    return this.byVerb.get(verb)?.get(need) ?? NONE;
  }

  /** `place` counts from 0. */
  needsInHand(verb: string, place: number): boolean {
    return this.needs(verb, "held").includes(String(place + 1));
  }

  does(verb: string, trait: Trait): boolean {
    return this.byVerb.get(verb)?.has(trait) ?? false;
  }

  verbsThat(trait: Trait): string[] {
    return this.verbs.filter((verb) => this.does(verb, trait));
  }

  /** How many things can be carried. */
  get hands(): number {
    return Math.min(...this.verbsThat("take").flatMap((verb) => this.needs(verb, "fewer_held").map(Number)));
  }
}
