import type { Parser } from "@explorer/core";
import { nounOf, wordsIn } from "../text/names.js";
import type { TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

/** What the training games show of their words. */
export interface Lexicon {
  /** The common words that never take turns with others. */
  readonly wording: ReadonlySet<string>;
  /** The words that nearly every game has. */
  readonly fixed: ReadonlySet<string>;
  /** The words that stand for something in some game. */
  readonly values: ReadonlySet<string>;
  /** The words of the names of things. */
  readonly named: ReadonlySet<string>;
}

const SLOT = "_";
/** Marks a whole name among the words. */
const NAME = "=";

/**
 * Two sentences that differ in one word show that it is a value: a colour, a day, a name. With those masked, further
 * sentences come to differ in one word, and so on.
 */
export function lexiconOf(lessons: readonly TextLesson[], parse: Parser): Lexicon {
  const games = new Map<string, Set<number>>();
  const [sentences, seen, named] = [new Map<string, string[]>(), new Set<string>(), new Set<string>()];
  const note = (word: string, game: number): void =>
    void games.set(word, (games.get(word) ?? new Set()).add(game));
  // The later lessons of a game know more of its names.
  for (const { game, knowledge } of lessons.toReversed()) {
    const { objective, inventory, rooms, answers, names, options } = knowledge;
    for (const name of [...names, ...options.flatMap(({ args }) => args)]) {
      note(`${NAME}${name}`, game);
      for (const word of wordsIn(name)) {
        note(word, game);
        named.add(word);
      }
    }
    for (const text of [
      objective,
      inventory,
      ...rooms.map(({ description }) => description),
      ...answers.map((one) => one.text),
    ]) {
      if (seen.size === seen.add(`${game} ${text}`).size) continue;
      for (const { phrases } of parse(text, { names, isValue: () => false })) {
        const words = phrases.map(({ text: word, referents }) => (referents.length > 0 ? SLOT : word));
        for (const word of words) note(word, game);
        sentences.set(words.join(" "), words);
      }
    }
  }
  const count = new Set(lessons.map(({ game }) => game)).size;
  const share = (word: string): number => (games.get(word)?.size ?? 0) / count;
  const values = new Set([SLOT, ...[...named].filter((word) => share(word) < TUNING.words.fixed)]);
  for (let known = 0; known < values.size; ) {
    known = values.size;
    const fillers = new Map<string, Set<string>>();
    for (const words of sentences.values()) {
      const masked = words.map((word) => (values.has(word) ? SLOT : word));
      for (const [place, word] of words.length > 1 ? words.entries() : []) {
        const context = masked.with(place, "*").join(" ");
        fillers.set(context, (fillers.get(context) ?? new Set()).add(word));
      }
    }
    for (const [context, words] of fillers) {
      // Between two values, two or three words that take turns are as likely to be wordings of one relation.
      const isAnchored = context.split(" ").some((word) => word !== SLOT && word !== "*");
      if (words.size >= (isAnchored ? TUNING.words.fillers : 2 * TUNING.words.fillers + 1))
        for (const word of words) values.add(word);
    }
  }
  const all = [...games.keys()].filter((word) => !word.startsWith(NAME)).sort();
  const wholes = [...games.keys()].filter((word) => word.startsWith(NAME));
  // An adjective that every game has, but each of another thing, is one of a small set that other games may not share.
  const steady = new Set(
    wholes.flatMap((name) => (share(name) >= TUNING.words.fixed ? wordsIn(name) : nounOf(name.slice(1)))),
  );
  for (const word of named) if (!steady.has(word)) values.add(word);
  return {
    wording: new Set(
      all.filter(
        (word) => !values.has(word) && share(word) >= TUNING.words.common && (games.get(word)?.size ?? 0) > 1,
      ),
    ),
    fixed: new Set(
      all.filter((word) => share(word) >= TUNING.words.fixed && (steady.has(word) || !named.has(word))),
    ),
    values,
    named,
  };
}
