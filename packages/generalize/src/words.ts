const ARTICLES = new Set(["a", "an", "the", "some"]);
const PREPOSITIONS = new Set(
  "of with without for in on at from to by under over into onto near inside behind".split(" "),
);
const OTHER_FUNCTION_WORDS = new Set(
  (
    "and or but as that which who where when while it its is are was be been being has have having may " +
    "will one two three more other not no so than this these those they their you your something"
  ).split(" "),
);

/** Plural endings and what replaces them. The lexicon decides which results are words. */
const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/([^s])s$/, "$1"],
  [/(s|x|z|ch|sh|o)es$/, "$1"],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/men$/, "man"],
  [/children$/, "child"],
  [/\b([lm])ice$/, "$1ouse"],
  [/\b([tfg])ee(th|t|se)$/, "$1oo$2"],
  [/(ct|ng)i$/, "$1us"],
];

/** A text's words, without capitals, accents or punctuation. Hyphens and apostrophes inside a word stay. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[‐‑–]/g, "-");
  return plain.match(/[\p{L}\p{N}]+(?:['-][\p{L}\p{N}]+)*/gu) ?? [];
}

/** What a phrase could be the plural of. */
export function singularsOf(phrase: string): string[] {
  return PLURALS.filter(([ending]) => ending.test(phrase)).map(([ending, to]) => phrase.replace(ending, to));
}

export function isArticle(word: string): boolean {
  return ARTICLES.has(word);
}

export function isPreposition(word: string): boolean {
  return PREPOSITIONS.has(word);
}

/** Whether a word can carry meaning. WordNet lists many that cannot, as letters, units and abbreviations. */
export function isContentWord(word: string): boolean {
  return word.length > 1 && !isArticle(word) && !isPreposition(word) && !OTHER_FUNCTION_WORDS.has(word);
}
