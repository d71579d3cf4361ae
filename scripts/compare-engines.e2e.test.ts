import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { diagnose } from "@explorer/env-bridge";
import { describeIf, repositoryRoot, scratchFolder } from "@explorer/test-config";
import { afterAll, beforeAll, expect, it } from "vitest";

const ready = (await diagnose()).some((finding) => finding.name === "textworld" && finding.ready);

describeIf(
  ready,
  "the simulator textworld",
  "EXPLORER_REQUIRE_SIMULATORS",
  "fresh games from tw-make",
  () => {
    let folder = "";
    beforeAll(() => {
      folder = mkdtempSync(join(tmpdir(), "explorer-test-"));
    });
    afterAll(() => rmSync(folder, { recursive: true, force: true }));

    async function compare(...args: string[]) {
      const script = join(repositoryRoot, "scripts/compare-engines.mjs");
      const { stdout } = await promisify(execFile)(process.execPath, [script, "--folder", folder, ...args]);
      return JSON.parse(stdout);
    }

    it("replay identically in both engines, one of each kind", async () => {
      const total = await compare("--games", "6", "--episodes", "3", "--steps", "30");
      expect(total).toMatchObject({ games: 6, episodes: 18, differences: 0 });
      expect(total.won).toBeGreaterThanOrEqual(6);
    });

    it("are found to differ when the .json no longer matches the compiled game", async () => {
      await compare("--games", "1", "--episodes", "1");
      const other = scratchFolder();
      copyFileSync(join(folder, "cooking-1000.z8"), join(other, "cooking-1000.z8"));
      const json = readFileSync(join(folder, "cooking-1000.json"), "utf8");
      writeFileSync(join(other, "cooking-1000.json"), json.replaceAll("Directions:", "Then:"));
      await expect(compare("--games", "1", "--folder", other)).rejects.toMatchObject({
        code: 1,
        stderr: expect.stringContaining("cooking-1000.z8 differs in feedback"),
      });
    });

    it("give a policy trained in our engine the same results in TextWorld", async () => {
      const { kinds, differences } = await compare("--games", "1", "--policy");
      expect(differences).toBe(0);
      expect(kinds[0].rules).toBeGreaterThan(0);
      expect(kinds[0].real.score).toBeGreaterThan(0);
    });
  },
);
