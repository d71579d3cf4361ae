import { createRequire } from "node:module";
import { bundledFile } from "@explorer/core";

// Only these files of natural are installed and loaded: the rest brings database drivers and many languages.
function load(file: string) {
  return createRequire(import.meta.url)(bundledFile(new URL("..", import.meta.url), file));
}

interface Inflector {
  singularize(word: string): string;
  pluralize(word: string): string;
}

let tools: { lexicon: Record<string, string[]>; inflector: Inflector } | undefined;

function natural(): NonNullable<typeof tools> {
  tools ??= {
    lexicon: load("natural/lib/natural/brill_pos_tagger/data/English/lexicon_from_posjs.json"),
    inflector: new (load("natural/lib/natural/inflectors/noun_inflector.js"))(),
  };
  return tools;
}

/** The Penn Treebank tags that a lower-case word can have, the likeliest first. An unknown word is a noun. */
export function tagsOf(word: string): readonly string[] {
  const { lexicon } = natural();
  return Object.hasOwn(lexicon, word) ? (lexicon[word] as string[]) : ["NN"];
}

export const DIRECTIONS: ReadonlySet<string> = new Set(
  "north south east west northeast northwest southeast southwest up down".split(" "),
);

export const INDEFINITE_ARTICLES: ReadonlySet<string> = new Set(["a", "an", "some"]);
export const DETERMINERS: ReadonlySet<string> = new Set([...INDEFINITE_ARTICLES, "the", "your"]);

/** Words in lower case. Hyphens and apostrophes inside a word are part of it. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*/gu) ?? [];
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|\n/).filter((sentence) => sentence.trim() !== "");
}

export function isPreposition(word: string): boolean {
  return word === "down" || /^(IN|TO|RP)$/.test(tagsOf(word)[0] ?? "");
}

/** Whether a word can stand inside a noun phrase, after its determiner. */
export function isNominal(word: string): boolean {
  const tags = tagsOf(word);
  const grammatical = /^(DT|IN|TO|CC|EX|RB|RP|PRP|W|PDT|VBZ)/.test(tags[0] ?? "") && !tags.includes("NNS");
  return !grammatical && tags.some((tag) => /^(NN|JJ|VBN|VBG|VBD|CD|FW)/.test(tag));
}

export function isUsuallyNoun(word: string): boolean {
  return /^NN/.test(tagsOf(word)[0] ?? "") && !DIRECTIONS.has(word);
}

export function isUsuallyVerb(word: string): boolean {
  return tagsOf(word)[0] === "VB";
}

/** Unknown words can be verbs too. */
export function canBeVerb(word: string): boolean {
  return !Object.hasOwn(natural().lexicon, word) || (!isPreposition(word) && tagsOf(word).includes("VB"));
}

/** The inflector invents words for some regular plurals, so a singular counts only if the lexicon knows it. */
export function singularOf(word: string): string {
  const { lexicon, inflector } = natural();
  // The inflector also throws on an empty word, which is all that the shortest ones would leave.
  if (word.length < 3 || !word.endsWith("s") || (Object.hasOwn(lexicon, word) && tagsOf(word)[0] === "NN"))
    return word;
  const isNoun = (candidate: string): boolean =>
    Object.hasOwn(lexicon, candidate) && tagsOf(candidate).includes("NN");
  const inflected = [inflector.singularize(word), word.slice(0, -2)].filter(
    (one) => one !== "" && inflector.pluralize(one) === word,
  );
  return [word.slice(0, -1), ...inflected].find(isNoun) ?? word;
}

/** The two nouns of a word that the lexicon lacks, as "desk" and "lamp" in "desklamp". Empty if there are none. */
export function partsOfCompound(word: string): string[] {
  const isNoun = (part: string): boolean =>
    Object.hasOwn(natural().lexicon, part) && tagsOf(part).some((tag) => /^(NN|JJ|VBG)/.test(tag));
  for (let at = word.length - 3; at >= 3 && !Object.hasOwn(natural().lexicon, word); at--)
    if (isNoun(word.slice(0, at)) && isNoun(word.slice(at))) return [word.slice(0, at), word.slice(at)];
  return [];
}

/** Whether `word` is the regular past participle of `verb`. */
export function isParticipleOf(word: string, verb: string): boolean {
  return [`${verb}ed`, `${verb}d`, `${verb}${verb.at(-1)}ed`, `${verb.slice(0, -1)}ied`].includes(word);
}
