import { existsSync } from "node:fs";
import { InputError, readTextFile, sha256 } from "@explorer/core";
import { storeFile } from "@explorer/runtime";
import { z } from "zod";

const MAX_BYTES = 64 * 1024 * 1024;

const lineSchema = z.object({
  game: z.coerce.string().default(""),
  action: z.string().nullable(),
  observation: z.object({ won: z.boolean() }),
});

function textOf(file: string): string {
  return existsSync(file) ? readTextFile(file, "file of demonstrations", MAX_BYTES) : "";
}

/** The episodes of some logged play, each with its lines as they are. Plays of one game with the same commands have one `id`. */
function playsOf(text: string) {
  // A quote inside a JSON string is escaped, so the games' text cannot match.
  const parts = text.split(/^(?=.*"action":\s*null)/m).filter((part) => part.trim() !== "");
  return parts.map((part) => {
    const lines = part
      .trim()
      .split(/\s*\n\s*/)
      .map((line) => lineSchema.parse(JSON.parse(line)));
    const id = sha256(JSON.stringify(lines.map(({ game, action }) => [game, action])));
    const [game, won] = [lines[0]?.game, lines.at(-1)?.observation.won];
    return { id, game, won, steps: lines.length - 1, text: `${part.trim()}\n` };
  });
}

export function playsIn(file: string) {
  const text = textOf(file);
  try {
    return playsOf(text);
  } catch (cause) {
    throw new InputError(`${file} does not have a step of play on each line.`, "Mend it, or move it.", {
      cause,
    });
  }
}

const joined = (plays: readonly { text: string }[]): string => plays.map(({ text }) => text).join("");

/** Adds a play, unless the file has it. */
export function addPlay(file: string, text: string): void {
  const [plays, [play]] = [playsIn(file), playsOf(text)];
  if (!plays.some(({ id }) => id === play?.id)) storeFile(file, joined(plays) + text);
}

/** Moves a play to a file beside this one, which nothing learns from. */
export function removePlay(file: string, id: string): void {
  const plays = playsIn(file);
  const removed = plays.find((play) => play.id === id);
  if (!removed) return;
  addPlay(file.replace(/\.jsonl$/, ".removed.jsonl"), removed.text);
  storeFile(file, joined(plays.filter((play) => play.id !== id)));
}
