// What is asked of commit fd91765 when its files are recorded, and of this checkout in the tests.

/** The games that are generated, by folder. The fixtures keep only the small ones. */
export const GENERATED = {
  "games/small": "tidy --level easy --objects 2 --count 4",
  "games/gates": "puzzle --family gates --split test --count 20",
  "games/museum": "puzzle --family museum --split test --count 20",
};

/** A run or policy, and the games that it is evaluated on. `data/` is the reference data, `alfworld/` its archives unpacked. */
export const PLAYS = [
  ["twc-hard.lp", "data/twc-paper/hard/out"],
  ["cooking-4.lp", "data/cooking/level4/test"],
  ["alfworld.lp", "alfworld/valid_unseen"],
  ["gates.lp", "games/gates"],
  ["museum.lp", "games/museum"],
  ["runs/finished", "games/small"],
  ["runs/unfinished", "games/small"],
  ["runs/embeddings", "games/small"],
  ["runs/no-rules", "games/small"],
  ["runs/studio", "games/small"],
];
