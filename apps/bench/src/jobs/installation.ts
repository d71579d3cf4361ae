import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packageVersions } from "@explorer/runtime";

const OWN = fileURLToPath(new URL("../..", import.meta.url));
const NEVER_RUN = /\.(d\.ts|map|tsbuildinfo|md|pyc)$/;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly dependencies?: object;
  readonly peerDependencies?: object;
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function versions(): Record<string, string> {
  const { name, version } = manifestIn(OWN);
  return { [name]: version, ...packageVersions() };
}

function hashFiles(folder: string, parts: readonly string[]): string {
  const hash = createHash("sha256");
  for (const part of parts.filter((name) => existsSync(join(folder, name)))) {
    const place = join(folder, part);
    const inside = statSync(place).isFile()
      ? [""]
      : readdirSync(place, { recursive: true, encoding: "utf8" });
    for (const name of inside.map((one) => one.replaceAll("\\", "/")).sort()) {
      const path = join(place, name);
      if (!NEVER_RUN.test(path) && statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    }
  }
  return hash.digest("hex").slice(0, 12);
}

/** The hash of what the package `name` ships, as seen from the folder `from`, and likewise for each of ours under it. */
export function hashPackages(name: string, from: string, hashes: Record<string, string> = {}) {
  const found = createRequire(join(from, "package.json"))
    .resolve.paths(name)
    ?.map((modules) => join(modules, name))
    .find(existsSync);
  if (found === undefined || name in hashes) return hashes;
  const folder = realpathSync(found);
  const { files, dependencies, peerDependencies } = manifestIn(folder);
  hashes[name] = hashFiles(
    folder,
    files.map((pattern) => pattern.replace(/\/?\*.*/, "")),
  );
  for (const next of Object.keys({ ...dependencies, ...peerDependencies }))
    if (next.startsWith("@explorer/")) hashPackages(next, folder, hashes);
  return hashes;
}

let known: Record<string, string> | undefined;

/** The hash of all code that a job runs, by package. A change to the tables or plots costs no job. */
export function builds(): Record<string, string> {
  known ??= hashPackages("@explorer/runtime", OWN, { "@explorer/bench": hashFiles(OWN, ["dist/jobs"]) });
  return known;
}
