import { InputError } from "@explorer/core";
import { makeFolder, type PartialSettings, type RunLog, resolveSettings, writingTo } from "@explorer/runtime";
import { z } from "zod";
import type { GameOrder } from "../games.js";
import { historyOf, usesOf } from "../history.js";
import type { RunFiles } from "../runs.js";
import { BUILT_IN } from "../trust.js";
import { method, type Parts, run } from "./method.js";

/** Generated games for a new run, at most. More episodes than that go through them again. */
const MAX_GAMES = 200;
/** The curve has at most this many points. In a longer run each is the mean of several episodes. */
const MAX_POINTS = 2000;

/** The episode that the view is rewound to. */
const at = z.int().optional();

/** The page can choose only among the built-in parts. */
const choices = z.strictObject({
  episodes: z.number().optional(),
  maxSteps: z.number().optional(),
  seed: z.number().optional(),
  exceptions: z.boolean().optional(),
  generalize: z.enum(BUILT_IN.generalize).optional(),
  explorer: z.enum(BUILT_IN.explorer).optional(),
  ilp: z.enum(BUILT_IN.ilp).optional(),
});

function curveOf({ episodes }: RunLog) {
  const width = Math.ceil(episodes.length / MAX_POINTS);
  return Array.from({ length: Math.ceil(episodes.length / (width || 1)) }, (_, place) => {
    const group = episodes.slice(place * width, (place + 1) * width);
    const mean = (key: "score" | "steps") => group.reduce((sum, one) => sum + one[key], 0) / group.length;
    return { episode: place * width + group.length, score: mean("score"), steps: mean("steps") };
  });
}

export function learning({ runs, trust, shelf, jobs }: Parts) {
  function train(files: RunFiles, games: GameOrder, settings: PartialSettings, resume: boolean) {
    jobs.start(files.path, { kind: "train", out: files.path, games, settings, resume });
    // The folder takes the name at once, and only if the job could start.
    writingTo(files.path, () => makeFolder(files.path));
    return files.id;
  }

  function logOf(files: RunFiles): RunLog {
    const log = files.log();
    if (!log) throw new InputError(`${files.path} is a policy alone, with no training.`, "Choose a run.");
    return log;
  }

  return {
    overview: method({}, () => ({
      folder: runs.home,
      opening: runs.given?.exists
        ? { view: runs.given.isFolder ? "learn" : "edit", run: runs.given.id }
        : null,
      runs: runs.list().map(({ id, name, path }) => ({ id, name, isTraining: jobs.isBusy(path) })),
      families: shelf.families(),
      choices: BUILT_IN,
      defaults: resolveSettings(),
    })),

    allow: method({ parts: z.array(z.object({ setting: z.string(), value: z.string() })) }, ({ parts }) =>
      trust.allow(parts),
    ),

    /** Asked for again and again. Its stamps tell the page when anything else is worth asking for. */
    status: method({ run }, ({ run }) => {
      const files = runs.get(run);
      const job = jobs.get(files.path);
      const { stamps } = files;
      const isTraining = jobs.isBusy(files.path);
      const log = job && stamps.log === "" ? null : files.log();
      return {
        name: files.name,
        path: files.path,
        isFolder: files.isFolder,
        isTraining,
        isTrainingElsewhere: !isTraining && files.isLocked,
        family: log && shelf.familyOfRun(log),
        stamps,
        job: job ? { error: job.error, warnings: job.warnings } : null,
        log: log && {
          settings: log.settings,
          episodes: log.episodes.length,
          games: log.games.length,
          finished: log.finished,
          ownParts: Object.keys(log.parts ?? {}),
        },
      };
    }),

    curve: method({ run }, ({ run }) => curveOf(logOf(runs.get(run)))),

    start: method(
      { family: z.string(), settings: choices, demonstrations: z.boolean().default(false) },
      ({ family, settings, demonstrations }) => {
        const games = shelf.order(family, Math.min(resolveSettings(settings).episodes, MAX_GAMES));
        const taught = demonstrations ? { demonstrations: runs.demonstrations(family) } : {};
        return train(runs.fresh(family), games, resolveSettings(settings, taught as PartialSettings), false);
      },
    ),

    stop: method({ run }, ({ run }) => jobs.get(runs.get(run).path)?.stop()),

    resume: method({ run, episodes: z.number() }, async ({ run, episodes }) => {
      const files = runs.get(run);
      const log = logOf(files);
      resolveSettings({ episodes });
      trust.require(log.settings, files.policyFile);
      return train(files, await shelf.orderOfRun(log), { ...log.settings, episodes }, true);
    }),

    timeline: method({ run, at }, ({ run, at }) => historyOf(runs.get(run), logOf(runs.get(run)), at)),

    uses: method({ run, rule: z.string(), at }, async ({ run, rule, at }) => {
      const [files, log] = [runs.get(run), logOf(runs.get(run))];
      const life = (await historyOf(files, log, at)).lives.find(({ core }) => core === rule);
      if (!life) throw new InputError(`The run has not had the rule ${rule}`, "Choose another.");
      return usesOf(life, log, at ?? log.episodes.length);
    }),
  };
}
