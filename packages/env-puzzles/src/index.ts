export type { PuzzleSplit } from "./draw.js";
export { PUZZLE_FAMILIES, type PuzzleFamily } from "./families/index.js";
export {
  createPuzzle,
  generatePuzzle,
  type PuzzleEnvironment,
  type PuzzleGame,
  type PuzzleOptions,
  puzzleSolution,
} from "./game.js";
export { createPuzzleProvider, puzzleHash, readPuzzle } from "./provider.js";
