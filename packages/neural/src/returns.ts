import type { Network } from "./network.js";

export interface Choice {
  readonly offered: readonly string[];
  readonly command: string;
}

export interface Step {
  readonly reward: number;
  /** Null when a rule chose. */
  readonly choice: Choice | null;
}

/** A choice with what the actor and the critic are to learn from it. */
export interface Lesson extends Choice {
  readonly time: number;
  readonly advantage: number;
  readonly target: number;
}

/**
 * λ-returns:  G(t) = r(t) + γ ((1 − λ) V(t+1) + λ G(t+1)),  with the advantage G(t) − V(t).
 * To the explorer, rules are part of the game: their steps pass rewards back (λ = 1) and need no critic.
 * Where its own last choice was cut off, the critic stands in for the rest of the game.
 */
export function lessonsOf(
  critic: Pick<Network, "valueAt">,
  steps: readonly Step[],
  ended: boolean,
  { discount, lambda }: { discount: number; lambda: number },
): Lesson[] {
  let future = !ended && steps.at(-1)?.choice ? critic.valueAt(steps.length) : 0;
  const lessons: Lesson[] = [];
  for (const [time, { reward, choice }] of [...steps.entries()].reverse()) {
    future = reward + discount * future;
    if (!choice) continue;
    const value = critic.valueAt(time);
    lessons.push({ ...choice, time, advantage: future - value, target: future });
    future = (1 - lambda) * value + lambda * future;
  }
  return lessons.reverse();
}
