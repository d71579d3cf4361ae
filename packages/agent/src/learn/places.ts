import {
  type Coverage,
  countCovered,
  coverageOf,
  holds,
  type LearningTask,
  type Rule,
  ruleFor,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { type Candidate, withoutUndefined } from "./candidates.js";
import { type Covering, confidenceOf, doubtOf, type ScoredRule, sharesByName, sum } from "./confidence.js";
import type { Goal } from "./goals.js";
import type { GoalTask } from "./tasks.js";

// The constants were chosen on validation splits cut from training games. The result is not sensitive to any of them.

/** The chance, before any evidence, that a thing belongs at a place, and how many names that belief is worth. */
const PRIOR = 0.05;
const PRIOR_WEIGHT = 8;
/** A rule is kept from this confidence on. */
const LEAST_CONFIDENCE = 0.1;
/** A rule of this confidence that is right about two names settles them for the rules below it. */
const SETTLING = 0.5;
/** A narrow rule must beat a wider one that covers its successes by this much. */
const MARGIN = 0.05;
/** Exceptions are trimmed only from rules that cover this many names. */
const TRIM_FROM = 3;

/** A candidate with, for each name that it covers, the share of the examples that are positive. */
interface Ranked extends Covering {
  readonly shares: ReadonlyMap<string, number>;
  readonly confidence: number;
}

const isBaseRate = (task: LearningTask, { rule }: Candidate): boolean =>
  formatRule(rule) === formatRule(ruleFor(task, []));

/**
 * Drops the causes of exceptions that set aside a single name. They would make a wide rule look faultless, when
 * that name's own rule is enough to outrank it. A cause that tells apart two things with one noun stays.
 */
function trimExceptions({ task, names, heads }: GoalTask, candidate: Covering): Covering {
  let { rule, helpers, coverage } = candidate;
  const namesIn = (covered: Coverage): number => new Set(names.filter((_, place) => covered[place])).size;
  if (helpers.length === 0 || namesIn(coverage) < TRIM_FROM) return candidate;
  const rightAbout = new Set(heads.filter((_, place) => coverage[place] && task.examples[place]?.positive));
  for (const helper of candidate.helpers.toReversed()) {
    const fewer = withoutUndefined(
      { rule, helpers: helpers.filter((other) => other !== helper) },
      candidate.helpers,
    );
    const wider = coverageOf(task, fewer.rule, fewer.helpers);
    const setAside = wider.map((bit, place) => bit ^ (coverage[place] ?? 0));
    if (namesIn(setAside) > 1 || heads.some((head, place) => setAside[place] && rightAbout.has(head)))
      continue;
    ({ rule, helpers } = fewer);
    coverage = wider;
  }
  return { ...candidate, rule, helpers, coverage };
}

/** The conditions of a rule, without its exceptions. */
const defaultOf = ({ rule: { head, body } }: Candidate): string =>
  formatRule({ head, body: body.filter((literal) => literal.kind !== "atom" || !literal.negated) });

/** Whether a rule says what a surer one does: the same examples, or the same default and one more name at most. */
function repeats(one: Ranked, surer: Ranked): boolean {
  if (surer.distance === one.distance && surer.coverage.every((bit, place) => bit === one.coverage[place]))
    return true;
  const gained = [...one.shares].filter(([name, share]) => share > 0 && !surer.shares.has(name));
  return one.helpers.length > 0 && gained.length <= 1 && defaultOf(one) === defaultOf(surer);
}

function subsumes(wide: Ranked, narrow: Ranked): boolean {
  return (
    wide.shares.size > narrow.shares.size &&
    wide.confidence + MARGIN >= narrow.confidence &&
    [...narrow.shares].every(([name, share]) => share === 0 || wide.shares.has(name))
  );
}

/**
 * A decision list for one place, from the surest rule down to the base rate. A rule only decides where no surer one
 * fires, so it is judged on the names that those leave. `explained` gains the names that a sure, general rule gets right.
 */
export function selectPlacing(
  goal: Goal,
  built: GoalTask,
  candidates: readonly Covering[],
  explained: Set<string>,
): ScoredRule[] {
  const { task, names } = built;
  const all = new Uint8Array(task.examples.length).fill(1);
  const everything = sharesByName(task, names, all);
  const baseRate = confidenceOf([...everything.values()], PRIOR, PRIOR_WEIGHT);
  const ranked = candidates
    .map((candidate) => trimExceptions(built, candidate))
    .filter((candidate) => !isBaseRate(task, candidate))
    .map((candidate): Ranked => {
      const shares = sharesByName(task, names, candidate.coverage);
      return {
        ...candidate,
        shares,
        confidence: confidenceOf([...shares.values()], baseRate, doubtOf(candidate)),
      };
    })
    .sort((one, other) => other.confidence - one.confidence || one.distance - other.distance);
  const settled = new Set<string>();
  const left = (shares: ReadonlyMap<string, number>): number[] =>
    [...shares].flatMap(([name, share]) => (settled.has(name) ? [] : [share]));
  const kept: Ranked[] = [];
  for (const one of ranked) {
    const open = left(one.shares);
    const confidence = Math.min(one.confidence, confidenceOf(open, 0.8 * one.confidence, 1));
    if (confidence < LEAST_CONFIDENCE || sum(open) === 0 || kept.some((surer) => repeats(one, surer)))
      continue;
    kept.push({ ...one, confidence });
    // A rule for one name says nothing of how the wider rules do on names like it.
    if (confidence < SETTLING || sum([...one.shares.values()]) < 2) continue;
    for (const [name, share] of one.shares) {
      settled.add(name);
      if (share > 0) explained.add(name);
    }
  }
  const rest = confidenceOf(left(everything), PRIOR + 0.3 * baseRate, PRIOR_WEIGHT);
  const base = {
    rule: ruleFor(task, []),
    helpers: [],
    coverage: all,
    distance: 0,
    confidence: Math.min(baseRate, rest),
  };
  return [...kept.filter((one) => !kept.some((wide) => subsumes(wide, one))), base].map(
    ({ rule, helpers, coverage, distance, confidence }) => ({
      goal,
      rule,
      helpers,
      distance,
      confidence,
      ...countCovered(task, coverage),
    }),
  );
}

/** Relations overlap with each other and with the rules for each place, so they keep this share of their confidence. */
const RELATION_SHARE = 0.75;

/**
 * Each relation between a thing and a place is a hint in itself, even one that is wrong more often than right. It only
 * decides for things that no general rule places, so its record on those counts most.
 */
export function selectRelating(
  goal: Goal,
  { task, names }: GoalTask,
  explained: ReadonlySet<string>,
): ScoredRule[] {
  const score = (rule: Rule, prior: number): ScoredRule => {
    const coverage = coverageOf(task, rule);
    const shares = sharesByName(task, names, coverage);
    const rest = [...shares].flatMap(([pair, share]) =>
      explained.has(pair.split("\n")[0] ?? "") ? [] : [share],
    );
    const confidence = confidenceOf(rest, confidenceOf([...shares.values()], prior, 2), PRIOR_WEIGHT);
    return { goal, rule, helpers: [], distance: 0, confidence, ...countCovered(task, coverage) };
  };
  const anywhere = score(ruleFor(task, []), PRIOR);
  const hints = task.predicates
    .map((relation) => score(ruleFor(task, [holds(relation)]), anywhere.confidence))
    .filter(({ confidence }) => confidence > 1.2 * anywhere.confidence);
  return [...hints, anywhere].map((one) => ({ ...one, confidence: one.confidence * RELATION_SHARE }));
}
