import {
  type Atom,
  constant,
  type Example,
  formatAtom,
  type LearningTask,
  variablesOf,
} from "@explorer/core";
import type { Profile } from "../episode/describer.js";
import { fact, wordAtom, X, Y } from "../vocabulary.js";
import type { CountedCase, Family } from "./experience.js";
import type { Goal } from "./goals.js";

/** A learning task, with what each example is about: its subject's name and, where the goal leaves that open, its place's. */
export interface GoalTask {
  readonly task: LearningTask;
  readonly names: readonly string[];
  /** The head noun of each subject. */
  readonly heads: readonly string[];
}

interface Feature {
  readonly atom: Atom;
  readonly key: string;
  /** Back ends break ties by the order of the predicates; a lower rank comes first. */
  readonly rank: number;
}

const RANK = { read: 0, state: 1, history: 2, situation: 3, head: 4, modifier: 5, objective: 6, hypernym: 7 };

const feature = (atom: Atom, rank: number): Feature => ({ atom, key: formatAtom(atom), rank });

/** What the objective says of a thing is as good as its name, but its name is easier to read. */
function rankOf({ predicate }: Atom, { facts }: Profile): number {
  if (predicate === "placed" || predicate === "unplaced" || predicate === "done") return RANK.history;
  return predicate !== "in_objective" && facts.some((one) => one.predicate === "named")
    ? RANK.read
    : RANK.objective;
}

/** Builds the predicate lists and examples of goals. */
export class TaskBuilder {
  private readonly profiles = new Map<
    Profile,
    { own: Feature[]; lifted: { feature: Feature; distance: number }[] }
  >();
  private readonly objectives = new Map<Family, Feature[]>();
  private readonly facts = new Map<Atom, Feature>();

  constructor(
    private readonly verbs: ReadonlySet<string>,
    families: readonly Family[],
  ) {
    // One word stands for each way of telling the games apart.
    const total = families.reduce((sum, { episodes }) => sum + episodes, 0);
    const words = new Map<string, string>();
    for (const word of new Set(families.flatMap((family) => family.words))) {
      const having = families.filter((family) => family.words.includes(word));
      const episodes = having.reduce((sum, family) => sum + family.episodes, 0);
      const key = having.map(({ id }) => id).join();
      if (episodes < total && episodes >= total / 10 && word.length > (words.get(key)?.length ?? 0))
        words.set(key, word);
    }
    for (const family of families) {
      const telling = [...words.values()].filter((word) => family.words.includes(word));
      this.objectives.set(
        family,
        telling.map((word) => feature(fact("objective", constant(word)), RANK.objective)),
      );
    }
  }

  /** Whether the games have objectives that tell them apart. */
  get hasObjectives(): boolean {
    return [...this.objectives.values()].some((words) => words.length > 0);
  }

  build(goal: Goal, withObjective = false): GoalTask {
    const rows = goal.cases.map((found) => ({
      found,
      own: [...this.featuresOf(goal, found), ...((withObjective && this.objectives.get(found.family)) || [])],
      lifted: this.liftedOf(goal, found),
    }));
    const known = new Map<string, Feature>();
    const note = (one: Feature): void => {
      if (one.rank < (known.get(one.key)?.rank ?? Number.POSITIVE_INFINITY)) known.set(one.key, one);
    };
    for (const { own, lifted } of rows) {
      for (const one of own) note(one);
      for (const one of lifted) note(one.feature);
    }
    const features = [...known.values()].sort(
      (one, other) => one.rank - other.rank || (one.key < other.key ? -1 : 1),
    );
    const places = new Map(features.map(({ key }, place) => [key, place]));
    const placeOf = ({ key }: Feature): number => places.get(key) as number;
    const merged = new Map<string, { name: string; head: string; example: Example & { weight: number } }>();
    for (const { found, own, lifted } of rows) {
      const positive = goal.isPositive(found);
      const holds = [...new Set(own.map(placeOf))].sort((one, other) => one - other);
      const name = `${found.subject?.name}${goal.kind === "relate" ? `\n${found.target?.name}` : ""}`;
      const key = `${positive} ${found.subject?.id} ${holds} ${name}`;
      const earlier = merged.get(key);
      if (earlier) earlier.example.weight += found.count;
      else {
        const hypernyms = lifted.map((one) => ({ predicate: placeOf(one.feature), distance: one.distance }));
        merged.set(key, {
          name,
          head: found.subject?.head ?? "",
          example: { positive, weight: found.count, holds, hypernyms },
        });
      }
    }
    const placing = goal.kind === "place" || goal.kind === "relate";
    const domain = [fact(placing ? "held" : "thing", X), fact("fixed", Y)].slice(
      0,
      variablesOf(goal.head.args).length,
    );
    const examples = [...merged.values()];
    return {
      task: {
        goal: goal.head,
        domain,
        predicates: features.map(({ atom }) => atom),
        examples: examples.map(({ example }) => example),
      },
      names: examples.map(({ name }) => name),
      heads: examples.map(({ head }) => head),
    };
  }

  private featuresOf({ kind }: Goal, { verb, subject, facts }: CountedCase): Feature[] {
    const given = (): Feature[] =>
      facts.map((atom) => {
        if (!this.facts.has(atom)) this.facts.set(atom, feature(atom, RANK.situation));
        return this.facts.get(atom) as Feature;
      });
    if (kind === "relate") return given();
    const own = subject ? this.describe(subject).own : [];
    if (kind === "place") return own.filter(({ atom }) => atom.predicate !== "unplaced");
    // How far the game has come would fit any habit of order, so it is offered only where a thing's features cannot decide.
    const situation = subject ? given().filter(({ key }) => verb === "open" && key === "missing") : given();
    return [...own, ...situation];
  }

  private liftedOf({ kind }: Goal, { subject }: CountedCase): { feature: Feature; distance: number }[] {
    return subject && kind !== "relate" ? this.describe(subject).lifted : [];
  }

  private describe(profile: Profile): { own: Feature[]; lifted: { feature: Feature; distance: number }[] } {
    let described = this.profiles.get(profile);
    if (!described) {
      const word = (text: string, rank: number): Feature => feature(wordAtom(text, X, this.verbs), rank);
      described = {
        own: [
          ...profile.facts.map((atom) => feature(atom, rankOf(atom, profile))),
          ...profile.states.map((state) => word(state, RANK.state)),
          ...profile.words.map((text) => word(text, text === profile.head ? RANK.head : RANK.modifier)),
        ],
        lifted: (profile.sense?.hypernyms ?? []).map(({ concept, distance }) => ({
          feature: word(concept, RANK.hypernym + distance),
          distance,
        })),
      };
      this.profiles.set(profile, described);
    }
    return described;
  }
}
