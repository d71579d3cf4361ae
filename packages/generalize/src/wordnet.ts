import type { Ontology, Sense, SenseContext } from "@explorer/core";
import { openedUp } from "./compounds.js";
import { ancestorsOf, FILE, memoize, type Synset, synsetAt } from "./database.js";
import { readingsOf } from "./heads.js";
import { mentionsOf } from "./mentions.js";
import { type Choice, chooseSense, isPhysical } from "./senses.js";
import { wordsOf } from "./words.js";

/** Anything longer is prose, not a name. */
export const MAX_NAME_LENGTH = 200;

/** The first physical sense that the name offers, or else whatever its head means. */
function choose(words: readonly string[], context: SenseContext): Choice | null {
  let abstract: Choice | null = null;
  for (const { readings, guess } of readingsOf(words)) {
    if (guess && abstract) break;
    const choice = chooseSense(readings, context);
    if (choice && isPhysical(choice.synset)) return choice;
    if (!guess) abstract ??= choice;
  }
  return abstract;
}

const origins = new WeakMap<Sense["hypernyms"], Synset>();

/** Synsets that share a first lemma become one concept, at the nearer distance. */
const hypernymsOf = memoize((synset: Synset): Sense["hypernyms"] => {
  const ancestors = ancestorsOf(synset.offset);
  const all = ancestors.map(({ synset: { concept }, distance, child }) => ({
    concept,
    distance,
    child: child?.concept ?? null,
  }));
  // WordNet files servings and fats as food, yet hangs them under quantities and chemicals.
  const top = ancestors.findLast((ancestor) => ancestor.synset.file === FILE.food);
  if (top && !all.some(({ concept }) => concept === "food")) {
    all.push({ concept: "food", distance: top.distance + 1, child: top.synset.concept });
  }
  const hypernyms = all
    .sort((a, b) => a.distance - b.distance)
    .filter(({ concept }, place) => all.findIndex((other) => other.concept === concept) === place);
  origins.set(hypernyms, synset);
  return hypernyms;
});

/** The concepts just above one of a sense's hypernyms. `hypernyms` has only the links of the shortest paths. */
export function parentsWithin({ hypernyms }: Sense, concept: string): string[] {
  const origin = origins.get(hypernyms);
  const nearest = (name: string) =>
    origin && ancestorsOf(origin.offset).find(({ synset }) => synset.concept === name)?.synset;
  // A link to a farther synset of the same name could lead back down.
  const links = (nearest(concept)?.parents ?? [])
    .map(synsetAt)
    .filter((one) => nearest(one.concept)?.offset === one.offset);
  return [
    ...new Set([...hypernyms.filter(({ child }) => child === concept), ...links].map((one) => one.concept)),
  ];
}

function senseOf(name: string, context: SenseContext): Sense | null {
  const words = openedUp(wordsOf(name));
  const choice = choose(words, context);
  if (!choice) return null;
  const { concept, definition } = choice.synset;
  return {
    concept,
    gloss: definition,
    hypernyms: hypernymsOf(choice.synset),
    mentions: mentionsOf(words, choice),
  };
}

/** WordNet 3.1's nouns. Its files are read at the first look-up, once for the process. */
export function createWordNet(): Ontology {
  const remembered = memoize((key: string) => {
    const [name, place, portable] = JSON.parse(key) as [string, string, boolean | null];
    return senseOf(name, portable === null ? { place } : { place, portable });
  });
  return {
    interfaceVersion: "ontology-v1",
    name: "wordnet",
    lookup(name, { place = "", portable } = {}) {
      if (name.length > MAX_NAME_LENGTH) return null;
      return remembered(JSON.stringify([name, place.slice(0, MAX_NAME_LENGTH), portable]));
    },
  };
}
