import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment, GameState } from "@explorer/core";
import { createGame, generateTidy, type TidyOptions } from "@explorer/env-textworld";
import { policyThatPlayed } from "../run-history.js";
import { readRunLog } from "../run-log.js";

export function tidyGames(count: number, split: TidyOptions["split"] = "train"): Environment[] {
  return Array.from({ length: count }, (_, seed) =>
    createGame(generateTidy({ level: "easy", split, seed, objects: 2 })),
  );
}

/** Won by pressing the green one of three buttons. It names nothing outside itself, so plug-ins can embed it. */
export function buttons(
  admissibleCommands = ["press blue button", "press green button", "press red button"],
): Environment {
  const state = (won: boolean): GameState => ({
    objective: "Press the right button.",
    feedback: won ? "A bell rings." : "Nothing happens.",
    description: "-= Lab =-\nYou see a red button, a green button and a blue button.",
    inventory: "You are carrying nothing.",
    admissibleCommands,
    commandTemplates: [...new Set(admissibleCommands.map((command) => command.replace(/ .*/, " {o}")))],
    score: Number(won),
    maxScore: 1,
    won,
    lost: false,
  });
  return {
    interfaceVersion: "environment-v1",
    reset: () => state(false),
    step: (command) => state(command === "press green button"),
    close() {},
  };
}

export function write(folder: string, name: string, content: string): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

export function read(folder: string, name: string): string {
  return readFileSync(join(folder, name), "utf8");
}

/** Every file below a folder, with its content. */
export function contentsOf(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, read(folder, name)]));
}

/** A run's files. The history also tells of stops and edits, so in its place comes the policy that played each episode. */
export function trainingIn(folder: string): object {
  const { "history.jsonl": _, ...files } = contentsOf(folder);
  const { history_bytes: __, ...checkpoint } = JSON.parse(read(folder, "checkpoint.json"));
  const log = readRunLog(folder);
  const policies = log.episodes.map(({ episode }) => policyThatPlayed(log.history(), episode));
  return { ...files, "checkpoint.json": checkpoint, policies };
}
