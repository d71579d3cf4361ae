import { type Atom, atom, constant, integer, type Term, textOf } from "@explorer/core";

/** The predicates by which a policy says how a game's commands are built. */
export const [FILLS, UNFIT, NOT_THINGS, STATES] = ["fills", "unfit", "not_things", "states"];
export const IN_SIGHT = "in_sight";
export const [FORMS, SEEN_AFTER, HEARD_AFTER, UNPRINTED] = [
  "command_forms",
  "seen_after",
  "heard_after",
  "unprinted",
];
/** In `fills`, for any thing in hand, and for any other that can be carried. */
export const [HELD, LOOSE] = ["anything held", "anything loose"];
const SEPARATOR = "; ";
export const MOST_SLOTS = 9;

/** The entries of a fact's list. Those of plain words hold no comma, so one may part them too. */
export function itemsOf({ predicate, args }: Atom): string[] {
  const [last, isNames] = [args.at(-1), [FILLS, IN_SIGHT].includes(predicate)];
  const text = last?.kind === "string" ? last.value : "";
  return (isNames ? text.toLowerCase() : text)
    .split(isNames || [UNFIT, STATES, NOT_THINGS].includes(predicate) ? /[;,]/ : ";")
    .flatMap((item) => item.trim() || []);
}

/** The argument that a fact numbers, counted from 0. */
export const slotIn = (term: Term | undefined): number | undefined =>
  term?.kind === "integer" && term.value >= 1 && term.value <= MOST_SLOTS ? term.value - 1 : undefined;

const listOf = (items: Iterable<string>): Term => ({
  kind: "string",
  value: [...items].sort().join(SEPARATOR),
});

/** The key of a verb's argument, counted from 0. */
export const slotOf = (verb: string, place: number): string => `${verb}/${place}`;

/** Which things go into which commands. It stands in for the list of admissible commands where a game gives none. */
export class Grammar {
  /** For each verb and argument, the names without their numbers. */
  readonly fillers = new Map<string, Set<string>[]>();
  /** For each verb, the nouns and states of the things in hand that it does not take. */
  readonly unfit = new Map<string, readonly string[]>();
  /** For each verb, the fixtures of which one must be in sight, though they fill none of its slots. */
  readonly inSight = new Map<string, readonly string[]>();
  /** The nouns that descriptions have and commands never take, and the words that are printed before a name. */
  readonly notThings = new Set<string>();
  readonly states = new Set<string>();
  /** The templates, where the games give none. */
  readonly forms = new Set<string>();
  /** For each slot, the cues of its names in a description, those in other texts, and the names that need no mention. */
  readonly seenAfter = new Map<string, ReadonlySet<string>>();
  readonly heardAfter = new Map<string, ReadonlySet<string>>();
  readonly unprinted = new Map<string, ReadonlySet<string>>();
  private readonly byVerb = new Map([
    [UNFIT, this.unfit],
    [IN_SIGHT, this.inSight],
  ]);
  private readonly bySlot = new Map([
    [SEEN_AFTER, this.seenAfter],
    [HEARD_AFTER, this.heardAfter],
    [UNPRINTED, this.unprinted],
  ]);

  constructor(facts: readonly Atom[] = []) {
    for (const fact of facts) {
      const [{ predicate, args }, items] = [fact, itemsOf(fact)];
      const [verb, place] = [args[0], slotIn(args[1])];
      if (verb && place !== undefined) {
        const key = textOf(verb).replaceAll(" ", "_");
        for (const name of predicate === FILLS ? items : []) this.fill(key, place, name);
        this.bySlot.get(predicate)?.set(slotOf(key, place), new Set(items));
      }
      for (const item of predicate === FORMS ? items : []) this.forms.add(item);
      if (verb && items.length > 0) this.byVerb.get(predicate)?.set(textOf(verb).replaceAll(" ", "_"), items);
      for (const item of predicate === NOT_THINGS ? items : []) this.notThings.add(item);
      for (const item of predicate === STATES ? items : []) this.states.add(item);
    }
  }

  fill(verb: string, place: number, name: string): void {
    const slots = this.fillers.get(verb) ?? [];
    slots[place] = (slots[place] ?? new Set()).add(name);
    this.fillers.set(verb, slots);
  }

  get facts(): Atom[] {
    return [
      ...(this.forms.size > 0 ? [atom(FORMS, listOf(this.forms))] : []),
      ...[...this.fillers.keys()].sort().flatMap((verb) =>
        (this.fillers.get(verb) ?? []).flatMap((names, place) => {
          const fact = (predicate: string, items?: Iterable<string>): Atom[] =>
            items
              ? [atom(predicate, constant(verb.replaceAll("_", " ")), integer(place + 1), listOf(items))]
              : [];
          const mentions = [...this.bySlot].flatMap(([predicate, table]) =>
            fact(predicate, table.get(slotOf(verb, place))),
          );
          return [...fact(FILLS, names), ...mentions];
        }),
      ),
      ...[...this.byVerb].flatMap(([predicate, table]) =>
        Array.from(table, ([verb, words]) =>
          atom(predicate, constant(verb.replaceAll("_", " ")), listOf(words)),
        ),
      ),
      ...(this.states.size > 0 ? [atom(STATES, listOf(this.states))] : []),
      ...(this.notThings.size > 0 ? [atom(NOT_THINGS, listOf(this.notThings))] : []),
    ];
  }
}
