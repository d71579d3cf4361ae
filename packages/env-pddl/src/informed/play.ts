import { parseInput } from "@explorer/core";
import { z } from "zod";
import { blaming } from "../faults.js";
import { Game } from "../game.js";
import { readGameFile } from "../game-file.js";
import { solve } from "./search.js";

export interface InformedPlay {
  readonly score: number;
  readonly maxScore: number;
  readonly won: boolean;
  /** The commands that were played, however the game ended. */
  readonly steps: number;
  readonly commands: string[];
}

/** Plays a game knowing its rules, its goal and where everything is: a reference for benchmarks, never an agent. */
export function playPddlInformed(path: string, maxSteps: number): InformedPlay {
  parseInput(z.int().min(0), maxSteps, `The step limit ${maxSteps}`, "Give a whole number, 0 or more.");
  const file = readGameFile(path);
  const plan = blaming(path, () => solve(new Game(file)));
  const commands = plan?.slice(0, maxSteps) ?? [];
  const won = commands.length === plan?.length;
  return { score: won ? 1 : 0, maxScore: 1, won, steps: commands.length, commands };
}
