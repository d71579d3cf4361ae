import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { InputError, messageOf, readTextFile } from "@explorer/core";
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
    return JSON.parse(text);
  } catch (cause) {
    if (extname(path).toLowerCase() !== ".json") {
      throw new InputError(`${path} is not a TextWorld game.`, "Give a .json, .z8 or .ulx file.", { cause });
    }
    const cutShort = /^\s*[{[]/.test(text) && !/[}\]]/.test(text.trimEnd().slice(-1));
    const fault = text.trim() === "" ? "is empty" : cutShort ? "is cut short" : "is not valid JSON";
    throw new InputError(
      `The game file ${path} ${fault} (${messageOf(cause).replace(/\s+/g, " ")}).`,
      "Copy or generate it again.",
      { cause },
    );
  }
}

function countBrackets(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === "[" || text[at] === "{") count++;
  return count;
}

/** For a file that `readJson` has accepted. */
export function hashOf(path: string): string {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}

export function isFolder(path: string): boolean {
  return onDisk(path, () => statSync(path).isDirectory());
}

/** The `.json` files in a folder, the compiled games that lack one, and its subfolders; each sorted. */
export function listFolder(folder: string): { files: string[]; orphans: string[]; folders: string[] } {
  // Hidden files are no games: macOS, for one, leaves a `._name.json` beside each file on a foreign disk.
  const names = onDisk(folder, () => readdirSync(folder)).filter((name) => !name.startsWith("."));
  const paths = names.sort().map((name) => join(folder, name));
  const folders = new Set(paths.filter((path) => existsSync(path) && isFolder(path)));
  const files = paths.filter((path) => !folders.has(path));
  return {
    files: files.filter((path) => /\.json$/i.test(path)),
    orphans: files.filter((path) => COMPILED.test(path) && !existsSync(path.replace(COMPILED, ".json"))),
    folders: [...folders],
  };
}

function onDisk<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const missing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    throw new InputError(
      missing ? `The game or folder ${path} does not exist.` : `Cannot read ${path}: ${messageOf(cause)}.`,
      "Check the path.",
      { cause },
    );
  }
}
