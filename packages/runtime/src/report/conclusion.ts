// How training ends, either way: with a check, which is played once and then kept, and a warning if it went badly.
import { createAgent, type Progress, progressSchema } from "@explorer/agent";
import { createRandom, type GameRef } from "@explorer/core";
import { trainedParts } from "../open-agent.js";
import { keepsState, type Run } from "../open-run.js";
import type { Parts } from "../own-parts.js";
import type { Resources } from "../parts.js";
import type { RunFolder } from "../run-folder.js";
import type { EpisodeMetrics } from "../run-format.js";
import { resolveSettings, type Settings } from "../settings.js";
import type { Stopwatch } from "../stopwatch.js";
import { type Effort, MOST_GAMES, playCheck, type Trial } from "./check.js";
import { type Check, type CheckRecord, checkSchema, shortfallOf } from "./check-record.js";
import { keepTimes } from "./times.js";

/** Search leaves a tenth of its budget to the check, and no more than this. */
const RESERVE = { share: 0.1, steps: 10_000, episodes: 3 * MOST_GAMES };
/** Training by episodes checks one game for each so many of them. */
const EPISODES_EACH = 5;
const NO_LIMIT = Number.POSITIVE_INFINITY;

/** What search may use before the check. */
export function budgetForSearch({ budget = 0, episodes, maxSteps }: Settings): Effort {
  const less = (all: number, most: number): number => all - Math.min(Math.floor(RESERVE.share * all), most);
  return {
    steps: less(budget, Math.min(RESERVE.steps, RESERVE.episodes * maxSteps)),
    episodes: less(episodes, RESERVE.episodes),
  };
}

export interface Ending extends Pick<Trial, "settings" | "provider" | "signal"> {
  readonly run: Pick<Run, "policy" | "parts">;
  /** The parts that training has loaded, its explorer included. */
  readonly parts: Parts;
  readonly resources: Resources;
  readonly games: readonly GameRef[];
  readonly episodes: readonly EpisodeMetrics[];
  /** That of search, to whose counts the check's calls are added. */
  readonly progress?: Progress;
  /** The run is finished in it already. */
  readonly folder: RunFolder | undefined;
  readonly out: string | undefined;
  readonly watch: Stopwatch;
  warn(message: string): void;
}

function trialOf(ending: Ending): Trial {
  const { games, episodes, progress, settings } = ending;
  const shuffled = createRandom(settings.seed, "check").shuffle(games);
  if (!progress) {
    const played = new Set(episodes.map(({ game }) => game));
    return {
      ...ending,
      unfitted: shuffled.filter(({ name }) => !played.has(name)),
      fitted: shuffled.filter(({ name }) => played.has(name)),
      games: Math.min(MOST_GAMES, Math.ceil(episodes.length / EPISODES_EACH)),
      allowance: { steps: NO_LIMIT, episodes: NO_LIMIT },
    };
  }
  const held = new Map(progress.records.map(({ game, isHeldBack }) => [games[game], isHeldBack]));
  // A game that does not repeat is new at each visit.
  const visits = Array.from({ length: progress.identity === "none" ? MOST_GAMES : 1 }, () => shuffled).flat();
  const those = (isHeldBack?: boolean): GameRef[] => visits.filter((game) => held.get(game) === isHeldBack);
  const { steps, episodes: resets } = progress.used;
  return {
    ...ending,
    // The held-back games have had a say in which policy is kept, so those that search never used come first.
    unfitted: [...those(undefined), ...those(true)],
    fitted: those(false),
    games: progress.records.length > 0 ? MOST_GAMES : 0,
    allowance: { steps: (settings.budget ?? 0) - steps, episodes: settings.episodes - resets },
  };
}

/** The trained agent, and one with no policy and the default explorer, each as evaluation would open it. */
async function agentsOf({ run, settings, parts, resources, signal }: Ending) {
  const open = async (one: Run) => {
    const atHand = { ...parts, explorer: keepsState(one) ? parts.explorer : undefined };
    return createAgent(await trainedParts(one, one.settings, atHand, resources, { signal }));
  };
  const { explorer, rules } = resolveSettings();
  return [
    await open({ ...run, settings, explorerState: null }),
    await open({ policy: "", settings: { ...settings, explorer, rules }, explorerState: null }),
  ] as const;
}

async function recordOf(ending: Ending): Promise<CheckRecord | null> {
  const { folder, out, progress, watch } = ending;
  if (folder?.check !== undefined) return folder.check;
  const trial = trialOf(ending);
  if (trial.games === 0) return null;
  const { record, used } = await playCheck(trial, ...(await agentsOf(ending)));
  if (progress) {
    progress.used.steps += used.steps;
    progress.used.episodes += used.episodes;
    progress.spent.check += used.steps;
  }
  if (record && out !== undefined) keepTimes(out, record, watch.read());
  folder?.keepCheck({ check: record, ...(progress && { search: progressSchema.parse(progress) }) });
  return record;
}

/** What is amiss with the search itself. */
function faultOf({ records, used }: Progress, { maxSteps }: Settings): string | undefined {
  if (records.length === 0)
    return "There was nothing to learn from: every game was over at its start, or the budget allowed no look at one.";
  if (records.some(({ shortest }) => shortest !== null)) return undefined;
  return `Search found no win of at most ${maxSteps} commands in ${used.steps} steps. Add smaller games or --demonstrations, or raise --budget or --episodes.`;
}

/** Null if training was not to play, or no game could be played to its end. */
export async function conclude(ending: Ending): Promise<Check | null> {
  const { settings, progress, out, warn } = ending;
  if (settings.episodes === 0 || (progress && !settings.rules)) return null;
  const record = await recordOf(ending);
  const cause = progress ? "the budget ran out, or the simulator failed" : "the simulator failed";
  const shortfall = record ? shortfallOf(record) : `The policy could not be checked by play: ${cause}.`;
  if (shortfall) {
    const fault = progress && faultOf(progress, settings);
    const pointer =
      out === undefined
        ? "With a run folder, `explorer report` says why."
        : `See \`explorer report ${out}\`.`;
    warn([shortfall, fault, pointer].filter(Boolean).join(" "));
  }
  return record && checkSchema.parse(record);
}
