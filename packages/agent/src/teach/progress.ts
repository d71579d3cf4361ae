import { ruleSchema } from "@explorer/core";
import { z } from "zod";
import { formatPolicy } from "../induce/policy-text.js";
import { textProgressSchema } from "../study/text-progress.js";
import { IDENTITIES } from "./graph.js";
import { lessonSchema } from "./lesson.js";

const count = z.int().nonnegative();
const clause = z.tuple([ruleSchema], ruleSchema).readonly();

/** What training knows of a game. */
const record = z.object({
  game: count,
  /** Its facts and commands at the start. */
  size: count,
  isHeldBack: z.boolean(),
  /** The length of the shortest known win. */
  shortest: count.nullable(),
  studies: count,
  /** Whether the last policy failed in it, or needed the explorer. */
  isFaulty: z.boolean(),
});

/** How a policy did on the held-back games, or on all if there are too few to hold any back. */
const check = z.object({ games: count, isHeldBack: z.boolean(), score: z.number(), won: z.number() });

const nothingSpent = () => ({ survey: 0, search: 0, play: 0, replays: 0, check: 0 });

/** All that one round of training hands to the next. It is plain data, so a resumed run goes on exactly as an unbroken one. */
export const progressSchema = z.object({
  round: count,
  used: z.object({ steps: count, episodes: count }),
  /** The steps by what they were for: a first look, search and experiments, trying policies, replays, and the last check. */
  spent: z.record(z.enum(["survey", "search", "play", "replays", "check"]), count).default(nothingSpent),
  identity: z.enum(IDENTITIES),
  /** The replay that showed the games not to repeat, or to hide a part of their state. */
  difference: z.string().nullable().default(null),
  /** False if the games' snapshots were found not to work. */
  restores: z.boolean(),
  records: z.array(record),
  /** They give every command one reading in all games. */
  templates: z.array(z.string()),
  /** The size past which games were too large to see all of them. */
  small: count.nullable(),
  lessons: z.array(lessonSchema),
  /** Some that gave way to other labels for the same facts in another game. They are only for the report. */
  disputed: z.array(lessonSchema).default([]),
  /** What training on text keeps besides. */
  text: textProgressSchema.optional(),
  pool: z.array(clause),
  /** The rules of the last round, and their text. */
  list: z.array(clause),
  current: z.string(),
  /** The best policy so far: its rules, its text, and how it played. */
  best: z.array(clause),
  policy: z.string(),
  check: check.nullable(),
  cost: z.number().nullable(),
  /** The rounds since the last gain. */
  idle: count,
  /** Why training is over. */
  stop: z.enum(["no-gain", "budget"]).nullable(),
});

export type Progress = z.output<typeof progressSchema>;
export type GameRecord = z.output<typeof record>;

export function startingProgress(background?: string): Progress {
  const policy = formatPolicy([], undefined, { background });
  return {
    round: 0,
    used: { steps: 0, episodes: 0 },
    spent: nothingSpent(),
    identity: "facts",
    difference: null,
    restores: true,
    records: [],
    templates: [],
    small: null,
    lessons: [],
    disputed: [],
    pool: [],
    list: [],
    best: [],
    current: policy,
    policy,
    check: null,
    cost: null,
    idle: 0,
    stop: null,
  };
}

/** Whether the rules win every game by themselves. Further rounds can then only polish them. */
export function isWinning({ records, check }: Progress): boolean {
  return check?.won === 1 && !records.some(({ isFaulty }) => isFaulty);
}
