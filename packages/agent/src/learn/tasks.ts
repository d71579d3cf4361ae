import {
  type Atom,
  type Example,
  formatAtom,
  type LearningTask,
  textOf,
  withHypernyms,
} from "@explorer/core";
import type { Feature, Observer } from "../facts/scene.js";
import { TUNING } from "../tuning.js";
import { wordAtom, X } from "../vocabulary.js";
import type { Sighting } from "./cases.js";
import type { CountedCase } from "./experience.js";
import { atomsOf, type Candidate } from "./rules.js";

/** A case as evidence for or against a goal. */
export interface Label {
  readonly source: CountedCase;
  readonly positive: boolean;
  readonly weight: number;
  /** Set for a positive that other rules already lead to. It shapes new rules, but earns none its place. */
  readonly isExplained?: boolean;
}

/** The head of the rules to learn, what binds its variables, and the evidence. */
export interface Goal {
  readonly head: Atom;
  readonly domain: readonly Atom[];
  readonly labels: readonly Label[];
  /** What a body may test about a case. */
  featuresOf(source: Sighting): readonly Feature[];
  /** Whether the hypernyms of the first argument are offered. */
  readonly lifts?: boolean;
}

/** A learning task, with the cases behind each example. `lifted` has every hypernym: a rule fires on all things of its kind. */
export interface GoalTask {
  readonly task: LearningTask;
  readonly lifted: LearningTask;
  readonly sources: readonly (readonly CountedCase[])[];
  /** The weight of each example that no other rule explains. */
  readonly unexplained: readonly number[];
}

/** Builds the predicate lists and examples of goals. */
export class TaskBuilder {
  private readonly atoms = new Map<Feature, Atom>();
  private readonly features = new Map<string, Feature>();

  constructor(
    readonly observer: Observer,
    private readonly verbs: ReadonlySet<string>,
  ) {}

  /** A feature as rules write it. */
  atomOf(feature: Feature): Atom {
    let written = this.atoms.get(feature);
    if (!written) {
      const [subject = X, word] = feature.atom.args;
      written =
        feature.atom.predicate === "word" && word
          ? wordAtom(textOf(word), subject, this.verbs)
          : feature.atom;
      this.atoms.set(feature, written);
      this.features.set(formatAtom(written), feature);
    }
    return written;
  }

  /** The features that a rule or its exceptions test. */
  testedBy({ rule, helpers }: Candidate): Feature[] {
    return [rule, ...helpers].flatMap(atomsOf).flatMap((one) => this.features.get(formatAtom(one)) ?? []);
  }

  /** Whether a rule fires for an action with these features. Its other atoms only bind variables. */
  matcher({ rule, helpers }: Candidate): (features: readonly Feature[]) => boolean {
    const tests = rule.body.map((literal): ((features: readonly Feature[]) => boolean) => {
      if (literal.kind !== "atom") return () => true;
      const feature = this.features.get(formatAtom(literal.atom));
      const causes = helpers
        .filter(({ head }) => head.predicate === literal.atom.predicate)
        .map((helper) => this.matcher({ rule: helper, helpers }));
      if (causes.length > 0) return (features) => causes.some((cause) => cause(features)) !== literal.negated;
      return feature ? (features) => features.includes(feature) !== literal.negated : () => true;
    });
    return (features) => tests.every((test) => test(features));
  }

  /** `tested` are features that it must have, however rare. */
  build(
    { head, domain, labels, featuresOf, lifts = false }: Goal,
    tested: readonly Feature[] = [],
  ): GoalTask {
    const rows = labels.map((label) => ({
      label,
      own: featuresOf(label.source),
      kinds: lifts && label.source.things[0] ? this.observer.kindsOf(label.source.things[0]) : [],
    }));
    // A feature that no positive has can only make an exception, and a rare one would only fit noise.
    const support = new Float64Array(this.observer.size);
    const met = [...new Set(tested)];
    for (const { id } of met) support[id] = Number.POSITIVE_INFINITY;
    const count = (feature: Feature, weight: number): void => {
      if (support[feature.id] === 0) met.push(feature);
      support[feature.id] = (support[feature.id] as number) + Math.max(weight, Number.MIN_VALUE);
    };
    let positives = 0;
    for (const { label, own, kinds } of rows) {
      if (label.positive) positives += label.weight;
      const weight = label.positive || lifts ? Number.POSITIVE_INFINITY : label.weight;
      for (const feature of own) count(feature, weight);
      for (const { feature } of kinds) count(feature, weight);
    }
    const features = met
      .filter(({ id }) => (support[id] as number) >= positives * TUNING.leastShare)
      .sort((one, other) => one.rank - other.rank || (one.key < other.key ? -1 : 1));
    const places = new Int32Array(this.observer.size).fill(-1);
    for (const [place, { id }] of features.entries()) places[id] = place;
    const merged = new Map<
      string,
      { example: Example & { weight: number }; sources: CountedCase[]; unexplained: number }
    >();
    for (const {
      label: { source, positive, weight, isExplained },
      own,
      kinds,
    } of rows) {
      const unexplained = isExplained ? 0 : weight;
      const holds: number[] = [];
      for (const { id } of own) if (places[id] !== -1) holds.push(places[id] as number);
      holds.sort((one, other) => one - other);
      const key = `${positive} ${lifts ? source.things[0]?.id : ""} ${String.fromCodePoint(...holds)}`;
      const earlier = merged.get(key);
      if (earlier) {
        earlier.example.weight += weight;
        earlier.unexplained += unexplained;
        earlier.sources.push(source);
        continue;
      }
      const hypernyms = kinds.map(({ feature, distance }) => ({
        predicate: places[feature.id] as number,
        distance,
      }));
      const unique = holds.filter((place, at) => place !== holds[at - 1]);
      merged.set(key, {
        example: { positive, weight, holds: unique, ...(lifts ? { hypernyms } : {}) },
        sources: [source],
        unexplained,
      });
    }
    const examples = [...merged.values()];
    const predicates = features.map((feature) => this.atomOf(feature));
    const task = { goal: head, domain, predicates, examples: examples.map(({ example }) => example) };
    return {
      task,
      lifted: lifts ? withHypernyms(task) : task,
      sources: examples.map(({ sources }) => sources),
      unexplained: examples.map(({ unexplained }) => unexplained),
    };
  }
}
