import { ancestorsOf, type Entry, entriesOf, FILE, memoize, nounsOf, synsetAt } from "./database.js";
import { singularsOf } from "./plurals.js";
import { isArticle, isContentWord, isPreposition } from "./words.js";

/** A way to read a name: the lemma that it is about, and the words left over. */
export interface Reading {
  readonly lemma: string;
  /** How many of the name's words the lemma accounts for. */
  readonly length: number;
  /** Whether the lemma is a plural as it stands, although a singular exists. */
  readonly plural: boolean;
  readonly others: readonly string[];
}

const LONGEST_COMPOUND = 4;
const PORTION_FILES: readonly number[] = [FILE.quantity, FILE.shape, FILE.group, FILE.food];
const PORTION_KINDS = ["container", "part", "piece", "block"];

/** The noun lemmas that some words may spell, singular first: open, hyphenated or closed up. */
export const lemmasOf = memoize((phrase: string): readonly string[] => {
  const words = phrase.split(/[ -]/);
  // An adjective and a noun are not the word that they close up to: a blue bottle is no fly.
  const closes = words.length > 1 && (phrase.includes("-") || !isMostlyModifier(words[0] ?? ""));
  const joints = closes ? [" ", "-", ""] : [" ", "-"];
  const spellings = [...new Set([phrase, ...joints.map((joint) => words.join(joint))])];
  const forms = [...spellings.flatMap(singularsOf), ...spellings];
  return [...new Set(forms)].filter((form) => nounsOf(form).length > 0);
});

/** How much a lemma is used as a part of speech: its tag counts, and a little for each sense. */
export function usage(lemma: string, partOfSpeech: Entry["partOfSpeech"]): number {
  return entriesOf(lemma).reduce((sum, e) => sum + (e.partOfSpeech === partOfSpeech ? e.count + 0.5 : 0), 0);
}

export function isMostlyModifier(word: string): boolean {
  return usage(word, "modifier") > usage(word, "noun");
}

export const isMostlyNoun = memoize((word: string): boolean =>
  lemmasOf(word).some((lemma) => usage(lemma, "noun") > usage(word, "modifier")),
);

/** Whether "WORD of something" can be an amount of that something. */
function isPortion(word: string): boolean {
  return lemmasOf(word)
    .flatMap(nounsOf)
    .some(
      ({ offset }) =>
        PORTION_FILES.includes(synsetAt(offset).file) ||
        ancestorsOf(offset).some(({ synset }) => PORTION_KINDS.includes(synset.concept)),
    );
}

/** Where the name's head noun may be, best first: before the first preposition, or after an amount's "of". */
export function headPlaces(words: readonly string[]): number[] {
  const places: number[] = [];
  for (let place = 0; place < words.length; place++) {
    const [word = "", next, following] = words.slice(place, place + 3);
    const numbered = next !== undefined && place + 2 === words.length && /^(\d+|.)$/.test(next);
    if (next !== undefined && !numbered && !(isPreposition(next) && following)) continue;
    places.unshift(place);
    if (next !== "of" || isArticle(following ?? "") || !isPortion(word)) break;
  }
  return places;
}

/** The runs of words that could be one noun with its head at `place`, longest first, as [start, end). */
export function spansAround(words: readonly string[], place: number): [number, number][] {
  const spans: [number, number][] = [];
  for (let length = LONGEST_COMPOUND; length > 0; length--) {
    for (let start = Math.max(0, place + 1 - length); start <= place; start++) {
      const end = start + length;
      const whole = end === place + 1 || end > place + 2;
      if (whole && end <= words.length && !isArticle(words[start] ?? "")) spans.push([start, end]);
    }
  }
  return spans;
}

function readingsAt(words: readonly string[], place: number): Reading[] {
  return spansAround(words, place).flatMap(([start, end]) => {
    const phrase = words.slice(start, end).join(" ");
    const others = [...words.slice(0, start), ...words.slice(end)];
    const lemmas = lemmasOf(phrase);
    return lemmas.map((lemma) => {
      const plural = singularsOf(lemma).some((singular) => lemmas.includes(singular));
      return { lemma, length: end - start, plural, others };
    });
  });
}

/** An unknown word as what follows a hyphen in it, or as the diminutive of a known one. */
function partsOf(word: string): string[] | null {
  const [, first, last] = /^(.{3,})-(.{3,})$/.exec(word) ?? [];
  if (first && last && lemmasOf(last).length > 0) return [first, last];
  const stem = /^(.{3,})ies?$/.exec(word)?.[1];
  return stem && lemmasOf(stem).length > 0 ? [stem] : null;
}

/** Groups of readings, best first. `guess` marks those that are not about the name's head. */
export function* readingsOf(words: readonly string[]): Generator<{ readings: Reading[]; guess: boolean }> {
  const places = headPlaces(words);
  for (const place of places) {
    const readings = readingsAt(words, place);
    if (readings.length > 0) yield { readings, guess: false };
    const parts = readings.length > 0 ? null : partsOf(words[place] ?? "");
    if (parts) {
      yield {
        readings: readingsAt(words.toSpliced(place, 1, ...parts), place + parts.length - 1),
        guess: true,
      };
    }
  }
  for (let place = (places[0] ?? 0) - 1; place >= 0; place--) {
    const word = words[place] ?? "";
    if (isContentWord(word) && isMostlyNoun(word)) yield { readings: readingsAt(words, place), guess: true };
  }
}
