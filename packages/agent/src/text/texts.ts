import { InputError, type Parser, type Perceiver, type Sentence, type TextContext } from "@explorer/core";
import { nounOf } from "./names.js";

/** Past so many texts, the parsed ones are forgotten. */
const KEPT = 20_000;

export function parserOf({ name, parse }: Perceiver): Parser {
  if (parse) return parse;
  throw new InputError(
    `The perceiver "${name}" has no parse method.`,
    "Give it that of createPerceiver(), or one of your own.",
  );
}

export function phrasesOf({ name, phrases }: Perceiver): (text: string) => string[] {
  if (phrases) return phrases;
  throw new InputError(
    `The game lists no commands, and the perceiver "${name}" has no phrases method.`,
    "Give it that of createPerceiver(), or one of your own.",
  );
}

/** Parses each text once, and again only when a name turns up that it may mention. */
export class Texts {
  private parsed = new Map<string, readonly Sentence[]>();
  private byNames = new WeakMap<
    readonly string[],
    Map<string, Map<string | undefined, readonly Sentence[]>>
  >();
  private wording = "";

  constructor(readonly parse: Parser) {}

  /** Gives a reader for which these words stand for nothing; without any, the parser decides. It serves until the next call with other words. */
  readerFor(
    wording: ReadonlySet<string>,
  ): (text: string, names: readonly string[], subject?: string) => readonly Sentence[] {
    const key = [...wording].join(" ");
    const isValue = wording.size > 0 ? (word: string): boolean => !wording.has(word) : undefined;
    return (text, names, subject) => {
      if (key !== this.wording || this.parsed.size > KEPT)
        [this.parsed, this.byNames] = [new Map(), new WeakMap()];
      this.wording = key;
      const byText = this.byNames.get(names) ?? new Map();
      const bySubject = byText.get(text) ?? new Map<string | undefined, readonly Sentence[]>();
      if (!bySubject.has(subject)) {
        this.byNames.set(names, byText.set(text, bySubject));
        bySubject.set(subject, this.read(text, names, subject, isValue));
      }
      return bySubject.get(subject);
    };
  }

  private read(
    text: string,
    all: readonly string[],
    subject: string | undefined,
    isValue: TextContext["isValue"],
  ): readonly Sentence[] {
    const lower = text.toLowerCase();
    // A plural may change the last letters of a noun, and a compound may go by one of its parts.
    const names = all.filter((name) =>
      [
        nounOf(name).slice(0, Math.max(3, nounOf(name).length - 2)),
        ...(nounOf(name).length > 6 ? [nounOf(name).slice(-4), nounOf(name).slice(0, 3)] : []),
      ].some((part) => lower.includes(part)),
    );
    const key = `${subject}\0${names.join("\0")}\0${text}`;
    const sentences = this.parsed.get(key) ?? this.parse(text, { names, subject, isValue });
    this.parsed.set(key, sentences);
    return sentences;
  }
}
