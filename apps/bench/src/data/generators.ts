import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { EnvironmentError, InputError } from "@explorer/core";
import { findPython } from "@explorer/env-bridge";
import type { WantedGame } from "./recipes.js";

const SCRIPT = fileURLToPath(new URL("../../python/make_games.py", import.meta.url));
const KEPT_OUTPUT = 300;

/** Another release may make other games from the same seeds. */
export const TEXTWORLD = "1.6.2";

export function requireTextWorld(): void {
  const python = findPython({});
  const ask = "from importlib.metadata import version; print(version('textworld'))";
  const found = spawnSync(python, ["-c", ask], { encoding: "utf8" }).stdout?.trim();
  if (found === TEXTWORLD) return;
  throw new InputError(
    `These games are made by TextWorld ${TEXTWORLD}, and ${python} has ${found || "none"}.`,
    "Run explorer setup-simulators, or set EXPLORER_PYTHON to an interpreter that has it.",
  );
}

/** Makes the games in one Python process, by `script` or else by tw-make. Each is handed over as a file in `scratch`. */
export async function makeGames(
  games: readonly WantedGame[],
  script: string | null,
  scratch: string,
  onGame: (game: WantedGame, path: string) => void,
): Promise<void> {
  const child = spawn(findPython({}), ["-B", SCRIPT], { cwd: scratch });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-KEPT_OUTPUT);
  });
  const ended = new Promise((resolve) => child.on("close", resolve).on("error", resolve));
  child.stdin.on("error", () => {}).end(JSON.stringify({ generator: script, out: scratch, games }));
  let made = 0;
  try {
    for await (const path of createInterface(child.stdout))
      onGame(games[made++] as WantedGame, JSON.parse(path));
    await ended;
  } finally {
    child.kill();
  }
  const failed = games[made];
  if (!failed) return;
  throw new EnvironmentError(
    `The generator stopped at ${failed.set}/${failed.file}: ${errors.trim().split("\n").at(-1) || "it gave no reason"}.`,
    "The games before it are kept. explorer doctor checks the Python side.",
  );
}
