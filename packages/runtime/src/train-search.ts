import {
  describePolicy,
  lessonsOfPlay,
  MOST_GAMES,
  NameCheck,
  type Progress,
  progressSchema,
  startingProgress,
  teachRound,
} from "@explorer/agent";
import { type EnvironmentProvider, ExplorerError, InputError, parseInput } from "@explorer/core";
import { RELATIONAL_LEARNER } from "./backends.js";
import { recordOwn } from "./consent.js";
import { readPlay } from "./demonstrations.js";
import type { GameSet } from "./games.js";
import { loadLearner, loadLifting } from "./learner.js";
import { outcomeOf } from "./outcome.js";
import { namesOf, type Parts } from "./own-parts.js";
import { ilpTimeLimitMs, loadPerceiver, loadSolver, type Resources } from "./parts.js";
import { BACKGROUND_COPY, withHeader } from "./policy-file.js";
import { budgetForSearch, conclude } from "./report/conclusion.js";
import { RunFolder } from "./run-folder.js";
import { DAMAGED, type EpisodeMetrics, FILES } from "./run-format.js";
import { gatherInputs } from "./run-inputs.js";
import { flagOf, type PartialSettings, resolveSettings, type Settings } from "./settings.js";
import type { Stopwatch } from "./stopwatch.js";
import type { SearchReport, TrainOptions, TrainResult } from "./training.js";

/** What `train` has ready when it finds that it is to search. */
export interface Training {
  /** Undefined for a run that is resumed, whose checkpoint tells. */
  readonly hasFacts: boolean | undefined;
  readonly options: TrainOptions;
  readonly settings: Settings;
  readonly set: GameSet;
  readonly parts: Parts;
  /** The resets that it took to find out. */
  readonly resets: number;
  readonly watch: Stopwatch;
  readonly resources: Resources;
  readonly warnings: readonly string[];
  warn(message: string): void;
}

function reportOf({ round, used, records, check }: Progress, budget: number): SearchReport {
  return {
    round,
    ...used,
    budget,
    games: records.length,
    solved: records.filter(({ shortest }) => shortest !== null).length,
    check,
  };
}

/** The settings and parts that only training by episodes has a use for. */
const FOR_EPISODES = {
  settings: ["explorer", "embeddings"],
  parts: ["explorer", "generalizer", "embedder"],
} as const;

/**
 * Whether text games are trained by search. They are unless something is given that asks for episodes, or they run in
 * one of the outside simulators, which are too slow for the usual budget.
 */
export async function searchesText(given: PartialSettings | undefined, parts: Parts): Promise<boolean> {
  const { budget, episodes, ilp, env, rules, background, demonstrations } = given ?? {};
  if (budget !== undefined || ilp === RELATIONAL_LEARNER || parts.learner) return true;
  const asked = [episodes, ilp, background ?? undefined, demonstrations, parts.backend, parts.perceiver];
  const others = [
    ...FOR_EPISODES.settings.map((key) => given?.[key]),
    ...FOR_EPISODES.parts.map((key) => parts[key]),
  ];
  if (rules === false || [...asked, ...others].some((one) => one !== undefined)) return false;
  return (
    env === undefined || env === "builtin" || !(await import("@explorer/env-bridge")).isSimulatorName(env)
  );
}

export function refuseEpisodeSettings(settings: Settings, parts: Parts, hasFacts: boolean): void {
  const usual = resolveSettings();
  const setting = [...FOR_EPISODES.settings, ...(hasFacts ? [] : (["demonstrations"] as const))].find(
    (key) => (settings[key] || undefined) !== usual[key],
  );
  const part = [...FOR_EPISODES.parts, ...(hasFacts ? (["perceiver"] as const) : [])].find(
    (key) => parts[key],
  );
  if (!setting && !part) return;
  const name = setting ? flagOf(setting) : `parts.${part}`;
  throw hasFacts
    ? new InputError(
        `${name} is for text games, and these games give facts.`,
        "Leave it out, or let the environment give its text alone.",
      )
    : new InputError(
        `${name} is for training by episodes, and not by search.`,
        `Leave it out, or leave out --budget and --ilp ${RELATIONAL_LEARNER}.`,
      );
}

/** Trains by search, a round at a time. Each round is saved whole or not at all. */
export async function trainBySearch({
  hasFacts,
  options,
  settings,
  set,
  parts,
  resets,
  watch,
  resources,
  warnings,
  warn,
}: Training): Promise<TrainResult> {
  const { out, signal } = options;
  const { budget = 0, maxSteps, seed, demonstrations } = settings;
  if (hasFacts !== undefined) refuseEpisodeSettings(settings, parts, hasFacts);
  const inputs = gatherInputs(settings, set.games, parts);
  const background = inputs.copies.get(BACKGROUND_COPY);
  const backgroundFile = settings.background ?? undefined;
  const solver = parts.solver ?? resources.own(await loadSolver(settings));
  if (background !== undefined) await solver.load(background, backgroundFile);
  const learner = watch.watch(
    "learning",
    await watch.time("loading", () => loadLearner(settings, resources, parts)),
  );
  const lifting = await loadLifting(settings, parts, warn);
  const given =
    demonstrations === undefined ? [] : lessonsOfPlay(readPlay(demonstrations, warn), demonstrations);
  if (demonstrations !== undefined && given.length === 0)
    warn(`${demonstrations} teaches nothing: none of its episodes is won, or has a reward or a penalty.`);
  const provider: EnvironmentProvider = watch.watch("environment", set.provider);
  const games = {
    names: set.games.map(({ name }) => name),
    open: (game: number) => provider.open(set.games[game] as GameSet["games"][number]),
  };
  const teaching = {
    games,
    budget: budgetForSearch(settings),
    maxSteps,
    seed,
    background,
    backgroundFile,
    given,
    learner,
    lifting,
    solver: watch.watch("solving", solver),
    exceptions: settings.exceptions,
    timeLimitMs: ilpTimeLimitMs(settings),
    signal,
    warn: (message: string) => void (warnings.includes(message) || warn(message)),
  };

  const folder = out === undefined ? undefined : resources.own(await RunFolder.lock(out, inputs, warn));
  const saved = folder?.claim(options);
  const episodes: EpisodeMetrics[] = saved?.metrics ?? [];
  const progress = saved
    ? parseInput(progressSchema, saved.checkpoint.search, `${out}/${FILES.checkpoint}`, DAMAGED)
    : startingProgress(background);
  if (!saved) progress.used.episodes = resets;
  const isText = saved ? progress.text !== undefined : !hasFacts;
  const perceiver = isText ? (parts.perceiver ?? (await loadPerceiver())) : undefined;
  if (saved && (budget > (saved.settings.budget ?? 0) || settings.episodes > saved.settings.episodes)) {
    if (progress.stop === "budget") progress.stop = null;
    // A small budget leaves games out. They are picked anew, and scores on the old ones no longer compare.
    if (progress.records.length < Math.min(set.games.length, MOST_GAMES))
      Object.assign(progress, { records: [], check: null, cost: null, idle: 0, stop: null });
  }
  try {
    recordOwn(inputs.record.settings, folder && inputs.record).forEach(warn);
    watch.time("saving", () => folder?.begin());
    while (settings.rules && progress.stop === null) {
      const logged = (await teachRound({ ...teaching, perceiver }, progress)).map(
        ({ game, played }, place) => ({
          metrics: {
            episode: episodes.length + place + 1,
            ...outcomeOf(games.names[game] as string, played, maxSteps),
          },
          played,
        }),
      );
      signal?.throwIfAborted();
      // The schema puts the keys in one order, whether or not they were read from a checkpoint.
      watch.time("saving", () =>
        folder?.save(
          logged,
          progress.policy,
          { search: progressSchema.parse(progress) },
          { playedBy: progress.current, round: reportOf(progress, budget) },
        ),
      );
      for (const { metrics } of logged) {
        episodes.push(metrics);
        options.onPolicy?.(progress.policy, metrics.episode);
        options.onEpisode?.(metrics, settings);
      }
      options.onRound?.(reportOf(progress, budget));
    }
    const names = new NameCheck(background ?? "", backgroundFile);
    for (const { facts, commands } of [...given, ...progress.lessons])
      names.observe({ facts, admissibleCommands: commands });
    const rules = describePolicy(progress.policy).filter(({ positives }) => positives !== null).length;
    names.warnings().forEach(warn);
    watch.time("saving", () => folder?.finish(progress.policy));
    const policy = withHeader(progress.policy, out === undefined ? settings : inputs.record.settings);
    const check = await conclude({
      ...{ run: { policy }, settings, provider, games: set.games, episodes, progress, folder, out },
      ...{
        parts: { ...parts, solver, ontology: lifting?.ontology ?? parts.ontology },
        watch,
        resources,
        signal,
        warn,
      },
    });
    return {
      settings,
      policy,
      check,
      explorerState: null,
      ...namesOf(parts),
      episodes,
      totalSteps: progress.used.steps,
      search: reportOf(progress, budget),
      rules,
      warnings,
      times: watch.read(),
    };
  } catch (error) {
    if (folder && (error instanceof ExplorerError || signal?.aborted))
      warn(`The finished rounds are saved in ${out}; --resume goes on from there.`);
    if (folder?.replaced) warn(`The run that was to be replaced is kept in ${folder.replaced}.`);
    throw error;
  }
}
