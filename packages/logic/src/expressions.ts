import { LimitError, type Term } from "@explorer/core";
import { type Lexer, locate, type Token } from "./lexer.js";
import { LIMITS } from "./limits.js";
import { excerpt } from "./tokeniser.js";
import { unquote } from "./unquote.js";

/** A predicate. A classically negated one has `-` before its name. */
export interface Signature {
  readonly predicate: string;
  readonly arity: number;
}

/** What the statement parser needs to know of any of clingo's terms. */
export interface Expression {
  readonly start: Token;
  /** Null if core's terms cannot express it. */
  readonly term: Term | null;
  /** The predicates that it names when it stands as an atom; a pool can name several. */
  readonly signatures?: readonly Signature[];
  /** Its value, if it is arithmetic on plain integers. */
  readonly value?: number;
}

const PRECEDENCE = new Map(
  [[".."], ["^"], ["?"], ["&"], ["+", "-"], ["*", "/", "\\"], ["**"]].flatMap((signs, level) =>
    signs.map((sign) => [sign, level] as const),
  ),
);
const UNARY = 7;

/** The operations whose result can leave 32 bits. */
const GROWING: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "**": (left, right) => (right < 0 ? 0 : left ** right),
};

/** Parses terms, and refuses those that clingo would silently drop or wrap. */
export class ExpressionParser {
  /** Names used as numbers. Each is a mistake unless a `#const`, anywhere in the program, defines it. */
  private readonly operands: { name: string; start: Token; end: Token }[] = [];
  private depth = 0;

  constructor(private readonly lexer: Lexer) {}

  parse(lowest = 0): Expression {
    const { lexer } = this;
    if (++this.depth > LIMITS.nesting) {
      throw new LimitError(
        `${locate(lexer.file, lexer.token)}: terms are nested more than ${LIMITS.nesting} deep.`,
        "Flatten the term.",
      );
    }
    let left = this.primary();
    while ((PRECEDENCE.get(lexer.token.text) ?? -1) >= lowest) {
      const sign = lexer.take().text;
      const right = this.parse((PRECEDENCE.get(sign) ?? 0) + (sign === "**" ? 0 : 1));
      const { start } = left;
      this.needNumber(left, start);
      this.needNumber(right, start);
      if ((sign === "/" || sign === "\\") && right.value === 0) {
        throw lexer.error(start, `${this.quote(start)} divides by zero.`, "Change the divisor.");
      }
      const value =
        left.value === undefined || right.value === undefined
          ? undefined
          : GROWING[sign]?.(left.value, right.value);
      left = { start, term: null, value: value && this.checkRange(value, start) };
    }
    this.depth--;
    return left;
  }

  list(): Expression[] {
    const items = [this.parse()];
    while (this.lexer.accept(",")) items.push(this.parse());
    return items;
  }

  /** Call at the end of the program, with the names that `#const` and `#program` define. */
  checkOperands(constants: ReadonlySet<string>): void {
    const wrong = this.operands.find(({ name }) => !constants.has(name));
    if (wrong) throw this.notANumber(wrong.name, wrong.start, wrong.end);
  }

  private quote(start: Token, end = this.lexer.previous): string {
    return excerpt(this.lexer.source.slice(start.offset, end.offset + end.text.length));
  }

  private notANumber(name: string, start: Token, end: Token): Error {
    return this.lexer.error(
      start,
      `${this.quote(start, end)} is arithmetic on ${excerpt(name)}, which is no number, so clingo would drop the statement.`,
      "Put a name in double quotes or join its words with _; define a number with #const.",
    );
  }

  private needNumber({ term, start: own }: Expression, start: Token): void {
    const end = this.lexer.previous;
    if (term?.kind === "symbol") this.operands.push({ name: term.name, start, end });
    else if (term?.kind === "string" || term?.kind === "function")
      throw this.notANumber(own.text, start, end);
  }

  private checkRange(value: number, start: Token): number {
    if ((value | 0) === value) return value | 0;
    throw this.lexer.error(
      start,
      `${this.quote(start)} does not fit in 32 bits, so clingo would change it.`,
      "Keep integers between -2147483648 and 2147483647.",
    );
  }

  private number(start: Token, sign: number): Expression {
    const { text } = this.lexer.take();
    if (/^0\d|\./.test(text)) {
      throw this.lexer.error(
        start,
        `${this.quote(start)} is not an integer as ASP writes them.`,
        "Use a whole number without leading zeros, or put it in double quotes.",
      );
    }
    const value = this.checkRange(sign * Number(text), start);
    return { start, term: { kind: "integer", value }, value };
  }

  private primary(): Expression {
    const { lexer } = this;
    const start = lexer.token;
    if (start.kind === "name") return this.named(lexer.take());
    if (start.kind === "variable") return { start, term: { kind: "variable", name: lexer.take().text } };
    if (start.kind === "number") return this.number(start, 1);
    if (start.kind === "string")
      return { start, term: { kind: "string", value: unquote(lexer.take().text) } };
    if (lexer.accept("-")) {
      if (lexer.token.kind === "number") return this.number(start, -1);
      const inner = this.parse(UNARY);
      if (inner.term?.kind === "string") this.needNumber(inner, start);
      const signatures = inner.signatures?.map(({ predicate, arity }) => ({
        predicate: `-${predicate}`,
        arity,
      }));
      return { start, term: null, signatures: inner.start.kind === "name" ? signatures : undefined };
    }
    if (lexer.accept("(")) {
      const pool = this.pool(true);
      const only = pool.length === 1 && pool[0]?.length === 1 ? pool[0][0] : undefined;
      return { start, term: only?.term ?? null, value: only?.value };
    }
    if (lexer.accept("~")) {
      this.needNumber(this.parse(UNARY), start);
    } else if (lexer.accept("|")) {
      do this.needNumber(this.parse(), start);
      while (lexer.accept(";"));
      lexer.expect("|");
    } else if (/^#(inf|sup|infimum|supremum)$/.test(start.text)) {
      lexer.take();
    } else if (lexer.at("@") || lexer.at("&")) {
      const what = lexer.at("@") ? "external functions" : "theory atoms";
      throw lexer.error(start, `${what} (${start.text}) are not supported.`, "Write it as plain rules.");
    } else {
      throw lexer.unexpected("a name, a variable, a number or a string");
    }
    return { start, term: null };
  }

  private named(start: Token): Expression {
    const name = start.text;
    const pool = this.lexer.accept("(") ? this.pool(false) : [[]];
    const signatures = pool.map(({ length }) => ({ predicate: name, arity: length }));
    const args = pool.length === 1 ? pool[0]?.map(({ term }) => term) : undefined;
    if (!args?.every((term) => term !== null)) return { start, term: null, signatures };
    const term: Term = args.length === 0 ? { kind: "symbol", name } : { kind: "function", name, args };
    return { start, term, signatures };
  }

  /** The alternatives up to and including a closing bracket. Only a tuple may end in a comma. */
  private pool(tuple: boolean): Expression[][] {
    const { lexer } = this;
    const ended = (): boolean => lexer.at(")") || lexer.at(";");
    const alternatives: Expression[][] = [];
    do {
      const items = ended() ? [] : [this.parse()];
      while (lexer.accept(","))
        items.push(tuple && ended() ? { start: lexer.token, term: null } : this.parse());
      alternatives.push(items);
    } while (lexer.accept(";"));
    if (lexer.accept(")")) return alternatives;
    throw lexer.unexpected("`,` or `)`", "Close the bracket, and join the words of a name with _.");
  }
}
