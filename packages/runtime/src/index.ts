export { replaceFile } from "@explorer/core";
export { BACKEND_NAMES } from "./backends.js";
export type { CheckOptions } from "./check.js";
/** @internal */
export { findCommand } from "./command.js";
export {
  ConsentNeeded,
  type ConsentOptions,
  type ForeignPart,
  foreignParts,
  outsideParts,
} from "./consent.js";
export { loadEmbedder } from "./embeddings.js";
/** @internal */
export { createBuiltInProvider } from "./engines.js";
export type { EvaluatedEpisode, EvaluateOptions, Evaluation } from "./evaluate.js";
export { formatEpisode } from "./experience.js";
export type { ExportedTask, ExportOptions } from "./export-tasks.js";
export { type GameSet, type Games, openGames, withGame } from "./games.js";
export {
  factsOfTable,
  type Learned,
  learnFromTable,
  predictFromTable,
  type TableLearningOptions,
} from "./learn.js";
export type { PlayLearningOptions } from "./learn-play.js";
export { learnFromTask, type TaskLearningOptions, type TaskResult } from "./learn-relational.js";
/** @internal */
export { isLocked } from "./lock.js";
export {
  checkPlugin,
  checkSettings,
  evaluate,
  exportTasks,
  learnFromPlay,
  openAgent,
  reportOf,
  train,
} from "./on-demand.js";
export type { OpenAgentOptions, OpenedAgent } from "./open-agent.js";
export { openRun, playingSettings, type Run } from "./open-run.js";
export { importOptional } from "./optional.js";
export type { Outcome } from "./outcome.js";
export { checkOutput, type OutputOptions, openLog, removeOutput, writeOutput } from "./outputs.js";
export type { PartNames, Parts } from "./own-parts.js";
export { loadBackend, loadOntology } from "./parts.js";
export { blameUncaught, findModule, PLUGIN_CHANNEL, type PluginOptions } from "./plugins.js";
/** @internal */
export { headerSettings } from "./policy-file.js";
export { presentGames } from "./presentation.js";
/** @internal For the host of the Python package. */
export { type Channel, remoteBackend, remoteExplorer } from "./remote-parts.js";
export { type Check, describeCheck } from "./report/check-record.js";
export type { Finding } from "./report/findings.js";
export type { Report } from "./report/report.js";
export type { EpisodeMetrics } from "./run-format.js";
export { type PolicyChange, policyThatPlayed } from "./run-history.js";
export { type LoggedChoice, type RunLog, readRunLog } from "./run-log.js";
export {
  EVALUATION_SETTINGS,
  flagOf,
  GAME_DEFAULTS,
  type PartialSettings,
  resolveSettings,
  SEARCH_DEFAULTS,
  type Settings,
  settingsSchema,
} from "./settings.js";
export { playCommands, playIn, playSolution } from "./solutions.js";
export type { Phase, PhaseTimes } from "./stopwatch.js";
export type { SearchReport, TrainOptions, TrainResult } from "./training.js";
export { admissibleFor } from "./typed-command.js";
export { packageVersions } from "./versions.js";
export { storeFile, writingTo } from "./writing.js";
