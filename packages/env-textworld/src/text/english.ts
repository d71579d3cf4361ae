import type { Entity } from "../engine/world.js";

/** Doors are proper names in Inform. */
export function the(entity: Entity): string {
  return entity.kinds.has("d") ? entity.name : `the ${entity.name}`;
}

export function withArticle(phrase: string, article?: string): string {
  return `${article ?? (/^[aeiou]/i.test(phrase) ? "an" : "a")} ${phrase}`;
}

/** `a, b and c`. */
export function joinList(items: readonly string[]): string {
  if (items.length < 2) return items[0] ?? "nothing";
  return `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
}

/** As Python's `str.title`. */
export function titleCase(text: string): string {
  return text.replace(/(\p{L})([\p{L}\p{M}]*)/gu, (_, first: string, rest: string) => {
    return first.toUpperCase() + rest.toLowerCase();
  });
}

/** Inform prints an apostrophe as a quotation mark unless it is inside a word. */
export function informQuotes(text: string): string {
  return text.replace(/(?<![\p{L}\p{N}])'|'(?![\p{L}\p{N}])/gu, '"');
}

const UNITS = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen " +
  "seventeen eighteen nineteen"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

/** Whole numbers below a thousand as words, others as digits. */
export function inWords(value: number): string {
  if (value < 0) return `minus ${inWords(-value)}`;
  if (!Number.isInteger(value) || value >= 1000) return String(value);
  if (value < 20) return UNITS[value] as string;
  if (value < 100) return `${TENS[Math.floor(value / 10) - 2]}${value % 10 ? `-${UNITS[value % 10]}` : ""}`;
  return `${UNITS[Math.floor(value / 100)]} hundred${value % 100 ? ` and ${inWords(value % 100)}` : ""}`;
}
