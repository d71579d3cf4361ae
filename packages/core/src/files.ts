import { readFileSync, statSync } from "node:fs";
import { InputError, LimitError, messageOf } from "./errors.js";

/**
 * Reads a user's file. `what` names the kind of file in errors.
 * @internal
 */
export function readFileBytes(path: string, what: string, maxBytes: number): Uint8Array {
  const stats = attempt(() => statSync(path), path, what);
  if (!stats.isFile()) throw new InputError(`${path} is not a file.`, `Give the path of a ${what}.`);
  if (stats.size > maxBytes) {
    throw new LimitError(
      `${path} has ${stats.size} bytes; a ${what} may have ${maxBytes}.`,
      "Use a smaller file.",
    );
  }
  return attempt(() => readFileSync(path), path, what);
}

/**
 * Reads a user's UTF-8 file, without its byte-order mark.
 * @internal
 */
export function readTextFile(path: string, what: string, maxBytes: number): string {
  const bytes = readFileBytes(path, what, maxBytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(`The ${what} ${path} is not UTF-8 text.`, "Save it as UTF-8.", { cause });
  }
}

function attempt<T>(read: () => T, path: string, what: string): T {
  try {
    return read();
  } catch (cause) {
    const reason =
      (cause as NodeJS.ErrnoException).code === "ENOENT" ? "it does not exist" : messageOf(cause);
    throw new InputError(`Cannot read the ${what} ${path}: ${reason}.`, "Check the path.", { cause });
  }
}
