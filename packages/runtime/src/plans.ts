import { basename, dirname, join } from "node:path";
import { type Episode, type GameRef, InputError, makeFolder } from "@explorer/core";
import { type OutputOptions, removeOutput, writeOutput } from "./outputs.js";
import { writingTo } from "./writing.js";

/** Writes the plans of PDDL problems to a folder, as the planning competitions have them. A game that was not won has none. */
export function openPlans(
  folder: string,
  games: readonly GameRef[],
  options: OutputOptions,
): (game: GameRef, won: Episode | undefined) => void {
  const other = games.find(({ id }) => !/\.pddl$/i.test(id));
  if (other)
    throw new InputError(
      `--plans is for PDDL problems, and ${other.name} is none.`,
      "Use --log to keep its commands.",
    );
  if (folder === "") throw new InputError("The folder for the plans is empty text.", "Name one.");
  writingTo(folder, () => makeFolder(folder));
  // Problems of one name are told apart by as many of their folders as that takes.
  let names = games.map(({ name }) => name);
  let above = games.map(({ id }) => dirname(id));
  while (new Set(names).size < games.length && above.some((path) => path !== dirname(path))) {
    names = names.map((name, place) => join(basename(above[place] as string), name));
    above = above.map(dirname);
  }
  return (game, won) => {
    const path = join(folder, `${names[games.indexOf(game)]}.plan`);
    if (!won) return removeOutput(path, options);
    const steps = won.steps.map(({ command }) => `(${command})\n`);
    writeOutput(path, `${steps.join("")}; length = ${steps.length}\n`, options);
  };
}
