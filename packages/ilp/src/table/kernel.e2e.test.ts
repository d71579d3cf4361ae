import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

it("ships the kernel that `npm run build:kernel` makes of its source", () => {
  const cwd = new URL("../..", import.meta.url);
  const folder = mkdtempSync(join(tmpdir(), "explorer-kernel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const compiler = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
  execFileSync(process.execPath, [compiler, "--outFile", join(folder, "rows.wasm")], { cwd });
  expect(readFileSync(join(folder, "rows.wasm"))).toEqual(readFileSync(new URL("assets/rows.wasm", cwd)));
});
