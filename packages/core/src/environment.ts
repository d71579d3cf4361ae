import { z } from "zod";

export type Awaitable<T> = T | Promise<T>;

/** All that an agent sees of a game at one step. */
export interface Observation {
  readonly objective: string;
  /** The answer to the last command. */
  readonly feedback: string;
  /** The room. Its first line or sentence tells it from other rooms. */
  readonly description: string;
  readonly inventory: string;
  /** Empty at the reset if the game gives no list. The player then builds its own commands. */
  readonly admissibleCommands: readonly string[];
  /** Such as `open {c}`. Empty when the game has none; they are then inferred. */
  readonly commandTemplates: readonly string[];
  /** Names that may fill the slots of a template now. Not every command that they make is admissible. */
  readonly things?: readonly string[];
  /** Ground atoms that hold now, such as `parent(ann,bob)`. A game may give facts, text or both. */
  readonly facts?: readonly string[];
  readonly score: number;
  readonly won: boolean;
  readonly lost: boolean;
}

/** An observation with the maximum score, which is for measuring and is kept from the agent's parts. */
export interface GameState extends Observation {
  readonly maxScore: number;
}

/** One game. A step before the reset or after the end is an error. */
export interface Environment {
  readonly interfaceVersion: "environment-v1";
  /** Starts the game again, always from the same state. */
  reset(): Awaitable<GameState>;
  /** A command that is not admissible costs a turn and is no error. */
  step(command: string): Awaitable<GameState>;
  /** The present state, in any form. With `restore`, it spares training the replay of commands. */
  snapshot?(): Awaitable<unknown>;
  /** Goes back to a snapshot, any number of times. It may come from an earlier opening of the same game. */
  restore?(snapshot: unknown): Awaitable<unknown>;
  /** Safe to call twice. */
  close(): Awaitable<void>;
}

/** Names a game. Plain data, so that it can be saved and sent to a worker. */
export interface GameRef {
  /** What the provider needs to open the game: a path, or a simulator's own description. */
  readonly id: string;
  /** A short name for reports. */
  readonly name: string;
  /** Changes when the game's content does. */
  readonly hash: string;
}

/** A source of games: what `--env` names. */
export interface EnvironmentProvider {
  readonly interfaceVersion: "environment-provider-v1";
  readonly name: string;
  /** Expands what the user typed (files, folders, descriptions) into games, in a fixed order. */
  find(sources: readonly string[]): Awaitable<{ games: GameRef[]; warnings: string[] }>;
  /** Callers close an environment before they open the next. */
  open(game: GameRef): Awaitable<Environment>;
  /** Commands that win the game, if the provider knows any. They serve as yardsticks and demonstrations; no agent can ask for them. */
  solution?(game: GameRef): Awaitable<readonly string[] | undefined>;
  /** Safe to call twice. */
  close(): Awaitable<void>;
}

/** Games that were found, and what plays them. Whoever opened it closes `provider`. */
export interface GameSet {
  readonly provider: EnvironmentProvider;
  readonly games: readonly GameRef[];
  readonly warnings: readonly string[];
}

export interface Transition {
  readonly command: string;
  /** The change of score. */
  readonly reward: number;
  /** What was seen after the command. */
  readonly observation: Observation;
}

/** A record of play: all that learning needs. */
export interface Episode {
  readonly start: Observation;
  readonly steps: readonly Transition[];
}

const observation = z.object({
  objective: z.string(),
  feedback: z.string(),
  description: z.string(),
  inventory: z.string(),
  admissibleCommands: z.array(z.string()).default([]),
  commandTemplates: z.array(z.string()),
  things: z.array(z.string()).optional(),
  facts: z.array(z.string()).optional(),
  score: z.number(),
  won: z.boolean(),
  lost: z.boolean(),
});

const NO_TEXT = { objective: "", feedback: "", description: "", inventory: "", commandTemplates: [] };

/** A state that has facts may leave its texts out. */
const withTexts = (state: unknown): unknown =>
  "facts" in Object(state) ? { ...NO_TEXT, ...Object(state) } : state;

export const observationSchema: z.ZodType<Observation> = z.preprocess(withTexts, observation);
export const gameStateSchema: z.ZodType<GameState> = z.preprocess(
  withTexts,
  observation.extend({ maxScore: z.number() }),
);
