import { atom, constant, holds, integer, type Rule, ruleFor, textOf } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { RELATIONS } from "../facts/describer.js";
import type { Feature } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { actionAtom, X, Y } from "../vocabulary.js";
import type { Sighting } from "./cases.js";
import type { CountedCase } from "./experience.js";
import type { Inducer } from "./induce.js";
import { proposeRules } from "./propose.js";
import { assert, type Claim, chooseGreedily, fit, type Offer, type Placed, triesSaved } from "./ranking.js";
import { assertedBy, type Candidate, covered, liftingDistance, type ScoredRule, sum } from "./rules.js";
import { partsOf } from "./select.js";
import type { Goal, GoalTask, Label } from "./tasks.js";

/** A verb that puts things away. `mayGuess` unless a wrong place loses. */
export interface Placing {
  readonly verb: string;
  readonly goal: Goal;
  readonly mayGuess: boolean;
}

interface Proposal extends Claim, Candidate {
  readonly verb: string;
  readonly distance: number;
  readonly counted?: boolean;
}

/** The weights of the positives, each time that the back end is asked for the rules of a place. */
const KEENNESS = [1, 8, 64];
/** What is expected of a relation between a thing and a place, before any evidence. */
const RELATION = { prior: 0.3, doubt: 0.2 };
const ANY_PLACE = [atom("held", X), atom("fixed", Y)];
/** The rank of the features that win no tie. */
const LAST = 1000;

const nameOf = ({ things }: Sighting, place = 0): string => things[place]?.name ?? "";
/** A thing in another state is another thing, since it may belong elsewhere. */
const keyOf = (source: Sighting): string => `${nameOf(source)}\n${source.things[0]?.states ?? ""}`;

/** The word of the objective that every success had, if it sets aside games where putting things away never paid. */
function guardOf(labels: readonly Label[]): Feature | undefined {
  const has = (word: Feature, { source }: Label): boolean => source.lists[0]?.list.includes(word) === true;
  const positives = labels.filter(({ positive }) => positive);
  const words = positives[0]?.source.lists[0]?.list.filter(
    (word) => word.atom.predicate === "objective" && positives.every((label) => has(word, label)),
  );
  const [best] = (words ?? [])
    .map((word) => ({ word, outside: labels.filter((label) => !has(word, label)).length }))
    .sort((one, other) => other.outside - one.outside || other.word.key.length - one.word.key.length);
  return best && best.outside > 2 && positives.length > 2 ? best.word : undefined;
}

/**
 * Where what a thing is decides its place, a wrong try is cheap and few rules are certain. So the back end proposes
 * rules for each place, and those are kept that rank the places best for nouns that they were not learned from.
 */
export class PlaceRanker {
  private readonly offers = new Map<CountedCase, Offer>();
  private readonly byThing = new Map<Placed, Offer[]>();
  private readonly guard: Feature | undefined;

  constructor(
    private readonly placings: readonly Placing[],
    private readonly inducer: Inducer,
  ) {
    const all = placings.flatMap(({ goal }) => goal.labels).filter(({ source }) => source.inHand);
    const guard = guardOf(all);
    this.guard = guard;
    const labels = all.filter(({ source }) => !guard || source.lists[0]?.list.includes(guard));
    const times = new Map<string, number>();
    const nouns = new Map<string, Set<string>>();
    for (const { source } of labels.filter(({ positive }) => positive)) {
      const noun = source.things[0]?.head ?? "";
      times.set(keyOf(source), (times.get(keyOf(source)) ?? 0) + source.count);
      nouns.set(noun, (nouns.get(noun) ?? new Set<string>()).add(keyOf(source)));
    }
    const things = new Map<string, Placed>();
    for (const { source, positive } of labels) {
      const [name, noun] = [keyOf(source), source.things[0]?.head ?? ""];
      const count = times.get(name);
      if (count === undefined) continue;
      const thing = things.get(name) ?? {
        noun,
        words: source.things[0]?.words ?? [],
        weight: 1 / Math.sqrt(nouns.get(noun)?.size ?? 1),
        times: count,
        total: 0,
      };
      const offer = { thing, share: source.count / count, isRight: positive, claims: [], odds: 0 };
      things.set(name, thing);
      this.offers.set(source, offer);
      this.byThing.set(thing, [...(this.byThing.get(thing) ?? []), offer]);
    }
  }

  /** The rules of each verb. */
  async rank(): Promise<[verb: string, rule: ScoredRule][]> {
    const { likeness } = this.inducer.builder.observer.describer;
    const namesAt = (place: number): string[] =>
      [...new Set([...this.offers.keys()].map(({ things }) => things[place]?.kind ?? ""))].sort();
    await likeness?.anchorTo([...new Set([...namesAt(0), ...namesAt(1)])]);
    const proposals = await this.proposeRelations();
    for (const placing of this.placings) proposals.push(...(await this.propose(placing)));
    const rates = proposals.filter(({ counted }) => counted);
    const learned = proposals.filter(({ counted }) => !counted);
    const refit = (claims: readonly Proposal[]): void => {
      for (const claim of claims) if (claim.doubt < 1) assert(claim, fit(claim, !claim.counted).confidence);
    };
    for (const rate of rates) assert(rate, rate.prior);
    refit(rates);
    const nounsOf = ({ offers }: Claim): number =>
      new Set(offers.flatMap(({ isRight, thing }) => (isRight ? [thing.noun] : []))).size;
    const most = TUNING.page * (likeness ? 2 : 1);
    // Few names leave room on the page, and give no rule the chance to gain much.
    const least = TUNING.leastGain * Math.min(1, this.byThing.size / (2 * TUNING.page));
    const choose = (claims: readonly Proposal[], room: number): Proposal[] =>
      chooseGreedily(claims, (claim) => fit(claim, true), least, room);
    // Relations hold for any place, so they are judged before the rules for one place can take their credit.
    // They are few, and none was found by trying many, so each stays unless the evidence is against it.
    const isRelation = ({ rule }: Proposal): boolean => rule.head.args.at(-1)?.kind === "variable";
    const relations = chooseGreedily(
      learned.filter(isRelation),
      (claim) => fit(claim, false),
      -TUNING.sure,
      most,
    );
    refit([...rates, ...relations]);
    const kinds = choose(
      learned.filter((one) => !isRelation(one) && nounsOf(one) > 1 && one.helpers.length <= 2),
      most - relations.length * this.placings.length,
    );
    refit([...rates, ...kinds]);
    const general = [...relations, ...kinds];
    // What no general rule places right is remembered by its name.
    const remembered = chooseGreedily(
      learned.filter((one) => !general.includes(one) && this.isAboutNoun(one)),
      (claim) => {
        const right = sum(
          claim.offers.map(({ isRight, share, thing }) => (isRight ? share * thing.weight : 0)),
        );
        const confidence = (0.95 * right) / sum(claim.offers.map(({ share, thing }) => share * thing.weight));
        return { confidence, gain: triesSaved(claim, confidence, (thing) => this.byThing.get(thing) ?? []) };
      },
      TUNING.tolerance,
      most - relations.length * this.placings.length - kinds.length,
    );
    const guessed = rates.filter(({ verb }) =>
      this.placings.some((one) => one.verb === verb && one.mayGuess),
    );
    const forEachVerb = (one: Proposal): Proposal[] =>
      this.placings.map(({ verb, goal: { head } }) => ({ ...one, verb, rule: { ...one.rule, head } }));
    const ordered = [...relations.flatMap(forEachVerb), ...kinds, ...remembered].sort((one, other) =>
      formatRule({ ...one.rule, body: [] }) < formatRule({ ...other.rule, body: [] })
        ? -1
        : formatRule({ ...one.rule, body: [] }) > formatRule({ ...other.rule, body: [] })
          ? 1
          : other.confidence - one.confidence,
    );
    return [...ordered, ...guessed].map((one) => [one.verb, this.score(one)]);
  }

  /** Whether a rule is no accident: it tests the noun of something that it is right about, or what parts its namesakes. */
  private isAboutNoun({ rule, offers, distance }: Proposal): boolean {
    const words = assertedBy(rule).map(({ predicate, args }) =>
      predicate === "word" ? textOf(args[1] ?? X) : predicate,
    );
    const right = offers.filter(({ isRight }) => isRight).map(({ thing }) => thing);
    const isNamed = ({ noun }: Placed): boolean => words.some((word) => word.split(/[ _]/).includes(noun));
    const isParted = (thing: Placed): boolean =>
      right.length === offers.length &&
      this.byThing.size < TUNING.few &&
      [...this.byThing.keys()].some((other) => other.words.includes(thing.noun) && !right.includes(other));
    return right.some((thing) => isNamed(thing) || isParted(thing)) && distance < 1;
  }

  private score({ rule, helpers, offers, distance, confidence, counted }: Proposal): ScoredRule {
    const names = (some: readonly Offer[]): number => new Set(some.map(({ thing }) => thing)).size;
    const positives = names(offers.filter(({ isRight }) => isRight));
    const body = this.guard ? [...rule.body, holds(this.guard.atom)] : rule.body;
    return {
      rule: { head: rule.head, body },
      helpers,
      distance,
      confidence,
      positives,
      negatives: names(offers) - positives,
      counted,
    };
  }

  /** Relations hold for any place, so the evidence for all the verbs is pooled. */
  private async proposeRelations(): Promise<Proposal[]> {
    const { observer } = this.inducer.builder;
    const isRelation = ({ atom: { predicate, args } }: Feature): boolean =>
      args[0] === X && RELATIONS.some((one) => one === predicate);
    const associationsOf = ({ things: [thing, place] }: Sighting): Feature[] =>
      (thing && place ? observer.describer.affinities(thing, place) : []).map((tenths) =>
        observer.feature(atom("goes_with", X, Y, integer(tenths)), "plain", LAST),
      );
    const related = new Map<Sighting, Feature[]>();
    const labels = this.placings.flatMap(({ goal }) => {
      const own = goal.labels.filter(({ source }) => this.offers.has(source));
      for (const { source } of own)
        related.set(source, [...goal.featuresOf(source).filter(isRelation), ...associationsOf(source)]);
      return own;
    });
    const [first] = this.placings;
    if (!first) return [];
    const relations = [...new Set([...related.values()].flat())].sort(
      (one, other) => one.rank - other.rank || (one.key < other.key ? -1 : 1),
    );
    const proposals: Proposal[] = [];
    // Each is offered alone, since one that adds nothing to another here may be all there is for a new thing.
    for (const relation of relations) {
      const featuresOf = (source: Sighting): Feature[] =>
        related.get(source)?.includes(relation) ? [relation] : [];
      const goal = { head: first.goal.head, domain: ANY_PLACE, labels, featuresOf };
      const found = await this.proposeFor(first.verb, goal, labels, [1, 4, 16]);
      proposals.push(...found.slice(1).map((one) => ({ ...one, ...RELATION })));
    }
    return proposals;
  }

  private async propose({ verb, goal }: Placing): Promise<Proposal[]> {
    const labels = goal.labels.filter(({ source }) => this.offers.has(source));
    const { observer } = this.inducer.builder;
    const { describer } = observer;
    const anywhere = { ...goal, domain: ANY_PLACE, labels, featuresOf: () => [] };
    const proposals = await this.proposeFor(verb, anywhere, labels, [], TUNING.prior / 2);
    for (const target of [
      ...new Set(labels.flatMap(({ source, positive }) => (positive ? [nameOf(source, 1)] : []))),
    ].sort()) {
      const own = labels.filter(({ source }) => nameOf(source, 1) === target);
      const once = new Map(
        own
          .toSorted((one, other) => Number(one.positive) - Number(other.positive))
          .map((label) => [keyOf(label.source), label]),
      );
      // Where the place was only ever offered for what belongs there, an unknown thing stands against it.
      const [first] = own;
      if (first && [...once.values()].every(({ positive }) => positive))
        once.set("", { source: { ...first.source, things: [] }, positive: false, weight: 1 });
      const featuresOf = ({ things: [thing] }: Sighting): readonly Feature[] =>
        thing ? observer.wordsOf(thing) : [];
      const placing = {
        head: actionAtom(verb, [X, constant(target)]),
        domain: [atom("held", X)],
        labels: own,
        featuresOf,
        lifts: true,
      };
      proposals.push(...(await this.proposeFor(verb, placing, [...once.values()], KEENNESS)));
      if (!describer.likeness) continue;
      // A thing is likened only to the place, or to one thing that belonged there. Two likenesses could fit anything.
      const anchors = new Set(
        own.flatMap(({ source, positive }) => (positive ? source.things.map((one) => one?.kind) : [])),
      );
      const likenessesOf = ({ things: [thing] }: Sighting): Feature[] =>
        (describer.likeness?.likenessesOf(thing?.kind ?? "") ?? []).flatMap((anchor) =>
          anchors.has(anchor) ? [observer.feature(atom("like", X, constant(anchor)), "name", -1)] : [],
        );
      const likening = {
        ...placing,
        lifts: false,
        featuresOf: (source: Sighting) => [...likenessesOf(source), ...featuresOf(source)],
      };
      const likened = await this.proposeFor(verb, likening, [...once.values()], KEENNESS);
      proposals.push(
        ...likened.filter(
          ({ rule }) => assertedBy(rule).filter(({ predicate }) => predicate === "like").length === 1,
        ),
      );
    }
    return proposals;
  }

  /** The goal's base rate, and the rules that the back end finds in the `evidence` when it is ever keener to cover. */
  private async proposeFor(
    verb: string,
    goal: Goal,
    evidence: readonly Label[],
    keennesses: readonly number[],
    prior: number = TUNING.prior,
  ): Promise<Proposal[]> {
    const { builder, learners, warnings } = this.inducer;
    const found = new Map<string, Candidate>();
    for (const keenness of keennesses) {
      const asked = builder.build({
        ...goal,
        labels: evidence.map((label) => ({ ...label, weight: label.positive ? keenness : 1 })),
      });
      const candidates = await proposeRules(
        asked,
        keenness > 1 && this.byThing.size >= TUNING.few ? { ...learners, exceptions: undefined } : learners,
        true,
        warnings,
      );
      for (const one of candidates.flatMap((candidate) => [
        ...partsOf(asked.task, candidate),
        ...variantsOf(candidate),
      ]))
        found.set([one.rule, ...one.helpers].map(formatRule).join(), one);
    }
    const built = builder.build(
      goal,
      [...found.values()].flatMap((candidate) => builder.testedBy(candidate)),
    );
    const base: Rule = ruleFor(built.task, []);
    found.delete(formatRule(base));
    const rate = {
      ...this.claimOf(verb, built, { rule: base, helpers: [] }),
      prior,
      doubt: goal.domain.length === 1 ? 0.3 : 1,
      counted: true,
    };
    return [rate, ...Array.from(found.values(), (candidate) => this.claimOf(verb, built, candidate))];
  }

  private claimOf(verb: string, { task, lifted, sources }: GoalTask, candidate: Candidate): Proposal {
    const coverage = covered(lifted, candidate);
    const offers = sources.flatMap((some, place) =>
      coverage[place] ? some.flatMap((source) => this.offers.get(source) ?? []) : [],
    );
    const distance = liftingDistance(task, candidate, coverage);
    const size = candidate.rule.body.length + candidate.helpers.length;
    return {
      ...candidate,
      verb,
      offers,
      distance,
      prior: TUNING.prior * 2,
      doubt: Math.min(0.9, TUNING.doubt * size),
      confidence: 0,
    };
  }
}

/** A rule as it is, and its default alone. */
function variantsOf(candidate: Candidate): Candidate[] {
  const body = candidate.rule.body.filter((literal) => literal.kind !== "atom" || !literal.negated);
  const isPlain = candidate.helpers.every(
    ({ head }) =>
      !body.some((literal) => literal.kind === "atom" && literal.atom.predicate === head.predicate),
  );
  return isPlain ? [{ rule: { ...candidate.rule, body }, helpers: [] }, candidate] : [candidate];
}
