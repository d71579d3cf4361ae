import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

/**
 * The path of a file that a package takes from a much larger one, as listed under `explorer.bundle` in its
 * manifest. A checkout has the larger package, and an install has copies. `root` is the package's folder.
 * @internal
 */
export function bundledFile(root: URL, file: string): string {
  const original = new URL(`node_modules/${file}`, root);
  return fileURLToPath(existsSync(original) ? original : new URL(`bundled/${file}`, root));
}

/**
 * The content of such a file that `explorer.bundle` lists as FILE.gz, and whose copy is therefore compressed.
 * @internal
 */
export function readBundled(root: URL, file: string): Buffer {
  const path = bundledFile(root, file);
  return existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`));
}
