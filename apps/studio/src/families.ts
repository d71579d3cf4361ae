import { createRandom, type Environment, type GameRef, sha256 } from "@explorer/core";
import { createPddlGame, generateChore } from "@explorer/env-pddl";
import {
  createPuzzle,
  generatePuzzle,
  PUZZLE_FAMILIES,
  type PuzzleGame,
  puzzleHash,
} from "@explorer/env-puzzles";
import { createGame, generateCooking, generateTidy } from "@explorer/env-textworld";
import type { GameSet } from "@explorer/runtime";

/** A kind of game that is generated on the spot. */
export interface Family {
  readonly id: string;
  readonly title: string;
  readonly group: string;
  readonly about: string;
  /** How the names of its games begin, for training and for testing. */
  readonly prefixes: readonly [string, string];
  /** The value that `explorer generate` would write to a file. */
  generate(unseen: boolean, seed: number): unknown;
  open(game: unknown): Environment;
  /** As its engine would report it. By default that of the file. */
  hash?(game: unknown): string;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const tidy = (level: "easy" | "medium" | "hard", title: string, about: string): Family => ({
  id: `tidy-${level}`,
  title,
  group: "Houses",
  about,
  prefixes: [`tidy-${level}-train`, `tidy-${level}-out`],
  generate: (unseen, seed) => generateTidy({ level, split: unseen ? "out" : "train", seed }),
  open: (game) => createGame(game),
});

export const FAMILIES: readonly Family[] = [
  tidy(
    "medium",
    "Tidy a house",
    "Put each thing where it belongs. The state that it is in can make an exception.",
  ),
  tidy(
    "easy",
    "Tidy a room",
    "One room and up to three things: the quickest to learn, and to play yourself.",
  ),
  {
    id: "cooking",
    title: "Cook a meal",
    group: "Houses",
    about: "Find the recipe and follow it. A wrong step loses the game.",
    prefixes: ["cooking-i2-r3-train", "cooking-i2-r3-test"],
    generate: (unseen, seed) =>
      generateCooking({ split: unseen ? "test" : "train", ingredients: 2, rooms: 3, seed }),
    open: (game) => createGame(game),
  },
  {
    id: "chores",
    title: "Do a chore",
    group: "Houses",
    about: "One task in a room, in ALFWorld's format. The only reward comes at the end.",
    prefixes: ["chores-train", "chores-test"],
    generate: (unseen, seed) => generateChore({ split: unseen ? "test" : "train", seed }),
    open: (game) => createPddlGame(game),
  },
  ...PUZZLE_FAMILIES.map(
    ({ name, summary }): Family => ({
      id: name,
      title: capitalised(name),
      group: "Puzzles",
      about: `To learn: ${summary}.`,
      prefixes: [`${name}-train`, `${name}-test`],
      generate: (unseen, seed) => generatePuzzle({ family: name, split: unseen ? "test" : "train", seed }),
      open: (game) => createPuzzle(game as PuzzleGame),
      hash: (game) => puzzleHash(game as PuzzleGame),
    }),
  ),
];

/** The names and content are those of `explorer generate` with its default seed, so the command line can go on with a run. */
export function generateSet(family: Family, unseen: boolean, count: number): GameSet {
  const values = Array.from({ length: count }, (_, place) =>
    family.generate(unseen, createRandom(1, "game", place + 1).int(2 ** 31)),
  );
  const games = values.map(
    (value, place): GameRef => ({
      id: String(place),
      name: `${family.prefixes[unseen ? 1 : 0]}-seed1-${String(place + 1).padStart(4, "0")}`,
      hash: family.hash?.(value) ?? sha256(`${JSON.stringify(value)}\n`),
    }),
  );
  return {
    games,
    warnings: [],
    provider: {
      interfaceVersion: "environment-provider-v1",
      name: family.id,
      find: () => ({ games, warnings: [] }),
      open: ({ id }) => family.open(values[Number(id)]),
      close() {},
    },
  };
}
