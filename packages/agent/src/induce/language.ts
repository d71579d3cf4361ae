import type { Term } from "@explorer/core";
import type { State } from "../state/state.js";
import type { Clause } from "./clause.js";
import { chains, comparisons, extremes, universals, unmetGoals } from "./definitions.js";
import type { Feature } from "./features.js";
import { kinds, type Lifting } from "./lifting.js";
import { type Change, routes } from "./maps.js";
import { Signature, type Verb } from "./signature.js";

/** What rules may be about, and what they may test. */
export interface Language {
  readonly verbs: readonly Verb[];
  /** The features that states have as facts, and those that are worked out from them. */
  readonly given: readonly Feature[];
  readonly derived: readonly Feature[];
  /** The constants that a rule may name. */
  readonly landmarks: readonly { readonly term: Term; readonly sort: string }[];
  /** The surcharges up to which the features are offered to the learner, in turn, for as long as a verb's rules fall short. */
  readonly tiers?: readonly number[];
  /** Whether a clause is worth having. All are, if absent. */
  readonly admits?: (clause: Clause) => boolean;
  /** The most examples of each class that the learner is shown of one lesson. */
  readonly examples?: number;
  /** Further predicates that a verb must not be taken for. */
  readonly reserved?: readonly string[];
}

export function languageOfFacts(
  states: readonly State[],
  changes: readonly Change[],
  lifting?: Lifting,
): Language {
  const signature = new Signature(states);
  const nameOf = ({ pattern }: Feature): string => `${pattern.predicate}/${pattern.args.length}`;
  const given = new Set(signature.features.map(nameOf));
  const derived = [
    ...unmetGoals(signature),
    ...chains(signature, states),
    ...comparisons(signature),
    ...universals(signature, states),
    ...extremes(signature),
    ...routes(signature, changes),
    ...(lifting ? kinds(signature, lifting) : []),
  ];
  return {
    verbs: signature.verbs,
    given: signature.features,
    // A predicate of the game's own keeps its meaning.
    derived: derived.filter((feature) => !given.has(nameOf(feature))),
    landmarks: signature.landmarks,
  };
}
