import { type Atom, textOf } from "@explorer/core";
import { asAtom } from "../state/facts.js";

/**
 * What a verb does. `inform`: it only tells something. `take`: it picks a thing up. `move`: it is a way out of a room.
 * `choose`: it has a second thing. `repeat`: a win may need it twice on one thing. `lose`: it has lost a game or cost
 * points. `reveal`: it has brought to light something that was needed. `help`: a win has needed it.
 */
export type Effect = "inform" | "take" | "move" | "choose" | "repeat" | "lose" | "reveal" | "help";

export const [DOES, NEEDS, FOUND_AT, WORDING, HASTE] = ["does", "needs", "found_at", "wording", "haste"];
/** The predicates of know-how. They ask for no action. */
export const SETTINGS = [DOES, NEEDS, FOUND_AT, WORDING, HASTE];
/** In `found_at`, for a thing of any kind. */
export const ANYTHING = "anything";

/** A fact of a policy, with the confidence of its note. */
export interface Counted {
  readonly head: Atom;
  readonly confidence: number;
}

/** What a policy says of a game's verbs, places and words, apart from what to do. */
export class KnowHow {
  /** The words that stand for nothing. Any other is a value. */
  readonly wording = new Set<string>();
  /** For a noun, how often each kind of place had such a thing. */
  readonly foundAt = new Map<string, Map<string, number>>();
  /** What each move on the way takes from the confidence of a rule. */
  readonly haste: number = 0;
  private readonly effects = new Map<string, Set<string>>();
  private readonly held = new Map<string, number[]>();
  private readonly capacities = new Map<string, number>();
  private readonly nouns = new Map<string, string[]>();

  constructor(readonly facts: readonly Counted[] = []) {
    for (const { head, confidence } of facts) {
      const [first = "", second = ""] = head.args.map(textOf);
      const verb = first.replaceAll(" ", "_");
      if (head.predicate === DOES)
        this.effects.set(second, (this.effects.get(second) ?? new Set()).add(verb));
      if (head.predicate === WORDING) for (const word of first.split(" ")) this.wording.add(word);
      if (head.predicate === HASTE) this.haste = Number(first) / 100;
      if (head.predicate === FOUND_AT)
        this.foundAt.set(first, (this.foundAt.get(first) ?? new Map()).set(second, confidence));
      const need = head.predicate === NEEDS && head.args[1] ? asAtom(head.args[1]) : undefined;
      const [value = ""] = need?.args.map(textOf) ?? [];
      if (need?.predicate === "held") this.held.set(verb, [...this.heldBy(verb), Number(value) - 1]);
      if (need?.predicate === "fewer_held") this.capacities.set(verb, Number(value));
      if (need?.predicate === "near") this.nouns.set(verb, [...this.nounsFor(verb), value]);
    }
  }

  does(verb: string, effect: Effect): boolean {
    return this.effects.get(effect)?.has(verb) ?? false;
  }

  any(effect: Effect): boolean {
    return this.effects.has(effect);
  }

  verbsThat(effect: Effect): string[] {
    return [...(this.effects.get(effect) ?? [])];
  }

  /** The places of the arguments that must be in hand. */
  heldBy(verb: string): readonly number[] {
    return this.held.get(verb) ?? [];
  }

  /** With so many things in hand, a verb is not offered. */
  capacityFor(verb: string): number {
    return this.capacities.get(verb) ?? Number.POSITIVE_INFINITY;
  }

  /** The nouns of the only things that serve as a verb's second. Empty if any may. */
  nounsFor(verb: string): readonly string[] {
    return this.nouns.get(verb) ?? [];
  }
}
