import { existsSync } from "node:fs";
import { extname } from "node:path";
import { InputError, listGameFolder, parseGameJson, readTextFile } from "@explorer/core";
import { compileGame, type Game } from "./engine/game.js";
import { LIMITS, pastLimit } from "./limits.js";

const COMPILED = /\.(z8|ulx)$/i;

export function readGame(path: string): Game {
  const file = jsonFor(path);
  return compileGame(readJson(file), file);
}

/** The path itself, or for a compiled game the `.json` beside it. */
export function jsonFor(path: string): string {
  if (!COMPILED.test(path)) return path;
  const twin = path.replace(COMPILED, ".json");
  if (existsSync(twin)) return twin;
  if (!existsSync(path)) throw new InputError(`The game ${path} does not exist.`, "Check the path.");
  throw new InputError(
    `The compiled game ${path} has no ${twin} beside it.`,
    "Copy there the .json that TextWorld wrote with it.",
  );
}

export function readJson(path: string): unknown {
  const text = readTextFile(path, "game file", LIMITS.fileBytes);
  if (text.length > LIMITS.brackets && countBrackets(text) > LIMITS.brackets) {
    throw pastLimit(path, LIMITS.brackets, "arrays and objects, nested or not");
  }
  try {
    return parseGameJson(text, path);
  } catch (cause) {
    if (extname(path).toLowerCase() === ".json") throw cause;
    throw new InputError(`${path} is not a TextWorld game.`, "Give a .json, .z8 or .ulx file.", { cause });
  }
}

function countBrackets(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === "[" || text[at] === "{") count++;
  return count;
}

/** The `.json` files in a folder, the compiled games that lack one, and its subfolders; each sorted. */
export function listFolder(folder: string): { files: string[]; orphans: string[]; folders: string[] } {
  const { files, folders } = listGameFolder(folder);
  return {
    files: files.filter((path) => /\.json$/i.test(path)),
    orphans: files.filter((path) => COMPILED.test(path) && !existsSync(path.replace(COMPILED, ".json"))),
    folders,
  };
}
