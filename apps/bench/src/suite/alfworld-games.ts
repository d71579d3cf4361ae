import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { InputError, makeFolder, parseGameJson, readTextFile } from "@explorer/core";
import { packageVersions, writingTo } from "@explorer/runtime";
import { type Folders, fingerprint } from "../files.js";
import { unpack } from "../tools.js";
import type { AlfworldSource } from "./suite.js";

const MAX_GAME_BYTES = 8 * 1024 * 1024;

/** A split's folder or archive in the shared data, or else where ALFWorld's own downloader puts it. */
function originOf(split: string, data: string): string {
  const own = join(process.env.ALFWORLD_DATA || join(homedir(), ".cache", "alfworld"), "json_2.1.1", split);
  const places = [join(data, "alfworld", split), join(data, "alfworld", `${split}.tar.xz`), own];
  const origin = places.find((place) => existsSync(place));
  if (origin) return origin;
  throw new InputError(
    `ALFWorld's split ${split} is in none of ${places.join(", ")}.`,
    "Get it with ALFWorld's alfworld-download, or name its place with --data or ALFWORLD_DATA.",
  );
}

/** The archives that make a split. The goals that people wrote are in one of their own, which may be missing. */
function archivesOf(origin: string): string[] {
  return origin.endsWith(".tar.xz")
    ? [origin, join(dirname(origin), "goals.tar.xz")].filter((path) => existsSync(path))
    : [];
}

export function locateAlfworld(source: AlfworldSource, folders: Folders): string {
  const origin = originOf(source.alfworld, folders.data);
  if (!source.wording && !origin.endsWith(".tar.xz")) return origin;
  const version = packageVersions()["@explorer/env-pddl"];
  return join(folders.generated, fingerprint([source, origin, archivesOf(origin), version]));
}

/** Unpacks or rewords a split, unless that was done before. */
export async function prepareAlfworld(source: AlfworldSource, folders: Folders): Promise<void> {
  const { alfworld: split, wording } = source;
  const target = locateAlfworld(source, folders);
  if (existsSync(target)) return;
  const { findTrials, isSkippedTrial, rewordAlfworldGame } = await import("@explorer/env-pddl");
  await writingTo(target, async () => {
    makeFolder(folders.generated);
    const draft = mkdtempSync(`${target}-`);
    try {
      let origin = originOf(split, folders.data);
      for (const archive of archivesOf(origin)) await unpack(archive, draft);
      if (origin.endsWith(".tar.xz")) origin = join(draft, split);
      if (wording) {
        for (const path of findTrials(origin).filter((trial) => !isSkippedTrial(trial))) {
          const json = parseGameJson(readTextFile(path, "game file", MAX_GAME_BYTES), path);
          const copy = join(draft, split, relative(origin, path));
          mkdirSync(dirname(copy), { recursive: true });
          writeFileSync(copy, JSON.stringify(rewordAlfworldGame(json, wording, path)));
          const goals = (game: string) => join(dirname(game), "traj_data.json");
          if (copy !== path && existsSync(goals(path))) copyFileSync(goals(path), goals(copy));
        }
      }
      // Another process may have finished first.
      if (!existsSync(target)) renameSync(join(draft, split), target);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  });
}
