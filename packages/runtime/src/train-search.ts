import {
  givesFacts,
  lessonsOfPlay,
  mostGames,
  type Progress,
  progressSchema,
  startingProgress,
  teachRound,
} from "@explorer/agent";
import { type GameRef, InputError, parseInput } from "@explorer/core";
import { outcomeOf } from "./outcome.js";
import type { Parts } from "./own-parts.js";
import { budgetForSearch } from "./report/conclusion.js";
import { DAMAGED, type EpisodeMetrics, FILES } from "./run-format.js";
import { flagOf, type PartialSettings, resolveSettings, type Settings } from "./settings.js";
import type { SearchReport, Trained, Training } from "./training.js";

export function reportOf({ round, used, records, check }: Progress, budget: number): SearchReport {
  return {
    round,
    ...used,
    budget,
    games: records.length,
    solved: records.filter(({ shortest }) => shortest !== null).length,
    check,
  };
}

/** They make under 200 steps a second. */
const SLOW_SIMULATORS = ["textworld", "alfworld", "scienceworld"];

/**
 * Whether text games are trained by search. They are unless episodes or an explorer are asked for, or they run in an
 * outside simulator that is too slow for the usual budget.
 */
export function searchesText(given: PartialSettings | undefined, parts: Parts): boolean {
  const { budget, episodes, explorer, env, rules } = given ?? {};
  if (budget !== undefined) return true;
  if (rules === false || [episodes, explorer, parts.explorer].some((one) => one !== undefined)) return false;
  return !SLOW_SIMULATORS.includes(env ?? "");
}

/** Search has no use for an explorer, and facts have none for what reads names or text. */
export function refuseUnused(settings: Settings, parts: Parts, hasFacts: boolean): void {
  const usual = resolveSettings();
  const setting = (["explorer", ...(hasFacts ? ["embeddings" as const] : [])] as const).find(
    (key) => (settings[key] || undefined) !== usual[key],
  );
  const part = (
    ["explorer", ...(hasFacts ? (["embedder", "perceiver", "generalizer"] as const) : [])] as const
  ).find((key) => parts[key]);
  if (!setting && !part) return;
  const name = setting ? flagOf(setting) : `parts.${part}`;
  throw hasFacts
    ? new InputError(
        `${name} is for text games, and these games give facts.`,
        "Leave it out, or let the environment give its text alone.",
      )
    : new InputError(
        `${name} is for training by episodes, and not by search.`,
        "Leave it out, or leave out --budget.",
      );
}

/** Trains by search, a round at a time. Each round is saved whole or not at all. */
export async function trainBySearch(training: Training): Promise<Trained> {
  const { options, settings, set, learning, background, shown, names, watch, warn } = training;
  const [{ out, signal }, { budget = 0, maxSteps, seed, demonstrations = "" }] = [options, settings];
  const provider = watch.watch("environment", set.provider);
  const games = {
    names: set.games.map(({ name }) => name),
    open: (game: number) => provider.open(set.games[game] as GameRef),
  };
  const given =
    shown.some(({ start }) => givesFacts(start)) || training.hasFacts
      ? lessonsOfPlay(shown, demonstrations)
      : [];
  if (
    shown.length > 0 &&
    !shown.some(({ steps }) => steps.some(({ reward, observation }) => reward !== 0 || observation.won))
  )
    warn(`${demonstrations} teaches nothing: none of its episodes is won, or has a reward or a penalty.`);

  const { folder, saved } = await training.open();
  const episodes: EpisodeMetrics[] = saved?.metrics ?? [];
  const progress = saved
    ? parseInput(progressSchema, saved.checkpoint.search, `${out}/${FILES.checkpoint}`, DAMAGED)
    : startingProgress(background);
  // It took a reset to see what the games give, and one for the hash of each environment that is given as an object.
  if (!saved)
    progress.used.episodes =
      1 + (Array.isArray(options.games) && typeof options.games[0] !== "string" ? set.games.length : 0);
  const isText = saved ? progress.text !== undefined : !training.hasFacts;
  const teaching = {
    ...{ ...learning, learner: watch.watch("learning", learning.learner) },
    ...{ games, budget: budgetForSearch(settings), maxSteps, seed, signal, warn },
    ...{ solver: training.solver, background, backgroundFile: settings.background ?? undefined },
    ...(isText ? { perceiver: training.perceiver, embedder: training.embedder, shown } : { given }),
  };
  if (saved && (budget > (saved.settings.budget ?? 0) || settings.episodes > saved.settings.episodes)) {
    if (progress.stop === "budget") progress.stop = null;
    // A small budget leaves games out. They are picked anew, and scores on the old ones no longer compare.
    if (progress.records.length < Math.min(set.games.length, mostGames(progress)))
      Object.assign(progress, { records: [], check: null, cost: null, idle: 0, stop: null });
  }
  training.begin();
  while (settings.rules && progress.stop === null) {
    const logged = (await teachRound(teaching, progress)).map(({ game, played }, place) => ({
      metrics: {
        episode: episodes.length + place + 1,
        ...outcomeOf(games.names[game] as string, played, maxSteps),
      },
      played,
    }));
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
    for (const { metrics, played } of logged) {
      if (isText)
        for (const seen of [played.start, ...played.steps.map(({ observation }) => observation)])
          names.observe(seen);
      episodes.push(metrics);
      options.onEpisode?.(metrics, settings);
    }
    options.onRound?.(reportOf(progress, budget));
  }
  for (const { facts, commands } of [...given, ...progress.lessons])
    names.observe({ facts, admissibleCommands: commands });
  return { policy: progress.policy, explorerState: null, episodes, progress };
}
