// The suites of ALFWorld and ScienceWorld.
import type { Quoted } from "./suite.js";

/** ALFWorld names each task's folder after its type. */
const TYPES = {
  pick: "pick_and_place_simple",
  look: "look_at_obj_in_light",
  clean: "pick_clean_then_place_in_recep",
  heat: "pick_heat_then_place_in_recep",
  cool: "pick_cool_then_place_in_recep",
  two: "pick_two_obj_and_place",
};

function shown(demonstrations: number): object {
  return {
    name: `shown-${demonstrations}`,
    description: `No play at all: it learns from ${demonstrations} games that the informed player solves`,
    settings: { episodes: 0 },
    demonstrations,
  };
}

function alfworldGames(wording?: string): object {
  return {
    train: { alfworld: "train", wording },
    splits: { valid_unseen: { alfworld: "valid_unseen", wording } },
  };
}

export const ALFWORLD_SUITE = {
  name: "alfworld",
  description:
    'ALFWorld\'s household tasks, tested in rooms never seen. Level old has the older wording, "put X in/on Y". Level renamed has made-up words for the appliances, and for all verbs but go, look, inventory and open. Level human has the goals as crowd workers wrote them. Level no-list is tested without the list of admissible commands.',
  agents: ["random", "untrained", "no-rules", "null-ilp", "default", shown(12), shown(60), "informed"],
  episodes: 1000,
  types: TYPES,
  levels: [
    { name: "released", ...alfworldGames() },
    { name: "old", ...alfworldGames("old") },
    { name: "renamed", ...alfworldGames("renamed") },
    { name: "human", ...alfworldGames(), goals: "human" },
    { name: "no-list", ...alfworldGames(), evalHideCommands: true },
  ],
};

const SCIENCE_TASKS = {
  living: "find-living-thing",
  "non-living": "find-non-living-thing",
  plant: "find-plant",
  animal: "find-animal",
  lifespan: "lifespan-longest-lived",
  paint: "chemistry-mix-paint-secondary-color",
};

export const SCIENCEWORLD_SUITE = {
  name: "scienceworld",
  description:
    "Six tasks of ScienceWorld with the simplifications of easy, which leave containers shut, on the first 9 test variations. A failed task scores 0. The row informed plays the simulator's gold path.",
  agents: ["random", "no-rules", "default", "informed"],
  env: "scienceworld",
  seeds: 1,
  episodes: 50,
  levels: Object.entries(SCIENCE_TASKS).map(([name, task]) => ({
    name,
    train: `${task}:train:all:easy,listCommands`,
    splits: { test: `${task}:test:0-8:easy,listCommands` },
  })),
};

const ALL_SCIENCE_TASKS = [
  "boil",
  "change-the-state-of-matter-of",
  "chemistry-mix",
  "chemistry-mix-paint-secondary-color",
  "chemistry-mix-paint-tertiary-color",
  "find-animal",
  "find-living-thing",
  "find-non-living-thing",
  "find-plant",
  "freeze",
  "grow-fruit",
  "grow-plant",
  "identify-life-stages-1",
  "identify-life-stages-2",
  "inclined-plane-determine-angle",
  "inclined-plane-friction-named-surfaces",
  "inclined-plane-friction-unnamed-surfaces",
  "lifespan-longest-lived",
  "lifespan-longest-lived-then-shortest-lived",
  "lifespan-shortest-lived",
  "measure-melting-point-known-substance",
  "measure-melting-point-unknown-substance",
  "melt",
  "mendelian-genetics-known-plant",
  "mendelian-genetics-unknown-plant",
  "power-component",
  "power-component-renewable-vs-nonrenewable-energy",
  "test-conductivity",
  "test-conductivity-of-unknown-substances",
  "use-thermometer",
];

export const SCIENCEWORLD_ALL_SUITE = {
  name: "scienceworld-all",
  description:
    "The 30 tasks of ScienceWorld with the simplifications of easy and no list of commands, on the first 10 test variations, in at most 100 steps. A failed task scores 0.",
  agents: [
    "untrained",
    {
      name: "shown",
      description: "No play at all: it learns from the gold paths of up to 15 training variations",
      settings: { episodes: 0 },
      demonstrations: "all",
    },
    "informed",
  ],
  env: "scienceworld",
  seeds: 1,
  // Some gold paths are longer than a test may be.
  maxSteps: 1000,
  evalMaxSteps: 100,
  levels: ALL_SCIENCE_TASKS.map((task) => ({
    name: task,
    train: `${task}:train:spread15:easy`,
    splits: { test: `${task}:test:first10:easy` },
  })),
};

export const ALFWORLD_FIGURES: Quoted = {
  note: "Not a like-for-like comparison: we train on the task and use the admissible commands, and the language models mostly do neither. Not all of these figures are for valid_unseen alone.",
  rows: [
    { agent: "BUTLER", won: 0.37, learnedFrom: "Demonstrations", source: "As quoted from ReAct's table 3" },
    {
      agent: "ReAct, best prompt",
      won: 0.71,
      learnedFrom: "A language model, with examples",
      source: "As quoted from ReAct's table 3",
    },
    {
      agent: "o3",
      won: 0.883,
      learnedFrom: "A language model, with no training on the task",
      source: "microsoft/tale-suite; seen and unseen games",
    },
    {
      agent: "AutoManual",
      won: 0.974,
      learnedFrom: "GPT-4-turbo, with one demonstration",
      source: "arXiv 2405.16247",
    },
  ],
};
