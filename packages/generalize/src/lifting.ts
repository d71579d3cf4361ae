import {
  type Atom,
  formatAtom,
  type Hypothesis,
  holds,
  type LearningTask,
  type LearnOptions,
  ruleFor,
  withHypernyms,
} from "@explorer/core";

/** A hypernym that a rule's body could test. */
interface Candidate {
  readonly predicate: Atom;
  readonly text: string;
  /** The least distance from a positive example. */
  readonly distance: number;
  /** The positive examples that it covers, by their place in the task. */
  readonly positives: number[];
  /** The weight of the negative examples that it covers. */
  negatives: number;
}

interface Counts {
  readonly positives: number;
  readonly negatives: number;
}

/** Gains that differ by less than this are a tie, whatever the rounding of their logarithms. */
const TIE = 1e-9;

/**
 * FOIL gain (Mitchell 1997): t * (log2(p1 / (p1 + n1)) - log2(p0 / (p0 + n0))).
 * The rule covers p0 positives and n0 negatives, and p1 and n1 with the hypernym added.
 * The hypernym brings no new variable, so t, the positives covered by both, is p1.
 */
export function foilGain(before: Counts, after: Counts): number {
  if (after.positives === 0) return 0;
  const information = ({ positives, negatives }: Counts): number =>
    Math.log2(positives / (positives + negatives));
  return after.positives * (information(after) - information(before));
}

/**
 * The hypernyms within a distance of some positive example, nearest first.
 * The distance limits which are tried. A rule fires on every thing of its kind, so coverage counts them all.
 */
function candidatesOf(task: LearningTask, maxDistance: number): Candidate[] {
  const candidates = new Map<number, Candidate>();
  for (const { positive, hypernyms = [] } of task.examples) {
    for (const { predicate: place, distance } of positive ? hypernyms : []) {
      const predicate = task.predicates[place];
      if (!predicate || distance < 1 || distance > (candidates.get(place)?.distance ?? maxDistance)) continue;
      candidates.set(place, {
        predicate,
        text: formatAtom(predicate),
        distance,
        positives: [],
        negatives: 0,
      });
    }
  }
  withHypernyms(task).examples.forEach((example, place) => {
    for (const predicate of example.holds) {
      const candidate = candidates.get(predicate);
      if (candidate && example.positive) candidate.positives.push(place);
      else if (candidate) candidate.negatives += example.weight ?? 1;
    }
  });
  return [...candidates.values()].sort((a, b) => a.distance - b.distance || (a.text < b.text ? -1 : 1));
}

function hypothesisOf(task: LearningTask, chosen: readonly Candidate[], maxDistance: number): Hypothesis {
  const rules = chosen.map(({ predicate }) => ruleFor(task, [holds(predicate)]));
  const why = `No positive example of ${formatAtom(task.goal)} has a hypernym within distance ${maxDistance}.`;
  return { rules, stopReason: "complete", warnings: rules.length > 0 ? [] : [why] };
}

/** One rule for every hypernym of a positive example, whatever the negatives say. */
export function liftExhaustively(task: LearningTask, maxDistance: number): Hypothesis {
  return hypothesisOf(task, candidatesOf(task, maxDistance), maxDistance);
}

/** Algorithm 1: the hypernym of highest gain makes a rule, and so on for the positives that it leaves. */
export function liftByGain(task: LearningTask, maxDistance: number, options: LearnOptions = {}): Hypothesis {
  const deadline = performance.now() + (options.timeLimitMs ?? Number.POSITIVE_INFINITY);
  const weigh = (places: readonly number[]): number =>
    places.reduce((sum, place) => sum + (task.examples[place]?.weight ?? 1), 0);
  const places = [...task.examples.keys()];
  const uncovered = new Set(places.filter((place) => task.examples[place]?.positive));
  const negatives = weigh(places) - weigh([...uncovered]);
  // Among equal gains, the hypernym with more positives behind it wins, and then the nearer one.
  const candidates = candidatesOf(task, maxDistance).sort((a, b) => weigh(b.positives) - weigh(a.positives));
  let chosen: Candidate[] = [];
  for (;;) {
    const before = { positives: weigh([...uncovered]), negatives };
    let best: { candidate: Candidate; gain: number } | null = null;
    for (const candidate of candidates) {
      const positives = weigh(candidate.positives.filter((place) => uncovered.has(place)));
      const gain = foilGain(before, { positives, negatives: candidate.negatives });
      if (positives > 0 && (!best || gain > best.gain + TIE)) best = { candidate, gain };
    }
    if (!best) return hypothesisOf(task, chosen, maxDistance);
    if (performance.now() >= deadline) {
      const warnings = [`The time limit passed while ${formatAtom(task.goal)} was being lifted.`];
      return { ...hypothesisOf(task, chosen, maxDistance), stopReason: "time-limit", warnings };
    }
    for (const place of best.candidate.positives) uncovered.delete(place);
    // An earlier, narrower rule would fire past the exceptions of one that covers all its positives.
    const covered = new Set(best.candidate.positives);
    chosen = [
      ...chosen.filter(({ positives }) => positives.some((place) => !covered.has(place))),
      best.candidate,
    ];
  }
}
