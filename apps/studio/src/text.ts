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

/**
 * The commands that have a word beginning with each typed one, the likeliest first. `isMeant` says whether Enter may give
 * that one unseen: a lone letter stands only for a command that names none of the `things`.
 */
export function commandsLike(typed: string, commands: readonly string[], things: readonly string[]) {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\S+/g) ?? [];
  const words = wordsOf(typed);
  if (words.length === 0) return { offered: commands, isMeant: false };
  const hasThing = (command: string) => Number(splitAtNames(command, things).length > 1);
  const isOther = (command: string) => Number(wordsOf(command).join() !== words.join());
  const offered = commands
    .filter((command) => words.every((word) => wordsOf(command).some((own) => own.startsWith(word))))
    .sort(
      (one, other) =>
        isOther(one) - isOther(other) ||
        hasThing(one) - hasThing(other) ||
        wordsOf(one).length - wordsOf(other).length,
    );
  const [first] = offered;
  return {
    offered,
    isMeant: first !== undefined && (typed.trim().length > 1 || !isOther(first) || !hasThing(first)),
  };
}
