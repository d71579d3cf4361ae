/** Every number that steers training from facts. One set serves every family of games. */
export const TUNING = {
  /** The most games that are used, and the least that the budget must have for each. Every fourth is held back, if there are 8. */
  games: { most: 160, episodesEach: 32, stepsEach: 100, every: 4, fewest: 8 },
  /**
   * The steps of the first round's search and experiments, and their growth. They are at most a share of the budget,
   * unless that is under `least`, and `most` bounds the memory. One search for a win gets a share of them. No round begins on a small remainder.
   */
  round: {
    steps: 16_000,
    growth: 1.3,
    share: 1 / 8,
    least: 2000,
    most: 60_000,
    searchShare: 1 / 6,
    remainder: 0.05,
  },
  /** The episodes of a round that are logged. */
  logged: 6,
  /** Rounds in a row without a gain that end training, when the policy has faults in at most a share of the games, and when in more. */
  patience: { winning: 2, losing: 4, faulty: 0.03 },
  /** A smaller fall in the mean cost of the held-back games is no gain. */
  gain: 0.04,

  /** The steps spent in the hope of seeing all of a game, and how often that may fail in a round. */
  exhaust: { steps: 2500, misses: 2, evidence: 30 },
  /** The steps of a search for a way to win after a doubtful choice. */
  rescue: 250,
  /** The states of one game that are labelled when all of it is known, and when that takes experiments; and those in which the rules are tried for errors. */
  states: { known: 8, tested: 3, probed: 80 },
  /** States that are further from a win get no experiments. */
  horizon: 40,
  /** The most choices of one state that get an experiment. */
  experiments: 14,
  /** The most labelled states that are kept. */
  lessons: 500,
  /** A penalty, or a win with less than the best score, counts as so many steps. */
  penalty: 5,

  /** What a choice costs a list of rules, by its label; and what it costs to have no rule for a state. */
  loss: { right: 0, passed: 0.5, wasteful: 1, harmful: 10, silent: 2.5 },
  /** What a rule costs, each of its conditions, and the root of the harm that only the rules above it keep it from. These are for a full set of lessons. */
  price: { rule: 1.5, condition: 0.8, risk: 1 },
  /** The most examples of each class in a lesson, the least worth of a right choice, and the worth of a harmful one. */
  examples: { most: 8, least: 0.25, harmful: 2 },
  /**
   * The learner's share of its usual work in one call, the conditions of a rule and its variables beyond the head's,
   * the passes that mend the list, the clauses of a verb that are narrowed to an extreme, and the most clauses that are carried to the next round.
   */
  learning: { budget: 0.05, conditions: 6, variables: 4, passes: 2, narrowed: 6, kept: 150 },
  /** The games on which changes to a policy are tried, and the changes tried in a round: while it has faults, and once it has none. */
  trials: { games: 24, changes: 40, polish: 20, kinds: 4, deficit: 2 },
  /** A won game costs the logarithm of its steps, and more for each step that the rules did not supply. A list costs more for each condition, for each lesson in which it does harm, for its mean waste, and for each rule of a verb that can do harm. */
  cost: { fault: 0.3, failure: 12, shortfall: 4, condition: 0.008, harm: 0.03, waste: 0.5, danger: 0.05 },
  /** Play in training is given up after so many such steps. */
  faults: 12,
  /** Where states cannot be returned to: the episodes of one visit to a game, their random steps, and the discount. */
  rewards: { episodes: 12, steps: 100, noise: 0.15, discount: 0.95 },
  /** Play in training is given up at so many times the steps of the shortest known win. */
  overrun: 4,
  /** The games that are played twice at the start, to see whether they repeat, and for how many steps. */
  probes: { games: 4, steps: 20 },
  /** The repeats of an action in a state that a policy allows in a game whose steps are random. */
  repeats: 8,
} as const;
