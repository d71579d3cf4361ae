import { z } from "zod";
import { encodeText } from "./text-encoding.js";

export type Term =
  | { readonly kind: "symbol"; readonly name: string }
  | { readonly kind: "string"; readonly value: string }
  | { readonly kind: "integer"; readonly value: number }
  | { readonly kind: "variable"; readonly name: string }
  | { readonly kind: "function"; readonly name: string; readonly args: readonly Term[] };

export interface Atom {
  readonly predicate: string;
  readonly args: readonly Term[];
}

export type ComparisonOperator = "=" | "!=" | "<" | "<=" | ">" | ">=";

/** A condition in a rule's body. `negated` is negation as failure. */
export type Literal =
  | { readonly kind: "atom"; readonly atom: Atom; readonly negated: boolean }
  | {
      readonly kind: "comparison";
      readonly operator: ComparisonOperator;
      readonly left: Term;
      readonly right: Term;
    };

export interface Rule {
  readonly head: Atom;
  readonly body: readonly Literal[];
}

/** Whether clingo reads this as the name of a predicate or a symbol. */
export function isIdentifier(name: string): boolean {
  return /^_*[a-z][A-Za-z0-9_']*$/.test(name) && name !== "not";
}

/**
 * The constant for any text: `red apple` becomes `red_apple`, and whatever is not plain lower-case words
 * becomes a quoted string. Different texts give different constants, and no text can change a program's meaning.
 */
export function constant(text: string): Term {
  return /^[a-z][a-z0-9]*( [a-z0-9]+)*$/.test(text) && text !== "not"
    ? { kind: "symbol", name: text.replaceAll(" ", "_") }
    : { kind: "string", value: text };
}

/** The text that `constant` made this term from. */
export function textOf(term: Term): string {
  if (term.kind === "symbol") return term.name.replaceAll("_", " ");
  return term.kind === "string" ? term.value : formatTerm(term);
}

export function variable(name: string): Term {
  return { kind: "variable", name };
}

/** clingo's integers have 32 bits and wrap silently, so anything else is refused. */
export function integer(value: number): Term {
  if ((value | 0) !== value) throw new RangeError(`${value} is not a 32-bit integer.`);
  return { kind: "integer", value: value | 0 };
}

export function atom(predicate: string, ...args: Term[]): Atom {
  return { predicate, args };
}

export function holds(condition: Atom): Literal {
  return { kind: "atom", atom: condition, negated: false };
}

export function not(condition: Atom): Literal {
  return { kind: "atom", atom: condition, negated: true };
}

export function compare(left: Term, operator: ComparisonOperator, right: Term): Literal {
  return { kind: "comparison", operator, left, right };
}

/** A term in clingo's syntax. Equal terms have equal text, so it also serves as a key. */
export function formatTerm(term: Term): string {
  switch (term.kind) {
    case "symbol":
    case "variable":
      return term.name;
    case "integer":
      return String(term.value);
    case "string":
      return `"${encodeText(term.value).replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
    case "function":
      return `${term.name}(${term.args.map(formatTerm).join(", ")})`;
  }
}

export function formatAtom({ predicate, args }: Atom): string {
  return args.length === 0 ? predicate : `${predicate}(${args.map(formatTerm).join(", ")})`;
}

/**
 * A predicate with its arity, such as `on/2`.
 * @internal
 */
export function signatureOf({ predicate, args }: Atom): string {
  return `${predicate}/${args.length}`;
}

/**
 * The atoms of a rule's body, negated or not.
 * @internal
 */
export function bodyAtoms({ body }: Rule): Atom[] {
  return body.flatMap((test) => (test.kind === "atom" ? [test.atom] : []));
}

/**
 * The arguments of a rule's atoms, and the sides of its comparisons.
 * @internal
 */
export function termsOf({ head, body }: Rule): Term[] {
  return head.args.concat(
    body.flatMap((test) => (test.kind === "atom" ? test.atom.args : [test.left, test.right])),
  );
}

/** The names of the variables in some terms, in order of appearance, with repeats. */
export function variablesOf(terms: readonly Term[]): string[] {
  return terms.flatMap((term) => {
    if (term.kind === "variable") return [term.name];
    return term.kind === "function" ? variablesOf(term.args) : [];
  });
}

/** The variables of a rule that no positive body atom binds. A rule is safe when there are none. */
export function unsafeVariables(rule: Rule): string[] {
  const bound = new Set<string>();
  const used = variablesOf(rule.head.args);
  for (const literal of rule.body) {
    if (literal.kind === "comparison") used.push(...variablesOf([literal.left, literal.right]));
    else if (literal.negated) used.push(...variablesOf(literal.atom.args).filter((name) => name !== "_"));
    else for (const name of variablesOf(literal.atom.args)) bound.add(name);
  }
  bound.delete("_");
  return [...new Set(used)].filter((name) => !bound.has(name));
}

const identifier = z.string().refine(isIdentifier, "expected a name that starts with a lower-case letter");

const termSchema: z.ZodType<Term> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("symbol"), name: identifier }),
  z.object({ kind: z.literal("string"), value: z.string() }),
  z.object({ kind: z.literal("integer"), value: z.int32() }),
  z.object({ kind: z.literal("variable"), name: z.string().regex(/^(_|_*[A-Z][A-Za-z0-9_']*)$/) }),
  z.object({ kind: z.literal("function"), name: identifier, args: z.array(z.lazy(() => termSchema)).min(1) }),
]);

export const atomSchema: z.ZodType<Atom> = z.object({ predicate: identifier, args: z.array(termSchema) });

export const ruleSchema: z.ZodType<Rule> = z.object({
  head: atomSchema,
  body: z.array(
    z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("atom"), atom: atomSchema, negated: z.boolean() }),
      z.object({
        kind: z.literal("comparison"),
        operator: z.enum(["=", "!=", "<", "<=", ">", ">="]),
        left: termSchema,
        right: termSchema,
      }),
    ]),
  ),
});
