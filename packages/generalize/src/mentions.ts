import { ancestorsOf, memoize, nounsOf, type Synset, synsetAt } from "./database.js";
import { isMostlyNoun, lemmasOf, usage } from "./heads.js";
import { type Choice, isPhysical } from "./senses.js";
import { isContentWord, wordsOf } from "./words.js";

/** How many times commoner a word must be as a verb than as a noun, to be taken for one. */
const VERB_RATIO = 3;

/** A noun's singular, and the name that its first sense has in lists of hypernyms. Nothing unless it can be physical. */
const conceptsOf = memoize((phrase: string): readonly string[] => {
  for (const lemma of lemmasOf(phrase)) {
    const senses = nounsOf(lemma).map(({ offset }) => synsetAt(offset));
    const [first] = senses;
    if (!first || !senses.some(isPhysical)) continue;
    if (!isPhysical(first)) return [lemma];
    // WordNet files a plural without a singular beside the things that it covers, not above them.
    const parents = /[^s]s$/.test(lemma) ? first.parents.map((parent) => synsetAt(parent).concept) : [];
    return [lemma, first.concept, ...parents];
  }
  return [];
});

function isVerb(word: string, previous: string | undefined): boolean {
  if (word === "can" || (word.endsWith("ing") && previous === "for")) return true;
  const [lemma = word] = lemmasOf(word);
  return usage(lemma, "verb") > (previous === "to" ? 0 : VERB_RATIO * usage(lemma, "noun"));
}

/** A word before "of" only measures or divides what follows, as in "a piece of". */
function conceptsIn(words: readonly string[], prose: boolean): string[] {
  return words.flatMap((word, place) => {
    const previous = words[place - 1];
    if (!isContentWord(word) || (prose && (words[place + 1] === "of" || isVerb(word, previous)))) return [];
    const compound = previous && isContentWord(previous) ? conceptsOf(`${previous} ${word}`) : [];
    return [...compound, ...(isMostlyNoun(word) ? conceptsOf(word) : [])];
  });
}

/** A concept that is its parent with a modifier is defined by the difference, so the parent's definition counts too. */
const conceptsDefining = memoize((synset: Synset): readonly string[] => {
  const parents = synset.parents
    .map(synsetAt)
    .filter(({ concept }) => synset.concept.endsWith(` ${concept}`));
  return [synset, ...parents].flatMap(({ definition }) => conceptsIn(wordsOf(definition), true));
});

const kindsOf = memoize(
  (synset: Synset) => new Set(ancestorsOf(synset.offset).flatMap((ancestor) => ancestor.synset.lemmas)),
);

/** The physical things that a name and its definition speak of, apart from what the thing itself is. */
export function mentionsOf(words: readonly string[], { synset, reading }: Choice): string[] {
  const head = reading.lemma.split(/[ -]/).at(-1) ?? "";
  const modifiers = words.filter((word) => !lemmasOf(word).includes(head));
  const found = [...conceptsIn(modifiers, false), ...conceptsDefining(synset)];
  return [...new Set(found)].filter((concept) => !kindsOf(synset).has(concept));
}
