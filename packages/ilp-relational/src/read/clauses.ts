import {
  type Atom,
  type ComparisonOperator,
  compare,
  holds,
  isIdentifier,
  type Literal,
  not,
  type Rule,
  type Term,
} from "@explorer/core";
import { remember } from "../engine/database.js";
import type { Tokens } from "./tokens.js";

/** One statement of a file, between two offsets. */
export type Clause = { readonly from: number; readonly to: number } & (
  | { readonly kind: "rules"; readonly head: Atom; readonly bodies: readonly Rule["body"][] }
  | { readonly kind: "directive" }
  | { readonly kind: "unreadable"; readonly reason: string }
);

class Unreadable extends Error {}

/** The name of the function term that stands for `(a, b)`. */
export const TUPLE = "tuple";

const MAX_NESTING = 50;
const MAX_ALTERNATIVES = 256;
const FACT: readonly Rule["body"][] = [[]];

const COMPARISONS = new Map<string, ComparisonOperator>([
  ["=", "="],
  ["==", "="],
  ["=:=", "="],
  ["\\=", "!="],
  ["\\==", "!="],
  ["=\\=", "!="],
  ["!=", "!="],
  ["<", "<"],
  ["=<", "<="],
  ["<=", "<="],
  [">", ">"],
  [">=", ">="],
]);
const OPPOSITE = { "=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<" } as const;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

const FEATURES: readonly [RegExp, string][] = [
  [/^[[|\]]$/, "a list"],
  [/^!$/, "a cut"],
  [/^->$/, "an if-then-else"],
  [/^(is|mod|[-+*/^#])$/, "arithmetic or an operator"],
];

/** Reads the part of Prolog that means the same in clingo: facts, and rules with negation, comparisons and `;`. */
export class ClauseReader {
  private readonly symbols = new Map<string, Term>();

  constructor(private readonly tokens: Tokens) {}

  /** Null at the end of the file. After a statement that it cannot read, it goes on with the next. */
  next(): Clause | null {
    const { tokens } = this;
    if (tokens.kind === "end") return null;
    const from = tokens.start;
    if (tokens.text === ":-" || tokens.text === "?") return { kind: "directive", from, to: this.finish() };
    try {
      const head = this.atom();
      const bodies = tokens.accept(":-") ? this.alternatives(0) : FACT;
      if (tokens.kind !== "stop") throw this.unexpected("a full stop");
      return { kind: "rules", head, bodies, from, to: this.finish() };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { kind: "unreadable", reason: error.message, from, to: this.finish() };
    }
  }

  private finish(): number {
    const { tokens } = this;
    while (tokens.kind !== "stop" && tokens.kind !== "end") tokens.advance();
    const end = tokens.start + 1;
    tokens.advance();
    return end;
  }

  private unexpected(expected: string): Unreadable {
    const { text, kind } = this.tokens;
    const feature = FEATURES.find(([pattern]) => pattern.test(text))?.[1];
    if (feature) return new Unreadable(`it has ${feature}`);
    return new Unreadable(
      `${kind === "end" ? "the file ends" : `it has \`${text}\``} where ${expected} should be`,
    );
  }

  private expect(symbol: string): void {
    if (!this.tokens.accept(symbol)) throw this.unexpected(`\`${symbol}\``);
  }

  private atom(): Atom {
    return atomOf(this.term(0));
  }

  /** A body in disjunctive normal form. */
  private alternatives(depth: number): Literal[][] {
    const all: Literal[][] = [];
    do {
      let bodies: Literal[][] = [[]];
      do {
        const options = this.goal(depth);
        bodies = bodies.flatMap((body) => options.map((option) => [...body, ...option]));
        if (all.length + bodies.length > MAX_ALTERNATIVES) {
          throw new Unreadable(`it has more than ${MAX_ALTERNATIVES} alternatives`);
        }
      } while (this.tokens.accept(","));
      all.push(...bodies);
    } while (this.tokens.accept(";"));
    return all;
  }

  private goal(depth: number): Literal[][] {
    const { tokens } = this;
    if (depth > MAX_NESTING) throw new Unreadable(`it is nested more than ${MAX_NESTING} deep`);
    if (tokens.accept("(")) {
      const inner = this.alternatives(depth + 1);
      this.expect(")");
      return inner;
    }
    if (tokens.accept("\\+") || tokens.accept("not")) return [this.goal(depth + 1).map(negation)];
    if (tokens.accept("true")) return [[]];
    if (tokens.accept("fail") || tokens.accept("false")) return [];
    const left = this.term(0);
    const operator = COMPARISONS.get(tokens.text);
    if (operator) {
      tokens.advance();
      return [[compare(left, operator, this.term(0))]];
    }
    if (left.kind === "variable" || left.kind === "integer") throw this.unexpected("a comparison");
    const atom = atomOf(left);
    const [one, other, ...more] = atom.args;
    return [
      [
        atom.predicate === "dif" && one && other && more.length === 0
          ? compare(one, "!=", other)
          : holds(atom),
      ],
    ];
  }

  private term(depth: number): Term {
    const { tokens } = this;
    const { kind, text } = tokens;
    if (depth > MAX_NESTING) throw new Unreadable(`it is nested more than ${MAX_NESTING} deep`);
    if (text === "(") return this.compound(TUPLE, depth);
    if (kind === "symbol" || kind === "stop" || kind === "end") throw this.unexpected("a term");
    tokens.advance();
    const term = this.symbols.get(text) ?? remember(this.symbols, text, () => simpleTerm(kind, text));
    if (tokens.text !== "(") return term;
    if (term.kind !== "symbol")
      throw new Unreadable(`${text} is not a name that starts with a letter from a to z`);
    return this.compound(term.name, depth);
  }

  private compound(name: string, depth: number): Term {
    const { tokens } = this;
    const args: Term[] = [];
    tokens.advance();
    // A tuple of one is written `(a,)`.
    do args.push(this.term(depth + 1));
    while (tokens.accept(",") && !(name === TUPLE && tokens.text === ")"));
    this.expect(")");
    return { kind: "function", name, args };
  }
}

function atomOf(term: Term): Atom {
  if (term.kind === "function") return { predicate: term.name, args: term.args };
  if (term.kind === "symbol") return { predicate: term.name, args: [] };
  throw new Unreadable("a predicate's name must start with a lower-case letter from a to z");
}

function negation(conjunction: readonly Literal[]): Literal {
  const [only, ...more] = conjunction;
  if (!only || more.length > 0 || (only.kind === "atom" && only.negated)) {
    throw new Unreadable("it negates more than one plain condition");
  }
  return only.kind === "atom" ? not(only.atom) : { ...only, operator: OPPOSITE[only.operator] };
}

/** What clingo has no term for becomes a string: a decimal, a long integer, or an atom that needs quotes. */
function simpleTerm(kind: string, text: string): Term {
  // In clingo `_x` is a constant, and in Prolog a variable.
  if (kind === "variable")
    return { kind, name: /^(_|[A-Z]\w*)$/.test(text) ? text : `V${Buffer.from(text).toString("hex")}` };
  if (kind === "number") {
    const value = Number(text);
    if (!/^-?\d+$/.test(text))
      return { kind: "string", value: Number.isInteger(value) ? value.toFixed(1) : String(value) };
    return (value | 0) === value
      ? { kind: "integer", value: value | 0 }
      : { kind: "string", value: String(BigInt(text)) };
  }
  const name = kind === "quoted" ? unquote(text) : text;
  const isSymbol = !text.startsWith('"') && /^[a-z]\w*$/.test(name) && isIdentifier(name);
  return isSymbol ? { kind: "symbol", name } : { kind: "string", value: name };
}

function unquote(text: string): string {
  const escapes = text.startsWith("'") ? /\\(.)|'(')/g : /\\(.)|"(")/g;
  return text.slice(1, -1).replace(escapes, (_, escaped, quote) => quote ?? ESCAPES[escaped] ?? escaped);
}
