import {
  type Atom,
  atom,
  constant,
  countCovered,
  formatAtom,
  holds,
  type Rule,
  ruleFor,
} from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { RELATIONS } from "../facts/describer.js";
import type { Feature } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { actionAtom, X, Y } from "../vocabulary.js";
import type { CountedCase } from "./experience.js";
import type { Inducer } from "./induce.js";
import { proposeRules } from "./propose.js";
import {
  assertedBy,
  type Candidate,
  covered,
  doubtOf,
  liftingDistance,
  type ScoredRule,
  sum,
} from "./rules.js";
import type { Goal, GoalTask, Label } from "./tasks.js";

const LEAST_CONFIDENCE = 0.1;
const MARGIN = 0.05;
const RELATION_SHARE = 0.75;

interface Ranked extends ScoredRule {
  readonly shares: ReadonlyMap<string, number>;
}

const confidenceOf = (shares: readonly number[], prior: number, m: number): number =>
  (sum(shares) + m * prior) / (shares.length + m);

function sharesOf(
  { task, sources }: GoalTask,
  coverage: Uint8Array,
  nameOf: (source: CountedCase) => string,
): Map<string, number> {
  const tallies = new Map<string, { positive: number; all: number }>();
  task.examples.forEach(({ positive }, place) => {
    for (const source of coverage[place] ? (sources[place] ?? []) : []) {
      const tally = tallies.get(nameOf(source)) ?? { positive: 0, all: 0 };
      tally.positive += positive ? source.count : 0;
      tally.all += source.count;
      tallies.set(nameOf(source), tally);
    }
  });
  return new Map([...tallies].map(([name, { positive, all }]) => [name, positive / all]));
}

function guardOf(goal: Goal): [Feature | undefined, Label[]] {
  const wordsOf = ({ source }: Label): Feature[] =>
    source.lists[0]?.list.filter((one) => one.atom.predicate === "objective") ?? [];
  const positives = goal.labels.filter(({ positive }) => positive);
  const shared = positives.map(wordsOf).reduce((some, words) => some.filter((word) => words.includes(word)));
  const within = (word: Feature): Label[] =>
    goal.labels.filter(({ source }) => source.lists[0]?.list.includes(word));
  const [best] = shared
    .map((word) => ({ word, labels: within(word) }))
    .sort(
      (one, other) => one.labels.length - other.labels.length || other.word.key.length - one.word.key.length,
    );
  return best && best.labels.length < goal.labels.length && positives.some(({ source }) => source.count > 1)
    ? [best.word, best.labels]
    : [undefined, [...goal.labels]];
}

function withParts(built: GoalTask, candidates: readonly Candidate[]): Candidate[] {
  const parts = candidates.flatMap(({ rule }) =>
    assertedBy(rule).flatMap((one) =>
      built.task.predicates.some((other) => formatAtom(other) === formatAtom(one))
        ? [{ rule: ruleFor(built.task, [holds(one)]), helpers: [] }]
        : [],
    ),
  );
  return [
    ...new Map(
      [...parts, ...candidates].map((one) => [[one.rule, ...one.helpers].map(formatRule).join(), one]),
    ).values(),
  ];
}

export async function rankPlaces(
  goal: Goal,
  verb: string,
  mayGuess: boolean,
  inducer: Inducer,
): Promise<ScoredRule[]> {
  const { builder, learners, warnings } = inducer;
  const [guard, labels] = guardOf(goal);
  const subject = ({ things }: CountedCase): string => things[0]?.name ?? "";
  const targets = [
    ...new Set(
      labels.flatMap(({ source, positive }) => (positive && source.things[1] ? [source.things[1].name] : [])),
    ),
  ].sort();
  const rules: ScoredRule[] = [];
  const explained = new Set<string>();
  for (const target of targets) {
    const own = labels.filter(({ source }) => source.things[1]?.name === target);
    const right = new Set(own.flatMap(({ source, positive }) => (positive ? [subject(source)] : [])));
    const byName = new Map(
      own
        .filter(({ source, positive }) => positive || !right.has(subject(source)))
        .map((label) => [label.source.things[0], label]),
    );
    const head = actionAtom(verb, [X, constant(target)]);
    const featuresOf: Goal["featuresOf"] = (source) =>
      source.lists[1]?.list.filter(({ stage }) => stage === "name") ?? [];
    const place = { head, domain: [atom("held", X)], featuresOf, lifts: true };
    const built = builder.build({ ...place, labels: own });
    const proposed: Candidate[] = [];
    for (const eager of [1, 4]) {
      const once = [...byName.values()].map((label) => ({ ...label, weight: label.positive ? eager : 1 }));
      proposed.push(
        ...(await proposeRules(
          builder.build({ ...place, labels: once }),
          eager > 1 ? { ...learners, exceptions: undefined } : learners,
          true,
          warnings,
        )),
      );
    }
    const all = new Uint8Array(built.task.examples.length).fill(1);
    const everything = sharesOf(built, all, subject);
    const baseRate = confidenceOf([...everything.values()], TUNING.prior, TUNING.priorWeight);
    const ranked = withParts(built, proposed)
      .filter(({ rule }) => formatRule(rule) !== formatRule(ruleFor(built.task, [])))
      .map((candidate): Ranked => {
        const coverage = covered(built.lifted, candidate);
        const shares = sharesOf(built, coverage, subject);
        const distance = liftingDistance(built.task, candidate, coverage);
        const positives = Math.round(sum([...shares.values()]));
        return {
          ...candidate,
          shares,
          distance,
          positives,
          negatives: shares.size - positives,
          confidence: confidenceOf([...shares.values()], baseRate, doubtOf(distance)),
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
      if (confidence < LEAST_CONFIDENCE || sum(open) === 0) continue;
      kept.push({ ...one, confidence });
      if (confidence < 0.5 || sum([...one.shares.values()]) < 2) continue;
      for (const [name, share] of one.shares) {
        settled.add(name);
        if (share > 0) explained.add(name);
      }
    }
    const subsumes = (wide: Ranked, narrow: Ranked): boolean =>
      wide.shares.size > narrow.shares.size &&
      wide.confidence + MARGIN >= narrow.confidence &&
      [...narrow.shares].every(([name, share]) => share === 0 || wide.shares.has(name));
    rules.push(...kept.filter((one) => !kept.some((wide) => subsumes(wide, one))));
    const rest = confidenceOf(left(everything), TUNING.prior + 0.3 * baseRate, TUNING.priorWeight);
    const positives = Math.round(sum([...everything.values()]));
    if (mayGuess)
      rules.push({
        rule: ruleFor(built.task, []),
        helpers: [],
        distance: 0,
        confidence: Math.min(baseRate, rest),
        positives,
        negatives: everything.size - positives,
        counted: true,
      });
  }
  const isRelation = ({ atom: { predicate, args } }: Feature): boolean =>
    (RELATIONS as readonly string[]).includes(predicate) && args[0] === X;
  const held = labels.filter(({ source }) => source.inHand);
  const relating = {
    head: goal.head,
    domain: [atom("held", X), atom("fixed", Y)],
    featuresOf: (source: CountedCase | Parameters<Goal["featuresOf"]>[0]) =>
      goal.featuresOf(source).filter(isRelation),
  };
  const built = builder.build({ ...relating, labels: held });
  const eager = builder.build({
    ...relating,
    labels: held.map((label) => ({
      ...label,
      weight: label.source.count * (label.positive ? TUNING.eager : 1),
    })),
  });
  const pair = (source: CountedCase): string => `${subject(source)}\n${source.things[1]?.name}`;
  const score = (rule: Rule, prior: number): ScoredRule => {
    const shares = sharesOf(built, covered(built.task, { rule, helpers: [] }), pair);
    const rest = [...shares].flatMap(([key, share]) =>
      explained.has(key.split("\n")[0] ?? "") ? [] : [share],
    );
    const confidence =
      confidenceOf(rest, confidenceOf([...shares.values()], prior, 2), TUNING.priorWeight) * RELATION_SHARE;
    const positives = Math.round(sum([...shares.values()]));
    return { rule, helpers: [], distance: 0, confidence, positives, negatives: shares.size - positives };
  };
  const anywhere = score(ruleFor(built.task, []), TUNING.prior);
  const hints = withParts(
    built,
    await proposeRules(eager, { ...learners, exceptions: undefined }, true, warnings),
  )
    .filter(({ rule, helpers }) => rule.body.length === 1 && helpers.length === 0)
    .map(({ rule }) => score(rule, anywhere.confidence))
    .filter(({ confidence }) => confidence > 1.2 * anywhere.confidence);
  rules.push(...hints, ...(mayGuess ? [{ ...anywhere, counted: true }] : []));
  const guarded = (one: ScoredRule): ScoredRule =>
    guard ? { ...one, rule: { ...one.rule, body: [...one.rule.body, holds(guard.atom)] } } : one;
  return rules.map(guarded);
}
