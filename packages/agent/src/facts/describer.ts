import type { Embedder, Ontology, Sense, SenseContext, Thing } from "@explorer/core";
import type { EpisodeMemory, History } from "../episode/memory.js";
import { Likeness } from "./likeness.js";

/** What a thing is, as opposed to how it stands. Equal profiles are the same object. */
export interface Profile {
  readonly id: number;
  readonly name: string;
  readonly kind: string;
  readonly head: string;
  /** The words of its name. */
  readonly words: readonly string[];
  readonly states: readonly string[];
  readonly sense: Sense | null;
  /** The room of a thing that cannot be carried. */
  readonly room: string | null;
}

/** The facts that relate a thing in hand to a place for it. */
export const RELATIONS = ["named_for", "meant_for", "room_for", "kin_at", "namesake_at"] as const;

/** How far up a thing's hypernyms a place's name or definition may point. */
const MENTION_DISTANCE = 3;
/** The longest path through a common hypernym between two things of the same kind. */
const KIN_DISTANCE = 4;

/** Says what kinds things are of. Play and learning both ask it, so rules mean the same in both. */
export class Describer {
  private readonly profiles = new Map<string, Profile>();
  /** Keyed by history, which belongs to one episode: a perceiver may reuse a thing in the next. */
  private readonly current = new WeakMap<
    History,
    Pick<Thing, "states"> & Pick<History, "firstRoom" | "portable"> & { profile: Profile }
  >();
  private readonly senses = new Map<string, Sense | null>();
  private readonly distances = new WeakMap<Profile, Map<string, number>>();
  private readonly sayings = new WeakMap<Profile, string>();

  readonly likeness: Likeness | undefined;

  constructor(
    private readonly ontology?: Ontology,
    embedder?: Embedder,
  ) {
    this.likeness = embedder && new Likeness(embedder);
  }

  /** A noun and the kinds of thing that it names, nearest first. */
  kindsOfNoun(noun: string): string[] {
    return [
      ...new Set([
        noun,
        ...(this.senseOf(noun, { portable: true })?.hypernyms.map(({ concept }) => concept) ?? []),
      ]),
    ];
  }

  profile(thing: Thing, memory: EpisodeMemory): Profile {
    const history = memory.history(thing.name);
    const { firstRoom, portable } = history;
    const cached = this.current.get(history);
    if (cached?.states === thing.states && cached.firstRoom === firstRoom && cached.portable === portable)
      return cached.profile;
    const { name, head, modifiers, states, kind = name } = thing;
    const sense = this.senseOf(kind, { place: firstRoom ?? undefined, portable });
    const room = portable === false ? firstRoom : null;
    const key = JSON.stringify([name, states, sense?.concept, sense?.gloss, room]);
    const profile = this.profiles.get(key) ?? {
      id: this.profiles.size,
      name,
      kind,
      head,
      words: [head, ...modifiers],
      states,
      sense,
      room,
    };
    this.profiles.set(key, profile);
    this.current.set(history, { states, firstRoom, portable, profile });
    return profile;
  }

  senseOf(name: string, context: SenseContext): Sense | null {
    const key = JSON.stringify([name, context]);
    if (!this.senses.has(key)) this.senses.set(key, this.ontology?.lookup(name, context) ?? null);
    return this.senses.get(key) ?? null;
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
  relations(thing: Profile, place: Profile, placed: readonly Profile[] = []): string[] {
    const kinds = this.kindsOf(thing);
    const near = (concept: string): boolean =>
      (kinds.get(concept) ?? Number.POSITIVE_INFINITY) <= MENTION_DISTANCE;
    const isKin = (other: Profile): boolean =>
      [...this.kindsOf(other)].some(
        ([concept, up]) => up + (kinds.get(concept) ?? Number.POSITIVE_INFINITY) <= KIN_DISTANCE,
      );
    const relations: string[] = [];
    if (place.words.some((word) => near(word) || thing.words.includes(word))) relations.push("named_for");
    if (place.sense?.mentions.some(near)) relations.push("meant_for");
    if (place.room !== null && this.speaksOfRoom(thing, place.room)) relations.push("room_for");
    if (placed.some(isKin)) relations.push("kin_at");
    if (placed.some((other) => other.words.some((word) => thing.words.includes(word))))
      relations.push("namesake_at");
    return relations;
  }

  /** The tenths that the likeness of a thing's name to a place's reaches. */
  affinities(thing: Profile, place: Profile): number[] {
    const cosine = this.likeness?.between(thing.kind, place.kind) ?? 0;
    return [2, 3, 4, 5, 6].filter((tenths) => cosine * 10 >= tenths);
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
