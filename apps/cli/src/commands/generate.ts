import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, InputError } from "@explorer/core";
import type { ChoreOptions } from "@explorer/env-pddl";
import { generatePuzzle, PUZZLE_FAMILIES, type PuzzleOptions } from "@explorer/env-puzzles";
import type { CookingOptions, TidyOptions } from "@explorer/env-textworld";
import { writeOutput, writingTo } from "@explorer/runtime";
import { type Command, Option } from "commander";
import { parseNumber, wholeNumber } from "../options.js";
import { counted, print, warn } from "../output.js";

interface Flags {
  out: string;
  count: number;
  seed: number;
  force?: boolean;
}

/** The seed of the nth game of a set. Sets with neighbouring seeds share no games. */
export function gameSeed(seed: number, number: number): number {
  return createRandom(seed, "game", number).int(2 ** 31);
}

function writeGames(
  prefix: string,
  { out, count, seed, force }: Flags,
  generate: (seed: number) => unknown,
  extension = "json",
): void {
  const numbers = Array.from({ length: count }, (_, place) => place + 1);
  const fileOf = (number: number) =>
    join(out, `${prefix}-seed${seed}-${String(number).padStart(4, "0")}.${extension}`);
  const textOf = (number: number) => `${JSON.stringify(generate(gameSeed(seed, number)))}\n`;
  // Options that the generator refuses must not leave an empty folder behind.
  textOf(1);
  writingTo(out, () => {
    const differs = (number: number) =>
      existsSync(fileOf(number)) && readFileSync(fileOf(number), "utf8") !== textOf(number);
    const taken = force ? undefined : numbers.find(differs);
    if (taken !== undefined) {
      throw new InputError(
        `${fileOf(taken)} exists and holds something else.`,
        "Choose another --out, or replace it with --force.",
      );
    }
    for (const number of numbers) writeOutput(fileOf(number), textOf(number), { onWarning: warn });
  });
  print(`Wrote ${counted(count, "game")} to ${out}.`);
}

function addKind(generate: Command, name: string, description: string): Command {
  return generate
    .command(name)
    .description(description)
    .requiredOption("--out <folder>", "where to write the games")
    .option("--count <n>", "how many games", wholeNumber(1, 9999), 20)
    .option("--seed <n>", "the same seed gives the same games", wholeNumber(0, Number.MAX_SAFE_INTEGER), 1)
    .option("--force", "replace files of the same names");
}

export function addGenerate(program: Command): void {
  const generate = program.command("generate").description("write games to train and test on");

  addKind(generate, "tidy", "houses whose things must be put where they belong")
    .addOption(
      new Option("--level <level>", "how many objects and rooms")
        .choices(["easy", "medium", "hard"])
        .default("medium"),
    )
    .addOption(
      new Option("--split <split>", "`in` has the objects of `train`, and `out` has none of them")
        .choices(["train", "in", "out"])
        .default("train"),
    )
    .option("--objects <n>", "in place of the level's number of objects", parseNumber)
    .option("--rooms <n>", "in place of the level's number of rooms", parseNumber)
    .action(async (flags: Flags & TidyOptions) => {
      const { generateTidy } = await import("@explorer/env-textworld");
      const { level, split, objects, rooms } = flags;
      writeGames(`tidy-${level}-${split}`, flags, (seed) =>
        generateTidy({ level, split, objects, rooms, seed }),
      );
    });

  addKind(generate, "cooking", "houses where instructions must be found and followed")
    .addOption(
      new Option("--split <split>", "the two share no food").choices(["train", "test"]).default("train"),
    )
    .option("--ingredients <n>", "1 to 5", parseNumber, 3)
    .option("--rooms <n>", "1 to 12", parseNumber, 6)
    .option("--barbecue", "add a barbecue that must be used")
    .option("--carry-limit <n>", "how many things the player can hold (default: any number)", parseNumber)
    .action(async (flags: Flags & CookingOptions) => {
      const { generateCooking } = await import("@explorer/env-textworld");
      const { split, ingredients, rooms, barbecue, carryLimit } = flags;
      const shape = `i${ingredients}-r${rooms}${barbecue ? "-barbecue" : ""}${carryLimit ? `-carry${carryLimit}` : ""}`;
      writeGames(`cooking-${shape}-${split}`, flags, (seed) =>
        generateCooking({ split, ingredients, rooms, barbecue, carryLimit, seed }),
      );
    });

  addKind(generate, "chores", "rooms with one chore and a single reward, in ALFWorld's format")
    .addOption(
      new Option("--split <split>", "the two share no kind of thing")
        .choices(["train", "test"])
        .default("train"),
    )
    .action(async (flags: Flags & ChoreOptions) => {
      const { generateChore } = await import("@explorer/env-pddl");
      const { split } = flags;
      writeGames(`chores-${split}`, flags, (seed) => generateChore({ split, seed }), "tw-pddl");
    });

  const families = PUZZLE_FAMILIES.map(({ name, summary }) => `  ${name.padEnd(11)}${summary}`);
  addKind(generate, "puzzle", "small games that each need some reasoning")
    .addOption(
      new Option("--family <name>", "which kind of puzzle")
        .choices(PUZZLE_FAMILIES.map(({ name }) => name))
        .makeOptionMandatory(),
    )
    .addOption(
      new Option("--split <split>", "`test` has names that `train` never shows")
        .choices(["train", "test"])
        .default("train"),
    )
    .addHelpText("after", `\nWhat each family asks for:\n${families.join("\n")}`)
    .action((flags: Flags & PuzzleOptions) => {
      const { family, split } = flags;
      writeGames(`${family}-${split}`, flags, (seed) => generatePuzzle({ family, split, seed }), "puzzle");
    });
}
