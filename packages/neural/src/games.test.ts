import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { dataPath, describeWithData } from "@explorer/test-config";
import { expect, it } from "vitest";

describeWithData("on the easy TWC training games", () => {
  it("needs at most 0.7 times the steps of a random player after 100 episodes", async () => {
    const script = fileURLToPath(new URL("../bench/measure.js", import.meta.url));
    const games = dataPath("twc-released", "easy", "train");
    const { stdout } = await promisify(execFile)(process.execPath, [script, games, "1"]);
    const stepsOf = (player: string) =>
      Number(new RegExp(`^${player}: steps ([\\d.]+)`, "m").exec(stdout)?.[1]);
    expect(stepsOf("seed 1")).toBeLessThanOrEqual(0.7 * stepsOf("random"));
  });
});
