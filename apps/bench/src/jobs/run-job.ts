import { readFileSync } from "node:fs";
import { describePolicy } from "@explorer/agent";
import { EnvironmentError, ExplorerError } from "@explorer/core";
import {
  type Outcome as EpisodeOutcome,
  type EvaluatedEpisode,
  evaluate,
  type GameSet as OpenSet,
  openGames,
  presentGames,
  resolveSettings,
  type Settings,
  train,
} from "@explorer/runtime";
import type { Folders } from "../files.js";
import { fingerprint } from "../files.js";
import { mean } from "../statistics.js";
import { locate } from "../suite/sources.js";
import { withDemonstrations } from "./demonstrations.js";
import { builds, versions } from "./installation.js";
import type { GameSet, Job, JobResult, Outcome, Replay } from "./job.js";
import { fileHashes } from "./plan.js";
import { programHashes } from "./programs.js";
import { playSolutions } from "./reference.js";

class Refusal extends ExplorerError {}

/** Sets that this process has compiled and checked, which can take as long as training on them. */
const compiled = new Map<string, OpenSet>();
const KEPT_SETS = 12;

type Split = JobResult["splits"][number];

async function checkInstallation(job: Job): Promise<Settings> {
  const installed = versions();
  for (const [name, version] of Object.entries(job.versions)) {
    if (installed[name] === version) continue;
    throw new Refusal(
      `The job needs ${name} ${version}, and this worker has ${installed[name]}.`,
      "Install the same release.",
    );
  }
  // A package that only one side has is optional, and a job that needs it says so.
  const [changed] =
    Object.entries(builds()).find(([name, hash]) => (job.builds?.[name] ?? hash) !== hash) ?? [];
  if (changed) {
    throw new Refusal(
      `This worker's build of ${changed} differs from the job's.`,
      "Install the same build, and do not rebuild during a run.",
    );
  }
  const settings = resolveSettings(job.settings, job.settings.episodes === 0 ? { episodes: 1 } : {});
  const [files, programs] = [await fileHashes(settings), await programHashes(settings)];
  for (const setting of Object.keys({ ...job.files, ...job.programs })) {
    const agrees = (wanted?: Record<string, string>, found?: Record<string, string>) =>
      wanted?.[setting] === undefined || wanted[setting] === found?.[setting];
    if (agrees(job.files, files) && agrees(job.programs, programs)) continue;
    throw new Refusal(
      `This worker's ${job.settings[setting]} is missing or differs from the job's.`,
      "Copy it there.",
    );
  }
  return settings;
}

async function openChecked(
  wanted: GameSet,
  settings: Settings,
  folders: Folders,
  opened: OpenSet[],
): Promise<OpenSet> {
  const key = fingerprint([settings.env, wanted.sources, wanted.games]);
  const known = compiled.get(key);
  if (known) return known;
  let set: OpenSet;
  try {
    set = await openGames(
      wanted.sources.map((source) => locate(source, folders)),
      settings.env,
      settings,
    );
  } catch (error) {
    throw error instanceof ExplorerError ? new Refusal(error.problem, error.remedy) : error;
  }
  opened.push(set);
  const changed = wanted.games.find(({ hash }, place) => hash !== set.games[place]?.hash);
  const odd = changed ?? set.games[wanted.games.length];
  if (odd) {
    throw new Refusal(
      `This worker's games differ from the job's hashes, first at ${odd.name}.`,
      "Give it the same games as the run has, with --data for the shared ones.",
    );
  }
  // The planner has reported the set's warnings.
  const checked = { ...set, warnings: [] };
  if (settings.env === "builtin") {
    // Its provider holds nothing but memory, so it can stay open.
    opened.pop();
    compiled.set(key, checked);
    for (const oldest of [...compiled.keys()].slice(0, -KEPT_SETS)) compiled.delete(oldest);
  }
  return checked;
}

function summary(name: string, episodes: Split["games"], replay: Replay | null): Split {
  const games = episodes.map(({ game, score, steps, won }) => ({ game, score, steps, won }));
  const over = (key: "score" | "steps" | "won"): number => mean(games.map((game) => Number(game[key])));
  return { name, score: over("score"), steps: over("steps"), won: over("won"), games, replay };
}

function replayOf(episode: EvaluatedEpisode | undefined): Replay | null {
  const played = episode?.played;
  if (!played) return null;
  const steps = played.steps.map(({ command, reward, observation: { feedback, score } }, place) => {
    const { description, inventory } = played.steps[place - 1]?.observation ?? played.start;
    const {
      kind = "explore",
      rule = null,
      confidence = null,
      explanation = [],
    } = played.decisions[place] ?? {};
    return {
      description,
      inventory,
      command,
      kind,
      rule,
      confidence,
      explanation: [...explanation],
      feedback,
      reward,
      score,
    };
  });
  return {
    game: episode.game,
    objective: played.start.objective,
    maxScore: played.maxScore,
    won: played.won,
    steps,
  };
}

/** A figure that lacks a game, or counts it as 0, is not the agent's. */
function requirePlayed({ game, error }: EpisodeOutcome): void {
  if (error === undefined) return;
  throw new EnvironmentError(
    `The simulator failed twice in ${game}. ${error}`,
    "The job is run again next time.",
  );
}

function untrained(settings: Settings) {
  const policy = settings.background === null ? "" : readFileSync(settings.background, "utf8");
  return { settings, policy, explorerState: null, episodes: [], totalSteps: 0, warnings: [] };
}

async function trained(job: Job, settings: Settings, games: OpenSet) {
  const episodes = Number(job.settings.episodes);
  const trainFrom = (demonstrations?: string) =>
    train({
      games,
      settings: { ...settings, episodes, demonstrations },
      retries: 1,
      onEpisode: requirePlayed,
    });
  if (job.demonstrations)
    return withDemonstrations(await presentGames(games, settings), job.demonstrations, settings, trainFrom);
  return episodes === 0 && !settings.demonstrations
    ? untrained(settings)
    : trainFrom(settings.demonstrations);
}

async function playAgent(job: Job, settings: Settings, training: OpenSet, sets: Map<string, OpenSet>) {
  const run = await trained(job, settings, training);
  const warnings: string[] = [...run.warnings];
  const splits: Split[] = [];
  for (const [name, games] of sets) {
    const options = {
      run,
      maxSteps: job.evalMaxSteps,
      hideCommands: job.evalHideCommands,
      onEpisode: requirePlayed,
    };
    const evaluation = await evaluate({ ...options, games });
    warnings.push(...evaluation.warnings);
    // Explanations are costly, so only the game that the report shows is played with them.
    const explained = await evaluate({
      ...options,
      games: { ...games, games: games.games.slice(0, 1) },
      explain: true,
    });
    splits.push(summary(name, [...evaluation.episodes], replayOf(explained.episodes[0])));
  }
  const curve = run.episodes.map(({ score, steps }) => ({ score, steps }));
  const rules = describePolicy(run.policy).map((rule) => ({ ...rule, exceptions: [...rule.exceptions] }));
  return { trainingSteps: run.totalSteps, curve, policy: run.policy, rules, splits, warnings };
}

async function playReference(job: Job, { env }: Settings, sets: Map<string, OpenSet>) {
  const splits: Split[] = [];
  for (const [name, set] of sets)
    splits.push(summary(name, await playSolutions(set, env, job.evalMaxSteps), null));
  return { curve: [], policy: "", rules: [], splits, warnings: [] };
}

/** Runs a job in this process, after checking that its games, files and packages are the ones planned. */
export async function runJob(job: Job, folders: Folders): Promise<Outcome> {
  const start = performance.now();
  const opened: OpenSet[] = [];
  try {
    const settings = await checkInstallation(job);
    const sets = new Map<string, OpenSet>();
    for (const split of job.splits) sets.set(split.name, await openChecked(split, settings, folders, opened));
    const result = job.informed
      ? await playReference(job, settings, sets)
      : await playAgent(job, settings, await openChecked(job.train, settings, folders, opened), sets);
    return { result: { ...result, seconds: (performance.now() - start) / 1000 } };
  } catch (error) {
    if (error instanceof Refusal) return { failure: { reason: "refused", message: error.message } };
    throw error;
  } finally {
    for (const { provider } of opened) await provider.close();
  }
}
