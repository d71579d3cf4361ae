import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@explorer/core";
import { fingerprint, writeAtomically } from "../files.js";
import type { GeneratedSource, Source } from "./suite.js";

/** Where this machine keeps the games that jobs name without a path. */
export interface Folders {
  readonly data: string;
  readonly generated: string;
}

export function dataFolder(given?: string): string {
  return resolve(given ?? (process.env.EXPLORER_DATA || "../shared/data"));
}

/** A path inside the shared data, which must exist. */
export function dataPath(data: string, part: string): string {
  const path = join(data, part);
  if (existsSync(path)) return path;
  throw new InputError(
    `The shared data has no ${part}: ${path} does not exist.`,
    "Name its folder with --data or EXPLORER_DATA. The suites quick and generated need none.",
  );
}

/** What to give `openGames` on this machine. */
export function locate(source: Source, folders: Folders): string {
  if (typeof source === "string") return source;
  return "data" in source
    ? dataPath(folders.data, source.data)
    : join(folders.generated, fingerprint(source));
}

/** Writes the games of the sources that are generated, over any that an earlier release left. */
export async function writeGenerated(sources: readonly Source[], folders: Folders): Promise<void> {
  for (const source of sources) {
    if (typeof source === "string" || "data" in source) continue;
    for (let seed = source.seed; seed < source.seed + source.count; seed++) {
      const name = `${source.generate}-${source.split}-${String(seed).padStart(4, "0")}.json`;
      writeAtomically(join(locate(source, folders), name), JSON.stringify(await generate(source, seed)));
    }
  }
}

async function generate(source: GeneratedSource, seed: number): Promise<unknown> {
  const { generateCooking, generateTidy } = await import("@explorer/env-textworld");
  if (source.generate === "tidy") return generateTidy({ level: source.level, split: source.split, seed });
  const { generate: _, count: __, ...options } = source;
  return generateCooking({ ...options, seed });
}
