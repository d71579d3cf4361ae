// A plug-in that is a command, such as "python agent.py --fast", has a script: the first of its arguments that is a file.

import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { sha256 } from "@explorer/core";

const ARGUMENT = /(?<=\s)(?:"([^"]+)"|'([^']+)'|([^\s"']+))/g;

function findScript(folder: string, command: unknown) {
  if (typeof command !== "string") return undefined;
  for (const { 0: typed, index, ...groups } of command.matchAll(ARGUMENT)) {
    const path = resolve(folder, groups[1] ?? groups[2] ?? typed);
    if (existsSync(path) && statSync(path).isFile())
      return { before: command.slice(0, index), path, after: command.slice(index + typed.length) };
  }
  return undefined;
}

/** The command with the full path of its script, if that is in `folder`. */
export function withScriptIn(folder: string, command: unknown): string | undefined {
  const script = findScript(folder, command);
  return script && `${script.before}"${script.path}"${script.after}`;
}

/** Changes with the script's content and the other words, and not with where the script lies. */
export function hashOfCommand(command: unknown): string | undefined {
  const script = findScript(".", command);
  if (!script) return undefined;
  const words = JSON.stringify([script.before, script.after]);
  return sha256(words, readFileSync(script.path));
}
