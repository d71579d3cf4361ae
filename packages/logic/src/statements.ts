import type { Atom, ComparisonOperator, Literal, Rule, Term } from "@explorer/core";
import { ExpressionParser, type Signature } from "./expressions.js";
import type { Lexer } from "./lexer.js";
import { excerpt } from "./tokeniser.js";

const COMPARISONS = new Map<string, ComparisonOperator>([
  ["=", "="],
  ["==", "="],
  ["!=", "!="],
  ["<>", "!="],
  ["<", "<"],
  ["<=", "<="],
  [">", ">"],
  [">=", ">="],
]);
const AGGREGATES = new Set(["{", "#count", "#sum", "#sum+", "#min", "#max"]);
const OPTIMISATIONS = /^#(min|max)imi[sz]e$/;
const CONDITIONAL = new Set(["#show", "#project", "#external", "#heuristic", "#edge"]);

export function atomOf(term: Term | null): Atom | null {
  if (term?.kind === "symbol") return { predicate: term.name, args: [] };
  return term?.kind === "function" ? { predicate: term.name, args: term.args } : null;
}

/** Follows clingo's grammar, and keeps of each statement only what core's types can express. */
export class StatementParser {
  /** The names that `#const` and `#program` have defined. */
  readonly constants = new Set<string>();
  readonly expressions: ExpressionParser;
  private heads: Signature[] = [];

  constructor(private readonly lexer: Lexer) {
    this.expressions = new ExpressionParser(lexer);
  }

  /** `rule` is null for anything but a normal rule. */
  statement(): { rule: Rule | null; heads: Signature[] } {
    const { lexer } = this;
    this.heads = [];
    let rule: Rule | null = null;
    if (lexer.accept(":~")) {
      this.body();
      this.modifiers();
    } else if (lexer.accept(":-")) {
      this.body();
    } else if (!this.directive()) {
      rule = this.rule();
    }
    return { rule, heads: this.heads };
  }

  private rule(): Rule | null {
    const { lexer } = this;
    let head = this.element(true);
    while (lexer.accept(";") || lexer.accept("|") || lexer.accept(",")) {
      this.element(true);
      head = null;
    }
    let body: (Literal | null)[] = [];
    if (lexer.accept(":-")) body = this.body();
    else this.fullStop("`:-` or a full stop");
    if (head?.kind !== "atom" || head.negated || !body.every((literal) => literal !== null)) return null;
    return { head: head.atom, body };
  }

  private body(): (Literal | null)[] {
    const literals: (Literal | null)[] = [];
    if (!this.lexer.at(".")) {
      do literals.push(this.element(false));
      while (this.lexer.accept(",") || this.lexer.accept(";"));
    }
    this.fullStop("a comma or a full stop");
    return literals;
  }

  private fullStop(wanted = "a full stop"): void {
    const { lexer } = this;
    if (lexer.accept(".")) return;
    const { token, previous } = lexer;
    if (token.kind !== "end" && token.line === previous.line) throw lexer.unexpected(wanted);
    throw lexer.error(
      { line: previous.line, column: previous.column + previous.text.length },
      "a full stop is missing here.",
      "End every statement with a full stop, and put commas between conditions.",
    );
  }

  /** An aggregate, or a literal with or without a condition. */
  private element(derives: boolean): Literal | null {
    const literal = this.literal(derives, true);
    return this.condition() ? null : literal;
  }

  private condition(): boolean {
    const { lexer } = this;
    if (!lexer.accept(":")) return false;
    if ([";", "}", ".", ":-"].includes(lexer.token.text)) return true;
    do this.literal(false, false);
    while (lexer.accept(","));
    return true;
  }

  private literal(derives: boolean, aggregates: boolean): Literal | null {
    const { lexer, expressions } = this;
    const atAggregate = (): boolean => aggregates && AGGREGATES.has(lexer.token.text);
    let negations = 0;
    while (negations < 2 && lexer.accept("not")) negations++;
    if (lexer.accept("#true") || lexer.accept("#false")) return null;
    if (atAggregate()) return this.aggregate(derives);
    const left = expressions.parse();
    if (derives && left.signatures && lexer.source.startsWith("<-", lexer.token.offset)) {
      throw lexer.error(
        lexer.token,
        "`<-` would be read as `less than minus`.",
        "Write `:-` between a head and its conditions.",
      );
    }
    const operator = COMPARISONS.get(lexer.token.text);
    if (operator) lexer.take();
    if (atAggregate()) return this.aggregate(derives);
    if (operator) {
      let right = expressions.parse().term;
      while (COMPARISONS.has(lexer.token.text)) {
        lexer.take();
        expressions.parse();
        right = null;
      }
      return left.term && right && negations === 0
        ? { kind: "comparison", operator, left: left.term, right }
        : null;
    }
    if (!left.signatures) {
      const text = lexer.source.slice(left.start.offset, lexer.previous.offset + lexer.previous.text.length);
      throw lexer.error(
        left.start,
        `${excerpt(text)} is not an atom.`,
        text.startsWith("(")
          ? "Leave out the outer brackets, also after `not`."
          : "A predicate's name starts with a lower-case letter and has only letters, digits and _.",
      );
    }
    if (derives && negations === 0) for (const signature of left.signatures) this.heads.push(signature);
    const atom = atomOf(left.term);
    return atom && negations < 2 ? { kind: "atom", atom, negated: negations === 1 } : null;
  }

  private aggregate(derives: boolean): null {
    const { lexer, expressions } = this;
    const tuples = !lexer.at("{");
    if (tuples) lexer.take();
    this.braces(() => {
      if (tuples && !lexer.at(":")) expressions.list();
      if (tuples && derives) lexer.expect(":");
      if (!tuples || derives) this.literal(derives, false);
    });
    const compared = COMPARISONS.has(lexer.token.text);
    if (compared) lexer.take();
    // A name on a later line is far more likely the next statement, after a forgotten full stop, than a bound.
    const { kind, text, line } = lexer.token;
    const bound = kind === "name" ? line === lexer.previous.line || this.constants.has(text) : kind !== "end";
    if (compared || (bound && (kind !== "sign" || "(-~|".includes(text)))) expressions.parse();
    return null;
  }

  private braces(element: () => void): void {
    this.lexer.expect("{");
    if (this.lexer.accept("}")) return;
    do {
      element();
      this.condition();
    } while (this.lexer.accept(";"));
    this.lexer.expect("}");
  }

  private weighted(): void {
    this.expressions.parse();
    if (this.lexer.accept("@")) this.expressions.parse();
    if (this.lexer.accept(",")) this.expressions.list();
  }

  private modifiers(): void {
    this.lexer.expect("[");
    this.weighted();
    this.lexer.expect("]");
  }

  private name(): string {
    if (this.lexer.token.kind !== "name") throw this.lexer.unexpected("a name in lower case");
    return this.lexer.take().text;
  }

  /** Takes a signature such as `p/1`, if the statement goes on with just that. */
  private signature(): boolean {
    const { lexer } = this;
    const pattern = /-?\s*_*[a-z][\w']*\s*\/\s*\d+\b/y;
    pattern.lastIndex = lexer.token.offset;
    if (!pattern.test(lexer.source)) return false;
    while (lexer.token.offset < pattern.lastIndex) lexer.take();
    return true;
  }

  private directive(): boolean {
    const { lexer, expressions } = this;
    const start = lexer.token;
    const { text } = start;
    if (start.kind !== "directive" || AGGREGATES.has(text) || /^#(true|false|inf|sup)/.test(text))
      return false;
    if (text === "#include" || text === "#script" || text === "#theory") {
      const remedy =
        text === "#include" ? "Copy that file's rules into this one." : "Write it as plain rules.";
      throw lexer.error(start, `${text} is not supported.`, remedy);
    }
    if (!OPTIMISATIONS.test(text) && !CONDITIONAL.has(text) && !/^#(const|program|defined)$/.test(text)) {
      throw lexer.error(start, `${excerpt(text)} is not a directive.`, 'Start a comment with "%".');
    }
    lexer.take();
    if (OPTIMISATIONS.test(text)) {
      this.braces(() => this.weighted());
    } else if (text === "#const") {
      this.constants.add(this.name());
      if (!lexer.accept("==")) lexer.expect("=");
      expressions.parse();
    } else if (text === "#program") {
      this.name();
      if (lexer.accept("(")) {
        while (!lexer.accept(")")) if (!lexer.accept(",")) this.constants.add(this.name());
      }
    } else if (text === "#external" || text === "#heuristic") {
      this.literal(text === "#external", false);
    } else if (!this.signature() && !(text === "#show" && lexer.at("."))) {
      if (text === "#defined") throw lexer.unexpected("a predicate and its arity, such as p/1");
      expressions.parse();
    }
    if (CONDITIONAL.has(text) && lexer.accept(":")) this.body();
    else this.fullStop();
    if (text === "#heuristic" || (lexer.at("[") && (text === "#const" || text === "#external")))
      this.modifiers();
    return true;
  }
}
