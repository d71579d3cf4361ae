import { InputError, LimitError } from "@explorer/core";
import { LIMITS } from "./limits.js";

export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Token extends Position {
  readonly kind: "name" | "variable" | "number" | "string" | "directive" | "sign" | "end";
  readonly text: string;
  readonly offset: number;
}

export const UNNAMED = "<program>";

export function locate(file: string, { line, column }: Position): string {
  return `${file}:${line}:${column}`;
}

/** Text as an error message quotes it. */
export function excerpt(text: string): string {
  const flat = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, " ");
  return `\`${flat.length > 80 ? `${flat.slice(0, 77)}...` : flat}\``;
}

const NAME = /_*[a-z][\w']*/y;
const VARIABLE = /_*[A-Z][\w']*|_/y;
const NUMBER = /0x[\da-fA-F]+|0o[0-7]+|0b[01]+|\d+(?:\.\d+)?/y;
const DIRECTIVE = /#sum\+|#[a-z]+/y;
const SIGN = /:[-~]|\.\.|\*\*|[<>!=]=|<>|[-.,;:(){}[\]<>=+*/\\^?&|~@]/y;
const REST_OF_LINE = /[^\r\n]*/y;

/** What people bring from Prolog and other languages, by its first two characters. */
const HABITS = new Map([
  ["\\+", "Write negation as `not`."],
  ["//", 'Start a comment with "%".'],
  ["/*", "Write a block comment as %* text *%."],
]);

/** Reads clingo's tokens one at a time. */
export class Lexer {
  /** The token that is next to be taken. */
  token: Token;
  previous: Token;
  /** The `%!` comment that follows `previous` on its line. */
  annotation = "";
  private offset: number;
  private line = 1;
  private lineStart: number;

  constructor(
    readonly source: string,
    readonly file: string,
  ) {
    if (source.length > LIMITS.programCharacters) {
      throw new LimitError(
        `${file} has ${source.length} characters, and the limit is ${LIMITS.programCharacters}.`,
        "Shorten the program.",
      );
    }
    this.offset = this.lineStart = source.startsWith("\uFEFF") ? 1 : 0;
    this.previous = { kind: "end", text: "", offset: 0, line: 1, column: 1 };
    this.token = this.read();
  }

  take(): Token {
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

  expect(text: string): void {
    if (!this.accept(text)) throw this.unexpected(`\`${text}\``);
  }

  error(position: Position, problem: string, remedy: string): InputError {
    return new InputError(`${locate(this.file, position)}: ${problem}`, remedy);
  }

  unexpected(wanted: string, remedy = "Correct the statement."): InputError {
    const found = this.token.kind === "end" ? "the end of the text" : excerpt(this.token.text);
    const habit = HABITS.get(this.source.slice(this.token.offset, this.token.offset + 2));
    return this.error(this.token, `expected ${wanted}, but found ${found}.`, habit ?? remedy);
  }

  private here(): Position {
    return { line: this.line, column: this.offset - this.lineStart + 1 };
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    return pattern.test(this.source) ? this.source.slice(this.offset, pattern.lastIndex) : "";
  }

  private read(): Token {
    this.annotation = "";
    this.skipBlanks();
    const first = this.source[this.offset];
    if (first === undefined) return this.emit("end", "");
    if (first === '"') return this.emit("string", this.matchString());
    if (first >= "0" && first <= "9") return this.emit("number", this.match(NUMBER));
    const name = first >= "_" && this.match(NAME);
    if (name) return this.emit(name === "not" ? "sign" : "name", name);
    const sign = this.match(SIGN);
    if (sign) return this.emit("sign", sign);
    const variable = this.match(VARIABLE);
    if (variable) return this.emit("variable", variable);
    const directive = this.match(DIRECTIVE);
    if (directive) return this.emit("directive", directive);
    throw this.strayCharacter();
  }

  private emit(kind: Token["kind"], text: string): Token {
    const { offset, line } = this;
    this.offset += text.length;
    return { kind, text, offset, line, column: offset - this.lineStart + 1 };
  }

  /** As in clingo, block comments nest, and a `%` inside one hides the rest of its line. */
  private skipBlanks(): void {
    const open: Position[] = [];
    while (this.offset < this.source.length) {
      const first = this.source[this.offset];
      const second = this.source[this.offset + 1];
      if (first === "\n" || (first === "\r" && second !== "\n")) {
        this.line++;
        this.lineStart = ++this.offset;
      } else if (first === "%" && second === "*") {
        open.push(this.here());
        this.offset += 2;
      } else if (first === "%") {
        const comment = this.match(REST_OF_LINE);
        if (second === "!" && open.length === 0) this.annotate(comment);
        this.offset += comment.length;
      } else if (open.length > 0 && first === "*" && second === "%") {
        open.pop();
        this.offset += 2;
      } else if (open.length > 0 || first === " " || first === "\t" || first === "\r") {
        this.offset++;
      } else {
        return;
      }
    }
    if (open[0]) throw this.error(open[0], "this block comment is never closed.", "End it with `*%`.");
  }

  /** A number in a note that follows no statement would be lost without a word. */
  private annotate(comment: string): void {
    const { text, line } = this.previous;
    if (line === this.line && (text === "." || text === "]")) {
      this.annotation = comment;
    } else if (/\w\s*=\s*[+-]?[.,]?\d/.test(comment)) {
      throw this.error(
        this.here(),
        `the note ${excerpt(comment)} belongs to no statement.`,
        "Put it after the full stop, on the same line, or delete its `!`.",
      );
    }
  }

  private matchString(): string {
    for (let end = this.offset + 1; end < this.source.length && this.source[end] !== "\n"; end++) {
      if (this.source[end] === '"') return this.source.slice(this.offset, end + 1);
      if (this.source[end] === "\\" && !/["\\n]/.test(this.source[++end] ?? "")) {
        const problem = `this string has the unknown escape ${excerpt(this.source.slice(end - 1, end + 1))}.`;
        throw this.error(this.here(), problem, 'Use only \\", \\\\ and \\n.');
      }
    }
    throw this.error(this.here(), "this string is not closed on its line.", 'End it with ".');
  }

  private strayCharacter(): InputError {
    const code = this.source.codePointAt(this.offset) ?? 0;
    const character = String.fromCodePoint(code);
    const number = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    const fail = (problem: string, remedy: string): InputError => this.error(this.here(), problem, remedy);
    if (/[“”„‘’«»'`]/.test(character)) {
      return fail(
        `${character} is not a quotation mark that ASP knows.`,
        'Use straight double quotes: "text".',
      );
    }
    if (/[\0\uFFFD]/.test(character))
      return fail(`${number} is not program text.`, "Save the file as UTF-8.");
    if (/[\p{C}\p{Z}]/u.test(character)) {
      return fail(`there is an invisible character, ${number}.`, "Replace it with a plain space.");
    }
    return fail(
      `the character ${character} (${number}) cannot stand outside a string.`,
      'Put such text in double quotes, or start a comment with "%".',
    );
  }
}
