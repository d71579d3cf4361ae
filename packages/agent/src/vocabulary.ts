import { type Action, type Atom, atom, constant, type Term, textOf, variable } from "@explorer/core";
import { isBuiltIn } from "./facts/prelude.js";
import { FIRST_FACTS } from "./facts/readings.js";

export const X: Term = variable("X");
export const Y: Term = variable("Y");
/** The verb, in a rule that holds for any. */
export const V: Term = variable("V");

/** The head of the rules about what loses: `avoid(push(X))`. */
export const AVOID = "avoid";
/** Wraps an action whose verb cannot be a predicate: `command("type", X)`. */
export const COMMAND = "command";

/** The head of the counted rules about where things tend to be: `found_at(X, shelf)`. */
export const FOUND = "found_at";

/** A counted fact about a noun that is not worth looking for: `no_thing(task)`. */
export const CHATTER = "no_thing";
/** Stands in such a rule for whatever lies behind an exit that names no place. */
export const ELSEWHERE = "elsewhere";

export function isExceptionName(predicate: string): boolean {
  return /^ab\d+$/.test(predicate);
}

/** The predicate for some words, or null if they are not plain or would mean something else. */
export function predicateFor(words: string): string | null {
  const term = constant(words);
  if (term.kind !== "symbol") return null;
  const reserved =
    Object.hasOwn(FIRST_FACTS, term.name) ||
    term.name === AVOID ||
    term.name === COMMAND ||
    isExceptionName(term.name);
  return reserved ? null : term.name;
}

/** `red(X)`; or `word(X, w)` where `w(X)` would be read as one of the agent's facts or as an action. */
export function wordAtom(word: string, subject: Term, verbs: ReadonlySet<string>): Atom {
  const predicate = verbs.has(word) ? null : predicateFor(word);
  return predicate === null || isBuiltIn(`${predicate}/1`)
    ? atom("word", subject, constant(word))
    : atom(predicate, subject);
}

export function actionAtom(verb: string, args: readonly Term[]): Atom {
  const predicate = predicateFor(verb);
  return predicate === null || isBuiltIn(`${predicate}/${args.length}`)
    ? atom(COMMAND, constant(verb), ...args)
    : atom(predicate, ...args);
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
