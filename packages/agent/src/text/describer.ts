import {
  atom,
  constant,
  type Embedder,
  integer,
  type Perceiver,
  type Sentence,
  type Term,
} from "@explorer/core";
import type { Fact, FactTable } from "../state/facts.js";
import { integersFor } from "./integers.js";
import type { KnowHow } from "./know-how.js";
import type { Knowledge } from "./knowledge.js";
import { Likeness } from "./likeness.js";
import { NameFacts, type NameParts } from "./name-facts.js";
import { nounOf } from "./names.js";
import { OBEY } from "./options.js";
import { type Filter, PREDICATES, type Row } from "./predicates.js";
import { GO } from "./scene.js";
import { sequenceOf } from "./sequences.js";
import { type Passage, rowsOfText } from "./text-facts.js";
import { parserOf, Texts } from "./texts.js";

export interface DescriberParts extends NameParts {
  readonly table: FactTable;
}

export function describerParts(
  given: Omit<NameParts, "texts" | "likeness"> & { perceiver: Perceiver; embedder?: Embedder },
  table: FactTable,
): DescriberParts {
  const { perceiver, ontology, distance, embedder } = given;
  const likeness = embedder && new Likeness(embedder);
  return { texts: new Texts(parserOf(perceiver)), table, ontology, distance, likeness };
}

const isMeasured = ([predicate]: Row): boolean => PREDICATES[predicate][0].endsWith("N");

const offeredIn = (options: Knowledge["options"], verb: string): string[] =>
  options.flatMap((option) => (option.verb === verb ? option.args.slice(-1) : []));

/** The noun that the objective most likely asks a verb for. The places of a verb that chooses one are all taken to be known. */
export function meantIn(
  { objective, names, options, isExplored }: Knowledge,
  verb: string,
  knowHow: KnowHow,
): string | undefined {
  const offered = offeredIn(options, verb).map(nounOf);
  return knowHow.meanings.bestFor(objective, verb, {
    offered,
    seen: new Set([...names.map(nounOf), ...offered]),
    mayFind: !isExplored && !knowHow.does(verb, "choose"),
  });
}

/** Writes what is known as facts. Only those that `keep` wants are made, so a short policy is quick to play. */
export class Describer {
  private readonly read: ReturnType<Texts["readerFor"]>;
  private readonly ofTexts = new WeakMap<readonly Sentence[], Map<string, readonly Row[]>>();
  readonly names: NameFacts;
  private readonly known = new Map<string, Fact>();

  constructor(
    private readonly parts: DescriberParts,
    private readonly knowHow: KnowHow,
    private readonly keep: Filter,
  ) {
    this.names = new NameFacts(parts, keep);
    this.read = parts.texts.readerFor(knowHow.wording);
  }

  factsOf(knowledge: Knowledge): Fact[] {
    return [...new Set(this.factsFor(this.rowsOf(knowledge)))];
  }

  /** The fact of each row of a step. */
  factsFor(rows: readonly Row[]): Fact[] {
    const numbers = rows.flatMap((row) => (isMeasured(row) ? [row.at(-1) as number] : []));
    const integers = integersFor(numbers);
    const whole = (row: Row): Row => {
      const value = isMeasured(row) ? integers.get(row.at(-1) as number) : undefined;
      return value === undefined || value === row.at(-1) ? row : (row.with(-1, value) as unknown as Row);
    };
    return rows.map((row) => this.factOf(whole(row)));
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
    for (const name of all) for (const row of this.names.rowsOf(name, portable.has(name))) rows.push(row);
    for (const [word, name] of knowledge.states)
      if (this.keep("called", word)) rows.push(["called", word, name]);
    for (const thing of knowledge.held)
      for (const name of names) if (!portable.has(name)) rows.push(...this.names.rowsOfPair(thing, name));
    return [
      ...rows,
      ...sequenceOf(sequences, knowledge, this.knowHow, this.keep, passages),
      ...this.rowsOfState(knowledge),
      ...this.rowsOfMeaning(knowledge),
    ];
  }

  /** A noun that has not been seen stands for itself. */
  private rowsOfMeaning(knowledge: Knowledge): Row[] {
    const { names, options } = knowledge;
    return this.knowHow.meanings.verbs.flatMap((verb): Row[] => {
      const noun = this.keep("meant", verb) ? meantIn(knowledge, verb, this.knowHow) : undefined;
      if (noun === undefined) return [];
      const things = [...new Set([...names, ...offeredIn(options, verb)])].filter(
        (name) => nounOf(name) === noun,
      );
      return (things.length === 0 ? [noun] : things).map((name) => ["meant", verb, name]);
    });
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
    }
    for (const verb of this.knowHow.verbsThat("help"))
      count(verb, deeds.filter((deed) => deed.verb === verb).length);
    return rows;
  }

  /** Most rows come again at every step, so each keeps its fact. A weak map of them would slow every collection. */
  private factOf(row: Row & { fact?: Fact }): Fact {
    if (!row.fact) {
      const [[predicate, ...args], key] = [row, row.join("\0")];
      row.fact =
        this.known.get(key) ??
        this.parts.table.factOf(
          atom(
            predicate,
            ...args.map((arg, place) =>
              PREDICATES[predicate][0][place] === "X" ? constant(String(arg)) : termOf(arg),
            ),
          ),
        );
      this.known.set(key, row.fact);
    }
    return row.fact;
  }
}

/** A word, a verb or a number. A verb is an identifier already, and stays the same as in an action. */
export const termOf = (text: string | number): Term =>
  typeof text === "number"
    ? integer(text)
    : constant(/^[a-z][a-z0-9]*(_[a-z0-9]+)+$/.test(text) ? text.replaceAll("_", " ") : text);
