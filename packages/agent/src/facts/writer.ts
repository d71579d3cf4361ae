import type { Atom, Text, Thing } from "@explorer/core";
import { isPaid, subjectOf } from "../episode/effect.js";
import type { EpisodeMemory } from "../episode/memory.js";
import { isDirection } from "../episode/room-map.js";
import { predicateFor } from "../vocabulary.js";
import { type Describer, type Profile, RELATIONS } from "./describer.js";
import { writeNumbers } from "./numbers.js";
import type { Sheet } from "./sheet.js";
import { clauseId, writeSought, writeSteps, writeTexts } from "./texts.js";

/** Writes the state of one episode as facts. Play and learning both read these, so rules mean the same in both. */
export class FactWriter {
  private readonly lasting = new Map<Profile, Atom[]>();
  /** The relations of a thing to a place where nothing has earned a reward. */
  private readonly related = new Map<Profile, Map<Profile, Atom[]>>();
  private readonly usable: readonly string[];
  private said: { texts: unknown; progress: number; facts: Atom[] } | undefined;

  /** A word that is also one of the `verbs` is written only as `word(X, w)`. `known` verbs count as the game's before any is offered. */
  constructor(
    private readonly sheet: Sheet,
    private readonly describer: Describer,
    private readonly memory: EpisodeMemory,
    private readonly verbs: ReadonlySet<string>,
    known: readonly string[] = [],
  ) {
    const declared = memory.declaredVerbs;
    this.usable = known.filter((verb) => declared.size === 0 || declared.has(verb));
  }

  /** The things that facts are written about. */
  get things(): Thing[] {
    return [...this.memory.percept.things.values()].filter(
      ({ name, named }) => named || this.memory.isMet(name),
    );
  }

  write(texts = this.memory.texts): Atom[] {
    const { sheet, memory, things } = this;
    return sheet.collect(() => {
      sheet.add("room", memory.percept.room);
      if (sheet.uses("objective"))
        for (const word of memory.percept.objectiveWords) sheet.add("objective", word);
      for (const thing of things) this.writeThing(thing);
      if ([...RELATIONS, "goes_with"].some((relation) => sheet.uses(relation))) this.writeRelations(things);
      this.writeHistory();
      this.writeRooms();
      sheet.addAll(this.textFacts(texts));
      writeSought(sheet, memory, this.describer);
      writeSteps(sheet, memory, texts);
      writeNumbers(sheet, memory, things, texts);
    });
  }

  /** The sentence of each clause, by its number. */
  sentences(): Map<number, string> {
    return new Map(
      this.memory.texts.flatMap((text) =>
        text.clauses.map(({ sentence }, place) => [clauseId(text, place), sentence] as const),
      ),
    );
  }

  private textFacts(texts: readonly Text[]): Atom[] {
    const { sheet, memory } = this;
    const progress = memory.tries.progress + memory.tries.deeds;
    if (this.said?.texts !== texts || this.said.progress !== progress)
      this.said = { texts, progress, facts: sheet.collect(() => writeTexts(sheet, memory, texts)) };
    return this.said.facts;
  }

  private writeThing(thing: Thing): void {
    const { sheet, memory } = this;
    const { name, told } = thing;
    const history = memory.history(name);
    sheet.addAll(this.wordFacts(this.describer.profile(thing, memory)));
    if (thing.held) sheet.add("held", name);
    if (thing.named) sheet.add("named", name);
    if (thing.inObjective) sheet.add("in_objective", name);
    if (history.placedAt !== null) sheet.add("placed", name);
    if (history.settled) sheet.add("is_settled", name);
    if (sheet.uses("here") && memory.roomOf(name) === memory.percept.room) sheet.add("here", name);
    const room = sheet.uses("in_room") && !thing.held ? memory.roomOf(name) : null;
    if (room !== null) sheet.add("in_room", name, room);
    if (sheet.uses("fixed") && memory.isFixed(name)) sheet.add("fixed", name);
    if (sheet.uses("is_met") && memory.isMet(name)) sheet.add("is_met", name);
    if (sheet.uses("type")) for (const type of thing.types) sheet.add("type", name, type);
    for (const verb of told) sheet.add("told", verb, name);
    // An instruction's verb need not be a command's, so rewards are counted where the text shows no result.
    if (told.length > Math.max(thing.shown.length, history.rewards)) sheet.add("is_undone", name);
    for (const verb of history.done) sheet.add("done", verb, name);
    if (sheet.uses("affords")) for (const verb of history.offered) sheet.add("affords", verb, name);
    if (history.offered.size === 1 && history.portable !== true) sheet.add("is_scenery", name);
    for (const [verb, count] of history.times) {
      sheet.add("after", verb, name);
      sheet.add("times", verb, name, count);
    }
  }

  private wordFacts(profile: Profile): Atom[] {
    const { sheet, memory } = this;
    const { name, kind, head, words, states, sense } = profile;
    const facts =
      this.lasting.get(profile) ??
      sheet.collect(() => {
        sheet.add("thing", name);
        sheet.add("noun", name, head);
        // The number of "box 2" tells it from other boxes, and makes it no kin of "shelf 2".
        for (const word of [...words.slice(1), ...states])
          if (kind === name || !/^\d+$/.test(word)) sheet.add("called", name, word);
        const concepts = sense?.hypernyms.map(({ concept }) => concept) ?? [];
        for (const word of new Set([...words, ...states, ...concepts])) {
          sheet.add("word", name, word);
          const short =
            sheet.uses(word.replaceAll(" ", "_")) &&
            !this.verbs.has(word) &&
            !memory.verbs.has(word) &&
            predicateFor(word);
          if (short) sheet.add(short, name);
        }
        if (sheet.uses("like"))
          for (const anchor of this.describer.likeness?.likenessesOf(kind) ?? [])
            sheet.add("like", name, anchor);
      });
    this.lasting.set(profile, facts);
    return facts;
  }

  private writeRelations(things: readonly Thing[]): void {
    const { sheet, describer, memory } = this;
    if (memory.held.length === 0) return;
    const placements = describer.placements(memory);
    const places = things
      .filter(({ name }) => memory.isFixed(name))
      .map((one) => describer.profile(one, memory));
    for (const held of memory.held) {
      const thing = describer.profile(held, memory);
      const known = this.related.get(thing) ?? new Map<Profile, Atom[]>();
      this.related.set(thing, known);
      for (const place of places) {
        const placed = placements.get(place.name);
        const facts =
          (!placed && known.get(place)) ||
          sheet.collect(() => {
            for (const relation of describer.relations(thing, place, placed))
              sheet.add(relation, thing.name, place.name);
            for (const tenths of describer.affinities(thing, place))
              sheet.add("goes_with", thing.name, place.name, tenths);
          });
        if (!placed) known.set(place, facts);
        sheet.addAll(facts);
      }
    }
  }

  private writeHistory(): void {
    const { sheet, memory } = this;
    const { effects } = memory;
    const paid = effects.findLast(isPaid);
    if (paid) sheet.add("just_paid", subjectOf(paid.action));
    if (memory.hasRead) sheet.add("has_read");
    if (sheet.uses("is_verb"))
      for (const verb of new Set([...memory.verbs, ...this.usable])) sheet.add("is_verb", verb);
    if (!sheet.uses("times")) return;
    const counts = new Map<string, number>();
    for (const { action, idle } of effects)
      if (!idle) counts.set(action.verb, (counts.get(action.verb) ?? 0) + 1);
    for (const [verb, count] of counts) sheet.add("times", verb, count);
  }

  private writeRooms(): void {
    const { sheet, memory } = this;
    const { map, exits, percept } = memory;
    if (sheet.uses("all_explored") && map.frontier.length === 0) sheet.add("all_explored");
    if (sheet.uses("is_exit")) for (const { direction } of exits) sheet.add("is_exit", direction);
    if (sheet.uses("is_command"))
      for (const { verb, args } of percept.actions) if (args.length === 0) sheet.add("is_command", verb);
    const namesRooms = ({ ways, clauses }: Text): boolean =>
      ways.length > 0 || clauses.filter(({ groups }) => groups.length > 1).length > 2;
    if (!sheet.uses("leads") || !memory.texts.some((text) => text.source === "text" && namesRooms(text)))
      return;
    for (const [room, passages] of map.rooms) {
      sheet.add("been_in", room);
      for (const passage of passages.values()) {
        const { direction, to } = passage.exit;
        const beyond = to ?? (isDirection(direction) ? passage.to : direction);
        if (beyond === null) continue;
        sheet.add("passage", room, beyond);
        if (room === percept.room) sheet.add("leads", direction, beyond);
      }
    }
  }
}
