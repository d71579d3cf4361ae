import { existsSync } from "node:fs";
import { InputError, readTextFile } from "@explorer/core";
import { formatEpisode, settingsSchema } from "@explorer/runtime";
import { z } from "zod";
import { store } from "../files.js";
import { rulesOf } from "../rules.js";
import { commands, method, type Parts, seat } from "./method.js";

const MAX_DEMONSTRATION_BYTES = 64 * 1024 * 1024;

export function teaching({ runs, shelf, player, jobs }: Parts) {
  function demonstrationsOf(family: string) {
    if (!shelf.families().some(({ id }) => id === family))
      throw new InputError(`There are no games called "${family}".`, "Choose others.");
    const file = runs.demonstrations(family);
    const text = existsSync(file)
      ? readTextFile(file, "file of demonstrations", MAX_DEMONSTRATION_BYTES)
      : "";
    // A quote inside a JSON string is escaped, so the games' text cannot match.
    return { file, text, count: text.match(/"action":\s*null/g)?.length ?? 0 };
  }

  return {
    demonstrations: method({ family: z.string() }, ({ family }) => {
      const { file, count } = demonstrationsOf(family);
      return { file, count, canTrain: "demonstrations" in settingsSchema.shape };
    }),

    keep: method({ ...seat, commands: commands.min(1) }, async ({ commands, ...at }) => {
      const episode = await player.enter(at, commands);
      const { file, text, count } = demonstrationsOf(at.set.split(":")[0] ?? "");
      store(file, `${text.trimEnd()}${text && "\n"}${formatEpisode(episode, count + 1, episode.game)}`);
      return count + 1;
    }),

    /** Learns a policy of its own from the demonstrations alone. */
    learn: method({ family: z.string() }, async ({ family }) => {
      const { file } = demonstrationsOf(family);
      const job = jobs.start(file, { kind: "learn", file, settings: {} });
      await job.ended;
      if (job.result === null) throw new InputError(job.error ?? "Learning was stopped.", "");
      if (rulesOf(job.result).length === 0)
        throw new InputError(job.warnings.at(-1) ?? "No rule was learned.", "Keep more play.");
      const { id, path } = runs.fresh(`${family}-taught`, ".lp");
      store(path, job.result);
      return id;
    }),
  };
}
