import { InputError } from "@explorer/core";
import {
  flagOf,
  type GameSet,
  openGames,
  type PartialSettings,
  type Settings,
  settingsSchema,
} from "@explorer/runtime";
import { type Command, InvalidArgumentError, Option } from "commander";
import { warn } from "./output.js";

export type Setting = keyof Settings;

export const SETTINGS = Object.keys(settingsSchema.shape) as Setting[];

export const RUN_HELP = "a run folder or a .lp file";
export const GAMES_HELP = "game files and folders (not searched recursively)";
export const TRUST_HELP =
  "let a run that was made elsewhere start the commands, plug-ins and model that it names";
export const JSON_HELP = "print the result as JSON";

/** Their defaults depend on what is learned from, and their descriptions say how. */
const BY_INPUT: readonly Setting[] = ["episodes", "ilp"];
const DEFAULTS = settingsSchema.parse({});

export function parseNumber(text: string): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(text.trim())) {
    throw new InvalidArgumentError("It is not a number. Write it in digits, with a point for decimals.");
  }
  return Number(text);
}

/** A parser of whole numbers within bounds. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = parseNumber(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** Gives a command the flags of some settings. `fallback` says in the help where their defaults come from. */
export function addSettings(command: Command, settings: readonly Setting[], fallback?: string): Command {
  for (const setting of settings) {
    const [flag, standard] = [flagOf(setting), DEFAULTS[setting]];
    const { description = "" } = settingsSchema.shape[setting];
    const help =
      standard == null || (!fallback && BY_INPUT.includes(setting))
        ? description.replace("(default: ", fallback ? `(default: ${fallback}, or else ` : "$&")
        : `${description} (default: ${fallback ?? standard})`;
    if (setting === "embeddings") {
      command.option(`${flag} [model]`, fallback ? "where the run's embedding model now is" : description);
    } else if (setting === "hideCommands") {
      command.option(flag, description).option("--no-hide-commands", "give the list, whatever a run says");
    } else if (typeof standard === "boolean") {
      command.addOption(new Option(`--no-${flag.slice(2)}`, `do not ${description}`));
    } else if (setting.endsWith("TimeLimit")) {
      command.option(`${flag} <seconds>`, help, parseNumber);
    } else if (typeof standard === "number" || setting === "budget") {
      command.option(`${flag} <n>`, help, parseNumber);
    } else {
      command.option(
        `${flag} <${["background", "demonstrations", "domain"].includes(setting) ? "file" : "name"}>`,
        help,
      );
    }
  }
  return command;
}

/** The settings that the user typed. The others are left out, so that a run's own can apply. */
export function givenSettings(command: Command): PartialSettings {
  const typed = SETTINGS.filter((setting) => command.getOptionValueSource(setting) === "cli");
  return Object.fromEntries(typed.map((setting) => [setting, command.getOptionValue(setting)]));
}

/** Refuses flags that were typed where they mean nothing. */
export function refuseFlags(command: Command, names: readonly string[], reason: string): void {
  const typed = command.options.find(
    (option) =>
      names.includes(option.attributeName()) &&
      command.getOptionValueSource(option.attributeName()) === "cli",
  );
  if (typed) throw new InputError(`${typed.long} ${reason}.`, "Leave it out.");
}

/** Opens the games that `sources` name, for the length of `use`. */
export async function withGames(
  sources: readonly string[],
  settings: PartialSettings,
  use: (set: GameSet) => Promise<void>,
): Promise<void> {
  const set = await openGames(sources, settings.env, settings);
  try {
    set.warnings.forEach(warn);
    await use({ ...set, warnings: [] });
  } finally {
    await set.provider.close();
  }
}

/** The same for a command that plays one game. */
export function withOneGame(
  source: string,
  settings: PartialSettings,
  use: (set: GameSet) => Promise<void>,
): Promise<void> {
  return withGames([source], settings, async (set) => {
    if (set.games.length === 1) return use(set);
    throw new InputError(
      `${source} holds ${set.games.length} games, and this command plays one.`,
      "Name a single game.",
    );
  });
}
