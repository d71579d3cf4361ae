import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { dataPath, describeWithData } from "@explorer/test-config";
import { afterAll, beforeAll, expect, it } from "vitest";
import { loadPddlGame } from "./environment.js";
import { Game } from "./game.js";
import { type GameFile, readGameFile } from "./game-file.js";
import { playPddlInformed } from "./informed/play.js";
import { solve } from "./informed/search.js";
import { findTrials } from "./provider.js";
import { rewordAlfworldGame } from "./reword.js";
import { after } from "./testing/games.js";

interface Recording {
  game: string;
  steps: { command: string | null; feedback: string; admissible_commands: string[]; won: boolean }[];
}

describeWithData("ALFWorld's games", () => {
  let folder = "";
  /** Some of each task type. */
  const sample = () => findTrials(join(folder, "valid_unseen")).filter((_, place) => place % 15 === 0);

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "explorer-test-"));
    for (const split of ["valid_unseen", "valid_unseen_old"]) {
      execFileSync("tar", ["xf", dataPath("alfworld", `${split}.tar.xz`), "-C", folder]);
    }
  });

  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it("become their older twins when reworded", () => {
    const squeeze = (file: GameFile) => Object.values(file).map((part) => String(part).replace(/\s+/g, " "));
    for (const path of sample()) {
      const twin = readGameFile(path.replace("valid_unseen", "valid_unseen_old"));
      expect(squeeze(rewordAlfworldGame(readGameFile(path), "old"))).toEqual(squeeze(twin));
      expect(rewordAlfworldGame(twin, "old")).toEqual(twin);
      expect(after(rewordAlfworldGame(twin, "renamed")).commandTemplates).toContain("dax {o} in/on {r}");
    }
  });

  it("keep all their objects apart when renamed", () => {
    const count = (file: GameFile) => new Set(file.pddl_problem.match(/\w+_bar_\w+/g)).size;
    for (const file of findTrials(join(folder, "valid_unseen")).slice(-10).map(readGameFile)) {
      expect(count(rewordAlfworldGame(file, "renamed"))).toBe(count(file));
    }
  });

  it("cannot be renamed twice", () => {
    const renamed = rewordAlfworldGame(readGameFile(sample()[0] as string), "renamed");
    expect(() => rewordAlfworldGame(renamed, "renamed")).toThrow("in neither of ALFWorld's wordings");
  });

  it("are won in as many steps when renamed, and show no old verb or appliance", () => {
    for (const path of sample()) {
      const renamed = rewordAlfworldGame(readGameFile(path), "renamed");
      const commands = solve(new Game(renamed)) ?? [];
      expect(commands).toHaveLength(playPddlInformed(path, 50).steps);
      const states = [after(renamed), after(renamed, "yorp"), after(renamed, ...commands)];
      expect(states.at(-1)?.won).toBe(true);
      expect(JSON.stringify(states)).not.toMatch(
        /\b(take|move|heat|cool|clean|use|examine|fridge|microwave|desklamp)\b|sink/,
      );
    }
  });

  it("give templates that cover their commands, and refuse any other command without a change", () => {
    for (const path of sample()) {
      const game = loadPddlGame(path);
      let state = game.reset();
      const forms = new RegExp(`^(${state.commandTemplates.join("|").replace(/\{\w+\}/g, ".+")})$`);
      const { commands } = playPddlInformed(path, 50);
      for (const command of commands) {
        expect(state.admissibleCommands.filter((listed) => !forms.test(listed))).toEqual([]);
        for (const early of ["xyzzy", ...commands].filter((one) => !state.admissibleCommands.includes(one)))
          expect(game.step(early)).toEqual({ ...state, feedback: "Nothing happens." });
        state = game.step(command);
      }
      expect(state.won).toBe(true);
    }
  });

  it("replay recorded play with identical feedback, admissible commands and wins, in both wordings", () => {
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
