/** A variable or an object, with its type. Two variables of one name are told apart by identity. */
export interface Typed {
  readonly name: string;
  readonly type: string;
}

/** A variable, or an object's name. */
export type Term = Typed | string;

/** The predicate `=` is equality. */
export interface Atom {
  readonly kind: "atom";
  readonly predicate: string;
  readonly terms: readonly Term[];
}

/** `not` stands only before an atom or `exists`. `forall` and `imply` are written with the others. */
export type Formula =
  | Atom
  | { readonly kind: "not"; readonly part: Formula }
  | { readonly kind: "and" | "or"; readonly parts: readonly Formula[] }
  | { readonly kind: "exists"; readonly variables: readonly Typed[]; readonly part: Formula };

export const TRUE: Formula = { kind: "and", parts: [] };

export function and(parts: readonly Formula[]): Formula {
  return join("and", parts);
}

export function or(parts: readonly Formula[]): Formula {
  return join("or", parts);
}

function join(kind: "and" | "or", given: readonly Formula[]): Formula {
  const parts = given.flatMap((part) => (part.kind === kind ? part.parts : [part]));
  // What is still an empty list is false in a conjunction, and true in a disjunction.
  const decisive = parts.find((part) => "parts" in part && part.parts.length === 0);
  return decisive ?? (parts.length === 1 ? (parts[0] as Formula) : { kind, parts });
}

export function not(formula: Formula): Formula {
  switch (formula.kind) {
    case "not":
      return formula.part;
    case "and":
      return or(formula.parts.map(not));
    case "or":
      return and(formula.parts.map(not));
    default:
      return { kind: "not", part: formula };
  }
}

export function conjunctsOf(formula: Formula): readonly Formula[] {
  return formula.kind === "and" ? formula.parts : [formula];
}

export function atomsOf(formula: Formula): Atom[] {
  if (formula.kind === "atom") return [formula];
  return "parts" in formula ? formula.parts.flatMap(atomsOf) : atomsOf(formula.part);
}

/** The variables that no quantifier inside the formula binds, with repeats. */
export function freeVariablesOf(formula: Formula): Typed[] {
  switch (formula.kind) {
    case "atom":
      return formula.terms.filter((term) => typeof term !== "string");
    case "not":
      return freeVariablesOf(formula.part);
    case "exists":
      return freeVariablesOf(formula.part).filter((variable) => !formula.variables.includes(variable));
    default:
      return formula.parts.flatMap(freeVariablesOf);
  }
}

/** For all values of `variables` for which `condition` holds, `atom` becomes true or false. */
export interface Effect {
  readonly variables: readonly Typed[];
  readonly condition: Formula;
  readonly atom: Atom;
  readonly adds: boolean;
}
