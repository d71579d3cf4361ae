import { createHash, randomUUID } from "node:crypto";
import { accessSync, constants, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { makeFolder, writingTo } from "@explorer/runtime";

/** A reader sees the old file or the new one, even if we are killed or another invocation writes it too. */
export function writeAtomically(path: string, text: string): void {
  const draft = `${path}.${randomUUID()}.tmp`;
  writingTo(path, () => {
    makeFolder(dirname(path));
    try {
      writeFileSync(draft, text);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Fails before the work, rather than when its result is to be saved. */
export function checkWritable(folder: string): void {
  writingTo(folder, () => {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  });
}

/** A short hash of plain data, whatever the order of its keys. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}
