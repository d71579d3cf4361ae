import { randomUUID } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@explorer/core";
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
 * Makes a folder and its parents. Node's `recursive` option loops for ever where mkdir answers ENOENT, as in /proc.
 * @internal
 */
export function makeFolder(path: string): void {
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) makeFolder(parent);
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path) || !statSync(path).isDirectory()) throw error;
  }
}

/** Forces a file's content to the disk. */
export function flushFile(path: string): void {
  flush(path, "r+");
}

/** Forces a folder's names to the disk, where the system can: Windows and some network disks cannot. */
export function flushFolder(path: string): void {
  try {
    flush(path, "r");
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (!["EISDIR", "EPERM", "EINVAL", "ENOTSUP"].includes(code)) throw error;
  }
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

interface ReplaceOptions {
  /** Keeps the promise across a power cut too, at the cost of a wait for the disk. */
  readonly durable?: boolean;
  /** Other processes may write the file too. Otherwise the draft has a fixed name, so that a killed process leaves no litter for long. */
  readonly shared?: boolean;
}

/**
 * Whenever the process ends, the file has either its old content or the new.
 *
 * write-file-atomic 7.0 and atomically 2.1 ignore a short write, such as a full disk gives. Under `ulimit -f 8`, both
 * replaced a file with 8,192 of its 100,000 new bytes, and reported success.
 * @internal
 */
export function replaceFile(path: string, content: string, { durable, shared }: ReplaceOptions = {}): void {
  const draft = `${path}${shared ? `.${randomUUID()}` : ""}.explorer-tmp`;
  try {
    // A draft that is already there may be a link.
    rmSync(draft, { force: true });
    writeFileSync(draft, content);
    if (durable) flushFile(draft);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
