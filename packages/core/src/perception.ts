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
  readonly direction: string;
  /** The command that takes it; null while something is in the way. */
  readonly command: string | null;
  /** The name of its door, if the text tells. */
  readonly door: string | null;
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

export interface Perceiver {
  readonly interfaceVersion: "perceiver-v1";
  readonly name: string;
  begin(): EpisodeReader;
}
