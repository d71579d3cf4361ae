import { accessSync, constants, existsSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import {
  checkGameUnchanged,
  type EnvironmentProvider,
  type GameRef,
  hashOfGameFile,
  InputError,
  isGameFolder,
  listGameFolder,
} from "@explorer/core";
import { createPddlGame, type PddlEnvironment } from "./environment.js";
import { isUnsolved, readGameFile } from "./game-file.js";
import { TRIAL_FILE } from "./goals.js";
import { playPddlInformed } from "./informed/play.js";

/** A provider whose methods answer at once. */
export interface PddlProvider extends EnvironmentProvider {
  find(sources: readonly string[]): { games: GameRef[]; warnings: string[] };
  open(game: GameRef): PddlEnvironment;
  /** The informed player's plan, which is empty if it finds none. */
  solution(game: GameRef): string[];
  close(): void;
}

/** Finds `.tw-pddl` games in files and folders. A game's PDDL and grammar are read only when it is opened. */
export function createPddlProvider(): PddlProvider {
  return {
    interfaceVersion: "environment-provider-v1",
    name: "pddl",
    find,
    open(game) {
      const file = readGameFile(game.id);
      checkGameUnchanged(game);
      return createPddlGame(file, game.id);
    },
    solution: (game) => playPddlInformed(game.id, Number.MAX_SAFE_INTEGER).commands,
    close() {},
  };
}

function find(sources: readonly string[]): { games: GameRef[]; warnings: string[] } {
  if (sources.length === 0) throw new InputError("No games were named.", "Give game files or folders.");
  const paths = [...new Set(sources.flatMap(filesOf).map((path) => resolve(path)))];
  const trials = new Set(
    sources
      .filter(isGameFolder)
      .flatMap(findTrials)
      .map((path) => resolve(path)),
  );
  const games = paths
    .filter((path) => !(trials.has(path) ? isSkippedTrial(path) : isUnsolved(path, false)))
    .map((path) => ({ id: path, name: nameOf(path), hash: hashOfGameFile(path) }));
  const skipped = paths.length - games.length;
  const warning = `Skipped ${skipped} ${skipped === 1 ? "game that is" : "games that are"} not marked solvable, or of a kind that ALFWorld leaves out.`;
  return { games, warnings: skipped > 0 ? [warning] : [] };
}

/** What ALFWorld's own loader leaves out of a split: tasks with movable receptacles or sliced things, and unchecked games. */
export function isSkippedTrial(path: string): boolean {
  return /movable|Sliced/.test(nameOf(path)) || isUnsolved(path, true);
}

function filesOf(source: string): string[] {
  if (!isGameFolder(source)) return [source];
  const found = [
    ...listGameFolder(source).files.filter((path) => /\.tw-pddl$/i.test(path)),
    ...findTrials(source),
  ];
  if (found.length > 0) return found;
  throw new InputError(
    `The folder ${source} holds no games.`,
    "Give a folder of .tw-pddl files, or that of one split or task of ALFWorld.",
  );
}

/**
 * The games in the subfolders of one split or task of ALFWorld. The search stops short of a folder of splits, where
 * it would mix training games with test games.
 */
export function findTrials(folder: string): string[] {
  // A folder that cannot be read, such as lost+found, is passed over.
  const foldersIn = (path: string) => (isReadable(path) ? listGameFolder(path).folders : []);
  return foldersIn(folder)
    .flatMap((path) => [path, ...foldersIn(path)])
    .map((trial) => join(trial, TRIAL_FILE))
    .filter((path) => existsSync(path));
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function nameOf(path: string): string {
  const trial = dirname(path);
  return basename(path) === TRIAL_FILE ? `${basename(dirname(trial))}/${basename(trial)}` : parse(path).name;
}
