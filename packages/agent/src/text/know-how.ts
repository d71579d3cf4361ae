import { type Atom, atom, constant, integer, textOf } from "@explorer/core";
import { asAtom, asTerm } from "../state/facts.js";
import {
  FILLS,
  FORMS,
  HEARD_AFTER,
  IN_SIGHT,
  NOT_THINGS,
  SEEN_AFTER,
  STATES,
  UNFIT,
  UNPRINTED,
} from "./grammar.js";
import { MEANS, Meanings } from "./meanings.js";
import type { Memory } from "./memory.js";

/**
 * What a verb does. `inform`: it only tells something. `take`: it picks a thing up. `move`: it is a way out of a room.
 * `choose`: it has a second thing. `repeat`: a win may need it twice on one thing. `lose`: it has lost a game or cost
 * points. `reveal`: it has brought to light something that was needed. `help`: a win has needed it.
 */
export const EFFECTS = ["inform", "take", "move", "choose", "repeat", "lose", "reveal", "help"] as const;
export type Effect = (typeof EFFECTS)[number];

export const [DOES, NEEDS, FOUND_AT, WORDING, HASTE] = ["does", "needs", "found_at", "wording", "haste"];
/** Offers a predicate of the background to the learner. */
export const BODY_PRED = "body_pred";
/** Lets the agent find out in each episode which verbs pick up, how much can be carried, and which verbs inform. */
export const WATCH = "watch_verbs";
/** The predicates of know-how. They ask for no action. */
export const SETTINGS = [
  DOES,
  NEEDS,
  FOUND_AT,
  WORDING,
  HASTE,
  BODY_PRED,
  WATCH,
  MEANS,
  FILLS,
  UNFIT,
  IN_SIGHT,
  NOT_THINGS,
  STATES,
  FORMS,
  SEEN_AFTER,
  HEARD_AFTER,
  UNPRINTED,
];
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
  readonly meanings = new Meanings();
  /** A rule's confidence is divided by 1 plus this for each move on the way. */
  readonly haste: number = 0;
  private readonly effects = new Map<string, Set<string>>();
  private readonly held = new Map<string, number[]>();
  private readonly capacities = new Map<string, number>();
  private readonly nouns = new Map<string, string[]>();

  constructor(
    readonly facts: readonly Counted[] = [],
    /** The hypernyms of a noun, which `found_at` may name in its place. */
    readonly kindsOf: (noun: string) => readonly string[] = () => [],
  ) {
    for (const { head, confidence } of facts) {
      const [first = "", second = ""] = head.args.map(textOf);
      const verb = first.replaceAll(" ", "_");
      if (head.predicate === DOES)
        this.effects.set(second, (this.effects.get(second) ?? new Set()).add(verb));
      if (head.predicate === WORDING) for (const word of first.split(" ")) this.wording.add(word);
      if (head.predicate === MEANS) this.meanings.add(head, confidence);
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

  /** With `watch_verbs`, also what an episode has shown. */
  after({ events, scene }: Memory): KnowHow {
    if (!this.facts.some(({ head }) => head.predicate === WATCH)) return this;
    const seen = events.flatMap(({ verb, args: [thing], before, changed, isExit, reward }, place): Atom[] => {
      if (thing === undefined || isExit) return [];
      const isTaken = !before.held.has(thing) && (events[place + 1]?.before ?? scene).held.has(thing);
      const isIdle = !changed && reward === 0 && !this.does(verb, "choose") && !this.does(verb, "repeat");
      if (isIdle && this.does(verb, "take") && before.held.size > 0)
        return [atom(NEEDS, constant(verb), asTerm(atom("fewer_held", integer(before.held.size))))];
      return isTaken || isIdle ? [atom(DOES, constant(verb), constant(isTaken ? "take" : "inform"))] : [];
    });
    return new KnowHow([...this.facts, ...seen.map((head) => ({ head, confidence: 1 }))], this.kindsOf);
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
