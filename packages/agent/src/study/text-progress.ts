import { z } from "zod";
import { label } from "../teach/lesson.js";
import { knowledgeSchema, optionSchema } from "../text/knowledge.js";

const count = z.int().nonnegative();
const counts = z.array(z.tuple([z.string(), count]));

/** What has been seen of a verb. */
const verb = z.object({
  tries: count,
  /** Of those tries. `shown` only brought new commands. */
  changed: count,
  shown: count,
  hurt: count,
  paid: count,
  moved: count,
  took: count,
  /** Up to two different answers, without the names of its things. */
  answers: z.array(z.string()),
  /** The commands that offered it: all, those with a second thing, and those whose first and second were in hand. */
  offers: count,
  pairs: count,
  held: z.tuple([count, count]),
  /** The most things that were in hand when it was offered. */
  load: count,
  /** The games that offered it, and the first few nouns of its second thing. */
  games: count,
  nouns: z.array(z.string()),
  /** The nouns of the things that were in hand whenever it was offered. Null before the first offer. */
  tools: z.array(z.string()).nullable().default(null),
  /** The plans that have it, and that have it twice for one thing. */
  plans: count,
  repeats: count,
  /** How a command with two things is worded, as in `put X on Y`. It is last, where a new record gets it. */
  said: z.string().optional(),
});

const lesson = z.object({
  game: count,
  knowledge: knowledgeSchema,
  labels: z.array(z.tuple([z.string(), label]).readonly()),
  isOptional: z.boolean(),
  fallback: z.array(z.string()),
  /** If so, the choices without a label are left out, and no rule can hide a mistake behind them. */
  isPartial: z.boolean().optional(),
});

/** A kind of thing that is read, or taken in order to read. `noun` is null for those whose nouns vary. */
const reading = z.object({
  verb: z.string(),
  arity: count,
  noun: z.string().nullable(),
  isPortable: z.boolean(),
  /** Whether it is read again after each deed. */
  again: z.boolean(),
});

/** What a policy does besides its learned rules. `explore` and `revisit` are the confidences of those actions. */
const habits = z.object({
  readings: z.array(reading),
  explore: z.number(),
  revisit: z.number(),
  haste: z.number(),
});

/** The words of a won game's objective, each verb that its win needed with the noun of its last thing, and all its nouns. */
const goal = z.object({
  game: count,
  words: z.array(z.string()),
  needs: z.array(z.tuple([z.string(), z.string()])),
  nouns: z.array(z.string()),
});

/** What one round of training on text hands to the next. */
export const textProgressSchema = z.object({
  verbs: z.array(z.tuple([z.string(), verb])),
  /** For each game that has been solved: the deeds that win it, or that earn its best known score. */
  plans: z.array(
    z.tuple([
      count,
      z.object({
        steps: z.array(optionSchema),
        commands: z.array(z.string()),
        score: z.number(),
        won: z.boolean(),
      }),
    ]),
  ),
  /** Counts of outcomes, by what was counted. */
  tallies: counts,
  goals: z.array(goal),
  lessons: z.array(lesson),
  habits: habits.nullable(),
});

export type TextProgress = z.output<typeof textProgressSchema>;
export const startingText = (): TextProgress => ({
  verbs: [],
  plans: [],
  tallies: [],
  goals: [],
  lessons: [],
  habits: null,
});

export type VerbRecord = z.output<typeof verb>;
export type TextLesson = z.output<typeof lesson>;
export type Goal = z.output<typeof goal>;
export type Plan = TextProgress["plans"][number][1];
export type Reading = z.output<typeof reading>;
export type Habits = z.output<typeof habits>;
