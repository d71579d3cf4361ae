import { type Atom, constant } from "@explorer/core";
import { actionAtom, avoidAtom, fact, X, Y } from "../vocabulary.js";
import type { CountedCase, Experience, Family } from "./experience.js";

/**
 * - `act`: when to do something.
 * - `place`: which things belong at one place.
 * - `relate`: which place suits a thing, whatever the place.
 * - `avoid`: when something loses.
 */
export type GoalKind = "act" | "place" | "relate" | "avoid";

export interface Goal {
  readonly kind: GoalKind;
  readonly head: Atom;
  /** A word of the objective that every rule needs, because the verb has only ever paid in games that have it. */
  readonly guard: Atom | null;
  readonly cases: readonly CountedCase[];
  isPositive(found: CountedCase): boolean;
}

const succeeded = ({ outcome }: CountedCase): boolean => outcome === "paid" || outcome === "helped";
const lost = ({ outcome }: CountedCase): boolean => outcome === "lost";

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** A guard must set aside at least this many episodes. */
const GUARD_EPISODES = 3;

/** The word that all of `paying` have and that sets aside the most episodes; the longest, as the likeliest to mean something. */
function guardWord(paying: readonly Family[], all: readonly Family[]): string | null {
  const shared = (paying[0]?.words ?? []).filter((word) => paying.every(({ words }) => words.includes(word)));
  const setAside = (word: string): number =>
    all.reduce((sum, { words, episodes }) => sum + (words.includes(word) ? 0 : episodes), 0);
  const [best] = shared.toSorted(
    (one, other) => setAside(other) - setAside(one) || other.length - one.length,
  );
  const repeated = paying.some(({ episodes }) => episodes > 1);
  return best !== undefined && repeated && setAside(best) >= GUARD_EPISODES ? best : null;
}

/**
 * What helps pays only later, so a game that was cut short cannot count against it. It does count against an action
 * that pays at once in such games, unless the thing is of a kind that has helped, or was read about.
 */
function isEvidence(cases: readonly CountedCase[]): (found: CountedCase) => boolean {
  const helpful = new Set(
    cases.filter(({ outcome }) => outcome === "helped").map(({ subject }) => subject?.head),
  );
  const paying = new Set(cases.filter(({ outcome }) => outcome === "paid").map(({ family }) => family));
  const isNamed = ({ subject }: CountedCase): boolean =>
    subject?.facts.some(({ predicate }) => predicate === "named") ?? false;
  return (found) =>
    found.outcome !== "fruitless" ||
    helpful.size === 0 ||
    (paying.has(found.family) && !helpful.has(found.subject?.head) && !isNamed(found));
}

/** The paper's goals: an action as it stands, or with its second argument fixed. */
export function goalsOf(experience: Experience): Goal[] {
  const byVerb = groupBy(experience.cases, ({ verb }) => verb ?? "");
  const passedOver = byVerb.get("") ?? [];
  return [...experience.verbs].sort().flatMap((verb) => {
    const own = byVerb.get(verb) ?? [];
    const paying = own.filter(succeeded);
    if (paying.length === 0 && !own.some(lost)) return [];
    const places = paying.some(({ placing }) => placing);
    const word = places
      ? guardWord([...new Set(paying.map(({ family }) => family))], experience.families)
      : null;
    const guard = word === null ? null : fact("objective", constant(word));
    const rivals = places
      ? passedOver.filter(({ target }) => experience.placeVerbs.get(target?.name ?? "")?.has(verb))
      : [];
    const inScope = ({ family }: CountedCase): boolean => word === null || family.words.includes(word);
    const byHead = groupBy([...own, ...rivals], ({ subject, target }) =>
      subject ? `1${target?.name ?? ""}` : "0",
    );
    const goals = [...byHead.keys()].sort().flatMap((key): Goal[] => {
      const all = byHead.get(key) ?? [];
      const head = actionAtom(verb, [
        ...(all[0]?.subject ? [X] : []),
        ...(all[0]?.target ? [all[0].target.term] : []),
      ]);
      const found: Goal[] = [];
      if (all.some(succeeded)) {
        const placing = all.some((one) => succeeded(one) && one.placing);
        const cases = all.filter(inScope).filter(isEvidence(all));
        found.push({ kind: placing ? "place" : "act", head, guard, cases, isPositive: succeeded });
      }
      if (all.some(lost)) {
        found.push({
          kind: "avoid",
          head: avoidAtom(head),
          guard: null,
          cases: all.filter(({ tried }) => tried),
          isPositive: lost,
        });
      }
      return found;
    });
    if (places) {
      const cases = [...own, ...rivals].filter((one) => one.placing && inScope(one));
      goals.push({ kind: "relate", head: actionAtom(verb, [X, Y]), guard, cases, isPositive: succeeded });
    }
    return goals;
  });
}
