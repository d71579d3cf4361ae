import type { Awaitable, Observation, Transition } from "./environment.js";
import type { Parser, Percept } from "./perception.js";
import type { Random } from "./random.js";

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

export interface ExplorerStart {
  readonly observation: Observation;
  readonly percept: Percept;
  /** The perceiver's, if it has one. */
  readonly parse?: Parser;
  /** Whether the name or the definition of a place speaks of things like this one. */
  readonly isMeantFor?: (thing: string, place: string) => boolean;
  /** The hypernyms of a name. */
  readonly kindsOf?: (name: string) => readonly string[];
  /** False in evaluation, where nothing may be carried to the next episode. */
  readonly training: boolean;
  readonly random: Random;
}

export interface ExplorerStep extends Transition {
  readonly percept: Percept;
  /** False when a rule chose the command. */
  readonly chosenByExplorer: boolean;
}

/** An explorer's part in one episode. */
export interface ExplorerEpisode {
  /** Picks an admissible command when no rule does. `avoid` holds those that the rules expect to lose. */
  choose(avoid: ReadonlySet<string>): Awaitable<string>;
  /** Called after every step, whoever chose it. */
  observe(step: ExplorerStep): Awaitable<void>;
  /** Called once, when the game has ended or was cut off. The last observation tells which. */
  end(): Awaitable<void>;
}

/** Acts where the rules are silent, and so collects the experience that they are learned from. */
export interface Explorer {
  readonly interfaceVersion: "explorer-v1";
  readonly name: string;
  begin(start: ExplorerStart): Awaitable<ExplorerEpisode>;
  /** All that it has learned. After `load` of this, it goes on exactly as it would have. */
  save(): Awaitable<Json>;
  load(saved: Json): Awaitable<void>;
  /** Safe to call twice. */
  close?(): Awaitable<void>;
}
