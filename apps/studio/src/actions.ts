import type { Insight } from "@explorer/agent";
import { type Atom, textOf } from "@explorer/core";
import { parseAtom } from "@explorer/logic";
import { splitAtNames } from "./text.js";

/** An action as words. It may leave out the last arguments of a command. */
export interface Wanted {
  readonly verb: string;
  readonly args: readonly string[];
}

export function wantedBy({ predicate, args }: Atom): Wanted {
  const words = args.map((term) => textOf(term).toLowerCase());
  return predicate === "command"
    ? { verb: words[0] ?? "", args: words.slice(1) }
    : { verb: predicate.replaceAll("_", " "), args: words };
}

/** Whether a command is this very action, and not merely a step towards it. */
export function carriesOut(
  command: string,
  { verb, args }: Wanted,
  { things }: Pick<Insight, "things">,
): boolean {
  const typed = `${command.toLowerCase()} `;
  if (!typed.startsWith(`${verb} `) || !args.every((name) => typed.includes(name))) return false;
  // With the other things' names, "apple" is not found in "apple pie".
  const parts = splitAtNames(typed.slice(verb.length), [...args, ...things.map(({ name }) => name)]);
  return args.every((name, place) => parts[2 * place + 1] === name);
}

export interface ListedCommand {
  readonly command: string;
  /** Null if no rule speaks of it. */
  readonly confidence: number | null;
  /** The action that it is a step towards, if it is not that action itself. */
  readonly towards: string | null;
  readonly avoid: boolean;
}

/** The admissible commands in the agent's order: its choice, what rules want, the rest, and what they warn against. */
export function inAgentsOrder(
  admissible: readonly string[],
  chosen: string,
  insight: Insight,
): ListedCommand[] {
  const listed = new Map<string, ListedCommand>();
  const warned = new Map<string, ListedCommand>();
  for (const { action, command, confidence, avoid } of insight.ranking) {
    const wanted = wantedBy(parseAtom(action));
    if (avoid) {
      for (const one of admissible.filter(
        (other) => !warned.has(other) && carriesOut(other, wanted, insight),
      ))
        warned.set(one, { command: one, confidence, towards: null, avoid });
    } else if (command !== null && !listed.has(command)) {
      const towards = carriesOut(command, wanted, insight) ? null : action;
      listed.set(command, { command, confidence, towards, avoid });
    }
  }
  const rest = admissible.filter((command) => !warned.has(command));
  return Array.from(
    new Set([chosen, ...listed.keys(), ...rest, ...warned.keys()]),
    (command) =>
      listed.get(command) ??
      warned.get(command) ?? { command, confidence: null, towards: null, avoid: false },
  );
}
