import type { Draw } from "./draw.js";

export const DIRECTIONS = ["north", "east", "south", "west"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What a command does. */
export interface Outcome {
  readonly text: string;
  readonly reward?: number;
  readonly lost?: boolean;
  /** A thing that leaves the game. */
  readonly removes?: string;
}

export interface Exit {
  readonly direction: Direction;
  readonly to: Room;
  /** Bars the way until it is open. */
  readonly door?: { readonly name: string; state: "locked" | "closed" | "open" };
}

export interface Room {
  readonly name: string;
  readonly things: string[];
  readonly exits?: readonly Exit[];
  /** What happens on coming in. */
  readonly arrival?: Outcome;
}

export interface Situation {
  readonly room: Room;
  readonly held: readonly string[];
}

/** One admissible command. */
export interface Move {
  readonly command: string;
  make(): Outcome;
}

/** One episode's world. Play changes it, so every reset builds another. */
export interface Puzzle {
  readonly objective: string;
  readonly maxScore: number;
  /** Wins, and reads or tests all that a player must in order to know how. */
  readonly solution: readonly string[];
  readonly start: Room;
  /** Follows the first room's description in the opening text. */
  readonly greeting?: string;
  readonly portable?: readonly string[];
  readonly carryLimit?: number;
  /** What `read` shows, by the name of the thing. */
  readonly documents?: Readonly<Record<string, () => string>>;
  /** Those of `moves`. */
  readonly templates: readonly string[];
  /** The family's own commands. Walking, reading, taking and dropping are the engine's. */
  moves(situation: Situation): Move[];
}

export interface Family {
  /** What a player must learn. */
  readonly summary: string;
  build(draw: Draw): Puzzle;
}

export const MISTAKE: Outcome = { text: "That was the wrong thing to do. The game is lost.", lost: true };

/** A point if the move is right, and otherwise the end of the game. */
export function pointIf(right: boolean, text: string, removes?: string): Outcome {
  return right ? { text, reward: 1, removes } : MISTAKE;
}

/** Moves that each earn a point in the given order, and lose the game out of it. */
export function inOrder(
  commands: readonly string[],
  wanted: readonly string[],
  answer: (done: number) => string,
): Move[] {
  let done = 0;
  return commands.map((command) => ({
    command,
    make: () => (command === wanted[done] ? { text: answer(++done), reward: 1 } : MISTAKE),
  }));
}

export function withArticle(name: string): string {
  return `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
}
