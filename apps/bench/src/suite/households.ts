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

export const ALFWORLD_SUITE = {
  name: "alfworld",
  description:
    'ALFWorld\'s household tasks, tested in rooms never seen. Level old has the older wording, "put X in/on Y". Level renamed has made-up words for the appliances, and for all verbs but go, look, inventory and open.',
  agents: ["random", "untrained", "no-rules", "null-ilp", "default", shown(12), shown(60), "informed"],
  episodes: 1000,
  types: TYPES,
  levels: [undefined, "old", "renamed"].map((wording) => ({
    name: wording ?? "released",
    train: { alfworld: "train", wording },
    splits: { valid_unseen: { alfworld: "valid_unseen", wording } },
  })),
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
    "Six tasks of ScienceWorld with the simplifications of easy, which leave containers shut, on the first 9 test variations. A failed task scores 0. The row informed plays the simulator's gold path, whose commands need not be admissible.",
  agents: ["random", "no-rules", "default", "informed"],
  env: "scienceworld",
  seeds: 1,
  episodes: 50,
  levels: Object.entries(SCIENCE_TASKS).map(([name, task]) => ({
    name,
    train: `${task}:train:all:easy`,
    splits: { test: `${task}:test:0-8:easy` },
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
