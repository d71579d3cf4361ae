import { atom, constant, integer, type Ontology, type Sense, type Sentence } from "@explorer/core";
import type { Fact, FactTable } from "../state/facts.js";
import type { KnowHow } from "./know-how.js";
import type { Knowledge } from "./knowledge.js";
import { nounOf, wordsIn } from "./names.js";
import { OBEY } from "./options.js";
import type { Filter, Row } from "./predicates.js";
import { GO } from "./scene.js";
import { sequenceOf } from "./sequences.js";
import { type Passage, rowsOfText } from "./text-facts.js";
import type { Texts } from "./texts.js";

export interface DescriberParts {
  readonly texts: Texts;
  readonly table: FactTable;
  readonly ontology?: Ontology;
  /** How far above a name its hypernyms go. */
  readonly distance?: number;
}

const LARGEST = 2 ** 31 - 1;

/** Writes what is known as facts. Only those that `keep` wants are made, so a short policy is quick to play. */
export class Describer {
  private readonly read: ReturnType<Texts["readerFor"]>;
  private readonly ofTexts = new WeakMap<readonly Sentence[], Map<string, readonly Row[]>>();
  private readonly ofNames = [false, true].map(() => new Map<string, readonly Row[]>());
  private readonly senses = [false, true].map(() => new Map<string, Sense | null>());
  private readonly facts = new WeakMap<Row, Fact>();
  private readonly known = new Map<string, Fact>();

  constructor(
    private readonly parts: DescriberParts,
    private readonly knowHow: KnowHow,
    private readonly keep: Filter,
  ) {
    this.read = parts.texts.readerFor(knowHow.wording);
  }

  factsOf(knowledge: Knowledge): Fact[] {
    return [...new Set(this.factsFor(this.rowsOf(knowledge)))];
  }

  /** The fact of each row of a step. */
  factsFor(rows: readonly Row[]): Fact[] {
    const numbers = rows.map((row) => row[row.length - 1]).filter((last) => typeof last === "number");
    // ASP has only 32-bit integers. If any number is not one, all are written as their ranks, which compare alike.
    const ranks = numbers.every((one) => Number.isInteger(one) && Math.abs(one) <= LARGEST)
      ? undefined
      : [...new Set(numbers)].sort((one, other) => one - other);
    const ranked = (row: Row): Row =>
      ranks && typeof row.at(-1) === "number"
        ? (row.with(-1, ranks.indexOf(row.at(-1) as number)) as unknown as Row)
        : row;
    return rows.map((row) => this.factOf(ranked(row)));
  }

  /** `passages` is given the sentences that were read. */
  rowsOf(knowledge: Knowledge, passages?: Passage[]): Row[] {
    const { objective, room, rooms, inventory, answers, news, names } = knowledge;
    const here = rooms.find(({ name }) => name === room)?.description ?? "";
    const texts: [source: string, text: string, subject?: string][] = [
      ["objective", objective],
      ["here", here],
      ["inventory", inventory],
      ...rooms.map(({ description }): [string, string] => ["rooms", description]),
      ...answers.map(({ text, args, isReading }): [string, string, string?] => [
        isReading ? "text" : "told",
        text,
        args[0],
      ]),
      ["news", news],
    ];
    const rows: Row[] = [];
    const sequences = new Map<string, Sentence[]>(
      ["objective", "here", "text"].map((source) => [source, []]),
    );
    for (const [source, text, subject] of texts) {
      if (!this.keep.sources(source)) continue;
      const sentences = this.read(text, names, subject);
      const known = this.ofTexts.get(sentences) ?? new Map<string, readonly Row[]>();
      if (!known.has(source))
        this.ofTexts.set(sentences, known.set(source, rowsOfText(source, sentences, subject, this.keep)));
      for (const row of known.get(source) as Row[]) rows.push(row);
      passages?.push({ text, sentences, rowsOf: (some) => rowsOfText(source, some, subject, this.keep) });
      sequences.get(source)?.push(...sentences);
    }
    const all = new Set(names);
    for (const { verb, args } of knowledge.options) if (verb !== OBEY) for (const arg of args) all.add(arg);
    const portable = new Set(knowledge.portable);
    for (const name of all) for (const row of this.rowsOfName(name, portable.has(name))) rows.push(row);
    for (const thing of this.keep("meant_for") ? knowledge.held : []) {
      const kinds = new Set(this.senseOf(thing, true)?.hypernyms.map(({ concept }) => concept));
      for (const name of names)
        if (!portable.has(name) && this.senseOf(name, false)?.mentions.some((concept) => kinds.has(concept)))
          rows.push(["meant_for", thing, name]);
    }
    return [
      ...rows,
      ...sequenceOf(sequences, knowledge, this.knowHow, this.keep, passages),
      ...this.rowsOfState(knowledge),
    ];
  }

  private rowsOfState({
    room,
    rooms,
    exits,
    held,
    portable,
    names,
    history,
    options,
    isExplored,
  }: Knowledge): Row[] {
    const rows: Row[] = [];
    const labelled = (
      predicate: "is" | "offered" | "done",
      word: string,
      things: readonly string[],
    ): void => {
      if (this.keep(predicate, word)) for (const thing of things) rows.push([predicate, word, thing]);
    };
    const now = (what: string, word: string): void =>
      void (this.keep("now", what, word) && rows.push(["now", what, word]));
    const count = (word: string, value: number): void =>
      void (this.keep("count", word) && rows.push(["count", word, value]));
    const deeds = history.filter(({ isMove }) => !isMove);
    labelled("is", "named", names);
    labelled("is", "held", held);
    labelled("is", "portable", portable);
    labelled("is", "here", [room, ...(rooms.find(({ name }) => name === room)?.things ?? [])]);
    labelled(
      "is",
      "visited",
      rooms.map(({ name }) => name),
    );
    labelled(
      "is",
      "paid",
      history.flatMap(({ paid, args }) => (paid ? args.slice(0, 1) : [])),
    );
    labelled("is", "last", deeds.at(-1)?.args ?? []);
    if (this.keep("in_room")) {
      for (const { name, things } of rooms) for (const thing of things) rows.push(["in_room", thing, name]);
      for (const [direction, to] of exits) rows.push(["in_room", direction, to]);
    }
    if (isExplored) now("is", "explored");
    if (deeds.length > 0) now("last", deeds.at(-1)?.verb as string);
    count("held", held.length);
    for (const { verb, args } of deeds) {
      labelled("done", verb, args.slice(0, 1));
      if (args.length > 1 && this.keep("did", verb)) rows.push(["did", verb, ...args.slice(0, 2)]);
      now("did", verb);
    }
    for (const { verb, args } of options) {
      if (verb === GO || !this.knowHow.does(verb, "help")) continue;
      labelled("offered", verb, args.slice(0, 1));
      now("can", verb);
      if (!this.knowHow.does(verb, "repeat") || args.length === 0 || !this.keep("times", verb)) continue;
      rows.push([
        "times",
        verb,
        args[0] as string,
        deeds.filter((deed) => deed.verb === verb && deed.args[0] === args[0]).length,
      ]);
    }
    for (const verb of this.knowHow.verbsThat("help"))
      count(verb, deeds.filter((deed) => deed.verb === verb).length);
    return rows;
  }

  private rowsOfName(name: string, isPortable: boolean): readonly Row[] {
    const cache = this.ofNames[Number(isPortable)] as Map<string, readonly Row[]>;
    const known = cache.get(name);
    if (known) return known;
    const { distance = Number.POSITIVE_INFINITY } = this.parts;
    const phrases = (
      this.keep("word") || this.keep("amount", "name")
        ? this.parts.texts.parse(name, { names: [], isValue: () => true })
        : []
    ).flatMap((sentence) => sentence.phrases);
    const rows: Row[] = [];
    for (const word of wordsIn(name)) if (this.keep("called", word)) rows.push(["called", word, name]);
    for (const { referents, quantity } of phrases) {
      // The number that ends a name only tells it from others of its kind.
      if (this.keep("word") && !(quantity && name.endsWith(` ${quantity.value}`)))
        for (const word of referents) if (word !== name) rows.push(["word", name, word]);
      if (quantity && this.keep("amount", "name")) rows.push(["amount", "name", name, quantity.value]);
    }
    const sense = this.keep.predicates("is_a") ? this.senseOf(name, isPortable) : null;
    for (const hypernym of sense?.hypernyms ?? [])
      if (hypernym.distance <= distance && this.keep("is_a", hypernym.concept))
        rows.push(["is_a", name, hypernym.concept]);
    cache.set(name, rows);
    return rows;
  }

  senseOf(name: string, portable: boolean): Sense | null {
    const cache = this.senses[Number(portable)] as Map<string, Sense | null>;
    if (!cache.has(name))
      cache.set(
        name,
        (nounOf(name).length > 2 && this.parts.ontology?.lookup(wordsIn(name).join(" "), { portable })) ||
          null,
      );
    return cache.get(name) ?? null;
  }

  private factOf(row: Row): Fact {
    let fact = this.facts.get(row);
    if (!fact) {
      const [[predicate, ...args], key] = [row, row.join("\0")];
      fact =
        this.known.get(key) ??
        this.parts.table.factOf(
          atom(predicate, ...args.map((arg) => (typeof arg === "number" ? integer(arg) : termOf(arg)))),
        );
      this.known.set(key, fact);
      this.facts.set(row, fact);
    }
    return fact;
  }
}

/** A verb is an identifier already, and stays the same as in an action. */
export const termOf = (text: string) =>
  constant(/^[a-z][a-z0-9]*(_[a-z0-9]+)+$/.test(text) ? text.replaceAll("_", " ") : text);
