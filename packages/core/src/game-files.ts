import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { GameRef } from "./environment.js";
import { InputError, messageOf } from "./errors.js";
import { sha256 } from "./hash.js";

/**
 * Reads the text of a game file as JSON. The error tells an empty file, and one cut short, from other damage.
 * @internal
 */
export function parseGameJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const cutShort = /^\s*[{[]/.test(text) && !/[}\]]/.test(text.trimEnd().slice(-1));
    const fault = text.trim() === "" ? "is empty" : cutShort ? "is cut short" : "is not valid JSON";
    throw new InputError(
      `The game file ${path} ${fault} (${messageOf(cause).replace(/\s+/g, " ")}).`,
      "Copy or generate it again.",
      { cause },
    );
  }
}

/**
 * The `hash` of a game that is one file. Check the file's size first.
 * @internal
 */
export function hashOfGameFile(path: string): string {
  return sha256(onDisk(path, () => readFileSync(path)));
}

/**
 * `hashNow` is by default that of the file which the game's `id` names.
 * @internal
 */
export function checkGameUnchanged({ id, hash }: GameRef, hashNow = hashOfGameFile(id)): void {
  if (hashNow === hash) return;
  throw new InputError(`The game ${id} has changed since it was listed.`, "Restore the file or start again.");
}

/** @internal */
export function isGameFolder(path: string): boolean {
  return onDisk(path, () => statSync(path).isDirectory());
}

/**
 * The paths of a folder's files and of its subfolders, each sorted.
 * @internal
 */
export function listGameFolder(folder: string): { files: string[]; folders: string[] } {
  // Hidden files are no games: macOS, for one, leaves a `._name.json` beside each file on a foreign disk.
  const names = onDisk(folder, () => readdirSync(folder)).filter((name) => !name.startsWith("."));
  const paths = names.sort().map((name) => join(folder, name));
  const folders = new Set(paths.filter((path) => existsSync(path) && isGameFolder(path)));
  return { files: paths.filter((path) => !folders.has(path)), folders: [...folders] };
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
