import { InputError } from "@explorer/core";
import { formatEpisode, storeFile } from "@explorer/runtime";
import { z } from "zod";
import { addPlay, playsIn, removePlay } from "../demonstrations.js";
import { rulesOf } from "../rules.js";
import { commands, method, type Parts, seat } from "./method.js";

export function teaching({ runs, shelf, player, jobs }: Parts) {
  const fileOf = (family: string): string => runs.demonstrations(shelf.nameOf(family));

  return {
    demonstrations: method({ family: z.string() }, ({ family }) => {
      const file = fileOf(family);
      return { file, plays: playsIn(file).map(({ text: _, ...play }) => play) };
    }),

    keep: method({ ...seat, commands: commands.min(1) }, async ({ commands, ...at }) => {
      const episode = await player.enter(at, commands);
      const file = fileOf(at.set.split(":")[0] ?? "");
      addPlay(file, formatEpisode(episode, playsIn(file).length + 1, episode.game));
    }),

    remove: method({ family: z.string(), id: z.string() }, ({ family, id }) =>
      removePlay(fileOf(family), id),
    ),

    /** Learns a policy of its own from the demonstrations alone. */
    learn: method({ family: z.string() }, async ({ family }) => {
      const file = fileOf(family);
      const job = jobs.start(file, { kind: "learn", file, settings: {} });
      await job.ended;
      if (job.result === null) throw new InputError(job.error ?? "Learning was stopped.", "");
      if (rulesOf(job.result).length === 0)
        throw new InputError(job.warnings.at(-1) ?? "No rule was learned.", "Keep more play.");
      const { id, path } = runs.fresh(`${family}-taught`, ".lp");
      storeFile(path, job.result);
      return id;
    }),
  };
}
