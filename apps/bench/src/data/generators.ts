import { fileURLToPath } from "node:url";
import { InputError } from "@explorer/core";
import { findPython, runToEnd } from "@explorer/env-bridge";
import { runTool } from "../tools.js";
import type { WantedGame } from "./recipes.js";

const SCRIPT = fileURLToPath(new URL("../../python/make_games.py", import.meta.url));
const PROBE_MS = 60_000;

/** Another release may make other games from the same seeds. */
export const TEXTWORLD = "1.6.2";

export async function requireTextWorld(): Promise<void> {
  const python = findPython({});
  const ask = "from importlib.metadata import version; print(version('textworld'))";
  const found = (await runToEnd({ command: python, args: ["-c", ask] }, PROBE_MS)).output.trim();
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
  const waiting = [...games];
  await runTool(
    { command: findPython({}), args: ["-B", SCRIPT], cwd: scratch },
    {
      input: JSON.stringify({ generator: script, out: scratch, games }),
      onLine: (path) => onGame(waiting.shift() as WantedGame, JSON.parse(path)),
      problem: "The generator stopped",
      remedy: "The games that it made before are kept. explorer doctor checks the Python side.",
    },
  );
  if (waiting[0]) throw new Error(`The generator ended before ${waiting[0].set}/${waiting[0].file}.`);
}
