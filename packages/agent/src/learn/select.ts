import { type Coverage, countCovered, coverageOf, holds, type LearningTask, ruleFor } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { T } from "../tune.js";
import { type Candidate, withoutUndefined } from "./candidates.js";
import { liftingDistance, recordOfShares, type Score, scoreOf, sharesByName } from "./confidence.js";
import type { Goal } from "./goals.js";
import type { GoalTask } from "./tasks.js";

export interface ScoredRule extends Candidate, Score {
  readonly goal: Goal;
  /** For a rule about a place: of each name that it covers, the share of the examples that are positive. */
  readonly shares?: ReadonlyMap<string, number>;
}

type Covering = Candidate & { coverage: Coverage; distance: number };

/** A rule for acting must be right this often, and explain this share of the goal's successes. */
const LEAST_CONFIDENCE = 0.2;
const LEAST_SHARE = 0.02;

/** Keeps a decision list: each rule is judged on the examples that no better rule covers. */
function selectActing(goal: Goal, task: LearningTask, candidates: readonly Covering[]): ScoredRule[] {
  const open = new Uint8Array(task.examples.length).fill(1);
  const total = countCovered(task, open).positives;
  const kept: ScoredRule[] = [];
  for (;;) {
    let best: { candidate: Covering; score: Score; merit: number } | null = null;
    for (const candidate of candidates) {
      const score = scoreOf(
        task,
        candidate.coverage.map((bit, place) => bit & (open[place] ?? 0)),
        candidate.distance,
        0,
      );
      const merit = score.confidence - 1 / (score.positives + 1);
      const enough = score.confidence >= LEAST_CONFIDENCE && score.positives >= total * LEAST_SHARE;
      if (enough && (!best || merit > best.merit)) best = { candidate, score, merit };
    }
    if (!best) return kept;
    const { rule, helpers, coverage } = best.candidate;
    kept.push({ goal, rule, helpers, ...best.score });
    coverage.forEach((bit, place) => {
      if (bit) open[place] = 0;
    });
  }
}

const contains = (outer: Coverage, inner: Coverage): boolean =>
  inner.every((bit, place) => bit <= (outer[place] ?? 0));

/**
 * Drops the causes of exceptions that set aside a single name. They would make a wide rule look faultless, when
 * that name's own rule is enough to outrank it.
 */
function trimExceptions(task: LearningTask, names: readonly string[], candidate: Covering): Covering {
  let { rule, helpers, coverage } = candidate;
  const namesIn = (covered: Coverage): Set<string | undefined> =>
    new Set(names.filter((_, place) => covered[place]));
  if (namesIn(coverage).size < T("trimfrom", 3)) return candidate;
  for (const helper of candidate.helpers.toReversed()) {
    const fewer = withoutUndefined(
      { rule, helpers: helpers.filter((other) => other !== helper) },
      candidate.helpers,
    );
    const wider = coverageOf(task, fewer.rule, fewer.helpers);
    if (namesIn(wider.map((bit, place) => bit ^ (coverage[place] ?? 0))).size >= T("trim", 2)) continue;
    ({ rule, helpers } = fewer);
    coverage = wider;
  }
  return { ...candidate, rule, helpers, coverage };
}

/** Keeps every rule that says more than a wider one does, down to the base rate of the place. */
function selectPlacing(goal: Goal, { task, names }: GoalTask, candidates: readonly Covering[]): ScoredRule[] {
  const all = new Uint8Array(task.examples.length).fill(1);
  const recordOf = (coverage: Coverage): { hits: number; cases: number } =>
    recordOfShares([...sharesByName(task, names, coverage).values()]);
  const base = { ...scoreOf(task, all, T("basedist", 10), T("prior", 0.05), recordOf(all)), distance: 0 };
  const scored = candidates
    .map((candidate) => trimExceptions(task, names, candidate))
    .map((candidate) => ({
      ...candidate,
      ...scoreOf(task, candidate.coverage, candidate.distance, base.confidence, recordOf(candidate.coverage)),
      size: candidate.coverage.reduce((sum, bit) => sum + bit, 0),
    }));
  const kept = [
    { rule: ruleFor(task, []), helpers: [] as Candidate["helpers"], coverage: all as Coverage, ...base },
  ];
  for (const one of scored
    .filter(({ rule }) => formatRule(rule) !== formatRule(ruleFor(task, [])))
    .sort((a, b) => b.size - a.size || a.distance - b.distance)) {
    const implied = kept.some(
      (wider) =>
        wider.confidence + T("margin", 0.05) >= one.confidence &&
        contains(wider.coverage, one.coverage) &&
        !(T("twins", 0) && one.distance > wider.distance && contains(one.coverage, wider.coverage)),
    );
    if (!implied) kept.push(one);
  }
  return kept.map(({ rule, helpers, positives, negatives, distance, confidence, coverage }) => ({
    shares: sharesByName(task, names, coverage),
    goal,
    rule,
    helpers,
    positives,
    negatives,
    distance,
    confidence,
  }));
}

/** Each relation between a thing and a place is a hint in itself, even one that is wrong more often than right. */
function selectRelating(goal: Goal, task: LearningTask, candidates: readonly Covering[]): ScoredRule[] {
  const base = scoreOf(task, new Uint8Array(task.examples.length).fill(1), 0, 0);
  const singles = task.predicates.map((relation) => ruleFor(task, [holds(relation)]));
  const rules = [
    ...singles,
    ...candidates.map(({ rule }) => rule).filter(({ body }) => T("conj", 0) && body.length > 1),
  ];
  const hints = rules
    .map((rule) => ({
      goal,
      rule,
      helpers: [],
      ...scoreOf(task, coverageOf(task, rule), T("reldist", 5), base.confidence),
    }))
    .filter(({ confidence }) => confidence > T("relmin", 1.5) * base.confidence)
    .map((one) => ({ ...one, distance: 0, confidence: one.confidence * T("relscale", 0.6) }));
  return [
    ...hints,
    { goal, rule: ruleFor(task, []), helpers: [], ...base, confidence: base.confidence * T("anyscale", 0.2) },
  ];
}

/** Scores a goal's candidates on `lifted`, its task with all hypernyms, and keeps those that are worth reading. */
export function selectRules(
  goal: Goal,
  { task, names }: GoalTask,
  lifted: LearningTask,
  candidates: readonly Candidate[],
): ScoredRule[] {
  const covering = candidates.map((candidate) => {
    const coverage = coverageOf(lifted, candidate.rule, candidate.helpers);
    return { ...candidate, coverage, distance: liftingDistance(task, candidate.rule, coverage) };
  });
  if (goal.kind === "place") return selectPlacing(goal, { task: lifted, names }, covering);
  return goal.kind === "relate"
    ? selectRelating(goal, lifted, covering)
    : selectActing(goal, lifted, covering);
}
