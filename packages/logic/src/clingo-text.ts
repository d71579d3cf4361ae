import { type Atom, formatTerm, LimitError, type Term } from "@explorer/core";
import { ENDLESS_REMEDY, LIMITS } from "./limits.js";
import { unquote } from "./unquote.js";

/**
 * The atoms in one line of clingo's output. What core has no term for keeps its spelling: `-p` is the name of a
 * classically negated atom, a tuple is a function without a name, and `#inf`, `#sup`, `()` and `(a,)` are symbols.
 */
export function readModel(line: string): Atom[] {
  const word = /[^(), "]*/y;
  let offset = 0;
  const read = (depth: number): Term => {
    if (depth > LIMITS.nesting) {
      throw new LimitError(`An answer set has a term more than ${LIMITS.nesting} deep.`, ENDLESS_REMEDY);
    }
    const start = offset;
    if (line[start] === '"') {
      for (offset++; offset < line.length && line[offset] !== '"'; offset++)
        if (line[offset] === "\\") offset++;
      return { kind: "string", value: unquote(line.slice(start, ++offset)) };
    }
    word.lastIndex = start;
    const name = word.exec(line)?.[0] ?? "";
    offset += name.length;
    if (/^-?\d/.test(name)) return { kind: "integer", value: Number(name) };
    if (line[offset] !== "(") return { kind: "symbol", name };
    const args: Term[] = [];
    while (offset < line.length && line[offset] !== ")" && line[++offset] !== ")") args.push(read(depth + 1));
    offset++;
    if (args.length < 2 && /^-?$/.test(name)) return { kind: "symbol", name: line.slice(start, offset) };
    return { kind: "function", name, args };
  };
  const atoms: Atom[] = [];
  for (; offset < line.length; offset++) {
    const term = read(0);
    atoms.push(
      term.kind === "function"
        ? { predicate: term.name, args: term.args }
        : { predicate: formatTerm(term), args: [] },
    );
  }
  return atoms;
}
