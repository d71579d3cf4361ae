#!/usr/bin/env node
// Checks that the built packages can be published, and that they work once installed.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rootProblems } from "./packaging/contents.mjs";
import { cliAlone, fromGit, fromTarballs, ilpAlone } from "./packaging/installs.mjs";
import { packAll, tarballProblems } from "./packaging/tarballs.mjs";
import { publishedPackages, readManifest, root } from "./packaging/workspace.mjs";

const CHECKS = {
  contents,
  tarballs: async () => fromTarballs(scratch(), await packages()),
  cli: async () => cliAlone(scratch(), await packages()),
  ilp: async () => ilpAlone(scratch(), await packages()),
  git: () => fromGit(scratch()),
};

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const unknown = names.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown !== undefined) refuse(`"${unknown}" is no check. Choose from ${Object.keys(CHECKS).join(", ")}.`);
// Only tsc leaves this file: what `npm start` builds has no declarations.
const unbuilt = publishedPackages().find(({ folder }) => !existsSync(join(folder, "tsconfig.tsbuildinfo")));
if (unbuilt && names.some((name) => name !== "git")) {
  refuse(`${unbuilt.manifest.name} is not built. Run \`npm run setup\` first.`);
}

const temporary = mkdtempSync(join(tmpdir(), "explorer-packages-"));
const scratch = () => mkdtempSync(join(temporary, "check-"));

let packing;
function packages() {
  packing ??= packAll(scratch());
  return packing;
}

async function contents() {
  const all = await packages();
  const manifests = all.map(({ manifest }) => manifest);
  const problems = rootProblems(readManifest(root), manifests);
  for (const one of all) problems.push(...(await tarballProblems(one, scratch())));
  if (problems.length > 0) throw new Error(problems.join("\n"));
}

// Together, because the installs mostly wait for the registry.
await Promise.all(
  names.map(async (name) => {
    try {
      const detail = await CHECKS[name]();
      console.log(`ok      ${name}${detail ? ` (${detail})` : ""}`);
    } catch (error) {
      console.error(`FAILED  ${name}\n${error.message}`);
      process.exitCode = 1;
    }
  }),
);
if (process.exitCode) console.error(`The folders are kept in ${temporary}.`);
else rmSync(temporary, { recursive: true, force: true });
