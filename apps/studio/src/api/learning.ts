import { resolve } from "node:path";
import { InputError, makeFolder } from "@explorer/core";
import {
  type PartialSettings,
  type RunLog,
  reportOf,
  resolveSettings,
  SEARCH_DEFAULTS,
  settingsSchema,
  writingTo,
} from "@explorer/runtime";
import { z } from "zod";
import type { GameOrder } from "../games.js";
import { historyOf, usesOf } from "../history.js";
import type { RunFiles } from "../runs.js";
import { BUILT_IN } from "../trust.js";
import { method, type Parts, run } from "./method.js";

/** Generated games for a new run, at most. Search uses no more. */
const MAX_GAMES = 200;
/** The largest value of each number on the form. */
const MOST = {
  games: MAX_GAMES,
  budget: settingsSchema.shape.budget.unwrap().maxValue,
  episodes: settingsSchema.shape.episodes.unwrap().maxValue,
  maxSteps: settingsSchema.shape.maxSteps.unwrap().maxValue,
  seed: settingsSchema.shape.seed.unwrap().maxValue,
};
/** The curve has at most this many points. In a longer run each is the mean of several episodes. */
const MAX_POINTS = 2000;

/** The episode that the view is rewound to. */
const at = z.int().optional();

/** The page can choose only among the built-in parts. */
const choices = z.strictObject({
  budget: z.number().optional(),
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

/** What more training would raise in a finished run. Null if more would change nothing. */
function moreOf({ settings: { budget, episodes, rules }, hasBudgetLeft }: RunLog): PartialSettings | null {
  const doubled = (value: number, most: number | null) => Math.min(2 * value, most ?? value);
  if (budget === undefined) return { episodes: episodes + Math.min(episodes || 100, 100) };
  if (hasBudgetLeft || !rules) return null;
  return { budget: doubled(budget, MOST.budget), episodes: doubled(episodes, MOST.episodes) };
}

export function learning({ runs, trust, shelf, jobs }: Parts) {
  function train(files: RunFiles, games: GameOrder, settings: PartialSettings, how = {}) {
    jobs.start(files.path, { kind: "train", out: files.path, games, settings, ...how });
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
      defaults: { ...resolveSettings(), budget: SEARCH_DEFAULTS.budget, games: MAX_GAMES },
      most: MOST,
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
        file: resolve(files.policyFile),
        isFolder: files.isFolder,
        isTraining,
        isTrainingElsewhere: !isTraining && files.isLocked,
        family: log && shelf.familyOfRun(log),
        stamps,
        job: job ? { error: job.error, warnings: job.warnings } : null,
        log: log && {
          settings: log.settings,
          episodes: log.episodes.length,
          finished: log.finished,
          more: moreOf(log),
          rounds: log.history().flatMap((one) => (one.kind === "round" ? [{ ...one, policy: null }] : [])),
          ownParts: Object.keys(log.parts ?? {}),
        },
      };
    }),

    report: method({ run }, ({ run }) => reportOf(runs.get(run).path)),

    curve: method({ run }, ({ run }) => curveOf(logOf(runs.get(run)))),

    start: method(
      {
        family: z.string(),
        games: z.int().min(1).max(MAX_GAMES).default(MAX_GAMES),
        settings: choices,
        demonstrations: z.boolean().default(false),
      },
      ({ family, games, settings, demonstrations }) => {
        // What is left out stays out: training has other defaults for search and for facts.
        const taught = demonstrations ? runs.demonstrations(shelf.nameOf(family)) : undefined;
        const given = { ...settings, demonstrations: taught };
        resolveSettings(given);
        const order = shelf.order(family, Math.min(games, settings.episodes ?? games));
        return train(runs.fresh(family), order, given);
      },
    ),

    stop: method({ run }, ({ run }) => jobs.get(runs.get(run).path)?.stop()),

    /** Goes on with a stopped run, or trains a finished one further. */
    resume: method({ run }, async ({ run }) => {
      const files = runs.get(run);
      const log = logOf(files);
      trust.require(log.settings, files.policyFile);
      const settings = { ...log.settings, ...(log.finished && moreOf(log)) };
      return train(files, await shelf.orderOfRun(log), settings, { resume: true });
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
