// What the check at the end of training found. A run keeps it in its checkpoint, so the report needs no game.
import { z } from "zod";

const count = z.int().nonnegative();
const lines = z.array(z.string()).readonly();

/** Means over the games. As in evaluation, a game that is not won counts as the step limit. */
export const checkSchema = z.object({
  games: count,
  /** False if there were no games but those of training. */
  isHeldBack: z.boolean(),
  score: z.number(),
  untrained: z.number(),
  steps: z.number(),
  untrainedSteps: z.number(),
  /** The games in which the policy neither won nor earned every point. */
  lost: count,
  /** What the check itself took of the simulator. An episode begins at each reset. */
  used: z.object({ steps: count, episodes: count }),
});

/** A lost game at the first step that is known to be wrong. */
const lossSchema = z.object({
  game: z.string(),
  step: count,
  command: z.string(),
  /** It lost the game or points, no rule chose it, it repeated an earlier step, or it was just the last. */
  fault: z.enum(["harm", "no-rule", "loop", "last"]),
  state: lines,
  explanation: lines,
  /** Every word that the game showed. */
  words: lines,
});

/** The same commands after two resets, and what only the first and only the second play showed after the last. */
const replaySchema = z.object({ game: z.string(), commands: lines, first: lines, second: lines });

export const checkRecordSchema = checkSchema.extend({
  scores: z.array(z.object({ game: z.string(), score: z.number(), untrained: z.number() })),
  /** The score in some training games. They are played only if the policy loses others. */
  fitted: z.number().nullable(),
  loss: lossSchema.nullable(),
  replay: replaySchema.nullable(),
});

export type Check = z.output<typeof checkSchema>;
export type CheckRecord = z.output<typeof checkRecordSchema>;
export type Loss = z.output<typeof lossSchema>;
export type Replay = z.output<typeof replaySchema>;

/** A policy that loses a greater share of its games has not worked. */
const MOST_LOST = 0.2;

export const losesMuch = ({ lost, games }: Pick<Check, "lost" | "games">): boolean =>
  lost > MOST_LOST * games;

function gamesOf({ games, isHeldBack }: Check): string {
  return `${games} ${games === 1 ? "game" : "games"} ${isHeldBack ? "that it was not fitted to" : "of its training"}`;
}

/** In what way a policy falls short, if it does. With the same score, fewer steps are a gain. */
export function shortfallOf(check: Check): string | undefined {
  const { lost, score, untrained, steps, untrainedSteps } = check;
  if (losesMuch(check)) return `The policy loses ${lost} of ${gamesOf(check)}.`;
  if (score > untrained || (score === untrained && steps < untrainedSteps)) return undefined;
  return `The policy does no better than an untrained agent in ${gamesOf(check)}.`;
}

/** Both scores, after a `lead` that has named the games. */
export function describeCheck(check: Check, lead = `The policy was checked in ${gamesOf(check)}.`): string {
  const { score, untrained, steps, untrainedSteps, isHeldBack } = check;
  const caveat = isHeldBack ? "" : " There were too few to hold any back, so others may go worse.";
  return `${lead} It scores ${score.toFixed(2)} in ${steps.toFixed(1)} steps, and an untrained agent ${untrained.toFixed(2)} in ${untrainedSteps.toFixed(1)}.${caveat}`;
}
