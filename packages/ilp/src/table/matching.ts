import { isMissingClass, isMissingNumber } from "./missing.js";
import { parseNumber } from "./numbers.js";
import { fold, foldValue } from "./spelling.js";

/** A cell's text, or null for a missing cell. */
export type Value = string | null;

/** With the words that spreadsheets write in other languages. */
const TRUE = /^(true|t|yes|y|on|1([.,]0+)?|wahr|vrai|verdadero|vero|waar|ja|oui|sí)$/i;
const FALSE = /^(false|f|no|n|off|0([.,]0+)?|falsch|faux|falso|onwaar|nein|non)$/i;

const truthOf = (text: string) => (TRUE.test(text) ? true : FALSE.test(text) ? false : undefined);

function areAnswers(values: readonly Value[]): boolean {
  return values.every((value) => !value || truthOf(value) !== undefined || isMissingNumber(value));
}

/** Among codes such as `EU` and `AS`, `NA` is one more. */
export function areCodes(values: readonly Value[]): boolean {
  return !areAnswers(values) && values.every((value) => value === null || /^[A-Z]{2}$/.test(value));
}

/** Without accents, and with one mark between words. */
function loosely(text: string): string {
  return foldValue(text)
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+/gu, "")
    .replace(/(?<=\p{L})[ _-]+(?=\p{L})/gu, " ");
}

/** What two spellings of one value share; undefined for a value that it says nothing about. */
type Key = (value: Value) => unknown;

const ofText =
  (key: (text: string) => unknown): Key =>
  (value) =>
    value === null ? undefined : key(value);

/**
 * Finds the one `known` value that each of `given` spells; undefined if there is none, or several. Unless `known` is
 * `complete`, a new spelling may be a value of its own, so only case and spacing are forgiven.
 */
export function matchValues(
  known: readonly Value[],
  given: readonly Value[],
  { complete = true, literal = false } = {},
): (Value | undefined)[] {
  const keys: Key[] = [(value) => value, ofText(fold)];
  if (complete) {
    const isCode = areCodes(known);
    const isGap = (text: string) => (literal ? text === "" || text === "?" : isMissingClass(text));
    keys.push(
      ofText(loosely),
      ofText((text) => parseNumber(text, ".") ?? parseNumber(text, ",") ?? undefined),
      (value) => value === null || (isGap(value) && !(isCode && value === "NA")) || undefined,
    );
    // `y` and `n` may be codes for yellow and brown, and 1 may be "no" beside 2.
    if (areAnswers(known) && areAnswers(given)) keys.push(ofText(truthOf));
  }
  const found: (Value | undefined)[] = given.map(() => undefined);
  for (const key of keys) {
    if (!found.includes(undefined)) break;
    const byKey = new Map<unknown, Value | undefined>();
    for (const value of known) byKey.set(key(value), byKey.has(key(value)) ? undefined : value);
    byKey.delete(undefined);
    given.forEach((value, place) => {
      if (found[place] === undefined) found[place] = byKey.get(key(value));
    });
  }
  return found;
}
