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

/** The episodes of a file of demonstrations, if one is named. */
export function readShown(file: string | undefined, warn: Warn): Episode[] {
  const episodes = file === undefined ? [] : [...readPlay(file, warn)];
  if (file === undefined || episodes.some(({ steps }) => steps.length > 0)) return episodes;
  throw new InputError(
    `${file} holds no actions.`,
    "Give logged play, such as `explorer play --log` writes.",
  );
}
