import { setImmediate as nextTurn } from "node:timers/promises";
import {
  createAgent,
  describePolicy,
  givesFacts,
  isForFacts,
  NameCheck,
  type PlayedEpisode,
} from "@explorer/agent";
import { createRandom, InputError, type Observation } from "@explorer/core";
import type { ConsentOptions } from "./consent.js";
import type { DownloadOptions } from "./embeddings.js";
import { formatEpisode } from "./experience.js";
import { type Games, resolveGames, withGame } from "./games.js";
import { trainedParts } from "./open-agent.js";
import { openRun, playingSettings, type Run } from "./open-run.js";
import { hasNoWords } from "./opening.js";
import { attemptEpisode, checkFailures, excessWarnings, type Outcome } from "./outcome.js";
import { openLog } from "./outputs.js";
import type { Parts } from "./own-parts.js";
import { withResources } from "./parts.js";
import { openPlans } from "./plans.js";
import { listIsNeeded } from "./presentation.js";
import { EVALUATION_SETTINGS, type PartialSettings } from "./settings.js";

export interface EvaluateOptions
  extends Pick<PartialSettings, (typeof EVALUATION_SETTINGS)[number]>,
    ConsentOptions,
    DownloadOptions {
  /** The result of `train`, or the path of a run folder or of a `.lp` file. */
  readonly run: Run | string;
  readonly games: Games;
  /** Objects in place of the run's perceiver, explorer, solver or ontology. */
  readonly parts?: Parts;
  /** A file to add the episodes to, as logged play. */
  readonly log?: string;
  /** A folder for the plan of each PDDL problem that is won. */
  readonly plans?: string;
  /** Keeps each episode's steps, with the reasons for them, as `played`. */
  readonly explain?: boolean;
  readonly onEpisode?: (episode: EvaluatedEpisode, games: number) => void;
  readonly onWarning?: (message: string) => void;
  readonly signal?: AbortSignal;
}

export interface EvaluatedEpisode extends Outcome {
  /** Only with `explain`. */
  readonly played?: PlayedEpisode;
}

/** The means leave out the games that failed. */
export interface Evaluation {
  readonly games: number;
  /** How many games the simulator failed in twice. Their episodes have an `error`. */
  readonly failed: number;
  /** The mean of final score over maximum score. */
  readonly score: number;
  /** The mean number of commands; a game that is not won counts as the step limit. */
  readonly steps: number;
  /** The fraction of the games that were won. */
  readonly won: number;
  readonly episodes: readonly EvaluatedEpisode[];
  readonly warnings: readonly string[];
}

/** Plays each game once with a frozen policy. A game's result does not depend on the other games, or on its name. */
export function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  return withResources(async (resources) => {
    const { explain, log, signal } = options;
    const run = typeof options.run === "string" ? openRun(options.run) : options.run;
    const overrides = Object.fromEntries(EVALUATION_SETTINGS.map((key) => [key, options[key]]));
    const hasGames = !Array.isArray(options.games) || options.games.some((game) => typeof game !== "string");
    const settings = playingSettings(run, overrides, { ...options, hasGames });
    const { maxSteps, seed } = settings;
    const brief = !explain && log === undefined;

    const warnings: string[] = [];
    const warn = (warning: string): void => {
      warnings.push(warning);
      options.onWarning?.(warning);
    };
    const parts = await trainedParts(run, settings, options.parts, resources, { ...options, warn });
    const agent = await createAgent(parts);
    const { provider, games, warnings: found } = await resolveGames(options.games, settings, resources);
    [...(run.cautions ?? []), ...found].forEach(warn);
    if (run.policyFile && run.policy.trim() === "")
      warn(`${run.policyFile} is empty, so the agent plays as if untrained.`);

    // A log that cannot be written is better found out before the games than after them.
    const addToLog = log === undefined ? undefined : openLog(log, [run.policyFile]);
    const writePlan =
      options.plans === undefined ? undefined : openPlans(options.plans, games, { onWarning: warn });
    const names = new NameCheck(run.policy, run.policyFile, parts.ontology);
    const onStep = (seen: Observation): void => names.observe(seen);
    const episodes: EvaluatedEpisode[] = [];
    let hasFacts = false;
    for (const game of games) {
      await nextTurn();
      signal?.throwIfAborted();
      const play = () => {
        const random = createRandom(seed, "evaluation");
        return withGame(provider, game, (env) =>
          agent.play(env, { maxSteps, random, explain, brief, onStep, name: game.name, signal }),
        );
      };
      const { outcome, played } = await attemptEpisode(game, maxSteps, play, 1);
      if (settings.hideCommands && played && givesFacts(played.start)) throw listIsNeeded();
      if (settings.hideCommands && played?.steps.length === 0 && hasNoWords(played.start))
        throw new InputError(
          `${game.name} gives no templates of its commands, and the policy has no command_forms, so it cannot play with --hide-commands.`,
          "Train it again with the list, which teaches it the forms.",
        );
      const episode = explain && played ? { ...outcome, played } : outcome;
      episodes.push(episode);
      checkFailures(episodes, games.length);
      if (played) addToLog?.(formatEpisode(played, episodes.length, game.name));
      writePlan?.(game, outcome.won ? played : undefined);
      if (played && givesFacts(played.start)) hasFacts = true;
      if (!played) warn(`${game.name} failed twice, and is left out of the means. ${outcome.error}`);
      options.onEpisode?.(episode, games.length);
    }
    names.warnings().forEach(warn);
    const isSilent =
      episodes.some(({ moves }) => moves > 0) && episodes.every(({ moves, explored }) => moves === explored);
    if (
      (hasFacts ? isSilent : isForFacts(run.policy)) &&
      describePolicy(run.policy).some(({ positives }) => positives !== null)
    )
      warn(
        `${run.policyFile ?? "The policy"} was learned on another kind of game: ${hasFacts ? "none of its rules applied at any step" : "it tests facts, and these games give only text"}.`,
      );
    excessWarnings(episodes).forEach(warn);

    const finished = episodes.filter(({ error }) => error === undefined);
    const mean = (key: "score" | "steps" | "won"): number =>
      finished.reduce((sum, episode) => sum + Number(episode[key]), 0) / finished.length;
    return {
      games: games.length,
      failed: episodes.length - finished.length,
      score: mean("score"),
      steps: mean("steps"),
      won: mean("won"),
      episodes,
      warnings,
    };
  });
}
