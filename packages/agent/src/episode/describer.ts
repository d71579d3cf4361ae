import {
  type Atom,
  constant,
  formatAtom,
  type Ontology,
  type Sense,
  type Term,
  type Thing,
} from "@explorer/core";
import { fact, X, Y } from "../vocabulary.js";
import type { EpisodeMemory, History } from "./memory.js";

/** A thing's features at one moment. Equal profiles are the same object. */
export interface Profile {
  readonly id: number;
  readonly name: string;
  readonly term: Term;
  readonly head: string;
  /** The words of its name. */
  readonly words: readonly string[];
  readonly states: readonly string[];
  /** What was read about it and done to it, as atoms over X. */
  readonly facts: readonly Atom[];
  readonly sense: Sense | null;
  /** The room of a thing that cannot be carried. */
  readonly room: string | null;
}

const NAMED_FOR = fact("named_for", X, Y);
const MEANT_FOR = fact("meant_for", X, Y);
const KIN_AT = fact("kin_at", X, Y);
const NAMESAKE_AT = fact("namesake_at", X, Y);
const ROOM_FOR = fact("room_for", X, Y);
/** The facts that relate a thing in hand, X, to a place for it, Y. */
export const RELATIONS: readonly Atom[] = [NAMED_FOR, MEANT_FOR, KIN_AT, NAMESAKE_AT, ROOM_FOR];

/** How far up a thing's hypernyms a place's name or definition may point. */
const MENTION_DISTANCE = 3;
/** The longest path through a common hypernym between two things of the same kind. */
const KIN_DISTANCE = 4;

/** Says what is true of things. Play and learning both ask it, so rules mean the same in both. */
export class Describer {
  private readonly profiles = new Map<string, Profile>();
  /** Keyed by history, which belongs to one episode: a perceiver may reuse a thing in the next. */
  private readonly current = new WeakMap<History, { thing: Thing; revision: number; profile: Profile }>();
  private readonly senses = new Map<string, Sense | null>();
  private readonly distances = new WeakMap<Profile, Map<string, number>>();
  private readonly sayings = new WeakMap<Profile, string>();

  constructor(private readonly ontology?: Ontology) {}

  profile(thing: Thing, memory: EpisodeMemory): Profile {
    const history = memory.history(thing.name);
    const cached = this.current.get(history);
    if (cached?.thing === thing && cached.revision === history.revision) return cached.profile;
    const facts = [
      ...(thing.named ? [fact("named", X)] : []),
      ...thing.told.map((verb) => fact("told", constant(verb), X)),
      fact(history.placedAt === null ? "unplaced" : "placed", X),
      ...[...history.done].sort().map((verb) => fact("done", constant(verb), X)),
      ...(thing.inObjective ? [fact("in_objective", X)] : []),
    ];
    const context = { place: history.firstRoom ?? undefined, portable: history.portable };
    const senseKey = JSON.stringify([thing.name, context]);
    if (!this.senses.has(senseKey))
      this.senses.set(senseKey, this.ontology?.lookup(thing.name, context) ?? null);
    const sense = this.senses.get(senseKey) ?? null;
    const room = history.portable === false ? history.firstRoom : null;
    const key = JSON.stringify([
      thing.name,
      thing.states,
      facts.map(formatAtom),
      sense?.concept,
      sense?.gloss,
      room,
    ]);
    let profile = this.profiles.get(key);
    if (!profile) {
      const { name, head, modifiers, states } = thing;
      profile = {
        id: this.profiles.size,
        name,
        term: constant(name),
        head,
        words: [head, ...modifiers],
        states,
        facts,
        sense,
        room,
      };
      this.profiles.set(key, profile);
    }
    this.current.set(history, { thing, revision: history.revision, profile });
    return profile;
  }

  /** The things that earned a reward at each place. */
  placements(memory: EpisodeMemory): Map<string, Profile[]> {
    const placements = new Map<string, Profile[]>();
    for (const thing of memory.percept.things.values()) {
      const place = thing.room === null || thing.held ? null : memory.history(thing.name).placedAt;
      if (place !== null)
        placements.set(place, [...(placements.get(place) ?? []), this.profile(thing, memory)]);
    }
    return placements;
  }

  /** Those of `RELATIONS` that hold between a thing and a place where `placed` earned a reward. */
  relations(thing: Profile, place: Profile, placed: readonly Profile[] = []): Atom[] {
    const kinds = this.kindsOf(thing);
    const near = (concept: string): boolean =>
      (kinds.get(concept) ?? Number.POSITIVE_INFINITY) <= MENTION_DISTANCE;
    const isKin = (other: Profile): boolean =>
      [...this.kindsOf(other)].some(
        ([concept, up]) => up + (kinds.get(concept) ?? Number.POSITIVE_INFINITY) <= KIN_DISTANCE,
      );
    const relations: Atom[] = [];
    if (place.words.some((word) => near(word) || thing.words.includes(word))) relations.push(NAMED_FOR);
    if (place.sense?.mentions.some(near)) relations.push(MEANT_FOR);
    if (place.room !== null && this.speaksOfRoom(thing, place.room)) relations.push(ROOM_FOR);
    if (placed.some(isKin)) relations.push(KIN_AT);
    if (placed.some((other) => other.words.some((word) => thing.words.includes(word))))
      relations.push(NAMESAKE_AT);

    return relations;
  }

  /** Whether a word of a thing's name, kinds or definition begins like the name of a room, less the word "room". */
  private speaksOfRoom(thing: Profile, room: string): boolean {
    const stem = room.toLowerCase().replace(/(?<=\S)\s*room$/, "");
    let said = this.sayings.get(thing);
    if (said === undefined) {
      said = ["", ...thing.words, ...(thing.sense?.mentions ?? []), ...this.kindsOf(thing).keys()].join(" ");
      this.sayings.set(thing, said);
    }
    return stem !== "" && said.includes(` ${stem}`);
  }

  private kindsOf(profile: Profile): Map<string, number> {
    let kinds = this.distances.get(profile);
    if (!kinds) {
      kinds = new Map(profile.sense?.hypernyms.map(({ concept, distance }) => [concept, distance]));
      kinds.set(profile.head, 0);
      this.distances.set(profile, kinds);
    }
    return kinds;
  }
}
