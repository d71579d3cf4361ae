import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** The installed version of this package and of each Explorer package under it. */
export function packageVersions(): Record<string, string> {
  const require = createRequire(import.meta.url);
  const own = require("../package.json");
  const versions: Record<string, string> = { [own.name]: own.version };
  for (const name of Object.keys(own.dependencies).filter((key) => key.startsWith("@explorer/"))) {
    // The manifests are not among the packages' exports, but each entry point is dist/index.js.
    const manifest = require.resolve(name).replace(/dist[\\/]index\.js$/, "package.json");
    versions[name] = JSON.parse(readFileSync(manifest, "utf8")).version;
  }
  return versions;
}
