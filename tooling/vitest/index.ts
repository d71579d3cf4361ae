import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, it, onTestFinished } from "vitest";

export const repositoryRoot: string = fileURLToPath(new URL("../..", import.meta.url));

const dataRoot = resolve(repositoryRoot, process.env.EXPLORER_DATA ?? "../shared/data");

/** A path inside the reference data. */
export function dataPath(...parts: string[]): string {
  return join(dataRoot, ...parts);
}

/** A suite with an outside need: skipped visibly without it, or failed when `variable` is 1. */
export function describeIf(
  present: boolean,
  need: string,
  variable: string,
  name: string,
  body: () => void,
): void {
  if (present) {
    describe(name, body);
  } else if (process.env[variable] === "1") {
    it(name, () => {
      throw new Error(`${variable}=1, but ${need} is missing.`);
    });
  } else {
    it.skip(`${name} (needs ${need})`, () => {});
  }
}

/** A suite that reads the reference data. */
export function describeWithData(name: string, body: () => void): void {
  describeIf(existsSync(dataRoot), `the reference data in ${dataRoot}`, "EXPLORER_REQUIRE_DATA", name, body);
}

/** An empty folder that is removed when the running test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "explorer-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
