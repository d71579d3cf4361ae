import { isIdentifier, type Term } from "@explorer/core";
import { numericTerm, numericValue, remember } from "../engine/database.js";

export interface Variable {
  readonly kind: "variable";
  /** Its number within its clause. */
  readonly place: number;
  bound: Value | undefined;
}

export interface Compound {
  readonly kind: "function";
  readonly name: string;
  readonly args: readonly Value[];
}

export interface Numeric {
  readonly kind: "integer" | "float";
  readonly value: number;
}

/** A Prolog term. A `long` is an integer too large to compute with. */
export type Value =
  | { readonly kind: "symbol"; readonly name: string }
  | { readonly kind: "string" | "long"; readonly value: string }
  | Numeric
  | Variable
  | Compound;

export const CONS = "[|]";
export const NIL: Value = { kind: "symbol", name: "[]" };

export const fresh = (place = 0): Variable => ({ kind: "variable", place, bound: undefined });
export const compound = (name: string, ...args: Value[]): Compound => ({ kind: "function", name, args });
export const callOf = (name: string, args: readonly Value[]): Value =>
  args.length > 0 ? { kind: "function", name, args } : { kind: "symbol", name };
export const listOf = (items: readonly Value[], tail: Value = NIL): Value =>
  items.reduceRight((rest, item) => compound(CONS, item, rest), tail);

export const nameOf = (value: Value): string => ("name" in value ? value.name : "");
export const argsOf = (value: Value): readonly Value[] => (value.kind === "function" ? value.args : []);
export const signatureOf = (value: Value): string => `${nameOf(value)}/${argsOf(value).length}`;
export const isNumeric = (value: Value): value is Numeric =>
  value.kind === "integer" || value.kind === "float";

export function resolve(start: Value): Value {
  let value = start;
  while (value.kind === "variable" && value.bound) value = value.bound;
  return value;
}

/** The operands of a chain of one operator, or the items of a list followed by its end. */
export function operands(chain: Value, operator: string): Value[] {
  const items: Value[] = [];
  let rest = resolve(chain);
  for (
    ;
    rest.kind === "function" && rest.name === operator && rest.args.length === 2;
    rest = resolve(rest.args[1] as Value)
  )
    items.push(resolve(rest.args[0] as Value));
  return [...items, rest];
}

export function variablesIn(value: Value): Variable[] {
  const own = resolve(value);
  return own.kind === "variable" ? [own] : argsOf(own).flatMap(variablesIn);
}

/** A term without its bindings, with what `replace` gives for each free variable. */
export function copy(value: Value, replace: (variable: Variable) => Value): Value {
  const own = resolve(value);
  if (own.kind !== "function") return own.kind === "variable" ? replace(own) : own;
  return { kind: "function", name: own.name, args: own.args.map((arg) => copy(arg, replace)) };
}

const RANKS = { variable: 0, float: 1, integer: 1, long: 1, symbol: 3, string: 2, function: 4 };

/** SWI-Prolog's standard order of ground terms. */
export function order(left: Value, right: Value): number {
  const [one, other] = [resolve(left), resolve(right)];
  const texts = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));
  if (one === other) return 0;
  const rank = (value: Value): number => RANKS[value.kind] - (value === NIL ? 0.5 : 0);
  if (rank(one) !== rank(other)) return rank(one) - rank(other);
  if (one.kind === "variable") return 1;
  if ("value" in one && "value" in other) {
    const gap = one.kind === "string" ? 0 : Number(one.value) - Number(other.value);
    return (
      gap ||
      texts(one.kind, other.kind) ||
      texts(isNumeric(one) ? spell(one) : one.value, isNumeric(other) ? spell(other) : other.value)
    );
  }
  const [own, others] = [argsOf(one), argsOf(other)];
  const first = own.length - others.length || texts(nameOf(one), nameOf(other));
  return own.reduce((gap, arg, place) => gap || order(arg, others[place] as Value), first);
}

export function quote(text: string, mark: string): string {
  const escaped = (character: string): string =>
    character === "\\" || character === mark
      ? `\\${character}`
      : /\p{Cc}/u.test(character)
        ? `\\x${character.charCodeAt(0).toString(16)}\\`
        : character;
  return `${mark}${text.replace(/[\\'"\p{Cc}]/gu, escaped)}${mark}`;
}

const isPlain = (name: string): boolean => /^[a-z]\w*$/.test(name);

/** A term as Prolog reads it. Equal terms have equal text. */
export function spell(value: Value): string {
  const own = resolve(value);
  if (own.kind === "variable") return "_";
  if (own.kind === "string") return quote(own.value, '"');
  if (own.kind === "float")
    return Object.is(own.value, -0) ? "-0.0" : (numericTerm(own.value, true) as { value: string }).value;
  if ("value" in own) return String(own.value);
  const name = isPlain(own.name) || own.name === "[]" ? own.name : quote(own.name, "'");
  if (own.kind === "symbol") return name;
  if (signatureOf(own) !== `${CONS}/2`) return `${name}(${own.args.map(spell).join(", ")})`;
  const items = operands(own, CONS).map(spell);
  const tail = items.pop();
  return `[${items.join(", ")}${tail === "[]" ? "" : `|${tail}`}]`;
}

/**
 * Makes clingo's terms of Prolog's. What clingo has no term for becomes a string: a decimal, a long integer, a list, an
 * atom that needs quotes. Different terms stay different, and only numbers look like numbers.
 */
export class Constants {
  /** How Prolog writes what each string stands for. */
  readonly spellings = new Map<string, string>();
  private readonly terms = new Map<string, Term>();

  termOf(value: Value): Term {
    if (value.kind === "integer") return numericTerm(value.value);
    if ("name" in value && isPlain(value.name) && isIdentifier(value.name)) {
      return value.kind === "symbol" ? value : { ...value, args: value.args.map((arg) => this.termOf(arg)) };
    }
    const spelling = spell(value);
    if (value.kind === "float")
      return remember(this.terms, spelling, () => ({ kind: "string", value: spelling }));
    return remember(this.terms, spelling, () => {
      let text = value.kind === "symbol" ? value.name : value.kind === "string" ? value.value : spelling;
      if (this.spellings.has(text) || !Number.isNaN(numericValue({ kind: "string", value: text })))
        text = spelling;
      while (this.spellings.has(text)) text += "'";
      this.spellings.set(text, spelling);
      return { kind: "string", value: text };
    });
  }
}
