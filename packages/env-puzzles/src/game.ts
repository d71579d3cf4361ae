import { type Environment, type GameState, InputError, parseInput } from "@explorer/core";
import { z } from "zod";
import { createDraw, type PuzzleSplit, SPLITS } from "./draw.js";
import { FAMILIES, PUZZLE_FAMILIES, type PuzzleFamily } from "./families/index.js";
import { Play } from "./play.js";
import type { Puzzle } from "./puzzle.js";

export interface PuzzleOptions {
  readonly family: PuzzleFamily;
  /** The two splits share no name that is drawn. */
  readonly split: PuzzleSplit;
  readonly seed: number;
}

/** What a `.puzzle` file holds. The game is made again from it, so a change to any game needs another `format`. */
export interface PuzzleGame extends PuzzleOptions {
  readonly format: "explorer-puzzle-v1";
}

/** An environment whose methods answer at once. */
export interface PuzzleEnvironment extends Environment {
  reset(): GameState;
  step(command: string): GameState;
  close(): void;
}

const FORMAT = "explorer-puzzle-v1";
const gameSchema: z.ZodType<PuzzleGame> = z.object({
  format: z.literal(FORMAT),
  family: z.enum(PUZZLE_FAMILIES.map(({ name }) => name)),
  split: z.enum(SPLITS),
  seed: z.int(),
});

/** The JSON value of a game's file. */
export function generatePuzzle(options: PuzzleOptions): PuzzleGame {
  return parseInput(
    gameSchema,
    { ...options, format: FORMAT },
    "The puzzle",
    "Give a family, a split and a seed.",
  );
}

export function parseGame(json: unknown, what = "The puzzle"): PuzzleGame {
  return parseInput(
    gameSchema,
    json,
    what,
    "Generate it again, or update Explorer if a later version wrote it.",
  );
}

function build({ family, split, seed }: PuzzleGame): Puzzle {
  return FAMILIES[family].build(createDraw(family, split, seed));
}

export function createPuzzle(game: PuzzleGame): PuzzleEnvironment {
  const checked = parseGame(game);
  let play: Play | undefined;
  return {
    interfaceVersion: "environment-v1",
    reset() {
      play = new Play(build(checked));
      return play.opening();
    },
    step(command) {
      if (!play) throw new InputError("The puzzle has not begun.", "Call reset() first.");
      return play.step(command);
    },
    close() {},
  };
}

/** Commands that win, with the reading and testing that a player needs. A yardstick for steps: no agent sees it. */
export function puzzleSolution(game: PuzzleGame): string[] {
  return [...build(parseGame(game)).solution];
}
