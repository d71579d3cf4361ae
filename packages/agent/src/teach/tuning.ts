/** The numbers that steer training from facts. One set serves every family of games. */
export const TUNING = {
  games: {
    most: 160,
    /** What the budget must have for each game that is used. */
    episodesEach: 32,
    stepsEach: 100,
    /** One in so many is held back, if there are at least `fewest`. */
    every: 4,
    fewest: 8,
  },
  /** The games that are played twice at the start, to see whether they repeat, and for how many steps. */
  probes: {
    games: 4,
    steps: 20,
    /** The replays that tell a hidden state from chance, and the steps of each round's plays that are replayed. */
    replays: 12,
    confirmed: 80,
  },
  /** Where games do not repeat, each is played so often that there are this many plays. */
  plays: 48,
  round: {
    /** For search and experiments. They grow with each round while the policy has faults. */
    steps: 16_000,
    growth: 1.3,
    /** They are at most this share of the budget, unless that is under `least`. `most` bounds the memory. */
    share: 1 / 8,
    least: 2000,
    most: 60_000,
    /** The share of them that one search for a win gets. */
    searchShare: 1 / 6,
    /** No round begins on a smaller share of the budget. */
    remainder: 0.05,
  },
  /** The episodes of a round that are logged. */
  logged: 6,
  /** The rounds in a row without a gain that end training. A policy is winning if it has no fault in any game. */
  patience: { winning: 2, losing: 4 },
  /** A smaller fall in the cost of play is no gain. */
  gain: 0.04,

  exhaust: {
    /** Spent in the hope of seeing all of a game, and how often that may fail in a round. */
    steps: 2500,
    misses: 2,
    /** So many exact lessons without a harmful choice show that the games have no dead ends. */
    evidence: 30,
  },
  states: {
    /** Labelled in a game of which all is known, and in one that takes experiments. */
    known: 8,
    tested: 3,
    /** Where all is known, the rules are tried in so many for errors. */
    probed: 80,
    /** The rules are followed from so many of those errors, to see whether they loop. */
    followed: 8,
  },
  /** States that are further from a win get no experiments. */
  horizon: 40,
  /** The most choices of one state that get an experiment. */
  experiments: 14,
  /** The steps of a search for a way to win after a doubtful choice. */
  rescue: 250,
  /** A penalty, or a win with less than the best score, counts as so many steps. */
  penalty: 5,
  /** Where states cannot be returned to: the episodes of one visit to a game, their share of random steps, and the discount. */
  rewards: { episodes: 12, steps: 100, noise: 0.15, discount: 0.95 },
  /** The most labelled states that are kept. */
  lessons: 500,

  /** What a choice costs a list of rules, by its label; and what it costs to have no rule for a state. */
  loss: { right: 0, passed: 0.5, wasteful: 1, circular: 5, harmful: 10, silent: 2.5 },
  /** What a rule adds to that loss, with a full set of lessons. */
  price: {
    rule: 1.5,
    condition: 0.8,
    /** Times the root of the lessons in which it would do harm, were it the first rule. */
    risk: 1,
  },
  /** The most examples of each class in a lesson, the least weight of a right choice, and the weight of a harmful one. */
  examples: { most: 8, least: 0.25, harmful: 2 },
  learning: {
    /** The learner's share of its usual work, in one call. */
    budget: 0.05,
    /** In a language with tiers, the rules that avoid which are tried in one place of a list. */
    bars: 5,
    conditions: 6,
    /** Beyond those of the head. */
    variables: 4,
    /** How often the learner is asked to mend the list. */
    passes: 2,
    /** With more conditions than this for one verb, a wider language may have a shorter way to say it. */
    long: 9,
    /** The clauses of a verb that are narrowed to an extreme. */
    narrowed: 6,
    /** The clauses that are carried to the next round. */
    kept: 150,
  },

  ranking: {
    /** The confidence of a choice that no rule speaks for, that which is expected of a rule, and how firmly. */
    floor: 0.02,
    prior: 0.3,
    doubt: 0.04,
    /** The share of its best group's gain that a rule is not credited with. */
    luck: 0.5,
    /** What a rule must gain, once there are so many questions. */
    gain: 0.5,
    evidence: 100,
  },

  trials: {
    games: 24,
    /** The changes that a round tries while the list has faults, and once it has none. */
    changes: 40,
    polish: 14,
    /** The replacements of each rule that are considered. */
    kinds: 4,
    /** A change that has fallen so far behind in the games with faults is given up. */
    deficit: 2,
  },
  /** A won game costs the logarithm of its steps, so 0.01 is worth a hundredth of them. */
  cost: {
    /** For each step that the rules did not supply. */
    fault: 0.3,
    /** For a game that is not won, and for the share of the score or of the goals that is missing. */
    failure: 12,
    shortfall: 4,
    /** For a list: each condition, each lesson in which it does harm, its mean waste, and each rule of a verb that can do harm. */
    condition: 0.008,
    harm: 0.03,
    waste: 0.5,
    danger: 0.05,
  },
  /** Play in training is given up after so many faults, or at `overrun` times the steps of the shortest known win. */
  faults: 12,
  overrun: 4,
  /** The repeats of an action in a state that a policy allows where the facts do not tell what the action will do. */
  repeats: 8,
} as const;
