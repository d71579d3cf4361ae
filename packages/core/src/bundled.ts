import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * The path of a file that a package takes from a much larger one, as listed under `explorer.bundle` in its
 * manifest. A checkout has the larger package, and an install has copies. `root` is the package's folder.
 * @internal
 */
export function bundledFile(root: URL, file: string): string {
  const original = new URL(`node_modules/${file}`, root);
  return fileURLToPath(existsSync(original) ? original : new URL(`bundled/${file}`, root));
}
