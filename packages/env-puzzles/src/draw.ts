import { createRandom, type Random } from "@explorer/core";

export const SPLITS = ["train", "test"] as const;
export type PuzzleSplit = (typeof SPLITS)[number];

/** The words that names are made of. They are model-labelled, and none is in both splits. */
const WORDS = {
  colour: {
    train: "red green yellow black purple grey pink cream",
    test: "blue white brown violet crimson beige scarlet tan",
  },
  exhibit: {
    train: "mask urn tapestry shield bowl statuette carpet lute",
    test: "crown mosaic jug fan portrait dagger chalice robe",
  },
  maker: {
    train: "carver goldsmith nun shepherd printer cooper",
    test: "glazier hermit jeweller scribe tanner apprentice",
  },
  boat: {
    train: "sloop kayak yacht dinghy punt schooner trawler raft",
    test: "ketch canoe catamaran gondola skiff cutter barge yawl",
  },
  pot: {
    train: "mug plate pitcher dish basin flask",
    test: "cup saucer tureen beaker platter jar",
  },
  cave: {
    train: "grotto crypt chasm burrow gallery pit hollow shaft den alcove",
    test: "cavern vault gorge tunnel chamber quarry cleft lair crevice recess",
  },
} as const;

/** The seeded choices that make one game. */
export interface Draw extends Random {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  /** Different whole numbers from `low` to `high`. */
  numbers(count: number, low: number, high: number): number[];
  /** Different words of the game's split. */
  words(kind: keyof typeof WORDS, count: number): string[];
}

export function createDraw(family: string, split: PuzzleSplit, seed: number): Draw {
  const random = createRandom("puzzle", family, split, seed);
  return {
    ...random,
    between: (low, high) => low + random.int(high - low + 1),
    numbers: (count, low, high) =>
      random.shuffle(Array.from({ length: high - low + 1 }, (_, step) => low + step)).slice(0, count),
    words: (kind, count) => random.shuffle(WORDS[kind][split].split(" ")).slice(0, count),
  };
}
