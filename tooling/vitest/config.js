import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const isSlow = ({ moduleId }) => moduleId.endsWith(".e2e.test.ts");

/** Starts the end-to-end files first, so that the quick ones fill the cores to the end. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}

// Runs from the repository or from one package's folder. The time-outs only catch hangs.
export default defineConfig({
  test: {
    root: process.cwd(),
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**", "**/.venv/**"],
    // Node runs the built packages itself. Through Vite every import is a getter, and training takes twice as long.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
    // What the tests train and write must not enter the ledger of whoever runs them.
    env: { XDG_STATE_HOME: join(tmpdir(), `explorer-test-state-${process.getuid?.() ?? 0}`) },
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    sequence: { sequencer: SlowFirst },
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
