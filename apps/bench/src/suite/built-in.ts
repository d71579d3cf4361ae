import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@explorer/core";
import { PUZZLE_FAMILIES } from "@explorer/env-puzzles";
import {
  ALFWORLD_FIGURES,
  ALFWORLD_SUITE,
  SCIENCEWORLD_ALL_SUITE,
  SCIENCEWORLD_SUITE,
} from "./households.js";
import { dataFolder } from "./sources.js";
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

/** The default, the baselines that say what its learning is worth, and the yardstick for steps. */
const WITH_BASELINES = ["random", "untrained", "no-rules", "null-ilp", "default", "informed"];

/** A level for each family, with 200 episodes and 40 test games, and one in which a single policy learns them all. */
function familyLevels(
  families: readonly string[],
  source: (family: string, split: string, count: number) => unknown,
): object[] {
  const level = (name: string, own: readonly string[]) => ({
    name,
    episodes: 200 * own.length,
    train: own.map((family) => source(family, "train", 200)),
    splits: { test: own.map((family) => source(family, "test", 40)) },
  });
  return [...families.map((family) => level(family, [family])), level("all", families)];
}

const WITH_SEARCH = ["untrained", "default", "search", "informed"];

function pluggedLevels(families: string): object[] {
  return familyLevels(families.split(" "), (...parts) => parts.join(":")).slice(0, -1);
}

/** The plug-ins that lie beside the shared data. */
const PLUG_INS: Readonly<Record<string, string>> = { skills: "index.mjs", wild: "wild.mjs" };

/** TextWorldExpress numbers its training games from 0, and its test games from 20,000. */
function expressLevel(game: string, name = game, parameters = ""): object {
  return {
    name,
    train: `${game}:train:0-199${parameters}`,
    splits: { test: `${game}:test:20000-20039${parameters}` },
  };
}

/** Each is written in the format of a user's suite file. */
const SUITES = [
  {
    name: "quick",
    description:
      "A short run on generated tidying games. Split in has the training objects; split out has objects never seen.",
    agents: ["random", "untrained", "no-rules", "default", "informed"],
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
  {
    name: "quests",
    description: "TextWorld's other games, from its own generators. Each has one reward, at the end.",
    agents: WITH_BASELINES,
    episodes: 200,
    levels: sharedLevels("quests", ["treasure", "coin", "simple", "custom"], ["test"]),
  },
  {
    name: "puzzles",
    description: "Explorer's own families of puzzles. Test games use names that training never shows.",
    agents: WITH_BASELINES,
    levels: familyLevels(
      PUZZLE_FAMILIES.map(({ name }) => name),
      (family, split, count) => ({ generate: "puzzle", family, split, count }),
    ),
  },
  {
    name: "skills",
    description:
      "Six small families of games, one skill each, played by a plug-in that is not shipped. Test games use names that training never shows.",
    agents: WITH_BASELINES,
    levels: familyLevels(["keys", "post", "ritual", "market", "workshop", "assay"], (...parts) =>
      parts.join(":"),
    ),
  },
  {
    name: "wild",
    description:
      "Twelve families of games in varied prose, played by a plug-in that is not shipped. Training by search was developed on them.",
    agents: WITH_SEARCH,
    seeds: 3,
    levels: pluggedLevels(
      "apothecary tournament litmus barter airlock sentry cellar repairs removals rover railway gallery",
    ),
  },
  {
    name: "wild-cards",
    description:
      "Twelve model-written families of games. Their author did not see the agent, and the agent was not developed on them.",
    agents: WITH_SEARCH,
    seeds: 3,
    env: fileURLToPath(new URL("../../assets/wild-cards/index.mjs", import.meta.url)),
    levels: pluggedLevels(
      "bazaar catapult crossroads deckhand diver fairground ferry inquest interpreter procession stevedore tavern",
    ),
  },
  {
    name: "parsers",
    description:
      "Twelve model-written families of games that list no commands. Their author did not see the agent, which was developed on the first six.",
    agents: ["untrained", "default", "informed"],
    seeds: 3,
    env: fileURLToPath(new URL("../../assets/parsers/index.mjs", import.meta.url)),
    levels: pluggedLevels(
      "angler automaton barrow burglar commuter derelict dyer menagerie sorcerer spy switchboard valet",
    ).map((level) => ({ ...level, episodes: 100 })),
  },
  {
    name: "express",
    description:
      "TextWorldExpress's puzzles, on its test fold. The row informed plays the simulator's gold path, which need not be the shortest.",
    agents: WITH_BASELINES,
    env: "textworld-express",
    seeds: 3,
    episodes: 200,
    levels: [
      ...["arithmetic", "sorting", "mapreader", "peckingorder", "simonsays"].map((game) =>
        expressLevel(game),
      ),
      expressLevel("simonsays", "simonsays-memory", ":memorization=1"),
    ],
  },
  ALFWORLD_SUITE,
  SCIENCEWORLD_SUITE,
  SCIENCEWORLD_ALL_SUITE,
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
export function findSuite(typed: string, data?: string): Suite {
  const written = SUITES.find((suite) => suite.name === typed.toLowerCase());
  if (written) {
    const suite = { ...parseSuite(written, written.name, process.cwd()), published: PUBLISHED[written.name] };
    if (written === ALFWORLD_SUITE) return { ...suite, quoted: ALFWORLD_FIGURES };
    const plugIn = PLUG_INS[written.name];
    return plugIn ? { ...suite, env: join(dataFolder(data), "..", "puzzles", plugIn) } : suite;
  }
  if (existsSync(typed)) return readSuite(typed);
  throw new InputError(
    `"${typed}" is neither a suite nor a file.`,
    `Give one of ${SUITE_NAMES.join(", ")}, or the path of a suite file.`,
  );
}
