/** Every number that steers the search. They were chosen on held-out training examples. */
export const TUNING = {
  /** Popper's limits, for a bias that sets none. */
  maxVariables: 6,
  maxBody: 10,
  /** The variables beside the head's in a rule about situations, which may need some to reach the head at all. */
  ownVariables: 6,
  /** Unless the bias says which, a rule may name the values of a type that has at most so many, or the second if they are very common. */
  namedValues: 24,
  commonValues: 64,
  /** Of a type that the bias lists, a rule may name so many values: the most common. */
  listedValues: 256,
  /** The most bound variables that one condition joins. */
  joinedVariables: 5,

  /** What a literal adds to the description length. */
  literalBits: 3.5,
  /** Rules about situations must hold in far larger ones, where a condition that fitted by chance does harm. */
  situatedBits: 7,
  /** What `not` adds to a literal. */
  negation: 1 / 16,
  /** What each bit of the choice of a constant adds. */
  constant: 1 / 4,
  /** A threshold of a rule with at most so many conditions is also set for these costs of a counterexample. */
  variedBody: 4,
  cutCosts: [1, 2, 4, 8, 1e9],
  /** An error makes a threshold less likely by this power of the odds that an example is right. */
  tempering: 1 / 4,
  /** What a counterexample costs in one of the starts of the choice among rules. */
  caution: 3,
  /** The greatest head start of a program that gets every example right. */
  exactBits: 64,
  /** A literal that puts so many errors right pays for itself, among up to so many examples. */
  errorsPerLiteral: 1.4,
  fewExamples: 400,

  /** The examples of each class that one search looks at. */
  sample: 120,
  /** Bindings past these are dropped for one example, and give up the rule for all. */
  rowsPerExample: 200,
  rowsPerRule: 40_000,
  /** The shares of all work that one search may take, and looking at one rule in it. They bind on a small budget. */
  searchShare: 1 / 2,
  nodeShare: 1 / 20,
  /** The work for each length of rule, in a search of width 1. */
  workPerLevel: 50_000,
  deep: 0.5,
  shallow: 1.5,
  sampleGrowth: 0.5,
  price: 2,
  firstRound: 0.2,
  /** Pathfinding: the examples of each class, the work in a search of width 1, the paths that are checked, and those that seed the beam. */
  pathSample: 80,
  workForPaths: 350_000,
  paths: 16,
  seeds: 3,
  /** The share of that work, when a rule is refined. */
  refining: 1 / 4,
  /** What each condition leaves of the merit of a path. */
  pathFade: 0.9,
  /** A trail is dropped if a smaller share of the positives has it, or if it takes more work. */
  pathSupport: 0.1,
  workPerTrail: 8000,
  /** The most trails whose numbers are compared. */
  comparedTrails: 30,
  /** Conditions in a row that may exclude no counterexample, on the way to one that does. */
  silentRun: 3,
  /** The power of its fan-out by which such a join counts less. */
  fanOut: 0.1,
  /** Lengths in a row without a better rule that end a search. */
  patience: 4,
  /** Each round searches so many times wider than the last. */
  widening: 4,
  /** The work of all rounds, at effort 1. */
  work: 40_000_000,
  /** The work that goes into shortening a theory that is exact. */
  shortening: 5_000_000,
  /** Where labels seem wrong the work is less: this, or twice as much below a share of errors, and some for each example. */
  noisyWork: 8_000_000,
  manyErrors: 0.06,
  noisyWorkPerExample: 6000,
  /** Its first part, where there are many errors and the rules have thresholds, without situations and with them. */
  numericWork: 500_000,
  situatedNumericWork: 2_000_000,
  /** The share of the work in which an earlier hypothesis is checked, and the share of its bits that must be saved to go on. */
  recheck: 0.1,
  outdated: 0.1,
  /** The most candidates that a result lists. */
  candidates: 30,
  /** What a condition of a candidate must tell about the labels. */
  evidenceBits: 6,
  /** The work for each example, past which a rule is too slow to keep. */
  workPerExample: 2000,
  /** The work past which a recursive program is too slow to keep. */
  workPerFixpoint: 20_000_000,
  /** The work for trying every recursive clause of two conditions. */
  workForPairs: 300_000,
  /** The work for trying base clauses that no example supports. */
  workForBases: 3_000_000,
};
