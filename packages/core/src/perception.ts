import type { Observation } from "./environment.js";

/** An entity, as far as the episode has shown it. */
export interface Thing {
  /** As commands spell it. It identifies the thing, whatever the text prints before it. */
  readonly name: string;
  /** The head noun of the name, singular and in lower case. */
  readonly head: string;
  /** The other words of the name, in lower case. */
  readonly modifiers: readonly string[];
  /** Words last printed before the name that are no part of it. */
  readonly states: readonly string[];
  /** The template slots that it has filled. */
  readonly types: readonly string[];
  /** The room where it was last seen or is carried; null if it was only read about, or is gone. */
  readonly room: string | null;
  readonly held: boolean;
  /** Whether the objective mentions it. */
  readonly inObjective: boolean;
  /** Whether a list or an instruction that was read names it. */
  readonly named: boolean;
  /** The verbs of the instructions about it. */
  readonly told: readonly string[];
  /** Those of `told` whose result its states show, as "painted" shows "paint". */
  readonly shown: readonly string[];
  /** The name without the number that tells it from others like it: `box` for `box 2`. The name if absent. */
  readonly kind?: string;
  /** The number in its name, such as that of `3 kg of sand` or `box 2`. */
  readonly quantity?: Quantity;
}

/** A number, in the base unit of its measure. */
export interface Quantity {
  readonly value: number;
  /** `mass`, `length`, `volume`, `time`, `place` for an ordinal, the noun that is counted, or empty. */
  readonly measure: string;
}

/** An admissible command, parsed. */
export interface Action {
  readonly command: string;
  /** The words before the first argument, in lower case. All of the command if it has no argument. */
  readonly verb: string;
  /** The names of the things, or the direction. */
  readonly args: readonly string[];
}

/** A way out of the room. */
export interface Exit {
  /** A point of the compass, or the name of the place that `go to` takes. */
  readonly direction: string;
  /** The command that takes it; null while something is in the way. */
  readonly command: string | null;
  /** The name of its door, if the text tells. */
  readonly door: string | null;
  /** The room that it leads to, if the text tells. */
  readonly to?: string;
}

/** What one observation means, given the earlier ones of its episode. */
export interface Percept {
  readonly room: string;
  /** Every thing met so far, by name. A thing that has not changed is the same object as in the last percept. */
  readonly things: ReadonlyMap<string, Thing>;
  /** One for each admissible command, in their order. */
  readonly actions: readonly Action[];
  readonly exits: readonly Exit[];
  /** The content words of the objective, in lower case. */
  readonly objectiveWords: readonly string[];
}

/** Reads one episode. `command` is what led to the observation, and null at the start. */
export interface EpisodeReader {
  read(observation: Observation, command: string | null): Percept;
}

/** A word, a name or a number in a sentence. Articles, marks and forms of "to be" are left out. */
export interface Phrase {
  /** In lower case and in the singular. Of a name, its head noun. */
  readonly text: string;
  /** The things that it names, or the value that it is. Empty for mere wording. */
  readonly referents: readonly string[];
  readonly isThing: boolean;
  readonly quantity?: Quantity;
  /** Phrases of one clause have the same number here. */
  readonly clause: number;
  /** So have the items of one list, such as "A, B and C". */
  readonly list: number;
}

export interface Sentence {
  readonly text: string;
  /** A line under a heading begins with the heading's phrases. */
  readonly phrases: readonly Phrase[];
}

/** What a text is read with. */
export interface TextContext {
  /** The things and rooms that are known. */
  readonly names: readonly string[];
  /** The thing that the text is about. */
  readonly subject?: string;
  /** Whether a word stands for something, as a colour or a name does, rather than wording the sentence. Without it, nouns and adjectives do. */
  readonly isValue?: (word: string) => boolean;
}

/** Cuts a text into sentences and phrases. */
export type Parser = (text: string, context: TextContext) => Sentence[];

export interface Perceiver {
  readonly interfaceVersion: "perceiver-v1";
  readonly name: string;
  begin(): EpisodeReader;
  readonly parse?: Parser;
  /** The noun phrases by which a text brings things in, for games that list no commands. */
  readonly phrases?: (text: string) => string[];
}
