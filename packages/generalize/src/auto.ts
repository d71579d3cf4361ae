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

const T = (name: string, value: number): number =>
  (globalThis as { knobs?: Record<string, number> }).knobs?.[name] ?? value;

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
  const extents = extentsOf(task).filter(
    ({ positives, height }) => positives >= T("minpos", 2) || height <= T("solo", 1),
  );
  const side = T("side", 1);
  for (const extent of extents.sort(
    (a, b) => b.places.size - a.places.size || side * (a.height - b.height),
  )) {
    const positives = [...extent.places].filter((place) => task.examples[place]?.positive);
    const wider = kept.filter(({ places }) => positives.every((place) => places.has(place)));
    const expected = Math.max(base, ...wider.map(rateOf));
    if (
      rateOf(extent) >= expected + T("step", 0.15) * (1 - expected) + 0.01 &&
      rateOf(extent) >= T("ratio", 1.2) * Math.min(expected, 0.5)
    )
      kept.push(extent);
  }
  const found = T("nofold", 0)
    ? { rules: [], stopReason: "complete" as const, warnings: [] }
    : await backend.learn(withHypernyms(task), options);
  const ladder = T("noladder", 0) ? [] : kept.map(({ predicate }) => ruleFor(task, [holds(predicate)]));
  return { ...found, rules: [...found.rules, ...ladder] };
}
