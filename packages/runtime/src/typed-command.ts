import type { Observation } from "@explorer/core";

/** Without what a keyboard or an editor adds: capitals, spaces, curly quotes, split accents and a closing stop. */
const plain = (command: string): string =>
  command
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim()
    .replace(/ ?[.!]$/, "");

/**
 * The admissible command that a person means, however they typed it. Without a list, what they typed.
 * @internal
 */
export function admissibleFor(typed: string, { admissibleCommands }: Observation): string | undefined {
  if (admissibleCommands.length === 0 || admissibleCommands.includes(typed)) return typed;
  return admissibleCommands.find((command) => plain(command) === plain(typed));
}
