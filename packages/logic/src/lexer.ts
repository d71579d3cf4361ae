import { InputError, LimitError } from "@explorer/core";
import { LIMITS } from "./limits.js";
import {
  type Token as AnyToken,
  excerpt,
  type Place,
  type Position,
  type Syntax,
  Tokeniser,
} from "./tokeniser.js";

type Kind = "name" | "variable" | "number" | "string" | "directive" | "sign";
export type Token = AnyToken<Kind>;

export const UNNAMED = "<program>";

export function locate(file: string, { line, column }: Position): string {
  return `${file}:${line}:${column}`;
}

function errorAt(place: Place, problem: string, remedy: string): InputError {
  return new InputError(`${locate(place.file, place)}: ${problem}`, remedy);
}

/** A string without its closing mark. */
const OPEN_STRING = /^"[^"\\\n]*(?:\\["\\n][^"\\\n]*)*/;

const CLINGO: Syntax<Kind> = {
  punctuation: { kind: "sign", characters: "(),;{}[]" },
  rules: [
    { kind: "sign", pattern: /:[-~]|\.\.|\*\*|[<>!=]=|<>|[-.:<>=+*/\\^?&|~@]|not(?![\w'])/y },
    { kind: "name", pattern: /_*[a-z][\w']*/y },
    { kind: "variable", pattern: /_*[A-Z][\w']*|_/y },
    { kind: "number", pattern: /0x[\da-fA-F]+|0o[0-7]+|0b[01]+|\d+(?:\.\d+)?/y },
    { kind: "string", pattern: /"[^"\\\n]*(?:\\["\\n][^"\\\n]*)*"/y },
    { kind: "directive", pattern: /#sum\+|#[a-z]+/y },
  ],
  blockComments: { open: "%*", close: "*%", nest: true },
  isBlank: (code) => code === 32 || code === 9 || code === 10 || code === 13,
  unclosedComment: (place) => errorAt(place, "this block comment is never closed.", "End it with `*%`."),
  stray: (place) => (place.source[place.offset] === '"' ? badString(place) : strayCharacter(place)),
  checkComment: checkNote,
};

/** What people bring from Prolog and other languages, by its first two characters. */
const HABITS = new Map([
  ["\\+", "Write negation as `not`."],
  ["//", 'Start a comment with "%".'],
  ["/*", "Write a block comment as %* text *%."],
]);

/** The tokens of a program in clingo's syntax, and the errors that point at them. */
export class Lexer extends Tokeniser<Kind> {
  constructor(source: string, file: string) {
    if (source.length > LIMITS.programCharacters) {
      throw new LimitError(
        `${file} has ${source.length} characters, and the limit is ${LIMITS.programCharacters}.`,
        "Shorten the program.",
      );
    }
    super(source, file, CLINGO);
  }

  /** The `%!` comment that follows `previous` on its line. */
  get annotation(): string {
    return this.comment.startsWith("%!") ? this.comment : "";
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
}

/** A number in a note that follows no statement would be lost without a word. */
function checkNote(comment: string, place: Place, { text, line }: Token): void {
  const followsStatement = line === place.line && (text === "." || text === "]");
  if (followsStatement || !comment.startsWith("%!") || !/\w\s*=\s*[+-]?[.,]?\d/.test(comment)) return;
  throw errorAt(
    place,
    `the note ${excerpt(comment)} belongs to no statement.`,
    "Put it after the full stop, on the same line, or delete its `!`.",
  );
}

function badString(place: Place): InputError {
  const rest = place.source.slice(place.offset).replace(OPEN_STRING, "");
  if (rest[0] !== "\\") return errorAt(place, "this string is not closed on its line.", 'End it with ".');
  const problem = `this string has the unknown escape ${excerpt(rest.slice(0, 2))}.`;
  return errorAt(place, problem, 'Use only \\", \\\\ and \\n.');
}

function strayCharacter(place: Place): InputError {
  const code = place.source.codePointAt(place.offset) ?? 0;
  const character = String.fromCodePoint(code);
  const number = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  const fail = (problem: string, remedy: string): InputError => errorAt(place, problem, remedy);
  if (/[“”„‘’«»'`]/.test(character))
    return fail(
      `${character} is not a quotation mark that ASP knows.`,
      'Use straight double quotes: "text".',
    );
  if (/[\0\uFFFD]/.test(character)) return fail(`${number} is not program text.`, "Save the file as UTF-8.");
  if (/[\p{C}\p{Z}]/u.test(character))
    return fail(`there is an invisible character, ${number}.`, "Replace it with a plain space.");
  return fail(
    `the character ${character} (${number}) cannot stand outside a string.`,
    'Put such text in double quotes, or start a comment with "%".',
  );
}
