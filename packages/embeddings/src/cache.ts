import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { makeFolder, replaceFile, sha256 } from "@explorer/core";

export function defaultCache(): string {
  const { EXPLORER_MODELS, XDG_CACHE_HOME } = process.env;
  return EXPLORER_MODELS || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "explorer", "models");
}

/** Other processes that share the cache see the whole file or none. */
export function store(path: string, data: Uint8Array | string): void {
  makeFolder(dirname(path));
  replaceFile(path, data, { shared: true });
}

/** A text's vector from `folder`, or else from `compute`. Starting a network takes longer than most games do. */
export async function keptVector(
  folder: string,
  text: string,
  compute: () => Promise<Float32Array>,
): Promise<Float32Array> {
  const path = join(folder, sha256(text));
  try {
    const kept = new Float32Array(Uint8Array.from(readFileSync(path)).buffer);
    if (Math.abs(Math.hypot(...kept) - 1) < 1e-6) return kept;
  } catch {
    // A missing or damaged vector is computed again.
  }
  const vector = await compute();
  try {
    store(path, new Uint8Array(vector.buffer));
  } catch {
    // A cache that cannot be written costs only time.
  }
  return vector;
}
