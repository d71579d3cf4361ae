import { ancestorsOf, entriesOf, memoize, synsetAt } from "./database.js";
import { isMostlyNoun, lemmasOf } from "./heads.js";
import { type Choice, chooseSense, isPhysical } from "./senses.js";
import { isContentWord, wordsOf } from "./words.js";

/** A noun's singular, and the name that its sense has in lists of hypernyms. Nothing unless it is physical. */
const conceptsOf = memoize((phrase: string): readonly string[] => {
  const lemmas = lemmasOf(phrase);
  const readings = lemmas.map((lemma, place) => ({ lemma, length: 1, plural: place > 0, others: [] }));
  const choice = chooseSense(readings, { portable: true });
  if (!choice || !isPhysical(choice.synset)) return [];
  const { synset, reading } = choice;
  // WordNet files a plural without a singular beside the things that it covers, not above them.
  const collective = /[^s]s$/.test(reading.lemma);
  const parents = collective ? synset.parents.map((parent) => synsetAt(parent).concept) : [];
  return [reading.lemma, synset.concept, ...parents];
});

/** Whether a word of a definition is a verb there: a participle, or what follows "to" or a modal. */
function isVerb(word: string, previous: string | undefined): boolean {
  if (word === "can" || (word.endsWith("ing") && previous === "for")) return true;
  return previous === "to" && entriesOf(word).some(({ partOfSpeech }) => partOfSpeech === "verb");
}

function conceptsIn(words: readonly string[]): string[] {
  return words.flatMap((word, place) => {
    const previous = words[place - 1];
    if (!isContentWord(word) || isVerb(word, previous)) return [];
    const compound = previous && isContentWord(previous) ? conceptsOf(`${previous} ${word}`) : [];
    return [...compound, ...(isMostlyNoun(word) ? conceptsOf(word) : [])];
  });
}

/** The physical things that a name and its definition speak of, apart from what the thing itself is. */
export function mentionsOf(words: readonly string[], { synset, reading }: Choice): string[] {
  const own = new Set(ancestorsOf(synset.offset).flatMap((ancestor) => ancestor.synset.lemmas));
  const head = reading.lemma.split(/[ -]/).at(-1) ?? "";
  const modifiers = words.filter((word) => !lemmasOf(word).includes(head));
  const found = [...conceptsIn(modifiers), ...conceptsIn(wordsOf(synset.definition))];
  return [...new Set(found)].filter((concept) => !own.has(concept));
}
