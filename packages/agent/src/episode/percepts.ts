import type { Episode, Observation, Perceiver, Percept } from "@explorer/core";

/** The percepts of the episodes just played, by their first observation, so that learning need not read them again. */
const played = new WeakMap<Observation, { perceiver: Perceiver; percepts: readonly Percept[] }>();

export function keepPercepts(start: Observation, perceiver: Perceiver, percepts: readonly Percept[]): void {
  played.set(start, { perceiver, percepts });
}

/** One percept for the start and one for each step. */
export function perceptsOf({ start, steps }: Episode, perceiver: Perceiver): readonly Percept[] {
  const kept = played.get(start);
  played.delete(start);
  if (kept?.perceiver === perceiver && kept.percepts.length === steps.length + 1) return kept.percepts;
  const reader = perceiver.begin();
  return [
    reader.read(start, null),
    ...steps.map(({ observation, command }) => reader.read(observation, command)),
  ];
}
