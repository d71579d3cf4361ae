import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { dataPath, describeWithData, scratchFolder } from "@explorer/test-config";
import { expect, it } from "vitest";
import { loadPddlGame } from "./environment.js";

interface Recording {
  game: string;
  steps: { command: string | null; feedback: string; admissible_commands: string[]; won: boolean }[];
}

describeWithData("play recorded from ALFWorld", () => {
  it("replays with identical feedback, admissible commands and wins, in both wordings", () => {
    const folder = scratchFolder();
    for (const split of ["valid_unseen", "valid_unseen_old"]) {
      execFileSync("tar", ["xf", dataPath("alfworld", `${split}.tar.xz`), "-C", folder]);
    }
    const text = gunzipSync(readFileSync(dataPath("alfworld", "transcripts.jsonl.gz"))).toString();
    const recordings = text
      .trim()
      .split("\n")
      .map((line): Recording => JSON.parse(line));
    expect(recordings).toHaveLength(31);

    for (const { game, steps } of recordings) {
      const environment = loadPddlGame(join(folder, game));
      for (const [place, step] of steps.entries()) {
        const state = step.command === null ? environment.reset() : environment.step(step.command);
        expect(state, `${game}, step ${place}`).toMatchObject({
          feedback: step.feedback,
          admissibleCommands: step.admissible_commands,
          won: step.won,
        });
      }
    }
  });
});
