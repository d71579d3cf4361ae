// Makes `npm install git+<repository>` work. npm clones the repository, installs the root's dependencies,
// runs this script (twice) and keeps the root's `files`.
// It knows nothing of the workspace, so the packages travel as copies in apps/node_modules, where both
// commands find them. Their third-party dependencies come from the root's `dependencies`.
import { cpSync, existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle } from "./packaging/bundle.mjs";
import { publishedPackages, root } from "./packaging/workspace.mjs";

const copies = join(root, "apps", "node_modules");

function link({ folder, manifest }) {
  const path = join(root, "node_modules", manifest.name);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) symlinkSync(folder, path, "junction");
}

function copy({ folder, manifest }) {
  bundle(folder);
  const folders = manifest.files.map((pattern) => pattern.split("/")[0]);
  for (const entry of new Set(["package.json", ...folders])) {
    cpSync(join(folder, entry), join(copies, manifest.name, entry), { recursive: true });
  }
}

rmSync(copies, { recursive: true, force: true });

// In a checkout that pnpm manages, the packages are linked already and `npm start` or `npm run setup` builds them.
if (!existsSync(join(root, "node_modules", ".pnpm"))) {
  if (!existsSync(join(root, "node_modules", "esbuild"))) {
    console.error(
      "Explorer cannot be built: npm left out its build tools, as it does with --global or --omit=dev.\n" +
        "Install it without those flags, or run `npm run setup` and then `npm link` in a clone.",
    );
    process.exit(1);
  }
  const packages = publishedPackages();
  packages.forEach(link);
  await import("./transpile.mjs");
  packages.forEach(copy);
}
