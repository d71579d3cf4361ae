import { InputError, messageOf } from "@explorer/core";
import { makeFolder, type PartialSettings, type RunLog, resolveSettings, writingTo } from "@explorer/runtime";
import { z } from "zod";
import { evidenceFor } from "../evidence.js";
import type { GameOrder } from "../games.js";
import { recorder } from "../history.js";
import { rulesOf } from "../rules.js";
import type { RunFiles } from "../runs.js";
import { livesOf } from "../timeline.js";
import { BUILT_IN } from "../trust.js";
import { method, type Parts, run } from "./method.js";

/** Generated games for a new run, at most. More episodes than that go through them again. */
const MAX_GAMES = 200;
/** The curve has at most this many points. In a longer run each is the mean of several episodes. */
const MAX_POINTS = 2000;

const paceMs = z.int().min(0).max(2000).default(0);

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

export function learning({ runs, trust, shelf, player, jobs, histories }: Parts) {
  function train(
    files: RunFiles,
    games: GameOrder,
    settings: PartialSettings,
    resume: boolean,
    paceMs: number,
  ) {
    writingTo(files.path, () => makeFolder(files.path));
    const record = recorder(files);
    const job = jobs.start(
      files.path,
      { kind: "train", out: files.path, games, settings, resume, paceMs },
      record.onPolicy,
    );
    job.ended.then(record.end).catch((error) => job.warn(messageOf(error)));
    return files.id;
  }

  function logOf(files: RunFiles): RunLog {
    const log = files.log();
    if (!log) throw new InputError(`${files.path} is a policy alone, with no training.`, "Choose a run.");
    return log;
  }

  /** The policies up to an episode, and the lives of their rules. */
  function timelineOf(files: RunFiles, at = Number.POSITIVE_INFINITY) {
    const history = histories.of(files, logOf(files));
    const snapshots = history.snapshots.filter(({ episode }) => episode <= at);
    return { ...history, snapshots, lives: livesOf(snapshots, history.undated) };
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
        isBusy: isTraining || histories.isBusy(files),
        family: log && shelf.familyOfRun(log),
        stamps: {
          ...stamps,
          history: `${stamps.history} ${histories.stamp(files)} ${isTraining || stamps.log}`,
        },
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
      { family: z.string(), settings: choices, paceMs, demonstrations: z.boolean().default(false) },
      ({ family, settings, paceMs, demonstrations }) => {
        const games = shelf.order(family, Math.min(resolveSettings(settings).episodes, MAX_GAMES));
        const taught = demonstrations ? { demonstrations: runs.demonstrations(family) } : {};
        return train(
          runs.fresh(family),
          games,
          resolveSettings(settings, taught as PartialSettings),
          false,
          paceMs,
        );
      },
    ),

    stop: method({ run }, ({ run }) => jobs.get(runs.get(run).path)?.stop()),

    resume: method({ run, episodes: z.number(), paceMs }, async ({ run, episodes, paceMs }) => {
      const files = runs.get(run);
      const log = logOf(files);
      resolveSettings({ episodes });
      trust.require(log.settings, files.policyFile);
      return train(files, await shelf.orderOfRun(log), { ...log.settings, episodes }, true, paceMs);
    }),

    timeline: method({ run, at: z.int().optional() }, ({ run, at }) => {
      const { lives, source, problem } = timelineOf(runs.get(run), at);
      return { lives, source, problem };
    }),

    evidence: method({ run, rule: z.string(), at: z.int().optional() }, ({ run, rule: core, at }, signal) => {
      const files = runs.get(run);
      const log = logOf(files);
      const { snapshots, lives } = timelineOf(files, at);
      const life = lives.find((one) => one.core === core);
      const find = (policy: string) => rulesOf(policy).find((one) => one.core === core);
      const policy = snapshots.findLast((one) => find(one.policy))?.policy ?? "";
      const rule = find(policy);
      if (!life || !rule) throw new InputError(`The run has not had the rule ${core}`, "Choose another.");
      const moments = life.events
        .filter(({ kind }) => !kind.endsWith("dropped"))
        .map(({ episode }) => episode);
      const until = Math.min(at ?? log.episodes.length, log.episodes.length);
      return evidenceFor(rule, { run: files.playing(policy), log, player }, { moments, until }, signal);
    }),
  };
}
