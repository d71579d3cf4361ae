/** A sentence is cut into phrases this long, which bounds the depth of the backward pass. */
const PHRASE_LENGTH = 12;

/** The first `maxTokens` words of a text, in lower case, grouped into phrases that end where sentences and lines do. */
export function phrasesOf(text: string, maxTokens: number): string[][] {
  const phrases: string[][] = [];
  let phrase: string[] = [];
  let count = 0;
  // The bound on a word's length keeps the vocabulary small whatever a game prints.
  for (const [, word] of text.matchAll(/([\p{L}\p{M}\p{N}]{1,40})|[.!?\n]/gu)) {
    if (word === undefined || phrase.length === PHRASE_LENGTH) phrase = [];
    if (word === undefined) continue;
    if (phrase.push(word.toLowerCase()) === 1) phrases.push(phrase);
    if (++count === maxTokens) break;
  }
  return phrases;
}
