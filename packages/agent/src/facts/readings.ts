/**
 * The facts of policy format 1, each with its reading. `$1` and `$2` stand for the arguments. A word or a verb with
 * one of these names is written in a longer form.
 */
export const FIRST_FACTS = {
  thing: "$1 is a thing",
  word: "$1 is described as $2",
  type: "$1 fits the slot $2",
  held: "$1 is in hand",
  here: "$1 is in this room",
  fixed: "$1 is not known to be portable",
  room: "this room is $1",
  named: "a text that was read names $1",
  told: "a text says to $1 $2",
  done: "$1 was done to $2",
  placed: "$1 lies where it earned a reward",
  unplaced: "$1 does not lie where it earned a reward",
  in_objective: "the objective mentions $1",
  objective: "the objective has the word $1",
  missing: "something that was read about is not found yet",
  uncollected: "something that was read about is not in hand",
  unfinished: "an instruction is not carried out yet",
  named_for: "$2 is named for things like $1",
  meant_for: "the definition of $2 speaks of things like $1",
  kin_at: "something of the same kind as $1 earned a reward at $2",
  namesake_at: "something that shares a word with $1 earned a reward at $2",
  room_for: "$1 has to do with the room of $2",
} as const;

/** The later facts. None has one argument and the name of a noun, so every word keeps its short form. */
const LATER_FACTS: readonly (readonly [string, string])[] = [
  ["is_met", "a command has named $1"],
  ["is_settled", "$1 has paid or been put away"],
  ["is_scenery", "only one thing can be done with $1"],
  ["is_exit", "$1 is a way out"],
  ["just_paid", "$1 earned the last reward"],
  ["after", '"$1" was tried on $2'],
  ["affords", '"$1" can be done to $2'],
  ["all_explored", "every way out has been taken"],
  ["has_read", "something has been read"],
  ["like", '$1 is like "$2"'],
  ["goes_with", "the names of $1 and $2 are at least $3 tenths alike"],
  ["sought", '$1 is a "$2" that is yet to be found'],
  ["sought", "$1 is yet to be found"],
  ["no_thing", '"$1" has never turned out to be a thing'],
  ["mentions", "the $1 mentions $2"],
  ["just_heard", "the latest text mentions $1"],
  ["urges", 'the objective has the word "$1"'],
  ["heard", 'a text has the word "$1"'],
  ["tells", "what $1 says mentions $2"],
  ["cue", 'the objective says "$1" of $2'],
  ["said", 'a text says "$1" of $2'],
  ["said_before", 'a text has "$1" before $2'],
  ["asks", "the objective names $1 and then $2"],
  ["asks", 'the objective says: $2 "$1" $3'],
  ["says", 'a text says: $2 "$1" $3'],
  ["linked", "a text names $1 and $2 together"],
  ["chained", "two statements lead from $1 to $2"],
  ["chained", 'two statements lead from $2 to $3, the first with "$1"'],
  ["shares", "the names of $1 and $2 share a word"],
  ["matches", "a word that is said of $1 is true of $2"],
  ["fits", "a word of the $1 is true of $2"],
  ["fits_best", "every telling word of the objective is true of $1"],
  ["linked_to", "a text names $2 together with $1"],
  ["chained_to", "two statements lead from $2 to $1"],
  ["matched_to", "a word that is said of $2 is true of $1"],
  ["shares_with", "the name of $2 shares a word with $1"],
  ["says_to", 'a text says: $3 "$1" $2'],
  ["says_from", 'a text says: $2 "$1" $3'],
  ["next", "$2 is in the next step of the $1"],
  ["due", "$2 is in the first step of the $1 that is not carried out"],
  ["final", "$2 is in the last step of the $1 that is not carried out"],
  ["together", "the next step names $1 and then $2"],
  ["asked", 'the next step is about $2, and says "$1"'],
  ["asked_of", 'the next step also names $2, and says "$1"'],
  ["quoted", "the next step spells out: $1 $2"],
  ["quoted", "the next step spells out: $1 $2 with $3"],
  ["least", "$2 has the least number among $1"],
  ["greatest", "$2 has the greatest number among $1"],
  ["above", "the number of $2 is above $1"],
  ["below", "the number of $2 is below $1"],
  ["at_least", "the number of $2 is at least $1"],
  ["at_most", "the number of $2 is at most $1"],
  ["equals", "the number of $2 is $1"],
  ["works_out", "the number of $2 is the $1 of those given"],
  ["more", "$1 has a greater number than $2"],
  ["as_much", "$1 and $2 have the same number"],
  ["too_seldom", '"$1" was done fewer times than is asked'],
  ["too_seldom", '"$1" was done to $2 fewer times than is asked'],
  ["often_enough", '"$1" was done as many times as is asked'],
  ["sited", "$2 is at the place that the $1 speaks of"],
  ["leads_on", "$1 leads towards a place that the objective speaks of"],
];

const ANCHORS = {
  objective: "something that the objective mentions",
  latest: "something that the latest text mentions",
  paid: "the thing that earned the last reward",
  room: "this room",
  turn: "what the objective names for the next reward",
  waiting: "something that is not dealt with yet",
};

/** The readings of the prelude's own words, by the place that they take in which facts. */
export const ARGUMENT_READINGS: readonly {
  readonly predicates: readonly string[];
  readonly place: number;
  readonly phrases: Readonly<Record<string, string>>;
}[] = [
  { predicates: ["linked_to", "chained_to", "matched_to", "shares_with"], place: 0, phrases: ANCHORS },
  { predicates: ["says_to", "says_from"], place: 1, phrases: ANCHORS },
  {
    predicates: ["above", "below", "at_least", "at_most", "equals"],
    place: 0,
    phrases: {
      objective: "the number in the objective",
      text: "the number in a text",
      asked: "that of something that the objective mentions",
    },
  },
  {
    predicates: ["least", "greatest"],
    place: 0,
    phrases: {
      all: "all things",
      left: "the things that are left",
      fitting: "those that fit the objective",
      mentioned: "those that the objective mentions",
      above: "those at or above a given number",
      below: "those at or below a given number",
      before: 'those that "$1" was not tried on',
      with: 'those said to be "$1"',
      without: 'those not said to be "$1"',
      by: "the things that are left, by $1",
    },
  },
];

/** The facts that a policy can test. In a reading, `$1`, `$2` and `$3` stand for the arguments. */
export function describeFacts(): { predicate: string; arity: number; reading: string }[] {
  return [...Object.entries(FIRST_FACTS), ...LATER_FACTS].map(([predicate, reading]) => ({
    predicate,
    arity: new Set(reading.match(/\$\d/g)).size,
    reading,
  }));
}
