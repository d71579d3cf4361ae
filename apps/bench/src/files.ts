import { accessSync, constants, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makeFolder, sha256 } from "@explorer/core";
import { storeFile, writingTo } from "@explorer/runtime";

/** For files whose names are ours alone. A reader sees the old file or the new one, even if we are killed or another invocation writes it too. */
export function writeAtomically(path: string, text: string): void {
  storeFile(path, text, { shared: true });
}

/** Fails before the work, rather than when its result is to be saved. */
export function checkWritable(folder: string): void {
  writingTo(folder, () => {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  });
}

/** An empty folder that is removed when the process exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "explorer-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A short hash of plain data, whatever the order of its keys. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
  return sha256(text).slice(0, 24);
}

/** Where this machine keeps the games that jobs name without a path. */
export interface Folders {
  readonly data: string;
  readonly generated: string;
}
