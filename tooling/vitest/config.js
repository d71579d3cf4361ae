import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const isSlow = ({ moduleId }) => moduleId.endsWith(".e2e.test.ts");

/** Starts the end-to-end files first, so that the quick ones fill the cores to the end. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

const E2E = "**/*.e2e.test.ts";
/** These replace a module, so each needs a process of its own, and Vite between it and the other packages. */
const MOCKING = ["**/full-disk.test.ts"];

// The time-outs only catch hangs.
const common = {
  root: process.cwd(),
  exclude: ["**/node_modules/**", "**/dist/**", "**/.venv/**"],
  // What the tests train and write must not enter the ledger of whoever runs them.
  env: { XDG_STATE_HOME: join(tmpdir(), `explorer-test-state-${process.getuid?.() ?? 0}`) },
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

/** Node runs the built packages itself, and keeps them compiled from one file to the next. */
const sharing = (name, include, exclude) => ({
  test: {
    ...common,
    name,
    include,
    exclude: [...common.exclude, ...exclude],
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
    isolate: false,
    setupFiles: [fileURLToPath(new URL("after-file.js", import.meta.url))],
  },
});

// Runs from the repository or from one package's folder.
export default defineConfig({
  test: {
    root: process.cwd(),
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    sequence: { sequencer: SlowFirst },
    projects: [
      sharing("e2e", [E2E], []),
      sharing("quick", ["**/*.test.ts"], [E2E, ...MOCKING]),
      { test: { ...common, name: "mocking", include: MOCKING } },
    ],
  },
});
