import type { SenseContext } from "@explorer/core";
import { ancestorsOf, type Entry, FILE, memoize, nounsOf, type Synset, synsetAt } from "./database.js";
import { isMostlyModifier, isMostlyNoun, lemmasOf, type Reading } from "./heads.js";
import { singularsOf } from "./plurals.js";
import { isContentWord, wordsOf } from "./words.js";

/** Scores for something portable, then for something fixed. All scores here are rough log odds. */
type Fit = readonly [portable: number, fixed: number];

const ABSTRACT: Fit = [-9, -9];
const FILE_FIT: ReadonlyMap<number, Fit> = new Map([
  [FILE.artifact, [0, 0]],
  [FILE.food, [2, -4]],
  [FILE.substance, [-1.5, -4]],
  [FILE.top, [-1, -4]],
  [FILE.object, [-2, -2]],
  [FILE.plant, [-2, -2]],
  [FILE.animal, [-2.5, -2.5]],
  [FILE.communication, [-3.5, -5]],
  [FILE.possession, [-3.5, -5]],
  [FILE.body, [-5, -6]],
]);

/** WordNet's broad classes of artifact and of writing. The nearest one above a sense counts. */
const CLASS_FIT: ReadonlyMap<string, Fit> = new Map([
  ["clothing", [2, -2]],
  ["footwear", [2, -2]],
  ["toiletry", [2, -2]],
  ["utensil", [2, -1]],
  ["ware", [2, -1]],
  ["adornment", [1.5, -1]],
  ["publication", [4, 0]],
  ["implement", [0.5, -1]],
  ["container", [0.5, 0.5]],
  ["appliance", [1.5, 2]],
  ["furnishing", [0, 2]],
  ["fixture", [-2, 2]],
  ["support", [-0.5, 1]],
  ["restraint", [-0.5, -1]],
  ["fabric", [-1, -1]],
  ["drug", [-1.5, -4]],
  ["structure", [-3, -1]],
  ["facility", [-3, -1.5]],
  ["way", [-3, -1.5]],
  ["conveyance", [-3, -1.5]],
]);

/** Below this, a sense is not that of a thing in a room. */
const LEAST_PHYSICAL = -3.5;

/** Counts beyond this tell of the corpus's topics more than of what a thing is called. */
const MAX_COUNT = 15;

const WEIGHT = {
  logCount: 0.5,
  logRank: -0.6,
  /** Everyday things come in many kinds, which says what the sparse tag counts cannot. */
  logHyponyms: 0.4,
  /** For the word by which a synset is best known. */
  firstLemma: 0.6,
  /** For each further word that a compound accounts for. */
  compound: 5,
  /** An adjective more often just describes the noun after it. */
  adjectiveCompound: 2,
  /** For a compound that is a kind of its own last word. */
  transparent: 1,
  /** One thing with a plural name is likely what the plural itself means. */
  plural: 0.6,
  /** A part of something else is rarely found lying about alone. */
  part: -0.7,
  /** A food outranks the plant or animal that it comes from, but not the artifact that it is named after. */
  namesake: -2,
  technical: -1,
  individual: -4,
  modifier: 1.5,
  /** Portable things are often out of place, so the room says less about them. */
  place: [0.5, 1.5] as Fit,
};

function forContext([portable, fixed]: Fit, context: SenseContext): number {
  if (context.portable === undefined) return Math.max(portable, fixed);
  return context.portable ? portable : fixed;
}

function fitOf(synset: Synset, context: SenseContext): number {
  const file = forContext(FILE_FIT.get(synset.file) ?? ABSTRACT, context);
  if (synset.file !== FILE.artifact && synset.file !== FILE.communication) return file;
  for (const ancestor of ancestorsOf(synset.offset)) {
    const fit = CLASS_FIT.get(ancestor.synset.concept);
    if (fit) return file + forContext(fit, context);
  }
  return file;
}

export function isPhysical(synset: Synset): boolean {
  return !synset.individual && fitOf(synset, {}) > LEAST_PHYSICAL;
}

/** Whether some sense of a word is that of a thing in a room. */
export function canBePhysical(word: string): boolean {
  return lemmasOf(word)
    .flatMap(nounsOf)
    .some(({ offset }) => isPhysical(synsetAt(offset)));
}

/** The words that describe a sense, its parents and what it is part of: its signature in Lesk's method. */
const signatureOf = memoize((offset: number): ReadonlySet<string> => {
  const synset = synsetAt(offset);
  const near = [synset, ...[...synset.parents, ...synset.wholes].map(synsetAt)];
  const words = wordsOf(near.map(({ lemmas, definition }) => `${lemmas.join(" ")} ${definition}`).join(" "));
  return new Set([...words, ...words.flatMap(singularsOf)]);
});

function overlap(synset: Synset, clues: readonly string[]): number {
  return clues.some((clue) => signatureOf(synset.offset).has(clue)) ? 1 : 0;
}

function cluesIn(words: readonly string[]): string[] {
  return words.filter((word) => isContentWord(word) && isMostlyNoun(word)).flatMap(lemmasOf);
}

function priorOf({ offset, count, rank }: Entry, context: SenseContext): number {
  const synset = synsetAt(offset);
  return (
    fitOf(synset, context) +
    WEIGHT.logCount * Math.log1p(Math.min(count, MAX_COUNT)) +
    WEIGHT.logRank * Math.log(rank) +
    WEIGHT.logHyponyms * Math.log1p(Math.min(synset.hyponyms, MAX_COUNT)) +
    (synset.wholes.length > 0 && synset.file === FILE.artifact && context.portable ? WEIGHT.part : 0) +
    (synset.technical ? WEIGHT.technical : 0) +
    (synset.individual ? WEIGHT.individual : 0)
  );
}

function spellingOf({ lemma, length, plural }: Reading, synset: Synset): number {
  const score = (plural ? WEIGHT.plural : 0) + (synset.concept === lemma ? WEIGHT.firstLemma : 0);
  if (length === 1) return score;
  const words = lemma.split(" ");
  const transparent = ancestorsOf(synset.offset).some((above) =>
    above.synset.lemmas.includes(words.at(-1) ?? ""),
  );
  const perWord = isMostlyModifier(words[0] ?? "") ? WEIGHT.adjectiveCompound : WEIGHT.compound;
  return score + perWord * (length - 1) + (transparent ? WEIGHT.transparent : 0);
}

export interface Choice {
  readonly reading: Reading;
  readonly synset: Synset;
  readonly score: number;
}

/** The best sense of any of the readings; the earlier one wins a tie. */
export function chooseSense(readings: readonly Reading[], context: SenseContext): Choice | null {
  const place = cluesIn(wordsOf(context.place ?? ""));
  let best: Choice | null = null;
  for (const reading of readings) {
    const modifiers = cluesIn(reading.others);
    const entries = nounsOf(reading.lemma);
    const artifactFirst = entries.slice(0, 1).some(({ offset }) => synsetAt(offset).file === FILE.artifact);
    for (const entry of entries) {
      const synset = synsetAt(entry.offset);
      const score =
        priorOf(entry, context) +
        spellingOf(reading, synset) +
        (artifactFirst && synset.file === FILE.food ? WEIGHT.namesake : 0) +
        WEIGHT.modifier * overlap(synset, modifiers) +
        forContext(WEIGHT.place, context) * overlap(synset, place);
      if (!best || score > best.score) best = { reading, synset, score };
    }
  }
  return best;
}
