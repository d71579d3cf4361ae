import { entriesOf, memoize, nounsOf } from "./database.js";
import { headPlaces, lemmasOf, usage } from "./heads.js";
import { canBePhysical } from "./senses.js";
import { isContentWord } from "./words.js";

const MAX_PARTS = 4;
const MAX_LETTERS = 40;

function familiarity(word: string): number {
  const [lemma = word] = lemmasOf(word);
  return usage(lemma, "noun") + usage(word, "modifier");
}

/** Most runs of two or three letters are in WordNet as some abbreviation, so a short part must be in real use. */
function canBePart(part: string): boolean {
  if (!isContentWord(part)) return false;
  if (part.length === 2) return nounsOf(part).some(({ count }) => count > 0);
  return part.length === 3 ? familiarity(part) >= 1 : entriesOf(part).length + lemmasOf(part).length > 0;
}

/** Every way to cut some letters into `count` words, the last of them a thing. */
function cutsOf(letters: string, count: number): string[][] {
  if (count === 1)
    return letters.length > 2 && canBePhysical(letters) && canBePart(letters) ? [[letters]] : [];
  return Array.from(letters, (_, cut) => letters.slice(0, cut))
    .filter(canBePart)
    .flatMap((first) => cutsOf(letters.slice(first.length), count - 1).map((rest) => [first, ...rest]));
}

/** The fewest words that spell an unknown one; among those a compound that WordNet has, then the most familiar. */
const wordsIn = memoize((word: string): readonly string[] => {
  if (word.length > MAX_LETTERS || entriesOf(word).length + lemmasOf(word).length > 0) return [word];
  const [, letters, number] = /^(\p{L}{3,})(\d+)$/u.exec(word) ?? [];
  if (letters && number) return [...wordsIn(letters), number];
  const score = (parts: readonly string[]): number =>
    parts.reduce((product, part) => product * (1 + familiarity(part)), 1);
  for (let count = 2; count <= MAX_PARTS; count++) {
    const cuts = cutsOf(word, count).sort((a, b) => score(b) - score(a));
    const best = cuts.find((parts) => lemmasOf(parts.join(" ")).length > 0) ?? cuts[0];
    if (best) return best;
  }
  return [word];
});

/** A name whose head was written without its spaces, with them put back: "papertowelroll2" as "paper towel roll 2". */
export function openedUp(words: readonly string[]): string[] {
  const heads = headPlaces(words);
  return words.flatMap((word, place) => (heads.includes(place) ? wordsIn(word) : word));
}
