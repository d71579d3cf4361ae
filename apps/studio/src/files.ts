import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { InputError } from "@explorer/core";

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Refuses a link that leads out of `root`, at `path` or up to `depth` folders below it. */
export function confine(root: string, path: string, depth: number): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink() && path !== root) {
    const way = existsSync(path) ? relative(realpathSync(root), realpathSync(path)) : "..";
    if (way.split(sep)[0] === ".." || isAbsolute(way)) {
      throw new InputError(
        `${path} is a link that leads out of ${root}, and the studio stays inside it.`,
        "Replace the link with a copy.",
      );
    }
  }
  if (depth > 0 && stats && !stats.isFile() && existsSync(join(path, sep)))
    for (const name of readdirSync(path)) confine(root, join(path, name), depth - 1);
}
