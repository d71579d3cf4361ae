import {
  type Atom,
  atom,
  constant,
  formatAtom,
  type Rule,
  type Term,
  type Text,
  textOf,
} from "@explorer/core";
import type { Intent } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { V, X, Y } from "../vocabulary.js";
import { Derivation } from "./derivation.js";
import type { Describer, Profile } from "./describer.js";
import {
  backgroundFor,
  type Declaration,
  declarationsIn,
  preludeRules,
  type Stage,
  supportOf,
} from "./prelude.js";
import { Sheet } from "./sheet.js";
import { FactWriter } from "./writer.js";

/** Something that is true or false of an action V(X, Y): a column of its learning task. */
export interface Feature {
  readonly id: number;
  readonly atom: Atom;
  readonly key: string;
  /** `name` is a word of a thing's name or state, written as `word(X, w)`. */
  readonly stage: Stage | "name";
  /** Whether it tests one word of a name or of a text. */
  readonly isWord: boolean;
  /** Back ends break ties by the order of the predicates; a lower rank comes first. */
  readonly rank: number;
  /** Its first argument, where that is a word. */
  readonly word: string | undefined;
  /** The same with X and Y exchanged. */
  mirror?: Feature;
}

/** Some features. Equal lists are the same object. */
export interface Features {
  readonly id: number;
  readonly list: readonly Feature[];
  /** How many kinds of hint it has. */
  readonly hints: number;
  readonly isHinted: boolean;
}

/** What is true at one step: of the game, of each thing as X, and of each pair as X and Y. */
export interface Scene {
  readonly context: Features;
  readonly own: ReadonlyMap<string, Features>;
  readonly pairs: ReadonlyMap<string, Features>;
}

const WORDED = new Set([
  "cue",
  "asked",
  "asked_of",
  "said",
  "said_before",
  "asks",
  "says",
  "chained",
  "says_to",
  "says_from",
]);

export const pairKey = (one: string, other: string): string => `${one}\n${other}`;

/** Turns the facts of a step, with what the prelude derives from them, into features. */
export class Observer {
  private readonly features = new Map<string, Feature>();
  private readonly lists = new Map<string, Features>();
  private readonly kinds = new WeakMap<Profile, { feature: Feature; distance: number }[]>();
  private readonly readings = new WeakMap<
    Atom,
    { about: string | null; isPair: boolean; feature: Feature } | null
  >();
  private readonly words = new WeakMap<Profile, Feature[]>();
  /** Words of names rank below relations, and above the words of texts. */
  private readonly nameRank: number;

  private readonly declarations: readonly Declaration[];
  private readonly program: Derivation;
  private readonly sheet: Sheet;

  /** `background` holds a user's own rules and declarations. */
  constructor(
    readonly describer: Describer,
    background: readonly Rule[],
    timeLimitMs?: number,
  ) {
    this.declarations = declarationsIn([...background, ...preludeRules()]);
    const own = supportOf(
      this.declarations.map(({ predicate }) => predicate),
      background,
    );
    const { rules, uses } = backgroundFor(own.predicates, own.rules);
    this.program = new Derivation(own.rules, rules, this.declarations, timeLimitMs);
    this.sheet = new Sheet(uses);
    this.nameRank = this.declarations.findIndex(({ predicate }) => predicate === "due") - 0.5;
  }

  /** Every feature's id is less than this. */
  get size(): number {
    return this.features.size;
  }

  /** Returns a function that looks at an episode as it then stands, or would without one text. `known` are the verbs of other episodes. */
  watch(memory: EpisodeMemory, known: readonly string[]): (unread?: Text) => Scene {
    const writer = new FactWriter(this.sheet, this.describer, memory, memory.verbs, known);
    return (unread) => {
      const facts = writer.write(unread && memory.texts.filter((text) => text !== unread));
      const context: Feature[] = [];
      const own = new Map(
        writer.things.map((one) => [one.name, [...this.wordsOf(this.describer.profile(one, memory))]]),
      );
      const pairs = new Map<string, Feature[]>();
      for (const fact of facts.concat(this.program.solve(facts, memory))) {
        const reading = this.read(fact);
        if (!reading) continue;
        const lists = reading.isPair ? pairs : own;
        const list = reading.about === null ? context : (lists.get(reading.about) ?? []);
        if (!list.includes(reading.feature)) list.push(reading.feature);
        if (reading.about !== null) lists.set(reading.about, list);
      }
      const interned = (lists: Map<string, Feature[]>) =>
        new Map(Array.from(lists, ([key, list]) => [key, this.intern(list)]));
      return { context: this.intern(context), own: interned(own), pairs: interned(pairs) };
    };
  }

  /** The lists that together hold an action's features. Every second one, from the third on, is to be mirrored. */
  listsOf(
    { context, own, pairs }: Scene,
    { verb, args: [first = verb, second] }: Intent,
  ): (Features | undefined)[] {
    if (second === undefined) return [context, own.get(first)];
    return [
      context,
      own.get(first),
      own.get(second),
      pairs.get(pairKey(first, second)),
      pairs.get(pairKey(second, first)),
    ];
  }

  featuresIn(lists: readonly (Features | undefined)[]): Feature[] {
    const features: Feature[] = [];
    lists.forEach((one, place) => {
      const isMirrored = place > 0 && place % 2 === 0;
      for (const feature of one?.list ?? []) features.push(isMirrored ? this.mirrorOf(feature) : feature);
    });
    return features;
  }

  isHinted(lists: readonly (Features | undefined)[]): boolean {
    const [, first, second, ...pairs] = lists.map((one) => one?.isHinted === true);
    return pairs.includes(true) || (first === true && second !== false);
  }

  /** The same for a feature and its mirror image. */
  topicOf(feature: Feature): number {
    return Math.min(feature.id, this.mirrorOf(feature).id);
  }

  /** The feature with the variable V in place of its first argument, a verb. */
  forAnyVerb({ atom: { predicate, args }, stage, rank }: Feature): Feature {
    return this.feature(atom(predicate, V, ...args.slice(1)), stage, rank - this.declarations.length);
  }

  /** The hypernyms of a thing, as X. */
  kindsOf(profile: Profile): { feature: Feature; distance: number }[] {
    const kinds =
      this.kinds.get(profile) ??
      (profile.sense?.hypernyms ?? []).map(({ concept, distance }) => ({
        feature: this.word(concept),
        distance,
      }));
    this.kinds.set(profile, kinds);
    return kinds;
  }

  private word(word: string): Feature {
    return this.feature(atom("word", X, constant(word)), "name", this.nameRank);
  }

  feature(body: Atom, stage: Feature["stage"], rank: number): Feature {
    const key = formatAtom(body);
    let feature = this.features.get(key);
    if (!feature) {
      feature = {
        id: this.features.size,
        atom: body,
        key,
        word: body.args[0] && body.args[0].kind !== "variable" ? textOf(body.args[0]) : undefined,
        stage,
        rank,
        isWord:
          stage === "name" || (stage !== "hint" && WORDED.has(body.predicate)) || /with(out)?\(/.test(key),
      };
      this.features.set(key, feature);
    }
    return feature;
  }

  private mirrorOf(feature: Feature): Feature {
    const { predicate, args } = feature.atom;
    const swap = (term: Term): Term => (term === X ? Y : term === Y ? X : term);
    feature.mirror ??= this.feature(atom(predicate, ...args.map(swap)), feature.stage, feature.rank + 0.1);
    return feature.mirror;
  }

  /** The words of a thing's name and states, as X. */
  wordsOf(profile: Profile): Feature[] {
    const words = profile.words.filter((word) => !/^\d/.test(word));
    const features =
      this.words.get(profile) ?? [...new Set([...profile.states, ...words])].map((word) => this.word(word));
    this.words.set(profile, features);
    return features;
  }

  private intern(list: readonly Feature[]): Features {
    let key = "";
    for (const feature of list) key += `${feature.id},`;
    let features = this.lists.get(key);
    if (!features) {
      const hints = new Set(
        list.flatMap(({ stage, atom: { predicate } }) => (stage === "hint" ? [predicate] : [])),
      ).size;
      features = { id: this.lists.size, list, hints, isHinted: hints > 0 };
      this.lists.set(key, features);
    }
    return features;
  }

  private read(fact: Atom) {
    let reading = this.readings.get(fact);
    if (reading !== undefined) return reading;
    const rank = this.declarations.findIndex(
      ({ predicate, things }) => predicate === fact.predicate && things.length === fact.args.length,
    );
    const declaration = this.declarations[rank];
    reading = null;
    if (declaration) {
      const names: string[] = [];
      const args = fact.args.map((term, place) =>
        declaration.things[place] ? ([X, Y][names.push(textOf(term)) - 1] as Term) : term,
      );
      const feature = this.feature(atom(fact.predicate, ...args), declaration.stage, rank);
      reading = { about: names.length === 0 ? null : names.join("\n"), isPair: names.length > 1, feature };
    }
    this.readings.set(fact, reading);
    return reading;
  }
}
