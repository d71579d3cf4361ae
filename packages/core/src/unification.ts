import { type Atom, formatTerm, type Term } from "./terms.js";

/** The values of variables, by their names. */
export type Bindings = ReadonlyMap<string, Term>;

/** @internal */
export function substitute(term: Term, bindings: Bindings): Term {
  if (term.kind === "variable") return bindings.get(term.name) ?? term;
  return term.kind === "function"
    ? { ...term, args: term.args.map((arg) => substitute(arg, bindings)) }
    : term;
}

/** @internal */
export function instantiate({ predicate, args }: Atom, bindings: Bindings): Atom {
  return { predicate, args: args.map((arg) => substitute(arg, bindings)) };
}

/**
 * `bindings` with what makes a pattern equal to a ground atom; null if nothing does.
 * @internal
 */
export function unify(pattern: Atom, ground: Atom, bindings: Bindings): Bindings | null {
  if (pattern.predicate !== ground.predicate) return null;
  const extended = new Map(bindings);
  const fit = (patterns: readonly Term[], values: readonly Term[]): boolean =>
    patterns.length === values.length &&
    patterns.every((term, place) => {
      const value = values[place] as Term;
      if (term.kind === "function")
        return value.kind === "function" && term.name === value.name && fit(term.args, value.args);
      const known = substitute(term, extended);
      if (known.kind !== "variable") return formatTerm(known) === formatTerm(value);
      if (known.name !== "_") extended.set(known.name, value);
      return true;
    });
  return fit(pattern.args, ground.args) ? extended : null;
}
