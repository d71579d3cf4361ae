import { parse, resolve } from "node:path";
import {
  checkGameUnchanged,
  type EnvironmentProvider,
  type GameRef,
  InputError,
  isGameFolder,
  listGameFolder,
  parseGameJson,
  readTextFile,
  sha256,
} from "@explorer/core";
import { createPuzzle, type PuzzleGame, parseGame, puzzleSolution } from "./game.js";

const MAX_BYTES = 10_000;

/** Reads and checks a `.puzzle` file. */
export function readPuzzle(path: string): PuzzleGame {
  return parseGame(
    parseGameJson(readTextFile(path, "puzzle file", MAX_BYTES), path),
    `The puzzle file ${path}`,
  );
}

/** Plays `.puzzle` files, and folders of them. Each is checked when found, so a bad one is reported before any play. */
export function createPuzzleProvider(): EnvironmentProvider {
  return {
    interfaceVersion: "environment-provider-v1",
    name: "puzzles",
    find(sources) {
      const paths = new Set(sources.flatMap(filesOf).map((path) => resolve(path)));
      return { games: [...paths].map(refOf), warnings: [] };
    },
    open(ref) {
      const game = readPuzzle(ref.id);
      checkGameUnchanged(ref, puzzleHash(game));
      return createPuzzle(game);
    },
    solution: ({ id }) => puzzleSolution(readPuzzle(id)),
    close() {},
  };
}

function filesOf(source: string): string[] {
  if (!isGameFolder(source)) return [source];
  const files = listGameFolder(source).files.filter((path) => /\.puzzle$/i.test(path));
  if (files.length > 0) return files;
  throw new InputError(`The folder ${source} holds no puzzles.`, "Give a folder of .puzzle files.");
}

function refOf(path: string): GameRef {
  return { id: path, name: parse(path).name, hash: puzzleHash(readPuzzle(path)) };
}

/** Of the values and not the bytes, so a file that an editor lays out anew is still the same game. */
export function puzzleHash({ format, family, split, seed }: PuzzleGame): string {
  return sha256(JSON.stringify([format, family, split, seed]));
}
