import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { dependencyProblems, fileProblems } from "./contents.mjs";
import { run } from "./run.mjs";
import { publishedPackages, readManifest, root } from "./workspace.mjs";

/** Packs the working tree's packages as a release would, and adds each one's `tarball`. */
export async function packAll(destination) {
  const pnpm = ["-y", readManifest(root).packageManager, "--filter", "./packages/*", "--filter", "./apps/*"];
  // Its --json is of no use, for the packages' prepack scripts print in the midst of it.
  await run("npx", [...pnpm, "pack", "--pack-destination", destination]);
  const fileOf = ({ name, version }) => `${name.slice(1).replace("/", "-")}-${version}.tgz`;
  return publishedPackages().map((found) => ({
    ...found,
    tarball: join(destination, fileOf(found.manifest)),
  }));
}

/** Unpacks a tarball in the empty folder `scratch`, and returns all that is wrong with it. */
export async function tarballProblems({ folder, tarball }, scratch) {
  await run("tar", ["-xzf", tarball], { cwd: scratch });
  const unpacked = join(scratch, "package");
  const manifest = readManifest(unpacked);
  const packed = (await run("tar", ["-tzf", tarball]))
    .trim()
    .split("\n")
    .map((file) => file.replace("package/", ""));
  const sources = (
    await run("git", ["ls-files", "--cached", "--others", "--exclude-standard"], { cwd: folder })
  )
    .trim()
    .split("\n")
    .filter((file) => existsSync(join(folder, file)));
  const texts = new Map(packed.map((file) => [file, readFileSync(join(unpacked, file), "utf8")]));
  const { messages } = await publint({ pkgDir: unpacked, pack: false, strict: true });
  return [
    ...messages.map((message) => `publint: ${formatMessage(message, manifest)}`),
    ...fileProblems(packed, sources),
    ...dependencyProblems(manifest, texts),
    ...(/^```(js|sh)/m.test(texts.get("README.md") ?? "") ? [] : ["README.md has no example."]),
  ].map((problem) => `${manifest.name}: ${problem}`);
}
