import { parse, resolve } from "node:path";
import {
  checkGameUnchanged,
  type EnvironmentProvider,
  type GameRef,
  hashOfGameFile,
  InputError,
  isGameFolder,
} from "@explorer/core";
import { compileGame, type Game } from "./engine/game.js";
import { checkOptions, type GameOptions, Play, type TextWorldEnvironment } from "./environment.js";
import { jsonFor, listFolder, readJson } from "./files.js";
import { looksLikeGame } from "./game-file.js";
import { solutionOf } from "./informed/solution.js";

/** A provider whose methods answer at once. */
export interface TextWorldProvider extends EnvironmentProvider {
  /** A folder that holds no game is an error, unless `allowEmpty` is set. */
  find(
    sources: readonly string[],
    options?: { allowEmpty?: boolean },
  ): { games: GameRef[]; warnings: string[] };
  open(game: GameRef): TextWorldEnvironment;
  /** The file's walkthrough if that wins, and else a plan. */
  solution(game: GameRef): string[];
  close(): void;
}

/** The cache's size, in ground actions and facts: some 250 six-room cooking games. */
const CACHE_WEIGHT = 250_000;

/** Finds games in files and folders. Each is compiled when found, so a bad one is reported before any play. */
export function createTextWorldProvider(options: GameOptions = {}): TextWorldProvider {
  const settings = checkOptions(options);
  const cache = new GameCache();

  function find(
    sources: readonly string[],
    { allowEmpty = false } = {},
  ): { games: GameRef[]; warnings: string[] } {
    if (sources.length === 0) throw new InputError("No games were named.", "Give game files or folders.");
    const games = new Map<string, GameRef>();
    const warnings: string[] = [];
    const add = (path: string, json: unknown): void => {
      const id = resolve(path);
      if (games.has(id)) return;
      const game = compileGame(json, path);
      const ref = { id, name: parse(path).name, hash: hashOfGameFile(path) };
      cache.put(ref, game);
      games.set(id, ref);
    };

    for (const source of sources) {
      const path = jsonFor(source);
      if (!isGameFolder(path)) {
        add(path, readJson(path));
        continue;
      }
      const { files, orphans, folders } = listFolder(path);
      let found = false;
      for (const file of files) {
        const json = readJson(file);
        if (looksLikeGame(json)) {
          add(file, json);
          found = true;
        } else warnings.push(`Skipped ${file}: it is JSON, but not a TextWorld game.`);
      }
      for (const orphan of orphans) warnings.push(`Skipped ${orphan}: it has no .json beside it.`);
      if (!found && !allowEmpty) throw noGamesIn(path, orphans, folders);
    }
    return { games: [...games.values()], warnings };
  }

  function open(ref: GameRef): TextWorldEnvironment {
    const game = cache.get(ref) ?? reload(ref);
    cache.put(ref, game);
    return new Play(game, settings);
  }

  return {
    interfaceVersion: "environment-provider-v1",
    name: "textworld",
    find,
    open,
    solution: (ref) => solutionOf(cache.get(ref) ?? reload(ref)),
    close: () => cache.clear(),
  };
}

function reload(ref: GameRef): Game {
  const json = readJson(ref.id);
  checkGameUnchanged(ref);
  return compileGame(json, ref.id);
}

function noGamesIn(folder: string, orphans: readonly string[], folders: readonly string[]): InputError {
  let remedy = "Give a folder of TextWorld .json games, or make some with `explorer generate`.";
  if (folders[0]) remedy = `Subfolders are not searched: name one, such as ${folders[0]}.`;
  if (orphans[0])
    remedy = `A compiled game such as ${orphans[0]} needs the .json that TextWorld wrote with it.`;
  return new InputError(`The folder ${folder} holds no games.`, remedy);
}

/** Compiled games. The one unused for longest goes first. */
class GameCache {
  private readonly games = new Map<string, Game>();
  private weight = 0;

  get(ref: GameRef): Game | undefined {
    return this.games.get(ref.hash + ref.id);
  }

  put(ref: GameRef, game: Game): void {
    const key = ref.hash + ref.id;
    this.remove(key);
    this.weight += weightOf(game);
    for (const oldest of this.games.keys()) {
      if (this.weight <= CACHE_WEIGHT) break;
      this.remove(oldest);
    }
    this.games.set(key, game);
  }

  clear(): void {
    this.games.clear();
    this.weight = 0;
  }

  private remove(key: string): void {
    const game = this.games.get(key);
    if (game) this.weight -= weightOf(game);
    this.games.delete(key);
  }
}

function weightOf({ program, world }: Game): number {
  return program.actions.length + world.facts.length;
}
