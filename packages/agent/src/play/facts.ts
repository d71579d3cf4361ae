import { type Atom, constant } from "@explorer/core";
import { type Describer, type Profile, RELATIONS } from "../episode/describer.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { situationOf } from "../episode/situation.js";
import { fact, substitute, wordAtom, X, Y } from "../vocabulary.js";

/** Writes the state of one episode as the facts that a policy reads. */
export class FactWriter {
  private readonly cache = new Map<Profile, Atom[]>();

  constructor(
    private readonly describer: Describer,
    private readonly memory: EpisodeMemory,
    private readonly uses: (predicate: string) => boolean,
    /** A word that is also one of these verbs is written only as `word(X, w)`. */
    private readonly verbs: ReadonlySet<string>,
  ) {}

  write(): Atom[] {
    const { describer, memory, uses } = this;
    const { things, room, objectiveWords } = memory.percept;
    const facts = situationOf(memory);
    if (uses("room")) facts.push(fact("room", constant(room)));
    if (uses("objective")) for (const word of objectiveWords) facts.push(fact("objective", constant(word)));
    const profiles: Profile[] = [];
    for (const thing of things.values()) {
      if (!thing.named && !memory.isTangible(thing.name)) continue;
      const profile = describer.profile(thing, memory);
      profiles.push(profile);
      facts.push(...this.factsOf(profile));
      if (thing.held && uses("held")) facts.push(fact("held", profile.term));
      if (thing.room === room && uses("here")) facts.push(fact("here", profile.term));
      if (uses("fixed") && memory.isFixed(thing.name)) facts.push(fact("fixed", profile.term));
      if (uses("type"))
        for (const type of thing.types) facts.push(fact("type", profile.term, constant(type)));
    }
    if (RELATIONS.some(({ predicate }) => uses(predicate))) facts.push(...this.relations(profiles));
    return facts;
  }

  private relations(profiles: readonly Profile[]): Atom[] {
    const { describer, memory } = this;
    const placements = describer.placements(memory);
    const places = profiles.filter(({ name }) => memory.isFixed(name));
    return memory.held.flatMap((held) => {
      const thing = describer.profile(held, memory);
      return places.flatMap((place) =>
        describer
          .relations(thing, place, placements.get(place.name))
          .map((relation) => substitute(substitute(relation, X, thing.term), Y, place.term)),
      );
    });
  }

  private factsOf(profile: Profile): Atom[] {
    let facts = this.cache.get(profile);
    if (!facts) {
      const { term, sense } = profile;
      const words = new Set([
        ...profile.words,
        ...profile.states,
        ...(sense?.hypernyms.map(({ concept }) => concept) ?? []),
      ]);
      facts = [fact("thing", term), ...profile.facts.map((known) => substitute(known, X, term))];
      for (const word of words) {
        const short = wordAtom(word, term, this.verbs);
        facts.push(short);
        if (short.predicate !== "word" && this.uses("word")) facts.push(fact("word", term, constant(word)));
      }
      facts = facts.filter(({ predicate }) => this.uses(predicate));
      this.cache.set(profile, facts);
    }
    return facts;
  }
}
