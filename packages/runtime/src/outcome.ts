import type { PlayedEpisode } from "@explorer/agent";
import { EnvironmentError, type GameRef } from "@explorer/core";

/** How one episode went. */
export interface Outcome {
  readonly game: string;
  /** `points` over `maxPoints`, and at most 1. */
  readonly score: number;
  /** The number of commands if the game was won, and otherwise the step limit. */
  readonly steps: number;
  readonly won: boolean;
  readonly lost: boolean;
  readonly points: number;
  readonly maxPoints: number;
  /** The number of commands that were really played. */
  readonly moves: number;
  /** How many of them the explorer chose. */
  readonly explored: number;
  /** Why the simulator could not finish the episode, which then scores nothing. */
  readonly error?: string;
}

export function outcomeOf(game: string, played: PlayedEpisode, maxSteps: number): Outcome {
  const { won, lost, score: points, maxScore: maxPoints } = played;
  const moves = played.steps.length;
  const score = maxPoints > 0 ? Math.min(1, points / maxPoints) : Number(won);
  const explored = played.decisions.filter(({ kind }) => kind === "explore").length;
  return { game, score, steps: won ? moves : maxSteps, won, lost, points, maxPoints, moves, explored };
}

/** Plays an episode, up to `retries` times more if the simulator fails. Its failure is a result, for it costs this episode alone. */
export async function attemptEpisode(
  game: GameRef,
  maxSteps: number,
  play: () => Promise<PlayedEpisode>,
  retries = 0,
): Promise<{ outcome: Outcome; played?: PlayedEpisode }> {
  try {
    const played = await play();
    return { played, outcome: outcomeOf(game.name, played, maxSteps) };
  } catch (error) {
    if (!(error instanceof EnvironmentError)) throw error;
    if (retries > 0) return attemptEpisode(game, maxSteps, play, retries - 1);
    const nothing = { won: false, lost: false, points: 0, maxPoints: 0, moves: 0, explored: 0 };
    return { outcome: { game: game.name, score: 0, steps: maxSteps, ...nothing, error: error.message } };
  }
}

/** A warning if any episode earned more than its game's maximum, as a reward that can be repeated allows. */
export function excessWarnings(outcomes: readonly Outcome[]): string[] {
  const [first, ...others] = outcomes.filter(({ points, maxPoints }) => maxPoints > 0 && points > maxPoints);
  if (!first) return [];
  const more = others.length > 0 ? `, and ${others.length} more of the episodes passed their maximum` : "";
  return [
    `${first.game} gave ${first.points} points of a maximum of ${first.maxPoints}${more}. Such a score counts as 1 even if the game was not won, so judge by the games won.`,
  ];
}

/** A simulator that fails this often in a row is broken, and each further try may cost a whole time limit. */
const MAX_FAILURES_IN_A_ROW = 10;

/** Stops the work when the latest outcomes, or all `planned` ones, are failures. */
export function checkFailures(outcomes: readonly Outcome[], planned: number): void {
  const count = Math.min(MAX_FAILURES_IN_A_ROW, planned);
  const latest = outcomes.slice(-count);
  if (latest.length < count || latest.some(({ error }) => error === undefined)) return;
  const which = count === 1 ? "its only episode" : `${count} episodes in a row`;
  throw new EnvironmentError(`The simulator failed in ${which}: ${latest.at(-1)?.error}`, "");
}
