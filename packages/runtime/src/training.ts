// What training takes and gives.
import type { NameCheck, Progress } from "@explorer/agent";
import type { Embedder, Episode, Explorer, Json, Ontology, Perceiver, Solver } from "@explorer/core";
import type { ConsentOptions } from "./consent.js";
import type { DownloadOptions } from "./embeddings.js";
import type { GameSet, Games } from "./games.js";
import type { Learning } from "./learner.js";
import type { PartNames, Parts } from "./own-parts.js";
import type { Resources } from "./parts.js";
import type { Check } from "./report/check-record.js";
import type { RunFolder, SavedRun } from "./run-folder.js";
import type { EpisodeMetrics } from "./run-format.js";
import type { PartialSettings, Settings } from "./settings.js";
import type { PhaseTimes, Stopwatch } from "./stopwatch.js";

export interface TrainOptions extends ConsentOptions, DownloadOptions {
  readonly games: Games;
  /** On resuming, a setting that is left out is the run's. */
  readonly settings?: PartialSettings;
  /** Objects in place of the parts that the settings name. Resuming takes the same ones. */
  readonly parts?: Parts;
  /** The run folder. Without one, nothing is written. */
  readonly out?: string;
  /** Goes on from what `out` holds, or starts afresh if that is nothing. */
  readonly resume?: boolean;
  /** Replaces the run in `out`. With `resume`, only one that cannot be resumed. */
  readonly force?: boolean;
  /** How often an episode is played again when the simulator fails in it, before it counts as lost. By default, never. */
  readonly retries?: number;
  /** Called when an episode has been saved. */
  readonly onEpisode?: (metrics: EpisodeMetrics, settings: Settings) => void;
  /** In training by search: called when a round of search, learning and play has been saved. */
  readonly onRound?: (report: SearchReport) => void;
  /** Called with each of the result's warnings as it arises. */
  readonly onWarning?: (message: string) => void;
  /** Stops the training, which then rejects with the signal's reason. Finished episodes stay saved. */
  readonly signal?: AbortSignal;
}

/** Plain data: it can be saved, or sent to a worker, and then evaluated. */
export interface TrainResult {
  readonly settings: Settings;
  /** The text of `policy.lp`. */
  readonly policy: string;
  readonly explorerState: Json;
  /** The parts that were given as objects. `evaluate` needs the perceiver, explorer and ontology among them again. */
  readonly parts?: PartNames;
  /** Those of the earlier processes too, when the run was resumed. */
  readonly episodes: readonly EpisodeMetrics[];
  readonly totalSteps: number;
  /** Only in training by search. `episodes` then has just the episodes that were logged. */
  readonly search?: SearchReport;
  /** How the policy and an untrained agent did at the end. Null if training played no game, or none could be checked. */
  readonly check: Check | null;
  /** The number of learned rules, without those that define exceptions and what was simply counted. */
  readonly rules: number;
  readonly warnings: readonly string[];
  /** Of this call alone. */
  readonly times: PhaseTimes;
}

/** `train`'s options, resolved once. Both ways to train take this. */
export interface Training {
  readonly options: TrainOptions;
  readonly settings: Settings;
  readonly set: GameSet;
  /** Undefined for a run that is resumed, whose checkpoint tells. */
  readonly hasFacts: boolean | undefined;
  readonly parts: Parts;
  readonly learning: Learning;
  readonly perceiver: Perceiver;
  readonly solver: Solver;
  readonly ontology: Ontology;
  readonly embedder: Embedder | undefined;
  /** The text of the user's own rules, and what finds their misspelt names. */
  readonly background: string | undefined;
  readonly names: NameCheck;
  /** The demonstrations. */
  readonly shown: readonly Episode[];
  readonly watch: Stopwatch;
  readonly resources: Resources;
  warn(message: string): void;
  /** Locks the run folder, and reads what there is to go on from. */
  open(): Promise<{ folder?: RunFolder; saved?: SavedRun | null }>;
  /** Writes to it for the first time. */
  begin(): void;
}

export interface Trained extends Pick<TrainResult, "policy" | "explorerState" | "episodes"> {
  readonly explorer?: Explorer;
  /** That of search. */
  readonly progress?: Progress;
}

/** How far training by search has come. */
export interface SearchReport {
  readonly round: number;
  /** Every step of the simulator, replays included, and the most that there may be. */
  readonly steps: number;
  readonly budget: number;
  /** Its resets and restores. */
  readonly episodes: number;
  /** The games in use, and those of which a win is known. */
  readonly games: number;
  readonly solved: number;
  /** How the best policy so far did in play. Null until one has been played. */
  readonly check: Progress["check"];
}
