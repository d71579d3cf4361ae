import { type Atom, formatAtom, InputError, isIdentifier, LimitError, type Term } from "@explorer/core";
import { LIMITS } from "./limits.js";
import { excerpt } from "./tokeniser.js";

function isGround(term: Term, depth: number): boolean {
  if (depth >= LIMITS.nesting) {
    throw new LimitError(`A fact is nested more than ${LIMITS.nesting} deep.`, "Flatten its terms.");
  }
  switch (term.kind) {
    case "symbol":
      return isIdentifier(term.name);
    case "integer":
      return (term.value | 0) === term.value;
    case "function":
      return (
        isIdentifier(term.name) && term.args.length > 0 && term.args.every((arg) => isGround(arg, depth + 1))
      );
    default:
      return term.kind === "string";
  }
}

/** Facts are written into clingo's input, where a malformed name would be read as program text. */
export function checkFact(fact: Atom): void {
  if (fact.args.every((arg) => isGround(arg, 1)) && isIdentifier(fact.predicate)) return;
  throw new InputError(
    `${excerpt(formatAtom(fact))} cannot be a fact: it has a variable, a malformed name or a number that is not a 32-bit integer.`,
    "Build its terms with constant() and integer().",
  );
}
