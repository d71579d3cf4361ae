/** The numbers that steer training on text. One set serves every family of games. */
export const TUNING = {
  games: { most: 200, episodesEach: 1, stepsEach: 50 },
  round: { steps: 25_000, growth: 1.5, share: 1 / 4, least: 4000, most: 70_000 },
  /** About one game in twenty. */
  gain: 0.6,
  patience: { winning: 1, losing: 3 },
  /** The random play by which the verbs are first seen. */
  survey: { games: 8, steps: 60 },

  verbs: {
    /** The tries before a verb is taken to do anything. */
    fewest: 3,
    /** The shares that count as nearly never and as nearly always. */
    never: 0.04,
    always: 0.95,
    /** A verb that the agent has built informs if, for each answer that tells nothing, so many tell of other things. */
    telling: 0.2,
    /** A verb whose second thing has at most so many nouns, in at least so many games, needs one of them. */
    nouns: 3,
    games: 6,
  },
  /** A word is in every game if it is in this share of them. It is wording if it is in `common` of them and never alternates. */
  words: { fixed: 0.9, common: 0.04, fillers: 2 },
  /** A place is noted for a noun if it had such a thing in this share of the visits. */
  found: 0.08,

  search: {
    /** For one game. They double with each failure, and are `first` times as many while no game is solved. */
    steps: 2500,
    first: 3,
    /** The choices of one rollout. */
    depth: 12,
    /** The share of rollouts that start from the best score, and how much likelier a choice is for each of its parts that a sentence has. */
    best: 0.85,
    mention: 12,
    /** The weight of all unseen places together, for an explorer in a game that can be lost. */
    wary: 500,
    /** The weight of a choice that has paid in this game, and of one that has done harm. */
    paid: 20,
    harmed: 0.1,
    /** The weight of a choice that was made earlier in the episode, and the tries that one counts as where it was in vain. */
    spent: 0.2,
    vain: 100,
    /** The power of their number by which the choices of one verb share its weight. */
    crowding: 0.7,
    /** A verb that changes something in this share of its tries has failed where it does not. */
    working: 0.1,
    /** So many rollouts in a row that only retrace known steps end a search. */
    idle: 200,
    /** The tries after which a verb that has had no part in any points begins to count for less. */
    fading: 100,
    /** The least weight of a verb, and that of moving on. */
    floor: 0.02,
    /** Where games do not repeat, the share of choices that are not left to the rules. */
    noise: 0.15,
    move: 0.3,
  },
  /** The moves in which the teacher looks around before it chooses, and before it searches. */
  tour: { lesson: 12, search: 120, commands: 400 },
  /** Experiments in one state, and how many of one kind must agree before only a share of the others is tested. */
  experiments: { most: 8, agreed: 12, mendings: 3 },
  /** `episodes` is the most that are kept of logged play. */
  lessons: { most: 1000, perGame: 12, perRound: 450, episodes: 300 },
  /** Where habits are doubted: the examples of each class in a lesson, and tiers that keep the doubted conditions for last. */
  doubted: { examples: 40, tiers: [0.25, 0.85, 3.5, 9] },
  placings: {
    /** A thing decides its second if the things that come again keep theirs by this share more than by chance. */
    agreed: 0.6,
    /** It does not if the objective names its second in this share of the games. */
    told: 0.15,
    /** The lessons of one name, and the number of names below which any word may set one apart. */
    each: 4,
    few: 20,
    /** The fewest names that a relation must be right about. */
    related: 8,
    /** The highest confidence of a rule that only says that two names go together. */
    vague: 0.45,
    /** The share of a second thing's base rate that is left for the things that no rule places. */
    unknown: 0.3,
    /** The weights of the positives, each time that the back end is asked. */
    keenness: [1, 8, 64],
    /** The most exceptions of one rule. */
    exceptions: 2,
    /** The most rules about several nouns, and in all. */
    general: 50,
    most: 56,
  },
  /** How often a word must occur to be noted for building commands, and the most names that are. */
  grammar: {
    fewest: 3,
    most: 150,
    /** The share of a slot's names that must stand in one kind of text, and the share of those that one cue must have. */
    source: 0.2,
    cue: 0.04,
    /** The share of their names that two slots must have in common to be given each other's. */
    alike: 0.8,
  },
  meanings: {
    /** The most words of an objective that is counted. */
    longest: 40,
    /** The share of a verb's games that must need it with one noun only. */
    single: 0.8,
    /** By how much a word must raise the chance of a noun. */
    margin: 0.15,
    /** The chance from which a word explains a game, so that its other words get no credit. */
    sure: 0.8,
    /** Learned words must make at most this share of the mistakes of plain guessing, less `fewest`. */
    better: 0.75,
    fewest: 3,
    /** The share of the games in which they may mistake a verb's noun. */
    mistaken: 0.4,
    /** Objectives are freely worded if more than this share of the first `sample` have a word of their own. */
    sample: 100,
    free: 0.15,
    /** The share of a round's steps that then goes to solving more games for their words alone, and the steps of one search. */
    share: 0.75,
    steps: 600,
    /** What a condition about a text or a word then counts more. */
    doubt: 4,
  },
  online: {
    /** The share by which the episodes grow between two relearnings, after a failure and without one. */
    growth: [0.35, 0.8],
    /** A policy is judged after so many episodes, and is worse than another by so many standard errors. */
    relapse: { episodes: 5, errors: 2.5 },
    /** The explorer plays one episode in so many alone. */
    alone: 12,
    /** The power to which it raises the weights of its choices, in training and after it. */
    greed: [1.5, 3],
    /**
     * The chance that a deed pays before it has been tried, the tries that this guess counts as, the same for a name of
     * the kind that is asked for, and the steps without a reward that double its weight.
     */
    cues: { prior: 0.3, doubt: 0.5, mistaken: 0.02, idle: 4 },
    /** After so many tries of a verb that never got credit, its weight is multiplied by `spent`. */
    patience: 20,
    spent: 0.15,
    /**
     * The chance that a built command is accepted before any try, the tries that this guess counts as for a verb and
     * for a noun, how much more readily a reading is tried, and the different answers that show a noun to be a thing.
     */
    acceptance: { prior: 0.5, verb: 100, noun: 3, reading: 3, wordings: 3 },
    /** Without a list of commands, the share of the steps that may go to reading what the objective does not name. */
    browsing: 0.15,
    /** The share of those episodes in which things in hand are also tried as tools, which doubles the guesses. */
    tools: 0.25,
    /** A reading is kept if the rules choose worse without it, by this loss for each lesson. */
    needed: 0.004,
    /** The same for readings that take many steps, against rules that are learned without them. */
    worth: 0.02,
    /** With no play to try others in. */
    habits: { explore: 0.5, revisit: 0, haste: 0.15 },
  },
  /** The games in which a change of habit is tried, the deficit at which it is given up, and what fewer readings may cost. */
  trials: { games: 16, deficit: 10, slack: 0.3 },
  /** The score from which what a policy reads is trusted to be all that it needs. */
  settled: 0.45,
  /** Test games are as large as those of training, so a long list is less of a risk than it is with facts. */
  caution: 0.15,
  /** The faults after which a check leaves the other games out. */
  faults: 12,
  /** Play is given up after so many commands or times its plan's, or so many that nothing supplied. A reading counts for less. */
  play: { steps: 50, overrun: 4, faults: 4, reading: 0.2 },

  features: {
    /** The share of the games, and the number, in which a word must occur before a rule may test it. */
    share: 0.04,
    fewest: 3,
    /** The lessons that they are counted in. */
    sample: 400,
    /** The lessons that show how wordy each source is. */
    glance: 12,
    /** With more facts than this in a lesson, the longest sources keep only what tells choices apart by itself. */
    most: 900,
    telling: 20,
    /** With so much evidence, a condition is offered from the first tier on. */
    urgent: 40,
    /** What a condition counts beyond one: for its source, for its predicate, and for a value that other games may lack. */
    sources: {
      objective: 0,
      text: 0,
      here: 0.1,
      inventory: 0.2,
      rooms: 0.2,
      step: 0.4,
      news: 0.5,
      told: 0.6,
    },
    predicates: {
      says: 0.1,
      heard: 0.1,
      beside: 0.1,
      follows: 0.3,
      relates: 0.3,
      due: 0.3,
      precedes: 0.4,
      next: 0.4,
      count: 0.3,
      stated: 0.3,
      is_a: 1,
    },
    value: 1.5,
    /** The learner is offered the conditions up to each of these surcharges in turn. */
    tiers: [0.25, 0.85, 9],
  },
} as const;
