import {
  DETERMINERS,
  INDEFINITE_ARTICLES,
  isNominal,
  isPreposition,
  singularOf,
  wordsOf,
} from "./english.js";

/** The head is the last word before any preposition, numbers aside: "chest" in "old chest of drawers". */
export function analyseName(name: string): { head: string; modifiers: string[] } {
  const words = wordsOf(name);
  const preposition = words.findIndex(
    (word, place) => place > 0 && place < words.length - 1 && isPreposition(word),
  );
  const front = preposition < 0 ? words : words.slice(0, preposition);
  const head = front.findLast((word) => /\p{L}{2}/u.test(word)) ?? front.at(-1) ?? name;
  const modifiers = words.filter((word) => word !== head && !DETERMINERS.has(word) && !isPreposition(word));
  return { head: singularOf(head), modifiers: [...new Set(modifiers)] };
}

/** The noun phrases that an indefinite article introduces, as they are spelled. */
export function indefinitePhrases(text: string): string[] {
  const phrases: string[] = [];
  for (const clause of text.split(/[.,;:!?\n]/)) {
    const tokens = clause.trim().split(/\s+/);
    tokens.forEach((token, place) => {
      if (!INDEFINITE_ARTICLES.has(token.toLowerCase())) return;
      let end = place + 1;
      while (end < tokens.length && isNominal(tokens[end]?.toLowerCase() ?? "")) end++;
      if (end > place + 1) phrases.push(tokens.slice(place + 1, end).join(" "));
    });
  }
  return phrases;
}

const WORD_CHARACTER = /[\p{L}\p{M}\p{N}-]/u;

/** Where a name stands in a text as whole words. */
export function occurrences(text: string, name: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!WORD_CHARACTER.test(text[at - 1] ?? "") && !WORD_CHARACTER.test(text[at + name.length] ?? ""))
      found.push(at);
  }
  return found;
}

/** Where each name stands in a text, not counting places where it is part of a longer one. */
export function mentionsOf(text: string, names: Iterable<string>): Map<string, number[]> {
  const claimed = new Uint8Array(text.length);
  const mentions = new Map<string, number[]>();
  const present = [...names].filter((name) => text.includes(name));
  for (const name of present.sort((one, other) => other.length - one.length)) {
    const places = occurrences(text, name).filter((at) => !claimed[at] && !claimed[at + name.length - 1]);
    for (const at of places) claimed.fill(1, at, at + name.length);
    if (places.length > 0) mentions.set(name, places);
  }
  return mentions;
}

const LONGEST_LEAD = 80;

/** The words that lead up to a place in a text, within its clause. */
export function wordsBefore(text: string, at: number): string[] {
  return wordsOf(/[^.,;:!?\n]*$/.exec(text.slice(Math.max(0, at - LONGEST_LEAD), at))?.[0] ?? "");
}

/** The words between an indefinite article and a name, at the first place that has such an article. */
export function statesAt(text: string, places: readonly number[]): string[] | null {
  for (const at of places) {
    const before = wordsBefore(text, at);
    const article = before.findLastIndex((word) => DETERMINERS.has(word) || !isNominal(word));
    if (INDEFINITE_ARTICLES.has(before[article] ?? "")) return before.slice(article + 1);
  }
  return null;
}
