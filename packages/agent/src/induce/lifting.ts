import { atom, formatTerm, type Ontology, type Term } from "@explorer/core";
import { IS_A, kindsOf, stemOf } from "../state/kinds.js";
import { type Feature, nthVariable } from "./features.js";
import type { Signature } from "./signature.js";

export interface Lifting {
  readonly ontology: Ontology;
  /** How far above a name a rule may go. Any distance if absent. */
  readonly distance?: number;
}

/** The fewest names that a sort must have, and that a kind must cover, before it is taken for more than chance. */
const FEWEST = { inSort: 6, ofKind: 3 };

/**
 * `is_a(A, edible_fruit)`, for each hypernym that sets some of a sort's names apart from the others. Of those that
 * cover the same names, it is the highest, which leaves most room for names that training never saw.
 */
export function kinds({ names }: Signature, { ontology, distance }: Lifting): Feature[] {
  return [...names].flatMap(([sort, terms]) => {
    const stems = new Map(terms.map((term) => [stemOf(term), term]));
    stems.delete(undefined);
    const members = new Map<string, { concept: Term; stems: string[] }>();
    for (const [stem, term] of stems.size >= FEWEST.inSort ? stems : []) {
      for (const { args } of kindsOf(term, ontology, distance)) {
        const [concept, key] = [args[1] as Term, formatTerm(args[1] as Term)];
        members.set(key, { concept, stems: [...(members.get(key)?.stems ?? []), stem as string] });
      }
    }
    // Hypernyms come nearest first, so the last with some members is the highest.
    const telling = [...members.values()].filter(
      (kind) => kind.stems.length >= FEWEST.ofKind && kind.stems.length < stems.size,
    );
    const highest = new Map(telling.map((kind) => [kind.stems.join(), kind.concept]));
    return Array.from(highest.values(), (concept) => ({
      pattern: atom(IS_A, nthVariable(0), concept),
      sorts: [sort],
    }));
  });
}
