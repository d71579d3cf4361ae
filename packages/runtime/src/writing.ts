import { dirname } from "node:path";
import { InputError, makeFolder, type ReplaceOptions, replaceFile } from "@explorer/core";
import { whenSettled } from "./intercept.js";

const FULL = ["the disk is full", "Free some space and try again."] as const;
const FORBIDDEN = ["it may not be written to", "Choose another place, or change its permissions."] as const;
const IN_THE_WAY = ["a file stands where a folder is needed", "Choose another place."] as const;

const CAUSES: Record<string, readonly [cause: string, remedy: string]> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: ["a file has reached the largest size allowed", "Raise the limit, or choose another disk."],
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  EEXIST: IN_THE_WAY,
  ENOTDIR: IN_THE_WAY,
  ENOENT: ["its folder does not exist, or takes no new files", "Choose another place."],
  EISDIR: ["a folder stands where a file is needed", "Choose another name."],
};

/**
 * Runs `write`, and turns what the file system refuses into an error that names `place` and the remedy.
 * @internal
 */
export function writingTo<T>(place: string, write: () => T): T {
  return whenSettled(
    write,
    (value) => value,
    (cause) => {
      const { code = "", syscall, message } = cause as NodeJS.ErrnoException;
      if (syscall === undefined) throw cause;
      const [reason, remedy] = CAUSES[code] ?? [message, "Check the path and the disk."];
      throw new InputError(`Cannot write to ${place}: ${reason} (${code}).`, remedy, { cause });
    },
  ) as T;
}

/**
 * Writes a file whose name is ours alone in one step, and makes its folder.
 * @internal
 */
export function storeFile(path: string, text: string, options?: ReplaceOptions): void {
  writingTo(path, () => {
    makeFolder(dirname(path));
    replaceFile(path, text, options);
  });
}
