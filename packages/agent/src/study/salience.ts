import type { Parser, Sentence } from "@explorer/core";
import { MEANS, type Meanings } from "../text/meanings.js";
import type { Chart, Memory } from "../text/memory.js";
import { isIn, kindOf, nounOf, wordsIn } from "../text/names.js";
import type { Option } from "../text/options.js";
import { keyOf, OPEN } from "../text/scene.js";
import type { Experience } from "./experience.js";

const partsOf = ({ phrases }: Sentence): string[] =>
  phrases.flatMap(({ text, referents }) => (referents.length > 0 ? referents : [text]));

/** The mentions that a thing counts as if its kind is asked for. */
const KIND = 2;

/** How far the texts of one game point to a choice. */
export class Salience {
  private readonly sentences = new Map<string, Set<string>[]>();
  private asked: readonly string[] = [];
  private readonly salience = new Map<string, number>();

  constructor(
    private readonly known: { readonly chart: Chart; readonly experience: Experience },
    private readonly parse: Parser,
    private readonly kindsOf: (name: string) => readonly string[] = () => [],
  ) {}

  /** Whether the objective asks for a thing by its kind alone. */
  isAsked(thing: string): boolean {
    return this.asked.includes(thing);
  }

  /** Takes note of what was read so far. */
  read(memory: Memory, meanings?: Meanings): void {
    const { chart, experience } = this.known;
    const names = [...new Set([...chart.rooms].flatMap(([room, { scene }]) => [room, ...scene.things]))];
    const answers = memory.events.filter(({ verb }) => experience.knowHow.does(verb, "inform"));
    for (const { answer, args, command, room } of [
      { answer: memory.scene.objective, args: [], command: "", room: "" },
      ...answers,
    ]) {
      // What an answer says of its own subject, or of what lies there, sets no task, unless it gives an order.
      const [subject = "\0"] = args;
      const sentences = this.parse(answer, { names, isValue: () => false }).filter(
        ({ phrases }) =>
          !phrases.some(({ referents }) => referents.includes(subject)) ||
          phrases.some(({ text }) => text !== OPEN && experience.knowHow.does(text, "help")),
      );
      this.sentences.set(
        `${room} ${command}`,
        sentences.map((sentence) => new Set(partsOf(sentence))),
      );
    }
    // A command that the agent built may be answered with the thing that it lacks.
    for (const { answer, command, changed, verb, args } of memory.sight.isComposed ? memory.events : []) {
      if (changed || answer.includes("\n") || experience.knowHow.does(verb, "inform")) continue;
      const said = this.parse(answer, { names, isValue: () => false }).flatMap(partsOf);
      if (said.some((part) => names.includes(part) && part !== args[0]))
        this.sentences.set(command, [new Set([verb, ...args.slice(0, 1), ...said])]);
    }
    if (memory.sight.isComposed) this.asked = this.askedIn(memory.scene.objective, names);
    // What the objective's words may ask for counts as one more sentence.
    const asked = (meanings?.likelyIn(memory.scene.objective) ?? []).flatMap(({ verb, noun }) =>
      experience.knowHow.nounsFor(verb).length > 0 ? verb : names.filter((name) => nounOf(name) === noun),
    );
    this.sentences.set(MEANS, [new Set(asked)]);
    this.salience.clear();
  }

  /** The things that the objective asks for only by their kind: "an animal" for a wolf or a parrot egg. */
  private askedIn(objective: string, names: readonly string[]): string[] {
    const isAsked = (kind: string): boolean => isIn(kindOf(objective), kind.replaceAll("_", " "));
    const places = [...this.known.chart.rooms].flatMap(([room, { scene }]) => [
      room,
      ...scene.exits.flatMap(({ named }) => named ?? []),
    ]);
    return names.filter((name) => {
      const words = wordsIn(name).slice(0, wordsIn(name).indexOf(nounOf(name)) + 1);
      return (
        !places.includes(name) && words.some((word) => !isAsked(word) && this.kindsOf(word).some(isAsked))
      );
    });
  }

  /** The most of a choice's verb and things that one sentence has. */
  of(option: Option): number {
    let salience = this.salience.get(keyOf(option));
    if (salience === undefined) {
      const words = option.verb.split("_");
      const parts = option.args.length === 0 ? words : [words[0] as string, ...option.args];
      const shared = [...this.sentences.values()]
        .flat()
        .map((sentence) => parts.filter((part) => sentence.has(part)).length);
      salience = Math.max(0, ...shared) + KIND * Number(this.isAsked(option.args[0] ?? ""));
      this.salience.set(keyOf(option), salience);
    }
    return salience;
  }
}
