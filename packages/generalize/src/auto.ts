import {
  type Atom,
  type Hypothesis,
  holds,
  type IlpBackend,
  type LearningTask,
  type LearnOptions,
  ruleFor,
  withHypernyms,
} from "@explorer/core";

/** A rule must close this share of the gap between the best wider rule and certainty, and beat that rule by this factor. */
const STEP = 0.15;
const RATIO = 1.2;

/** The examples that one predicate holds of. Each counts once, whatever its weight: variety is what supports lifting. */
interface Extent {
  readonly predicate: Atom;
  readonly places: Set<number>;
  positives: number;
  /** The sum of the distances from its positives. */
  height: number;
}

function extentsOf(task: LearningTask): Extent[] {
  const extents = task.predicates.map(
    (predicate): Extent => ({ predicate, places: new Set(), positives: 0, height: 0 }),
  );
  task.examples.forEach(({ positive, holds: own, hypernyms = [] }, place) => {
    for (const { predicate, distance } of [
      ...own.map((one) => ({ predicate: one, distance: 0 })),
      ...hypernyms,
    ]) {
      const extent = extents[predicate];
      if (!extent || extent.places.has(place)) continue;
      extent.places.add(place);
      if (!positive) continue;
      extent.positives++;
      extent.height += distance;
    }
  });
  return extents.filter(({ positives }) => positives > 0);
}

/**
 * A ladder of rules from wide to narrow, to be ranked by their records: a predicate gets a rule when its examples are
 * clearly likelier to be positive than those of every wider rule. The back end adds the conjunctions that it finds.
 */
export async function liftAutomatically(
  task: LearningTask,
  backend: IlpBackend,
  options?: LearnOptions,
): Promise<Hypothesis> {
  const base = task.examples.filter(({ positive }) => positive).length / Math.max(1, task.examples.length);
  const rateOf = ({ positives, places }: Extent): number => (positives + base) / (places.size + 1);
  const kept: Extent[] = [];
  // One positive example supports a rule for its own kind at most.
  const extents = extentsOf(task).filter(({ positives, height }) => positives > 1 || height <= 1);
  for (const extent of extents.sort((a, b) => b.places.size - a.places.size || a.height - b.height)) {
    const positives = [...extent.places].filter((place) => task.examples[place]?.positive);
    const wider = kept.filter(({ places }) => positives.every((place) => places.has(place)));
    const expected = Math.max(base, ...wider.map(rateOf));
    if (
      rateOf(extent) >= expected + STEP * (1 - expected) + 0.01 &&
      rateOf(extent) >= RATIO * Math.min(expected, 0.5)
    )
      kept.push(extent);
  }
  // A thing whose every word is shared with a rival stands out nowhere, and still needs a rule: the best of its own words.
  task.examples.forEach(({ positive, holds: own }, place) => {
    if (!positive || kept.some(({ places }) => places.has(place))) return;
    const words = extents.filter(({ predicate }) => own.some((one) => task.predicates[one] === predicate));
    kept.push(...words.sort((a, b) => rateOf(b) - rateOf(a)).slice(0, 1));
  });
  const found = await backend.learn(withHypernyms(task), options);
  const ladder = kept.map(({ predicate }) => ruleFor(task, [holds(predicate)]));
  return { ...found, rules: [...found.rules, ...ladder] };
}
