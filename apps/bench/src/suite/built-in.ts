import { existsSync } from "node:fs";
import { InputError } from "@explorer/core";
import { type Published, parseSuite, readSuite, type Suite } from "./suite.js";

const TWC_LEVELS = ["easy", "medium", "hard"];

function sharedLevels(set: string, levels: readonly string[], splits: readonly string[]): object[] {
  return levels.map((name) => ({
    name,
    train: { data: `${set}/${name}/train` },
    splits: Object.fromEntries(splits.map((split) => [split, { data: `${set}/${name}/${split}` }])),
  }));
}

function tidyLevels(training: number, evaluation: number): object[] {
  return TWC_LEVELS.map((level) => ({
    name: level,
    train: { generate: "tidy", level, split: "train", count: training },
    // Other seeds than training's, so that no layout is met twice.
    splits: {
      in: { generate: "tidy", level, split: "in", count: evaluation, seed: 1001 },
      out: { generate: "tidy", level, split: "out", count: evaluation, seed: 2001 },
    },
  }));
}

const kitchen = { generate: "cooking", ingredients: 3, rooms: 6 };

/** Each is written in the format of a user's suite file. */
const SUITES = [
  {
    name: "quick",
    description:
      "A short run on generated tidying games. Split in has the training objects; split out has objects never seen.",
    agents: ["random", "no-rules", "default", "informed"],
    seeds: 3,
    episodes: 30,
    levels: tidyLevels(30, 10),
  },
  {
    name: "generated",
    description:
      "Games from Explorer's own generators. Split in has the training objects; splits out and test have objects never seen.",
    levels: [
      ...tidyLevels(100, 30),
      {
        name: "cooking",
        train: { ...kitchen, split: "train", count: 100 },
        splits: { test: { ...kitchen, split: "test", count: 20, seed: 1001 } },
      },
    ],
  },
  {
    name: "twc-paper",
    description:
      "TextWorld Commonsense at the EXPLORER paper's levels. Split in draws on the training objects; split out has objects never seen. These are new games from IBM's generator, not the paper's own, so no published figure exists for them.",
    levels: sharedLevels("twc-paper", TWC_LEVELS, ["in", "out"]),
  },
  {
    name: "twc-released",
    description:
      "The 45 TextWorld Commonsense games that IBM released: 5 training games a level. Split valid has the training objects; split test has objects never seen.",
    levels: sharedLevels("twc-released", TWC_LEVELS, ["valid", "test"]),
  },
  {
    name: "cooking",
    description:
      "TW-Cooking at GATA's four levels. These are new games from tw-make with those settings, not the papers' own, so no published figure exists for them.",
    levels: sharedLevels("cooking", ["level1", "level2", "level3", "level4"], ["test"]),
  },
];

const PUBLISHED: Readonly<Record<string, Published>> = {
  "twc-released": {
    note: "From the README of IBM/commonsense-rl, for these games. It does not name the split. The twc-paper suite has other games, so these figures do not carry over to it.",
    levels: TWC_LEVELS,
    rows: [
      { agent: "Text", steps: [17.59, 37.99, 49.21], score: [0.86, 0.74, 0.54] },
      { agent: "Text + commonsense", steps: [14.43, 25.11, 43.27], score: [0.93, 0.87, 0.45] },
      { agent: "Human", steps: [2.12, 5.33, 15], score: [1, 1, 1] },
    ],
  },
};

export const SUITE_NAMES: readonly string[] = SUITES.map((suite) => suite.name);

/** A built-in suite by its name, or the user's by its path. */
export function findSuite(typed: string): Suite {
  const written = SUITES.find((suite) => suite.name === typed.toLowerCase());
  if (written)
    return { ...parseSuite(written, written.name, process.cwd()), published: PUBLISHED[written.name] };
  if (existsSync(typed)) return readSuite(typed);
  throw new InputError(
    `"${typed}" is neither a suite nor a file.`,
    `Give one of ${SUITE_NAMES.join(", ")}, or the path of a suite file.`,
  );
}
