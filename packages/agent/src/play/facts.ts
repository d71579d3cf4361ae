import { type Atom, atom, constant } from "@explorer/core";
import { type Describer, type Profile, RELATIONS } from "../episode/describer.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { situationOf } from "../episode/situation.js";
import { fact, substitute, wordAtom, X } from "../vocabulary.js";

/** The facts about one thing. The solver knows an atom again by its identity, so each is made once. */
interface Sheet {
  readonly lasting: readonly Atom[];
  readonly held: Atom;
  readonly here: Atom;
  readonly fixed: Atom;
}

/** Writes the state of one episode as the facts that a policy reads. */
export class FactWriter {
  private readonly cache = new Map<Profile, Sheet>();

  /** The relations of a thing to a place where nothing has earned a reward. */
  private readonly related = new Map<Profile, Map<Profile, Atom[]>>();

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
      const sheet = this.sheetOf(profile);
      for (const one of sheet.lasting) facts.push(one);
      if (thing.held && uses("held")) facts.push(sheet.held);
      if (thing.room === room && uses("here")) facts.push(sheet.here);
      if (uses("fixed") && memory.isFixed(thing.name)) facts.push(sheet.fixed);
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
    const facts: Atom[] = [];
    for (const held of memory.held) {
      const thing = describer.profile(held, memory);
      const known = this.related.get(thing) ?? new Map();
      this.related.set(thing, known);
      for (const place of places) {
        const placed = placements.get(place.name);
        const found: Atom[] =
          (!placed && known.get(place)) ||
          describer
            .relations(thing, place, placed)
            .map(({ predicate }) => atom(predicate, thing.term, place.term));
        if (!placed) known.set(place, found);
        for (const one of found) facts.push(one);
      }
    }
    return facts;
  }

  private sheetOf(profile: Profile): Sheet {
    let sheet = this.cache.get(profile);
    if (!sheet) {
      const { term, sense } = profile;
      const words = new Set([
        ...profile.words,
        ...profile.states,
        ...(sense?.hypernyms.map(({ concept }) => concept) ?? []),
      ]);
      const facts = [fact("thing", term), ...profile.facts.map((known) => substitute(known, X, term))];
      for (const word of words) {
        if (!this.uses("word") && !this.uses(word.replaceAll(" ", "_"))) continue;
        const short = wordAtom(word, term, this.verbs);
        facts.push(short);
        if (short.predicate !== "word" && this.uses("word")) facts.push(fact("word", term, constant(word)));
      }
      const lasting = facts.filter(({ predicate }) => this.uses(predicate));
      sheet = { lasting, held: fact("held", term), here: fact("here", term), fixed: fact("fixed", term) };
      this.cache.set(profile, sheet);
    }
    return sheet;
  }
}
