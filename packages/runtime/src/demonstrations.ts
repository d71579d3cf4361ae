import type { PolicyLearner } from "@explorer/agent";
import { type Episode, InputError } from "@explorer/core";
import { readEpisodes } from "./experience.js";
import { admissibleFor } from "./typed-command.js";

export const DEMONSTRATIONS_COPY = "inputs/demonstrations.jsonl";
export const MAX_DEMONSTRATION_BYTES = 256 * 1024 * 1024;

const MOST_WARNINGS = 10;

type Warn = (message: string) => void;

/** The episodes of a log that a person may have written. Its commands are matched as `explorer play` matches them. */
export function* readPlay(file: string, warn: Warn): Generator<Episode> {
  let unmatched = 0;
  yield* readEpisodes(file, undefined, undefined, (typed, before, where) => {
    const meant = admissibleFor(typed, before);
    if (meant === undefined && ++unmatched <= MOST_WARNINGS) {
      warn(
        `${where} has the action ${JSON.stringify(typed)}, which matches none of the admissible commands before it, so no rule is learned for it. Spell it as they do.`,
      );
    }
    return meant ?? typed;
  });
  if (unmatched > MOST_WARNINGS)
    warn(`${unmatched - MOST_WARNINGS} more of the actions in ${file} match no admissible command.`);
}

/** Gives a learner the episodes of a file of logged play, ahead of any of its own. */
export function demonstrate(learner: PolicyLearner, file: string, warn: Warn): void {
  let steps = 0;
  for (const episode of readPlay(file, warn)) {
    learner.record(episode);
    steps += episode.steps.length;
  }
  if (steps > 0) return;
  throw new InputError(
    `${file} holds no actions.`,
    "Give logged play, such as `explorer play --log` writes.",
  );
}
