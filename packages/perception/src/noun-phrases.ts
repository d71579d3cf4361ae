import {
  DETERMINERS,
  INDEFINITE_ARTICLES,
  isNominal,
  isPreposition,
  isUsuallyNoun,
  isUsuallyVerb,
  singularOf,
  tagsOf,
  wordsOf,
} from "./english.js";

const WORD_CHARACTER = /[\p{L}\p{M}\p{N}-]/u;

/** The head is the last word before any preposition, numbers aside: "work" in "old work of art". */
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

/** The noun phrases that an indefinite article introduces, as they are spelled, each with the place where it ends. */
export function indefinitePhrases(text: string): { phrase: string; end: number }[] {
  const phrases: { phrase: string; end: number }[] = [];
  let start: number | null = null;
  let end = 0;
  for (const { 0: token, index } of `${text}.`.matchAll(/[.,;:!?()\n]|[^\s.,;:!?()]+/g)) {
    const word = token.toLowerCase();
    if (start !== null && WORD_CHARACTER.test(word) && isNominal(word)) end = index + token.length;
    else {
      if (start !== null && end > start) phrases.push({ phrase: text.slice(start, end).trim(), end });
      start = INDEFINITE_ARTICLES.has(word) ? index + token.length : null;
    }
  }
  return phrases;
}

/** What each indefinite article introduces, with its "of": "block of cheese", and "wooden door" of "a wooden door leading east". */
export function thingPhrases(text: string): string[] {
  const isNoun = (word = ""): boolean => /^\d+$/.test(word) || isUsuallyNoun(word.toLowerCase());
  return Array.from(
    text.matchAll(/(?<=\b(?:an?|some) )[^.,;:!?()\n]+?(?=[.,;:!?()\n]|$| (?:an?|some) )/gi),
    ([rest]) => {
      const words = rest.trim().split(/\s+/);
      const end = words.findIndex((spelt, place) => {
        const word = spelt.toLowerCase();
        const isParticiple =
          /(ing|ed)$/.test(word) &&
          !isNoun(word) &&
          isNoun(words[place - 1]) &&
          !/ed$/.test(words[place - 1] ?? "ed");
        return (
          isParticiple ||
          /^(is|are|was|were|close (by|to))\b/.test(`${word} ${words[place + 1]}`) ||
          !(isNominal(word) || isUsuallyVerb(word) || word === "of")
        );
      });
      const own = words.slice(0, end < 0 ? undefined : end);
      // "Key" is mostly an adjective, but not where a phrase ends with it.
      const isWhole = (end < 0 || words[end] === "and") && tagsOf(own.at(-1) ?? "").includes("NN");
      return own
        .slice(
          0,
          (!isWhole && own.findLastIndex((word) => isNoun(word) || isUsuallyVerb(word)) + 1) || own.length,
        )
        .join(" ");
    },
  ).filter(Boolean);
}

/** Where a name stands in a text as whole words. */
export function occurrences(text: string, name: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!WORD_CHARACTER.test(text[at - 1] ?? "") && !WORD_CHARACTER.test(text[at + name.length] ?? ""))
      found.push(at);
  }
  return found;
}

/** Whether a noun follows a place in a text, so that what ends there only starts a longer name. */
export function nounFollows(text: string, end: number): boolean {
  const next = /^ (\p{L}+)/u.exec(text.slice(end))?.[1];
  return next !== undefined && isUsuallyNoun(next.toLowerCase());
}

/** Where a text speaks of a name itself, and not of a longer one that starts with it. */
export function references(text: string, name: string): number[] {
  return occurrences(text, name).filter((at) => !nounFollows(text, at + name.length));
}

/** Lower case that keeps every character in its place. Only the dotted capital I would grow. */
const folded = (text: string): string =>
  (text.includes("İ") ? text.replaceAll("İ", "I") : text).toLowerCase();

/** Where each name stands in a text, not counting places where it is part of a longer one. Letter case only breaks ties. */
export function mentionsOf(text: string, names: Iterable<string>): Map<string, number[]> {
  const lower = folded(text);
  const candidates: { name: string; at: number; exact: number }[] = [];
  for (const name of names) {
    for (const at of occurrences(lower, folded(name)))
      candidates.push({ name, at, exact: Number(text.startsWith(name, at)) });
  }
  candidates.sort((one, other) => other.name.length - one.name.length || other.exact - one.exact);
  const claimed = new Uint8Array(text.length);
  const mentions = new Map<string, number[]>();
  for (const { name, at } of candidates) {
    if (claimed[at] || claimed[at + name.length - 1]) continue;
    claimed.fill(1, at, at + name.length);
    mentions.set(name, [...(mentions.get(name) ?? []), at]);
  }
  return mentions;
}

const LONGEST_LEAD = 80;

/** The words that lead up to a place in a text, within its clause. */
export function wordsBefore(text: string, at: number): string[] {
  let start = at;
  while (start > Math.max(0, at - LONGEST_LEAD) && !".,;:!?\n".includes(text.charAt(start - 1))) start--;
  return wordsOf(text.slice(start, at));
}

/** The words between an indefinite article and a name. The fewest count, since more may describe another thing. */
export function statesAt(text: string, places: readonly number[]): string[] {
  let states: string[] | undefined;
  for (const at of places) {
    const before = wordsBefore(text, at);
    const article = before.findLastIndex((word) => DETERMINERS.has(word) || !isNominal(word));
    const between = before.slice(article + 1);
    if (INDEFINITE_ARTICLES.has(before[article] ?? "") && (!states || between.length < states.length))
      states = between;
  }
  return states ?? [];
}
