import type { Observation } from "@explorer/core";

const plain = (command: string): string => command.trim().toLowerCase().replace(/\s+/g, " ");

/** The admissible command that a person means, whatever their letter case and spacing. */
export function admissibleFor(typed: string, { admissibleCommands }: Observation): string | undefined {
  if (admissibleCommands.includes(typed)) return typed;
  return admissibleCommands.find((command) => plain(command) === plain(typed));
}
