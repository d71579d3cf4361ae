import { SETTINGS } from "./know-how.js";

/**
 * All that a rule may test in a text game. Each letter is an argument: `S` a source, `W` a word or a verb, `X` a
 * thing or a value, and `N` a number. The learner picks a constant for each `S` and `W`. Beside each is how it reads.
 */
export const PREDICATES = {
  called: ["WX", '$2 is "$1"'],
  word: ["XX", "$2 is a word of the name of $1"],
  is_a: ["XW", "$1 is a kind of $2"],
  meant_for: ["XX", "the name or the definition of $2 speaks of things like $1"],
  like: ["XW", "$1 is like $2"],
  goes_with: ["XXW", "the names of $1 and $2 are at least $3 tenths alike"],
  is: ["WX", "$2 is $1"],
  in_room: ["XX", "$1 is in $2"],
  offered: ["WX", "$1 can be done to $2"],

  mentions: ["SX", "$1 mentions $2"],
  heard: ["SW", '$1 has "$2"'],
  says: ["SWX", '$1 says "$2" of $3'],
  follows: ["SWX", 'in $1, $3 follows "$2"'],
  precedes: ["SWX", 'in $1, $3 precedes "$2"'],
  linked: ["SXX", "a sentence of $1 has $2 and $3"],
  beside: ["SXX", "a clause of $1 has $2 and $3"],
  relates: ["SWXX", 'in $1, a sentence about $3 has "$2" before $4'],
  next: ["SXX", "$1 mentions $3 right after $2"],
  meant: ["WX", "the words of the objective most likely ask for $1 with $2"],
  answers: ["XX", "an answer about $1 mentions $2"],
  due: ["SWX", "$3 is the next thing in $1 after those that $2 has dealt with"],

  amount: ["WXN", "the number ($1) of $2 is $3"],
  stated: ["SWN", "$1 gives the number ($2) $3"],
  count: ["WN", "the count of $1 is $2"],

  done: ["WX", "$1 was done to $2"],
  did: ["WXX", "$1 was done to $2 with $3"],
  now: ["WW", "$1 $2"],
} as const;

/** The texts that a fact may come from, and how each reads. */
export const SOURCES: Readonly<Record<string, string>> = {
  objective: "the objective",
  text: "what was read",
  here: "this room",
  inventory: "the inventory",
  rooms: "some room",
  step: "the next instruction",
  news: "the last answer",
  told: "the answer to an action",
};

/** The sources whose numbers describe things. */
export const MEASURING = ["objective", "text", "rooms", "inventory"];

/** `unread(read(A))`: the command has not been given in this room. `stale(read(A))`: not since the last deed. */
export const [UNREAD, STALE] = ["unread", "stale"];

/** The names that a verb cannot have in the head of a rule. */
export const RESERVED = [
  ...Object.keys(PREDICATES),
  ...SETTINGS,
  UNREAD,
  STALE,
  "admissible",
  "avoid",
  "command",
];

export type Predicate = keyof typeof PREDICATES;

/** A fact before its constants are made: a string for each letter of the predicate but `N`. */
export type Row = readonly [Predicate, ...(string | number)[]];

/** Whether a fact is wanted, by its predicate and its sources and words. */
export interface Filter {
  (predicate: Predicate, first?: string, second?: string): boolean;
  /** Whether any fact of a predicate is wanted, or any that a source may supply. */
  predicates(predicate: Predicate): boolean;
  sources(source: string): boolean;
}

export const EVERYTHING: Filter = Object.assign(() => true, { predicates: () => true, sources: () => true });

/** A predicate with its sources and words. One that is absent stands for any. */
export type Shape = readonly [Predicate, ...(string | undefined)[]];

export function filterFor(shapes: readonly Shape[]): Filter {
  const tree = new Map<Predicate, Map<string | undefined, Set<string | undefined>>>();
  const sources = new Set<string | undefined>();
  // A verb is asked for as an identifier, and a rule's constant gives its words.
  const spelt = shapes.flatMap(([predicate, ...labels]): Shape[] => [
    [predicate, ...labels],
    [predicate, ...labels.map((label) => label?.toString().replaceAll(" ", "_"))],
  ]);
  for (const [predicate, first, second] of spelt) {
    const firsts = tree.get(predicate) ?? new Map<string | undefined, Set<string | undefined>>();
    tree.set(predicate, firsts.set(first, (firsts.get(first) ?? new Set()).add(second)));
    if (PREDICATES[predicate][0].startsWith("S")) sources.add(first);
    if (first === "step") sources.add("objective").add("text");
    if (predicate === "answers") sources.add("text");
    if (predicate === "amount") for (const source of MEASURING) sources.add(source);
  }
  const has = (seconds: Set<string | undefined> | undefined, second?: string): boolean =>
    seconds !== undefined && (seconds.has(second) || seconds.has(undefined));
  const keep = (predicate: Predicate, first?: string, second?: string): boolean =>
    has(tree.get(predicate)?.get(first), second) || has(tree.get(predicate)?.get(undefined), second);
  return Object.assign(keep, {
    predicates: (predicate: Predicate) => tree.has(predicate),
    sources: (source: string) => sources.has(source) || sources.has(undefined),
  });
}

export const isLabel = (letter: string | undefined): boolean => letter === "S" || letter === "W";

export function labelsOf([predicate, ...args]: Row): string[] {
  return args.filter((_, place) => isLabel(PREDICATES[predicate][0][place])) as string[];
}
