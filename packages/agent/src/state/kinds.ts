import { type Atom, atom, constant, type Ontology, type Term, textOf } from "@explorer/core";

/** `is_a(apple2, edible_fruit)`: the ontology has the constant's name as that concept, or below it. */
export const IS_A = "is_a";

/** Names such as `b` and `p1` stand for nothing. */
const SHORTEST_NAME = 3;

/** A constant's name, without its number. */
export function stemOf(term: Term): string | undefined {
  const stem =
    term.kind === "symbol" || term.kind === "string" ? textOf(term).replace(/\d+/g, "").trim() : "";
  return stem.length >= SHORTEST_NAME ? stem : undefined;
}

/** The hypernyms of a constant, up to a distance. */
export function kindsOf(term: Term, ontology: Ontology, distance = Number.POSITIVE_INFINITY): Atom[] {
  const stem = stemOf(term);
  const hypernyms = (stem === undefined ? null : ontology.lookup(stem))?.hypernyms ?? [];
  return hypernyms
    .filter((one) => one.distance <= distance)
    .map(({ concept }) => atom(IS_A, term, constant(concept)));
}
