#!/usr/bin/env node
// Rewrites every list of packages from the packages themselves, so that none is kept by hand.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { importedPackages } from "./packaging/imports.mjs";
import { sorted, withImports } from "./packaging/manifests.mjs";
import { isOurs, publishedPackages, readManifest, root, sourceFiles } from "./packaging/workspace.mjs";

const packages = publishedPackages();
const manifests = packages.map(({ manifest }) => manifest);
const compiled = packages.filter(({ folder }) => existsSync(join(folder, "tsconfig.json")));

function edit(path, change) {
  const before = readFileSync(path, "utf8");
  const after = change(before);
  if (after === before) return;
  writeFileSync(path, after);
  console.log(`Rewrote ${relative(root, path)}`);
}

function editJson(path, change) {
  edit(path, (text) => {
    const [before, after] = [JSON.parse(text), change(JSON.parse(text))];
    return JSON.stringify(before) === JSON.stringify(after) ? text : `${JSON.stringify(after, null, 2)}\n`;
  });
}

function refer(folder, targets) {
  const paths = targets.map((target) => relative(folder, target.folder).replaceAll("\\", "/")).sort();
  editJson(join(folder, "tsconfig.json"), (config) =>
    paths.length > 0 ? { ...config, references: paths.map((path) => ({ path })) } : config,
  );
}

for (const { folder, manifest } of compiled) {
  const names = sourceFiles(folder).flatMap((file) => importedPackages(file, readFileSync(file, "utf8")));
  const imported = packages.filter((other) => other.folder !== folder && names.includes(other.manifest.name));
  const used = imported.map((other) => other.manifest);
  editJson(join(folder, "package.json"), () => withImports(manifest, used));
  refer(
    folder,
    imported.filter((other) => compiled.includes(other)),
  );
}
refer(root, compiled);

const thirdParty = manifests
  .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
  .filter(([name]) => !isOurs(name));
editJson(join(root, "package.json"), (manifest) => ({
  ...manifest,
  dependencies: sorted(Object.fromEntries(thirdParty)),
}));

const linked = [...manifests.filter(({ bin }) => !bin), readManifest(join(root, "tooling", "vitest"))];
const lines = linked.map(({ name }) => `      "${name}": "workspace:*"\n`).sort();
edit(join(root, "pnpm-workspace.yaml"), (text) =>
  text.replace(/( {6}"@explorer\/.*": "workspace:\*"\n)+/, lines.join("")),
);
