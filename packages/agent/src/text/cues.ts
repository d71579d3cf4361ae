// A cue is the words before a name, with x in its place: "see a x", or ". X" where commands spell the name with a capital.
const ARTICLES: Readonly<Record<string, string>> = { a: "a", an: "a", some: "a", the: "the" };
const WORD = /^[\p{L}\p{N}]/u;

/** Words and marks. Whatever ends a sentence or a line is one full stop, and whatever parts the entries of a list a comma. */
export const tokensOf = (text: string): string[] =>
  text
    .replace(/(?<!\S)"/g, "“")
    .replace(/[.!?\n][.!?\s]*/g, " . ")
    .replaceAll(";", ",")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*|\S/gu) ?? [];

/** The token before a place, and the one before that if it is an article. */
function leadAt(tokens: readonly string[], place: number): string {
  const [last, before] = [1, 2].map((back) => (tokens[place - back] ?? ".").toLowerCase()) as [
    string,
    string,
  ];
  return Object.hasOwn(ARTICLES, last) ? `${before} ${ARTICLES[last]}` : last;
}

/** Where a name first stands in a text, or -1. */
function placeOf(tokens: readonly string[], name: string): number {
  const words = tokensOf(name.toLowerCase());
  return tokens.findIndex((_, at) => words.every((word, step) => tokens[at + step]?.toLowerCase() === word));
}

/** The cue of a name's first mention. */
export function cueOf(tokens: readonly string[], name: string): string | undefined {
  const place = placeOf(tokens, name);
  if (place < 0) return undefined;
  // "A pair of" only counts the thing.
  if (tokens[place - 1] === "of" && ARTICLES[tokens[place - 3]?.toLowerCase() ?? ""] === "a")
    return `${leadAt(tokens, place - 2)} x`;
  return `${leadAt(tokens, place)} ${/^\p{Lu}/u.test(name) ? "X" : "x"}`;
}

/** The runs of words that follow any of the cues, each up to the next mark. */
export function wordsAfter(tokens: readonly string[], cues: ReadonlySet<string>): string[] {
  return tokens.flatMap((token, place) => {
    if (!WORD.test(token) || Object.hasOwn(ARTICLES, token.toLowerCase())) return [];
    const lead = leadAt(tokens, place);
    const keepsCase = cues.has(`${lead} X`) && /^\p{Lu}/u.test(token);
    if (!keepsCase && !cues.has(`${lead} x`)) return [];
    const end = tokens.findIndex((one, at) => at > place && !WORD.test(one));
    const run = tokens.slice(place, end < 0 ? undefined : end).join(" ");
    return keepsCase || lead !== "." ? run : run.toLowerCase();
  });
}
