// The page uses this too, so it imports nothing.

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Splits a text at whole names, the longest first. The odd places hold the names, as the text spells them. */
export function splitAtNames(text: string, names: readonly string[]): string[] {
  const longestFirst = names.filter(Boolean).toSorted((one, other) => other.length - one.length);
  if (longestFirst.length === 0) return [text];
  return text.split(
    new RegExp(`(?<![\\p{L}\\p{N}])(${longestFirst.map(escaped).join("|")})(?![\\p{L}\\p{N}])`, "iu"),
  );
}

/** Parts a proof line from what it rests on: `plant(oak), as oak -> tree -> plant`, or `far(oak), from "It is far."` */
export function groundsIn(line: string): { claim: string; path?: string[]; sentence?: string } {
  const [, claim = line, path, sentence] = /^(.*?), (?:as ([^,"]+ -> [^,"]+)|from "(.*)")$/.exec(line) ?? [];
  return { claim, path: path?.split(" -> "), sentence };
}
