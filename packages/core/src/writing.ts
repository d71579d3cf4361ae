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

/**
 * Forces a file's content to the disk.
 * @internal
 */
export function flushFile(path: string): void {
  flush(path, "r+");
}

/**
 * Forces a folder's names to the disk, where the system can: Windows and some network disks cannot.
 * @internal
 */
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

export interface ReplaceOptions {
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
export function replaceFile(
  path: string,
  content: string | Uint8Array,
  { durable, shared }: ReplaceOptions = {},
): void {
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
