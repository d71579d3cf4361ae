import type { Phrase, Sentence } from "@explorer/core";
import { type Filter, MEASURING, type Row } from "./predicates.js";

/** How many words before and after a mention are its neighbours. */
const REACH = { before: 3, after: 2 };
/** A sentence with more lists than this is an enumeration, whose items are not related to each other. */
const MOST_LISTS = 10;
/** Stands for every word, where a number is given whatever it measures. */
export const ANY = "any";

const OPERATIONS: Readonly<Record<string, (greater: number, lesser: number) => number>> = {
  sum: (greater, lesser) => greater + lesser,
  difference: (greater, lesser) => greater - lesser,
  product: (greater, lesser) => greater * lesser,
  quotient: (greater, lesser) => greater / lesser,
};
const LARGEST_RESULT = 1e9;

/** Sentences that were read, and the facts that some of them give. */
export interface Passage {
  readonly text: string;
  readonly sentences: readonly Sentence[];
  rowsOf(sentences: readonly Sentence[]): readonly Row[];
}

const isMention = ({ referents }: Phrase): boolean => referents.length > 0;

/** The words next to a list, up to the next thing. A value counts only right beside it, as "left" does in "left of A". */
function neighbours(phrases: readonly Phrase[], { list, clause }: Phrase, step: 1 | -1): string[] {
  const words: string[] = [];
  const isOwn = (one: Phrase): boolean => one.list === list;
  const start = step < 0 ? phrases.findIndex(isOwn) : phrases.findLastIndex(isOwn);
  for (let at = start + step; words.length < (step < 0 ? REACH.before : REACH.after); at += step) {
    const phrase = phrases[at];
    if (!phrase || phrase.clause !== clause || phrase.isThing) break;
    if (isMention(phrase) && words.some((word) => word !== "of")) break;
    words.push(phrase.text);
  }
  return words;
}

/** The thing or value that a number belongs to: the nearest in its clause, a thing before a value, and the earlier of two. */
function ownersOf(phrases: readonly Phrase[], at: number, subject: string | undefined): readonly string[] {
  const number = phrases[at] as Phrase;
  const cost = (place: number): number => {
    const { clause, isThing } = phrases[place] as Phrase;
    return Math.abs(place - at + 0.4) + 20 * Number(clause !== number.clause) + 10 * Number(!isThing);
  };
  const places = [...phrases.keys()].filter(
    (place) => isMention(phrases[place] as Phrase) && !phrases[place]?.quantity,
  );
  const [nearest] = places.sort((one, other) => cost(one) - cost(other));
  const owner = nearest === undefined ? undefined : phrases[nearest];
  return subject !== undefined && !owner?.isThing ? [subject] : (owner?.referents ?? []);
}

/** The facts of one text. `subject` is the thing that it answers a command about. */
export function rowsOfText(
  source: string,
  sentences: readonly Sentence[],
  subject: string | undefined,
  keep: Filter,
): Row[] {
  const rows: Row[] = [];
  const worded = (
    predicate: "says" | "follows" | "precedes" | "relates",
    words: readonly string[],
    ...args: string[]
  ): void => {
    for (const word of words)
      if (keep(predicate, source, word)) rows.push([predicate, source, word, ...args]);
  };
  const plain = (predicate: "mentions" | "linked" | "beside" | "next", ...args: string[]): void => {
    if (args[0] !== args[1] && keep(predicate, source)) rows.push([predicate, source, ...args]);
  };
  let previous: Phrase | undefined;
  for (const { phrases } of sentences) {
    const mentions = phrases.filter(isMention);
    const wordsOf = (own: readonly Phrase[], but?: Phrase): string[] =>
      own
        .filter((one) => one.list !== but?.list && one.text !== "it" && !/^-?\d/.test(one.text))
        .map(({ text }) => text);
    for (const word of wordsOf(phrases)) if (keep("heard", source, word)) rows.push(["heard", source, word]);
    if (subject !== undefined && !mentions.some(({ isThing }) => isThing))
      worded("says", wordsOf(phrases), subject);
    const isEnumeration = new Set(mentions.map(({ list }) => list)).size > MOST_LISTS;
    for (const mention of mentions) {
      const said = wordsOf(
        phrases.filter(({ clause }) => clause === mention.clause),
        mention,
      );
      const [before, after] = [neighbours(phrases, mention, -1), neighbours(phrases, mention, 1)];
      for (const name of mention.referents) {
        if (name !== subject) plain("mentions", name);
        if (name !== subject && subject !== undefined && source === "text" && keep("answers"))
          rows.push(["answers", subject, name]);
        worded("says", said, name);
        worded("follows", before, name);
        worded("precedes", after, name);
        for (const earlier of previous?.referents ?? []) plain("next", earlier, name);
        for (const other of isEnumeration ? [] : mentions) {
          for (const partner of other.list === mention.list ? [] : other.referents) {
            plain("linked", partner, name);
            if (other.clause === mention.clause) plain("beside", partner, name);
            if (partner !== name && !before.includes(partner)) worded("relates", before, partner, name);
          }
        }
      }
      previous = mention;
    }
    for (const [at, phrase] of phrases.entries()) {
      if (!phrase.quantity) continue;
      const { value, measure } = phrase.quantity;
      const near = [...neighbours(phrases, phrase, -1), ...neighbours(phrases, phrase, 1).slice(0, 1)];
      for (const word of new Set([ANY, measure || ANY, ...near])) {
        if (keep("stated", source, word)) rows.push(["stated", source, word, value]);
        if (MEASURING.includes(source) && keep("amount", word))
          for (const owner of ownersOf(phrases, at, subject)) rows.push(["amount", word, owner, value]);
      }
    }
  }
  return [...rows, ...resultsIn(source, sentences, keep)];
}

/** What the numbers of a sentence, or of a whole text, work out to if there are two or three. */
function resultsIn(source: string, sentences: readonly Sentence[], keep: Filter): Row[] {
  const all = sentences.map(({ phrases }) =>
    phrases.flatMap(({ quantity }) => (quantity && quantity.measure !== "place" ? quantity.value : [])),
  );
  return [...all, all.flat()]
    .filter(({ length }) => length === 2 || length === 3)
    .flatMap((numbers) =>
      Object.entries(OPERATIONS).flatMap(([name, apply]): Row[] => {
        const result = numbers
          .toSorted((one, other) => other - one)
          .reduce((total, next) => apply(total, next));
        return Number.isInteger(result) && Math.abs(result) < LARGEST_RESULT && keep("stated", source, name)
          ? [["stated", source, name, result]]
          : [];
      }),
    );
}
