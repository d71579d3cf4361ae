import type { PolicyLearner } from "@explorer/agent";
import { InputError } from "@explorer/core";
import { readEpisodes } from "./experience.js";

export const DEMONSTRATIONS_COPY = "inputs/demonstrations.jsonl";
export const MAX_DEMONSTRATION_BYTES = 256 * 1024 * 1024;

/** Gives a learner the episodes of a file of logged play, ahead of any of its own. */
export function demonstrate(learner: PolicyLearner, file: string): void {
  let steps = 0;
  for (const episode of readEpisodes(file)) {
    learner.record(episode);
    steps += episode.steps.length;
  }
  if (steps > 0) return;
  throw new InputError(
    `${file} holds no actions.`,
    "Give logged play, such as `explorer play --log` writes.",
  );
}
