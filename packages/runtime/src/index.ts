export { BACKEND_NAMES } from "./backends.js";
export { type CheckOptions, checkPlugin, checkSettings } from "./check.js";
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
export {
  EVALUATION_SETTINGS,
  type EvaluatedEpisode,
  type EvaluateOptions,
  type Evaluation,
  evaluate,
} from "./evaluate.js";
export { formatEpisode } from "./experience.js";
export { type ExportedTask, type ExportOptions, exportTasks } from "./export-tasks.js";
export { type GameSet, type Games, openGames } from "./games.js";
export {
  factsOfTable,
  type Learned,
  learnFromTable,
  predictFromTable,
  type TableLearningOptions,
} from "./learn.js";
export { learnFromPlay, type PlayLearningOptions } from "./learn-play.js";
export { learnFromTask, type TaskLearningOptions, type TaskResult } from "./learn-relational.js";
/** @internal */
export { isLocked } from "./lock.js";
export { type OpenAgentOptions, type OpenedAgent, openAgent, playingSettings } from "./open-agent.js";
export { openRun, type Run } from "./open-run.js";
export { importOptional } from "./optional.js";
export type { Outcome } from "./outcome.js";
export { checkOutput, type OutputOptions, openLog, removeOutput, writeOutput } from "./outputs.js";
export type { PartNames, Parts } from "./own-parts.js";
export { loadBackend, loadExplorer, loadOntology } from "./parts.js";
export { blameUncaught, findModule, PLUGIN_CHANNEL, type PluginOptions } from "./plugins.js";
/** @internal */
export { headerSettings } from "./policy-file.js";
export { presentGames } from "./presentation.js";
/** @internal For the host of the Python package. */
export { type Channel, remoteBackend, remoteExplorer } from "./remote-parts.js";
export { type Check, describeCheck } from "./report/check-record.js";
export type { Finding } from "./report/findings.js";
export { type Report, reportOf } from "./report/report.js";
export type { EpisodeMetrics } from "./run-format.js";
export { type PolicyChange, policyThatPlayed } from "./run-history.js";
export { type LoggedChoice, type RunLog, readRunLog } from "./run-log.js";
export {
  flagOf,
  GAME_DEFAULTS,
  type PartialSettings,
  resolveSettings,
  SEARCH_DEFAULTS,
  type Settings,
  settingsSchema,
} from "./settings.js";
export { playCommands, playSolution } from "./solutions.js";
export type { Phase, PhaseTimes } from "./stopwatch.js";
export { train } from "./train.js";
export type { SearchReport, TrainOptions, TrainResult } from "./training.js";
export { admissibleFor } from "./typed-command.js";
export { packageVersions } from "./versions.js";
export { makeFolder, replaceFile, writingTo } from "./writing.js";
