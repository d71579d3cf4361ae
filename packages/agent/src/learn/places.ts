import { type Coverage, countCovered, coverageOf, holds, type LearningTask, ruleFor } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { T } from "../tune.js";
import { type Candidate, withoutUndefined } from "./candidates.js";
import { type Covering, confidenceOf, type ScoredRule, sharesByName, sum } from "./confidence.js";
import type { Goal } from "./goals.js";
import type { GoalTask } from "./tasks.js";

const isBaseRate = (task: LearningTask, { rule }: Candidate): boolean =>
  formatRule(rule) === formatRule(ruleFor(task, []));

/**
 * Drops the causes of exceptions that set aside a single name. They would make a wide rule look faultless, when
 * that name's own rule is enough to outrank it.
 */
function trimExceptions({ task, names }: GoalTask, candidate: Covering): Covering {
  let { rule, helpers, coverage } = candidate;
  const namesIn = (covered: Coverage): number => new Set(names.filter((_, place) => covered[place])).size;
  if (namesIn(coverage) < T("trimfrom", 3)) return candidate;
  for (const helper of candidate.helpers.toReversed()) {
    const fewer = withoutUndefined(
      { rule, helpers: helpers.filter((other) => other !== helper) },
      candidate.helpers,
    );
    const wider = coverageOf(task, fewer.rule, fewer.helpers);
    if (namesIn(wider.map((bit, place) => bit ^ (coverage[place] ?? 0))) >= T("trim", 2)) continue;
    ({ rule, helpers } = fewer);
    coverage = wider;
  }
  return { ...candidate, rule, helpers, coverage };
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
  const baseRate = confidenceOf([...everything.values()], T("prior", 0.05), T("basem", 3));
  const ranked = candidates
    .map((candidate) => trimExceptions(built, candidate))
    .filter((candidate) => !isBaseRate(task, candidate))
    .map((candidate) => {
      const shares = sharesByName(task, names, candidate.coverage);
      const doubt = T("doubt", 0.5) + T("perstep", 0.3) * candidate.distance;
      return { ...candidate, shares, overall: confidenceOf([...shares.values()], baseRate, doubt) };
    })
    .sort((one, other) => other.overall - one.overall || one.distance - other.distance);
  const settled = new Set<string>();
  const left = (shares: ReadonlyMap<string, number>): number[] =>
    [...shares].flatMap(([name, share]) => (settled.has(name) ? [] : [share]));
  const kept: ((typeof ranked)[number] & { confidence: number })[] = [];
  for (const one of ranked) {
    const confidence = Math.min(
      one.overall,
      confidenceOf(left(one.shares), one.overall * T("keep2", 0.8), T("residm", 1)),
    );
    const adds = sum(left(one.shares)) > 0;
    // A rule that explains nothing new is still worth having if it reaches further than those that do.
    const reaches = kept.every(
      (surer) =>
        one.distance > surer.distance + T("reach", 0.5) ||
        ![...one.shares].every(([name, share]) => share === 0 || surer.shares.has(name)),
    );
    const twin = kept.some(
      (surer) =>
        formatRule(surer.rule) === formatRule(one.rule) && surer.helpers.length + one.helpers.length === 0,
    );
    if (twin || confidence < T("least", 0.1) || !(adds || (reaches && confidence >= T("spare", 0.3))))
      continue;
    kept.push({ ...one, confidence });
    // A rule for one name says nothing of how the wider rules do on names like it.
    if (confidence < T("sure", 0.5) || sum([...one.shares.values()]) < T("general", 2)) continue;
    for (const [name, share] of one.shares) {
      settled.add(name);
      if (share > 0) explained.add(name);
    }
  }
  const covers = (wide: (typeof kept)[number], narrow: (typeof kept)[number]): boolean =>
    [...narrow.shares].every(([name, share]) => share === 0 || wide.shares.has(name));
  const needed = kept.filter(
    (one) =>
      !kept.some(
        (wide) =>
          wide !== one &&
          wide.shares.size > one.shares.size &&
          wide.confidence + T("margin", 0.05) >= one.confidence &&
          covers(wide, one),
      ),
  );
  const rest = confidenceOf(left(everything), T("prior", 0.05) + T("keep", 0.3) * baseRate, T("basem", 3));
  const base = {
    rule: ruleFor(task, []),
    helpers: [],
    coverage: all,
    distance: 0,
    confidence: Math.min(baseRate, rest),
  };
  return [...needed, ...(base.confidence >= T("leastbase", 0) ? [base] : [])].map(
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

/** Each relation between a thing and a place is a hint in itself, even one that is wrong more often than right. */
export function selectRelating(goal: Goal, { task, names }: GoalTask): ScoredRule[] {
  const score = (rule: ScoredRule["rule"], prior: number): ScoredRule => {
    const coverage = coverageOf(task, rule);
    const confidence = confidenceOf([...sharesByName(task, names, coverage).values()], prior, T("relm", 2));
    return { goal, rule, helpers: [], distance: 0, confidence, ...countCovered(task, coverage) };
  };
  const anywhere = score(ruleFor(task, []), T("prior", 0.05));
  const hints = task.predicates
    .map((relation) => score(ruleFor(task, [holds(relation)]), anywhere.confidence))
    .filter(({ confidence }) => confidence > T("relmin", 1.5) * anywhere.confidence)
    .map((one) => ({ ...one, confidence: one.confidence * T("relscale", 0.8) }));
  return [...hints, { ...anywhere, confidence: anywhere.confidence * T("anyscale", 0.2) }];
}
