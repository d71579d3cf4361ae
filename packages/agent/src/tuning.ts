/** Every number that was chosen by trying it on training games. One set plays every suite. */
export const TUNING = {
  // ---- Playing
  /** Below this confidence a wish is a guess, and any warning outweighs it. */
  sure: 0.5,
  /** What a failed try and a move cost, in commands, when the places for a thing are ranked. */
  tryCost: 2,
  moveCost: 1.2,
  /** The chance that a place which a rule names is in the rooms not seen yet. */
  unseenIsThere: 0.6,
  /** The confidence in "somewhere not seen yet", when no rule names a place. */
  elsewhere: 0.12,
  /** The share of its confidence that a rule keeps, within an episode, each time that it misses. */
  afterMiss: 0.5,
  /** A command that did nothing gets this many tries, each after some progress. */
  retries: 4,

  // ---- Training
  /** Rules are relearned when experience has grown by this share: the first after a game that was not won. */
  growth: [0.1, 0.4],
  /** The explorer plays one episode in so many alone, and fewer after each `window` of them. */
  exploreEvery: 12,
  /** The chance that an episode leaves out a step that never pays itself, to see whether it is needed. */
  omission: 0.12,
  /** The most won episodes, and the most others, that rules are learned from. */
  window: 300,

  // ---- Learning
  /** The weight of an action that was tried. One that was only passed over has weight 1. */
  tried: 4,
  /** How many times its weight counts against a step that never pays, when a game was won without it. */
  needless: 8,
  /** The weight of the positives where a miss is cheap and an omission is not, or guesses are wanted. */
  eager: 8,
  /** How many positives a rule would give up to be rid of one negative. */
  error: 2,
  /** The least confidence of a rule for acting. */
  leastConfidence: 0.2,
  /** A rule must explain this share of the positives, and a condition must be worth this share of its rule's. */
  leastShare: 0.03,
  /** Rules that get more than this share wrong are tried again with more to test. */
  tolerance: 0.1,
  /** A verb counts as having a property that it shows in this share of its uses. */
  usual: 0.35,
  /** The chance, before any evidence, that a thing belongs at a place. */
  prior: 0.05,
  /** Fewer names than this are too few to tell a law about places from an accident. */
  few: 12,
  /** The most rules about places, and how much likelier each must make the right ones, as a logarithm. */
  page: 56,
  leastGain: 0.2,
  /** The share of its gain that a rule loses on the noun that it does best on. */
  leftOut: 0.5,
  /** What each condition of such a rule costs for being confident. */
  doubt: 0.015,
  /** The least cosine at which a thing is like another. */
  alike: 0.35,

  // ---- Exploring
  /** What the explorer gives for an action, as the chance of a reward that it would trade for it. */
  worth: { reading: 2, unseen: 0.3, taking: 0.05, risky: 0.2 },
  /** The share of its worth that an action keeps for each command needed to reach it. */
  perStep: 0.7,
  /** The log-odds that an action pays before anything is known, and what a hint about it adds: any, and a proven one. */
  odds: { base: -2.5, hint: 1, idea: 7 },
  /** How fast the explorer's estimates follow what it sees. */
  rate: 1,
} as const;
