import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "@explorer/core";
import { generatePuzzle } from "@explorer/env-puzzles";
import { type Folders, fingerprint, writeAtomically } from "../files.js";
import { locateAlfworld, prepareAlfworld } from "./alfworld-games.js";
import type { GeneratedSource, Source } from "./suite.js";

const BESIDE = "../shared/data";

/** Where the shared data is read, and where `explorer-bench data` puts it. */
export function dataFolder(given?: string): string {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "explorer", "data");
  return resolve(given ?? (process.env.EXPLORER_DATA || (existsSync(BESIDE) ? BESIDE : cache)));
}

/** A path inside the shared data, which must exist. */
export function dataPath(data: string, part: string): string {
  const path = join(data, part);
  if (existsSync(path)) return path;
  throw new InputError(
    `The shared data has no ${part}: ${path} does not exist.`,
    "Get a built-in suite's games with explorer-bench data SUITE, or name their folder with --data or EXPLORER_DATA. The suites quick and generated need none.",
  );
}

/** What to give `openGames` on this machine. */
export function locate(source: Source, folders: Folders): string {
  if (typeof source === "string") return source;
  if ("alfworld" in source) return locateAlfworld(source, folders);
  return "data" in source
    ? dataPath(folders.data, source.data)
    : join(folders.generated, fingerprint(source));
}

/** Writes the games of the sources that are generated, over any that an earlier release left. */
export async function writeGenerated(sources: readonly Source[], folders: Folders): Promise<void> {
  for (const source of sources) {
    if (typeof source === "string" || "data" in source) continue;
    if ("alfworld" in source) {
      await prepareAlfworld(source, folders);
      continue;
    }
    for (let seed = source.seed; seed < source.seed + source.count; seed++) {
      const [kind, extension] = "family" in source ? [source.family, "puzzle"] : [source.generate, "json"];
      const name = `${kind}-${source.split}-${String(seed).padStart(4, "0")}.${extension}`;
      writeAtomically(join(locate(source, folders), name), JSON.stringify(await generate(source, seed)));
    }
  }
}

async function generate(source: GeneratedSource, seed: number): Promise<unknown> {
  if (source.generate === "puzzle")
    return generatePuzzle({ family: source.family, split: source.split, seed });
  const { generateCooking, generateTidy } = await import("@explorer/env-textworld");
  if (source.generate === "tidy") return generateTidy({ level: source.level, split: source.split, seed });
  const { generate: _, count: __, ...options } = source;
  return generateCooking({ ...options, seed });
}
