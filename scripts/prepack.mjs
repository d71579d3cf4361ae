import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./packaging/bundle.mjs";
import { root } from "./packaging/workspace.mjs";

bundle(process.cwd());
// pnpm adds it only to a package that holds no other licence, at any depth.
copyFileSync(join(root, "LICENSE"), "LICENSE");
