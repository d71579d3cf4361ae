import { InputError } from "@explorer/core";
import { excerpt, Tokeniser } from "@explorer/logic";
import { remember } from "../engine/database.js";
import { prologSyntax, type TokenKind } from "./tokens.js";
import { compound, fresh, listOf, NIL, type Value, type Variable } from "./values.js";

/** A term that ends in a full stop, between two offsets of a file. */
export interface Statement {
  readonly term: Value;
  readonly variables: number;
  readonly tokens: Tokeniser<TokenKind>;
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

export function refusal(
  { tokens, line, from, to }: Omit<Statement, "term" | "variables">,
  problem: string,
  remedy: string,
): InputError {
  const text = excerpt(tokens.source.slice(from, to).trim());
  return new InputError(`${tokens.file}:${line}: cannot use ${text}: ${problem}.`, remedy);
}

/** SWI-Prolog's operators, with Aleph's `#`, and clingo's `not`, `!=` and `<=`. */
const STANDARD: readonly [priority: number, type: string, names: string][] = [
  [1200, "xfx", ":- --> =>"],
  [1200, "fx", ":- ?-"],
  [1150, "fx", "dynamic discontiguous initialization meta_predicate multifile public table"],
  [1100, "xfy", "; |"],
  [1050, "xfy", "-> *->"],
  [1000, "xfy", ","],
  [900, "fy", "\\+ not"],
  [
    700,
    "xfx",
    "< = =.. =@= \\=@= =:= =< == =\\= > >= @< @=< @> @>= \\= \\== as is != <= #= #\\= #< #> #=< #>=",
  ],
  [500, "yfx", "+ - /\\ \\/ xor"],
  [450, "xfx", ".."],
  [400, "yfx", "* / // mod rem << >> div"],
  [200, "xfx", "**"],
  [200, "xfy", "^ :"],
  [200, "fy", "- + \\ # ? @"],
];

interface Operator {
  readonly priority: number;
  readonly left: number;
  readonly right: number;
}

export class Operators {
  readonly prefix = new Map<string, Operator>();
  readonly infix = new Map<string, Operator>();

  constructor() {
    for (const [priority, type, names] of STANDARD)
      for (const name of names.split(" ")) this.define(priority, type, name);
  }

  define(priority: number, type: string, name: string): void {
    const limit = (side: string | undefined): number => priority - Number(side === "x");
    (type[0] === "f" ? this.prefix : this.infix).set(name, {
      priority,
      left: limit(type[0]),
      right: limit(type.at(-1)),
    });
  }
}

/** `not p` is clingo's, which unlike `not(p)` means the same wherever it stands in a body. */
export const CLINGO_NOT = "not ";

const MAX_NESTING = 500;
const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  s: " ",
  t: "\t",
  v: "\v",
};

class Unreadable extends Error {}

const endOf = ({ offset, text }: { offset: number; text: string }): number => offset + text.length;

/** Reads Prolog text, one statement at a time, since a directive may define an operator. */
export class Parser {
  private readonly tokens: Tokeniser<TokenKind>;
  private readonly simple = new Map<string, Value>();
  private readonly variables = new Map<string, Variable>();

  constructor(
    text: string,
    file: string,
    private readonly operators = new Operators(),
  ) {
    const syntax = prologSyntax((name) => operators.infix.has(name) || operators.prefix.has(name));
    this.tokens = new Tokeniser(text, file, syntax);
  }

  *[Symbol.iterator](): Generator<Statement> {
    const { tokens, variables } = this;
    while (tokens.token.kind !== "end") {
      const { offset: from, line } = tokens.token;
      if (variables.size > 0) variables.clear();
      let term: Value;
      try {
        term = this.term(1200, 0);
        if (tokens.token.kind !== "stop") throw this.unexpected("a full stop");
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        throw refusal(
          { tokens, line, from, to: endOf(tokens.token) },
          error.message,
          "Correct its syntax, which is that of SWI-Prolog.",
        );
      }
      yield { term, variables: variables.size, tokens, line, from, to: endOf(tokens.token) };
      tokens.take();
    }
  }

  private unexpected(expected: string): Unreadable {
    const { text, kind } = this.tokens.token;
    return new Unreadable(
      `${kind === "end" ? "the file ends" : `it has \`${text}\``} where ${expected} should be`,
    );
  }

  private expect(symbol: string): void {
    if (!this.tokens.accept(symbol)) throw this.unexpected(`\`${symbol}\``);
  }

  /** In an argument, a comma ends a term whatever its operators. */
  private term(limit: number, depth: number, argument = false): Value {
    const { tokens } = this;
    if (depth > MAX_NESTING) throw new Unreadable(`it is nested more than ${MAX_NESTING} deep`);
    let left = this.operand(limit, depth, argument);
    for (
      let priority = 0;
      !(argument && tokens.token.kind === "punctuation") && tokens.token.kind !== "stop";
    ) {
      const name = tokens.token.text;
      const operator = this.operators.infix.get(name);
      if (!operator || operator.priority > limit || priority > operator.left) break;
      tokens.take();
      // clingo writes a tuple of one as `(a,)`.
      if (name === "," && tokens.at(")")) break;
      left = compound(name === "|" ? ";" : name, left, this.term(operator.right, depth + 1, argument));
      priority = operator.priority;
    }
    return left;
  }

  private operand(limit: number, depth: number, argument: boolean): Value {
    const { tokens, variables } = this;
    const { kind, text } = tokens.token;
    const end = endOf(tokens.token);
    if (kind === "stop" || kind === "end" || (kind === "punctuation" && !"([{".includes(text)))
      throw this.unexpected("a term");
    if (text === "'" || text === '"') throw new Unreadable("a quotation does not end on its line");
    tokens.take();
    if (kind === "punctuation") return this.bracketed(text, depth + 1);
    if (kind === "variable")
      return remember(variables, text === "_" ? `${end}` : text, () => fresh(variables.size));
    const touching = tokens.token.offset === end;
    if (text === "-" && touching && tokens.token.kind === "number") {
      return numberOf(tokens.take().text, "-");
    }
    const value = this.simple.get(text) ?? remember(this.simple, text, () => simpleValue(kind, text));
    if (value.kind !== "symbol") return value;
    const prefix = tokens.at("(") && touching ? undefined : this.operators.prefix.get(text);
    if (!prefix && tokens.accept("(")) {
      const args = this.items(depth + 1);
      this.expect(")");
      return { kind: "function", name: value.name, args };
    }
    const isInfix =
      this.operators.infix.has(tokens.token.text) && !this.operators.prefix.has(tokens.token.text);
    if (!prefix || isInfix || tokens.token.kind === "stop" || /^[)\]}]$/.test(tokens.token.text))
      return value;
    return compound(
      text === "not" ? CLINGO_NOT : text,
      this.term(Math.min(limit, prefix.right), depth + 1, argument),
    );
  }

  private items(depth: number): Value[] {
    const items = [this.term(1200, depth, true)];
    while (this.tokens.accept(",")) items.push(this.term(1200, depth, true));
    return items.slice();
  }

  private bracketed(open: string, depth: number): Value {
    const { tokens } = this;
    if (open === "[" && tokens.accept("]")) return NIL;
    const value =
      open === "["
        ? listOf(this.items(depth), tokens.accept("|") ? this.term(1200, depth, true) : NIL)
        : this.term(1200, depth);
    this.expect(open === "(" ? ")" : open === "[" ? "]" : "}");
    return open === "{" ? compound("{}", value) : value;
  }
}

function numberOf(text: string, sign = ""): Value {
  const digits = text.startsWith("0'")
    ? `${unquote(`'${text.slice(2)}'`).codePointAt(0)}`
    : text.replaceAll("_", "");
  const value = (sign ? -1 : 1) * Number(digits);
  if (!Number.isFinite(value)) throw new Unreadable(`${text} is too large`);
  if (/^\d+[.eE]/.test(digits)) return { kind: "float", value };
  return Number.isSafeInteger(value)
    ? { kind: "integer", value: value + 0 }
    : { kind: "long", value: sign + BigInt(digits) };
}

function simpleValue(kind: string, text: string): Value {
  if (kind === "number") return numberOf(text);
  if (kind !== "quoted") return { kind: "symbol", name: text };
  return text[0] === '"' ? { kind: "string", value: unquote(text) } : { kind: "symbol", name: unquote(text) };
}

function unquote(text: string): string {
  const escapes =
    /\\(?:(?:x([\da-fA-F]+)|([0-7]+))\\?|u([\da-fA-F]{4})|U([\da-fA-F]{8})|(c\s*|\r?\n)|(.))|''|""/gs;
  return text.slice(1, -1).replace(escapes, (all, hex, octal, short, long, gap, other) => {
    if (all[0] !== "\\") return all[0] === text[0] ? all.slice(1) : all;
    if (gap) return "";
    const code = other ? Number.NaN : Number.parseInt(hex ?? octal ?? short ?? long, octal ? 8 : 16);
    if (code <= 0x10ffff) return String.fromCodePoint(code);
    if (other && (ESCAPES[other] || "\\'\"`".includes(other))) return ESCAPES[other] ?? other;
    throw new Unreadable(`${all} is no escape sequence`);
  });
}
