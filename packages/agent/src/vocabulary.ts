import {
  type Action,
  type Atom,
  atom,
  constant,
  formatTerm,
  type Term,
  textOf,
  variable,
} from "@explorer/core";

export const X: Term = variable("X");
export const Y: Term = variable("Y");

/** The facts that the agent supplies, each with its reading. `$1` and `$2` stand for the arguments. */
export const FACTS = {
  thing: "$1 is a thing",
  word: "$1 is described as $2",
  type: "$1 fits the slot $2",
  held: "$1 is in hand",
  here: "$1 is in this room",
  fixed: "$1 is not known to be portable",
  room: "this room is $1",
  named: "a text that was read names $1",
  told: "a text says to $1 $2",
  done: "$1 was done to $2",
  placed: "$1 lies where it earned a reward",
  unplaced: "$1 does not lie where it earned a reward",
  in_objective: "the objective mentions $1",
  objective: "the objective has the word $1",
  missing: "something that was read about is not found yet",
  uncollected: "something that was read about is not in hand",
  unfinished: "an instruction is not carried out yet",
  named_for: "$2 is named for things like $1",
  meant_for: "the definition of $2 speaks of things like $1",
  kin_at: "something of the same kind as $1 earned a reward at $2",
  namesake_at: "something that shares a word with $1 earned a reward at $2",
  room_for: "$1 has to do with the room of $2",
} as const;

export function fact(predicate: keyof typeof FACTS, ...args: Term[]): Atom {
  return atom(predicate, ...args);
}

/** The head of the rules about what loses: `avoid(push(X))`. */
export const AVOID = "avoid";
/** Wraps an action whose verb cannot be a predicate: `command("type", X)`. */
const COMMAND = "command";

export function isExceptionName(predicate: string): boolean {
  return /^ab\d+$/.test(predicate);
}

/** The predicate for some words, or null if they are not plain or would mean something else. */
export function predicateFor(words: string): string | null {
  const term = constant(words);
  if (term.kind !== "symbol") return null;
  const reserved =
    Object.hasOwn(FACTS, term.name) ||
    term.name === AVOID ||
    term.name === COMMAND ||
    isExceptionName(term.name);
  return reserved ? null : term.name;
}

/** `red(X)`; or `word(X, w)` where `w(X)` would be read as one of the agent's facts or as an action. */
export function wordAtom(word: string, subject: Term, verbs: ReadonlySet<string>): Atom {
  const predicate = verbs.has(word) ? null : predicateFor(word);
  return predicate === null ? fact("word", subject, constant(word)) : atom(predicate, subject);
}

export function actionAtom(verb: string, args: readonly Term[]): Atom {
  const predicate = predicateFor(verb);
  return predicate === null ? atom(COMMAND, constant(verb), ...args) : atom(predicate, ...args);
}

export function avoidAtom({ predicate: name, args }: Atom): Atom {
  return atom(AVOID, args.length === 0 ? { kind: "symbol", name } : { kind: "function", name, args });
}

/** A head, read as an action or as a warning against one. */
export interface Head {
  readonly verb: string;
  readonly args: readonly Term[];
  readonly avoid: boolean;
}

export function readHead({ predicate, args }: Atom): Head {
  if (predicate !== AVOID && predicate !== COMMAND && !predicate.includes("_"))
    return { verb: predicate, args, avoid: false };
  const [first, ...rest] = args;
  if (predicate === AVOID && rest.length === 0 && (first?.kind === "symbol" || first?.kind === "function")) {
    return { ...readHead(atom(first.name, ...(first.kind === "function" ? first.args : []))), avoid: true };
  }
  if (predicate === COMMAND && first) return { verb: textOf(first), args: rest, avoid: false };
  return { verb: predicate.replaceAll("_", " "), args, avoid: false };
}

/** A head may leave out the last arguments: `lift(box)` stands for lifting the box from anywhere. */
export function matches(
  wanted: Pick<Action, "verb" | "args">,
  action: Pick<Action, "verb" | "args">,
): boolean {
  // A plain loop: this runs for every pair of a wish and a command.
  for (let place = wanted.args.length - 1; place >= 0; place--)
    if (wanted.args[place] !== action.args[place]) return false;
  return wanted.verb === action.verb;
}

/** A copy of an atom with a term in place of each occurrence of another. */
export function substitute({ predicate, args }: Atom, from: Term, to: Term): Atom {
  const key = formatTerm(from);
  return { predicate, args: args.map((term) => (formatTerm(term) === key ? to : term)) };
}
