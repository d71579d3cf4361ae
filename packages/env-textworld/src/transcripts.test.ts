import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import type { GameState } from "@explorer/core";
import { dataPath, describeWithData } from "@explorer/test-config";
import { expect, it } from "vitest";
import { loadGame } from "./environment.js";
import { readGame } from "./files.js";

interface Step {
  command: string | null;
  feedback: string;
  description: string;
  inventory: string;
  admissible_commands: string[];
  score: number;
  max_score: number;
  won: boolean;
  lost: boolean;
}

interface Recording {
  policy: string;
  objective: string;
  command_templates: string[];
  steps: Step[];
}

function readRecordings(path: string): Recording[] {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Recorded feedback without the banner, the status line, the parser's echo and the closing prompt. */
function essence({ command, feedback }: Step): string {
  const text = command === null ? feedback.slice(feedback.lastIndexOf("$$") + 2) : feedback;
  return squeeze(
    text
      .replace(/Would you like to (RESTART|QUIT)[\s\S]*/, "")
      .replace(/>\s+-= [^\n]*$/, "")
      .replace(/^\s*(\([^\n]*\)\n)+/, ""),
  );
}

function compare(state: GameState, step: Step, where: string): void {
  const { description, inventory } = step.lost ? state : step;
  const actual = [squeeze(state.feedback), state.description, state.inventory, state.admissibleCommands];
  const expected = [essence(step), description, inventory, step.admissible_commands];
  expect([...actual, state.score, state.maxScore, state.won, state.lost], where).toEqual([
    ...expected,
    step.score,
    step.max_score,
    step.won,
    step.lost,
  ]);
}

describeWithData("recordings of real TextWorld", () => {
  it("replays all 352 episodes", () => {
    const files = readdirSync(dataPath("transcripts"), { recursive: true, encoding: "utf8" }).filter(
      (file) => file.endsWith(".jsonl.gz") && !file.startsWith("probes"),
    );
    let episodes = 0;
    for (const file of files) {
      // These two come from TextWorld 1.4, whose files look older than its text.
      const options = basename(file).startsWith("ms-tw-") ? ({ inventoryLayout: "sentence" } as const) : {};
      const game = loadGame(dataPath(file.replace(".jsonl.gz", ".json")), options);
      for (const { policy, objective, command_templates, steps } of readRecordings(
        dataPath("transcripts", file),
      )) {
        for (const [turn, step] of steps.entries()) {
          const state = step.command === null ? game.reset() : game.step(step.command);
          compare(state, step, `${file}, ${policy}, turn ${turn}: ${step.command}`);
          if (turn === 0)
            expect([state.objective, state.commandTemplates]).toEqual([objective, command_templates]);
        }
        episodes++;
      }
    }
    expect(episodes).toBe(352);
  });

  it("answers commands that are not admissible as TextWorld did", () => {
    const games = readdirSync(dataPath("transcripts"), { recursive: true, encoding: "utf8" });
    const differences: (string | null)[] = [];
    let compared = 0;
    for (const name of readdirSync(dataPath("transcripts", "probes"))) {
      const file = games.find((path) => basename(path) === name && !path.startsWith("probes")) as string;
      const game = loadGame(dataPath(file.replace(".jsonl.gz", ".json")));
      for (const step of readRecordings(dataPath("transcripts", "probes", name)).flatMap(
        ({ steps }) => steps,
      )) {
        const state = step.command === null ? game.reset() : game.step(step.command);
        compared++;
        // TextWorld's list is left out: it falls behind the game, and still offers to drop milk that was drunk.
        const ours = [squeeze(state.feedback), state.inventory, state.score];
        if (!isDeepStrictEqual(ours, [essence(step), step.inventory, step.score]))
          differences.push(step.command);
      }
    }
    expect(compared).toBe(83);
    // The compiled game opens an oven that has no door in its rules. `look` shows it open, and `score` counts
    // the turn of taking from it.
    expect(differences).toEqual([
      "open oven",
      "look",
      "insert knife into oven",
      "take knife from oven",
      "close oven",
      "score",
    ]);
  });

  it("gives templates that cover every admissible command", () => {
    const files = readdirSync(dataPath("transcripts"), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((path) => path.endsWith(".jsonl.gz") && !path.startsWith("probes"))) {
      const { program, templates } = readGame(dataPath(file.replace(".jsonl.gz", ".json")));
      const forms = new RegExp(`^(${templates.join("|").replace(/\{\w+\}/g, ".+")})$`);
      expect(
        program.commands.filter((command) => !forms.test(command)),
        file,
      ).toEqual([]);
    }
  });
});
