// The record of a run's policies, which training writes as they change.
import { join } from "node:path";
import { parseInput } from "@explorer/core";
import { z } from "zod";
import { readJsonLines } from "./json-lines.js";
import { type Checkpoint, DAMAGED, FILES, logEnd } from "./run-format.js";

const count = z.int().nonnegative();

const roundSchema = z.object({
  round: count,
  steps: count,
  budget: count,
  games: count,
  solved: count,
  check: z.object({ games: count, score: z.number(), won: z.number() }).nullable(),
});

/** `episode` is the number of episodes that were logged before the change. */
const changeSchema = z.discriminatedUnion("kind", [
  z.object({ episode: count, kind: z.enum(["start", "learned", "final"]), policy: z.string() }),
  z.object({
    episode: count,
    kind: z.literal("round"),
    ...roundSchema.shape,
    kept: z.boolean(),
    policy: z.string(),
  }),
  z.object({ episode: count, kind: z.literal("edited"), file: z.string() }),
]);

export type PolicyChange = z.output<typeof changeSchema>;

/** Where the episodes of one save came from. */
export interface Origin {
  /** The policy that played them. In a round of search that is the round's own, which need not be the best so far. */
  readonly playedBy: string;
  readonly round?: z.output<typeof roundSchema>;
}

/** What became of the policy between a checkpoint and the next, which has `count` more episodes and `policy`. */
export function changesSince(
  before: Checkpoint,
  count: number,
  policy: string,
  { playedBy, round }: Origin,
): PolicyChange[] {
  const { episodes: episode, history_bytes: recorded } = before;
  const played = count > 0 ? playedBy : policy;
  const changes: PolicyChange[] = [];
  if (round) changes.push({ episode, kind: "round", ...round, kept: played === policy, policy: played });
  else if (!recorded || played !== before.policy)
    changes.push({ episode, kind: recorded ? "learned" : "start", policy: played });
  if (policy !== played) changes.push({ episode: episode + count, kind: "learned", policy });
  return changes;
}

export function formatChanges(changes: readonly PolicyChange[]): string {
  return changes.map((change) => `${JSON.stringify(changeSchema.parse(change))}\n`).join("");
}

/** The changes that a checkpoint covers. */
export function readChanges(folder: string, checkpoint: Checkpoint): PolicyChange[] {
  const end = logEnd(folder, "history", checkpoint);
  const lines = end > 0 ? readJsonLines(join(folder, FILES.history), DAMAGED, end) : [];
  return Array.from(lines, ({ value, where }) => parseInput(changeSchema, value, where, DAMAGED));
}

/** The policy that played an episode, or null if that was not recorded. Training never plays a final policy or an edit. */
export function policyThatPlayed(history: readonly PolicyChange[], episode: number): string | null {
  const played = history.flatMap((change) =>
    change.episode < episode && change.kind !== "edited" && change.kind !== "final" ? [change.policy] : [],
  );
  return played.at(-1) ?? null;
}
