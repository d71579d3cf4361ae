import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, parseGameJson, parseInput, readTextFile } from "@explorer/core";
import { z } from "zod";
import { dataPath } from "../suite/sources.js";
import { unpack } from "../tools.js";

export const SPLITS = ["easy", "medium"] as const;
export type Split = (typeof SPLITS)[number];

export interface Problem {
  readonly path: string;
  /** The length of the best known plan. */
  readonly best: number;
}

export interface Domain {
  readonly name: string;
  readonly file: string;
  readonly training: string;
  readonly tests: Readonly<Record<Split, readonly Problem[]>>;
}

const BOUNDS = ["upper_bounds.json", "solutions/upper_bounds.json"];
const MAX_BOUNDS_BYTES = 4 * 1024 * 1024;

/** The domains of a folder in the layout of the learning track of IPC 2023, or else of the shared data's archive of it. */
export async function findDomains(
  given: string | undefined,
  data: string,
  scratch: string,
): Promise<Domain[]> {
  if (given === undefined) await unpack(dataPath(data, "planning/ipc2023.tar.xz"), scratch);
  const root = resolve(given ?? scratch);
  const file = BOUNDS.map((name) => join(root, name)).find((path) => existsSync(path));
  const remedy = "Give a copy of the repository ipc2023-learning/benchmarks.";
  if (!file) throw new InputError(`${root} has no ${BOUNDS[0]}.`, remedy);
  const text = readTextFile(file, "file of plan lengths", MAX_BOUNDS_BYTES);
  const bounds = parseInput(
    z.record(z.string(), z.number().nullable()),
    parseGameJson(text, file),
    file,
    remedy,
  );
  const problemsOf = (name: string, split: Split): Problem[] =>
    Object.entries(bounds)
      .filter(([key]) => key.startsWith(`${name}/testing/${split}/`) && existsSync(join(root, key)))
      .flatMap(([key, best]) => (best === null ? [] : [{ path: join(root, key), best }]))
      .sort((one, other) => (one.path < other.path ? -1 : 1));
  return readdirSync(root)
    .sort()
    .filter((name) => existsSync(join(root, name, "training", "easy")))
    .map((name) => ({
      name,
      file: join(root, name, "domain.pddl"),
      training: join(root, name, "training", "easy"),
      tests: { easy: problemsOf(name, "easy"), medium: problemsOf(name, "medium") },
    }));
}
