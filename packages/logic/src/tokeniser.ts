export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Token<Kind extends string> extends Position {
  readonly kind: Kind | "end";
  readonly text: string;
  readonly offset: number;
}

interface TokenRule<Kind extends string> {
  readonly kind: Kind;
  /** A sticky pattern. */
  readonly pattern: RegExp;
  readonly spansLines?: boolean;
  /** Gives the start of a match that is the token, where a pattern cannot tell. */
  readonly shorten?: (match: string) => string;
}

/** Where a tokeniser stands in a text. */
export interface Place extends Position {
  readonly source: string;
  readonly file: string;
  readonly offset: number;
}

/** What sets one language of logic programs apart. In all of them, `%` starts a comment that ends with its line. */
export interface Syntax<Kind extends string> {
  /** Characters that are always a token of their own. They are the commonest tokens, and need no pattern. */
  readonly punctuation: { readonly kind: Kind; readonly characters: string };
  /** For the others, the first that matches gives the token. */
  readonly rules: readonly TokenRule<Kind>[];
  /** Where they nest, a `%` inside one also hides the rest of its line. */
  readonly blockComments: { readonly open: string; readonly close: string; readonly nest: boolean };
  isBlank(code: number): boolean;
  unclosedComment(place: Place): Error;
  /** For text that no rule matches. */
  stray?(place: Place): Error;
  /** May refuse a line comment. */
  checkComment?(comment: string, place: Place, previous: Token<Kind>): void;
}

const REST_OF_LINE = /[^\r\n]*/y;
const [LINE_FEED, RETURN, PERCENT] = [10, 13, 37];

/** Text as an error message quotes it. */
export function excerpt(text: string): string {
  const flat = text.slice(0, 1000).replace(/[\s\p{Cc}]+/gu, " ");
  return `\`${flat.length > 80 ? `${flat.slice(0, 77)}...` : flat}\``;
}

/** Reads the tokens of a logic program one at a time. */
export class Tokeniser<Kind extends string> {
  /** The token that is next to be taken. */
  token: Token<Kind>;
  previous: Token<Kind> = { kind: "end", text: "", offset: 0, line: 1, column: 1 };
  /** The line comment that follows `previous` on its line. */
  comment = "";
  private offset: number;
  private line = 1;
  private lineStart: number;

  constructor(
    readonly source: string,
    readonly file: string,
    private readonly syntax: Syntax<Kind>,
  ) {
    this.offset = this.lineStart = source.startsWith("\uFEFF") ? 1 : 0;
    this.token = this.read();
  }

  take(): Token<Kind> {
    this.previous = this.token;
    this.token = this.read();
    return this.previous;
  }

  at(text: string): boolean {
    return this.token.text === text;
  }

  accept(text: string): boolean {
    if (!this.at(text)) return false;
    this.take();
    return true;
  }

  private read(): Token<Kind> {
    this.comment = "";
    this.skipLayout();
    const { offset, line } = this;
    const column = offset - this.lineStart + 1;
    const first = this.source[offset];
    if (first === undefined) return { kind: "end", text: "", offset, line, column };
    const { kind, characters } = this.syntax.punctuation;
    if (characters.includes(first)) {
      this.offset++;
      return { kind, text: first, offset, line, column };
    }
    for (const rule of this.syntax.rules) {
      const match = this.match(rule.pattern);
      if (!match) continue;
      const text = rule.shorten?.(match) ?? match;
      if (rule.spansLines) this.pass(text.length);
      else this.offset += text.length;
      return { kind: rule.kind, text, offset, line, column };
    }
    throw this.syntax.stray?.(this.here()) ?? new RangeError(`No rule matches at ${this.file}:${line}.`);
  }

  private skipLayout(): void {
    const { source, syntax } = this;
    while (this.offset < source.length) {
      const code = source.charCodeAt(this.offset);
      if (syntax.isBlank(code)) this.pass(1);
      else if (this.sees(syntax.blockComments.open)) this.skipBlockComment();
      else if (code === PERCENT) this.skipLineComment();
      else return;
    }
  }

  private skipLineComment(): void {
    const comment = this.match(REST_OF_LINE);
    this.syntax.checkComment?.(comment, this.here(), this.previous);
    if (this.previous.line === this.line) this.comment = comment;
    this.offset += comment.length;
  }

  private skipBlockComment(): void {
    const { open, close, nest } = this.syntax.blockComments;
    const start = this.here();
    this.pass(open.length);
    for (let depth = 1; depth > 0; ) {
      if (this.offset >= this.source.length) throw this.syntax.unclosedComment(start);
      if (this.sees(close)) {
        depth--;
        this.pass(close.length);
      } else if (nest && this.sees(open)) {
        depth++;
        this.pass(open.length);
      } else {
        this.pass(nest && this.sees("%") ? this.match(REST_OF_LINE).length : 1);
      }
    }
  }

  /** Moves on, and counts the lines that end on the way. */
  private pass(length: number): void {
    for (const end = this.offset + length; this.offset < end; ) {
      const code = this.source.charCodeAt(this.offset++);
      if (code === LINE_FEED || (code === RETURN && !this.sees("\n"))) {
        this.line++;
        this.lineStart = this.offset;
      }
    }
  }

  private sees(text: string): boolean {
    // The first test spares most calls the slower second.
    return this.source[this.offset] === text[0] && this.source.startsWith(text, this.offset);
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    return pattern.test(this.source) ? this.source.slice(this.offset, pattern.lastIndex) : "";
  }

  private here(): Place {
    const { source, file, offset, line } = this;
    return { source, file, offset, line, column: offset - this.lineStart + 1 };
  }
}
