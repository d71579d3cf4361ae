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
