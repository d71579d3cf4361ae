import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { readManifest, root } from "./workspace.mjs";

/**
 * Copies, unchanged, the files that `explorer.bundle` in a package's manifest lists from its development
 * dependencies, so that users need not install the rest of those. FILE.gz stands for FILE, compressed.
 */
export function bundle(folder, target = join(folder, "bundled")) {
  const sources = readManifest(folder).explorer?.bundle;
  if (!sources) return;
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target, { recursive: true });
  // Without this, their .js files would take the module type of our package.
  writeFileSync(join(target, "package.json"), '{ "type": "commonjs" }\n');
  for (const [name, files] of Object.entries(sources)) {
    const source = [folder, root].map((base) => join(base, "node_modules", name)).find(existsSync);
    if (!source) throw new Error(`${folder} bundles ${name}, which is not among the devDependencies.`);
    for (const file of files) {
      const [original, copy] = [join(source, file.replace(/\.gz$/, "")), join(target, name, file)];
      mkdirSync(dirname(copy), { recursive: true });
      if (file.endsWith(".gz")) writeFileSync(copy, gzipSync(readFileSync(original)));
      else cpSync(original, copy, { dereference: true });
    }
  }
}
