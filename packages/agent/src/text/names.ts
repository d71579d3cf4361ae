/** The words of a name, without the number that only tells it from others of its kind. */
export function wordsIn(name: string): string[] {
  const words: string[] = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.length > 1 && /^\d+$/.test(words.at(-1) as string) ? words.slice(0, -1) : words;
}

const nouns = new Map<string, string>();

/** The head noun of a name: `key` in "brass key 2" and in "key of the cellar". */
export function nounOf(name: string): string {
  let noun = nouns.get(name);
  if (noun === undefined) {
    const words = wordsIn(name);
    noun = words[words.indexOf("of") - 1] ?? words.at(-1) ?? name;
    nouns.set(name, noun);
  }
  return noun;
}

/** A name without the number that tells it from others like it. */
export const kindOf = (name: string): string => wordsIn(name).join(" ");
