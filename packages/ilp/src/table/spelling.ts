/** What two names share if they differ only in letter case or white space. */
export function fold(text: string): string {
  return text.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** As `fold`, and without a closing full stop or the wide letters of East Asian keyboards. */
export function foldValue(text: string): string {
  return fold(text.normalize("NFKC")).replace(/(?<=\p{L})\.$/u, "");
}

/** As `foldValue`, but codes of one or two characters keep their case: `Aa` and `aa` may well be different values. */
export function valueKey(text: string): string {
  const folded = foldValue(text);
  return folded.length > 2 || folded === "no" ? folded : text;
}

/** The place of a name among others: of the exact one, or else of the only one that `fold`s to the same. -1 if none. */
export function findName(names: readonly string[], wanted: string): number {
  if (names.includes(wanted)) return names.indexOf(wanted);
  const folded = names.map(fold);
  const place = folded.indexOf(fold(wanted));
  return place === folded.lastIndexOf(fold(wanted)) ? place : -1;
}

/** Those of `values` that pass, with every value that differs from one of them only in case. */
export function withLookAlikes(
  values: readonly string[],
  test: (value: string, place: number) => boolean,
): string[] {
  const passed = new Set(values.filter(test).map(fold));
  return passed.size === 0 ? [] : values.filter((value) => passed.has(fold(value)));
}

/** The same in every locale. */
export function byCodePoint(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** A user's text for a message: quoted, on one line and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}...` : text);
}

export function quoteAll(texts: readonly string[], most = 20): string {
  const rest = texts.length > most ? ` and ${texts.length - most} more` : "";
  return texts.slice(0, most).map(quote).join(", ") + rest;
}
