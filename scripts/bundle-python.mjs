#!/usr/bin/env node
// Builds the explorer command, and copies it with all that it loads into FOLDER/node_modules, for the Python package.
import { execSync } from "node:child_process";
import { cpSync, existsSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { bundle } from "./packaging/bundle.mjs";
import { isOurs, publishedPackages, readManifest, root } from "./packaging/workspace.mjs";

/** The command, and the optional packages that are light enough. */
const CARRIED = ["@explorer/cli", "@explorer/neural"];
const NEVER_LOADED = /(^|[\\/])node_modules$|\.(map|[cm]?ts)$/;

const out = process.argv[2];
const run = (command) => execSync(command, { cwd: root, stdio: ["ignore", "inherit", "inherit"] });
// Tests set this, since a build would rewrite files that other tests are reading.
if (process.env.EXPLORER_BUILT !== "1") {
  const pnpm = `npx -y ${readManifest(root).packageManager}`;
  run(`${pnpm} install --frozen-lockfile`);
  run(`${pnpm} run build ${CARRIED.map((name) => `--filter=${name}`).join(" ")}`);
}

function locate(name, from) {
  const path = join(from, "node_modules", name);
  if (existsSync(path)) return realpathSync(path);
  if (dirname(from) === from) throw new Error(`${name} is not installed.`);
  return locate(name, dirname(from));
}

const ours = new Map(publishedPackages().map(({ folder, manifest }) => [manifest.name, folder]));
const hoisted = new Map();

/** A package goes to the top, or under `parent` if another version of it is there. */
function carry(name, from, parent) {
  const folder = ours.get(name) ?? locate(name, from);
  if (hoisted.get(name) === folder) return;
  const copy = join(hoisted.has(name) ? parent : out, "node_modules", name);
  if (!hoisted.has(name)) hoisted.set(name, folder);
  const { files, dependencies = {} } = readManifest(folder);
  const entries = isOurs(name) ? ["package.json", ...files.map((pattern) => pattern.split("/")[0])] : ["."];
  const filter = (path) => !NEVER_LOADED.test(relative(folder, path));
  for (const entry of new Set(entries)) {
    if (entry === "bundled") bundle(folder, join(copy, entry));
    else cpSync(join(folder, entry), join(copy, entry), { recursive: true, filter });
  }
  for (const next of Object.keys(dependencies)) carry(next, folder, copy);
}

for (const name of CARRIED) carry(name, root, out);
cpSync(join(root, "LICENSE"), join(out, "LICENSE"));
