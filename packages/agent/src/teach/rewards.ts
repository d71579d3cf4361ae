import type { Random } from "@explorer/core";
import type { State } from "../state/state.js";
import { type Label, type Lesson, lessonOf } from "./lesson.js";
import { TUNING } from "./tuning.js";

/** An episode: its states, and the command given in each but the last. */
export interface Trace {
  readonly states: readonly State[];
  readonly commands: readonly string[];
}

interface Outcome {
  readonly next: State;
  readonly reward: number;
}

/** A choice whose value is so close to the best is right, and one that is so far below it is harmful. */
const SHARE = { right: 0.98, harmful: 0.3 };

/**
 * Labels from rewards alone, for play that cannot be repeated: demonstrations, and games with random steps or resets.
 * It is value iteration on the outcomes that were seen. A choice that was never taken is only `passed`.
 */
export function lessonsFromRewards(traces: readonly Trace[], random: Random, most: number): Lesson[] {
  const visits = new Map<number, { state: State; tried: Map<string, Outcome[]> }>();
  const rewards: number[] = [];
  for (const { states, commands } of traces) {
    for (const [place, command] of commands.entries()) {
      const [state, next] = [states[place], states[place + 1]] as [State, State];
      const visit = visits.get(state.key) ?? { state, tried: new Map<string, Outcome[]>() };
      visits.set(state.key, visit);
      visit.tried.set(command, [
        ...(visit.tried.get(command) ?? []),
        { next, reward: next.score - state.score },
      ]);
      rewards.push(next.score - state.score);
    }
  }
  // A toll on every step is no penalty for any one of them.
  const toll = Math.min(0, rewards.toSorted((one, other) => one - other)[rewards.length >> 1] ?? 0);
  const values = new Map<number, number>();
  const worth = (outcomes: readonly Outcome[]): number =>
    outcomes.reduce((sum, { next, reward }) => {
      const future = next.isOver ? Number(next.won) - Number(next.lost) : (values.get(next.key) ?? 0);
      return sum + reward - toll + TUNING.rewards.discount * future;
    }, 0) / outcomes.length;
  const backwards = [...visits.values()].reverse();
  for (let sweep = 0; sweep < 1 / (1 - TUNING.rewards.discount); sweep++) {
    for (const { state, tried } of backwards)
      values.set(state.key, Math.max(0, ...Array.from(tried.values(), worth)));
  }

  const lessons = backwards.flatMap(({ state, tried }) => {
    const best = values.get(state.key) as number;
    const labelOf = (outcomes: readonly Outcome[] | undefined): Label => {
      if (!outcomes) return "passed";
      const isHurt = outcomes.some(({ next, reward }) => next.lost || reward < toll);
      if (best > 0 && worth(outcomes) >= SHARE.right * best) return "right";
      if (isHurt && worth(outcomes) <= SHARE.harmful * best) return "harmful";
      return best > 0 ? "wasteful" : "passed";
    };
    // What was learned of an action holds of its twins, and the first of them stands for all.
    const labels = state.choices.map((choice) => {
      const outcomes = [...tried].flatMap(([command, seen]) =>
        state.choiceFor(command) === choice ? seen : [],
      );
      return [choice.command, labelOf(outcomes.length > 0 ? outcomes : undefined)] as const;
    });
    if (labels.every(([, label]) => label === "passed")) return [];
    const next = [...tried.values()].find((outcomes) => labelOf(outcomes) === "right")?.[0]?.next;
    return [{ state, labels, next, evidence: (best > 0 ? 2 : 0.5) * tried.size * random.next() }];
  });
  return lessons
    .sort((one, other) => other.evidence - one.evidence)
    .slice(0, most)
    .map(({ state, labels, next }) => lessonOf(state, labels, next, false));
}
