import { InputError } from "@explorer/core";

export type TokenKind = "name" | "variable" | "number" | "quoted" | "symbol" | "punctuation" | "stop" | "end";

const PATTERNS = {
  word: /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy,
  number:
    /0'(?:\\(?:[0-7]+\\|x[\da-fA-F]+\\|.)|''|[^'\\])|0x[\da-fA-F]+|0o[0-7]+|0b[01]+|\d+(?:_\d+)*(?:\.\d+)?(?:[eE][+-]?\d+)?/uy,
  quoted:
    /'(?:[^'\\\n]|\\(?:x[\da-fA-F]+(?![\da-fA-F])|[0-7]+(?![0-7]))(?:\\|(?!\\))|\\\r\n|\\[^x0-7]|'')*'(?!')|"(?:[^"\\\n]|\\(?:x[\da-fA-F]+(?![\da-fA-F])|[0-7]+(?![0-7]))(?:\\|(?!\\))|\\\r\n|\\[^x0-7]|"")*"(?!")/y,
  symbol: /!=|[-+*/\\^<>=~:.?@#&$]+|./suy,
};

const isLower = (code: number): boolean => code >= 97 && code <= 122;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isWord = (code: number): boolean =>
  isLower(code) || isDigit(code) || (code >= 65 && code <= 90) || code === 95;

/** The tokens of Prolog text, one at a time. Files of facts are long, so the common ones are read without a pattern. */
export class Tokens {
  kind: TokenKind = "end";
  text = "";
  start = 0;
  end = 0;

  /** A run of symbols that is no operator is split after the longest that is one, as in `X=-1`. */
  constructor(
    readonly source: string,
    readonly file: string,
    private readonly isOperator: (name: string) => boolean,
  ) {
    this.advance();
  }

  advance(): void {
    const { source } = this;
    const start = this.skipLayout();
    const code = source.charCodeAt(start);
    let end = start + 1;
    this.start = start;
    if (isLower(code)) {
      while (isWord(source.charCodeAt(end))) end++;
      this.kind = "name";
      if (source.charCodeAt(end) > 127) end = this.match("word");
    } else if (code === 40 || code === 41 || code === 44 || "[]{}|".includes(source[start] ?? " ")) {
      this.kind = "punctuation";
    } else if (code === 46 && source.charCodeAt(end) !== 46) {
      this.kind = "stop";
    } else if (start >= source.length) {
      [this.kind, end] = ["end", start];
    } else {
      end = this.other();
    }
    this.end = end;
    this.text = source.slice(start, end);
  }

  accept(symbol: string): boolean {
    if (this.text !== symbol) return false;
    this.advance();
    return true;
  }

  /** `file:line` of an offset. */
  place(offset: number): string {
    return `${this.file}:${this.source.slice(0, offset).split(/\r\n?|\n/).length}`;
  }

  /** The start of the text between two offsets, on one line. */
  excerpt(from: number, to: number): string {
    const text = this.source
      .slice(from, Math.min(to, from + 1000))
      .replace(/\s+/g, " ")
      .trim();
    return `\`${text.length > 80 ? `${text.slice(0, 77)}...` : text}\``;
  }

  private other(): number {
    for (const kind of ["number", "quoted"] as const) {
      const end = this.match(kind);
      this.kind = kind;
      if (end > 0) return end;
    }
    const end = this.match("word");
    if (end === 0) this.kind = "symbol";
    else this.kind = /^[\p{Lu}_]/u.test(this.source.slice(this.start, end)) ? "variable" : "name";
    if (end > 0) return end;
    const run = this.match("symbol");
    for (let last = run; last > this.start; last--)
      if (this.isOperator(this.source.slice(this.start, last))) return last;
    return run;
  }

  /** Where the pattern's match at the token's start ends, or 0. */
  private match(name: keyof typeof PATTERNS): number {
    const pattern = PATTERNS[name];
    pattern.lastIndex = this.start;
    return pattern.test(this.source) ? pattern.lastIndex : 0;
  }

  private skipLayout(): number {
    const { source } = this;
    for (let at = this.end; ; ) {
      const code = source.charCodeAt(at);
      if (code <= 32 || (code > 127 && /\s/.test(source[at] as string))) {
        at++;
      } else if (code === 47 && source[at + 1] === "*") {
        const end = source.indexOf("*/", at + 2);
        if (end < 0) throw new InputError(`${this.place(at)}: this comment never ends.`, "Close it with */.");
        at = end + 2;
      } else if (code === 37) {
        while (at < source.length && source[at] !== "\n" && source[at] !== "\r") at++;
      } else {
        return at;
      }
    }
  }
}
