#!/usr/bin/env node
// The quick build, for those who only run Explorer: JavaScript in every dist/, with no type check and no declarations.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { publishedPackages, sourceFiles } from "./packaging/workspace.mjs";

async function transpile({ folder }) {
  const tsconfig = join(folder, "tsconfig.json");
  if (!existsSync(tsconfig)) return;
  // It would tell `tsc -b` that dist/ still holds what tsc wrote.
  rmSync(join(folder, "tsconfig.tsbuildinfo"), { force: true });
  await build({
    entryPoints: sourceFiles(folder),
    outbase: join(folder, "src"),
    outdir: join(folder, "dist"),
    platform: "node",
    target: "node20",
    tsconfig,
  });
}

await Promise.all(publishedPackages().map(transpile));
await import("../apps/studio/scripts/bundle.mjs");
