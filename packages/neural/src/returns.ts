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

/** A step with what the actor and the critic are to learn from it. */
export interface Lesson {
  readonly time: number;
  readonly choice: Choice | null;
  readonly advantage: number;
  readonly target: number;
}

/**
 * Generalised advantage estimation (Schulman et al., 2016):  A(t) = r(t) + γ V(t+1) − V(t) + γ λ A(t+1).
 * A game that was cut off would have gone on, so the critic stands in for the rest of it.
 */
export function lessonsOf(
  critic: Pick<Network, "valueAt">,
  steps: readonly Step[],
  ended: boolean,
  { discount, lambda }: { discount: number; lambda: number },
): Lesson[] {
  let nextValue = ended ? 0 : critic.valueAt(steps.length);
  let advantage = 0;
  const lessons: Lesson[] = [];
  for (const [time, { reward, choice }] of [...steps.entries()].reverse()) {
    const value = critic.valueAt(time);
    advantage = reward + discount * nextValue - value + discount * lambda * advantage;
    lessons.push({ time, choice, advantage, target: value + advantage });
    nextValue = value;
  }
  return lessons.reverse();
}
