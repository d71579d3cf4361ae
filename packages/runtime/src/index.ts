export { BACKEND_NAMES } from "./backends.js";
export {
  EVALUATION_SETTINGS,
  type EvaluatedEpisode,
  type EvaluateOptions,
  type Evaluation,
  evaluate,
} from "./evaluate.js";
export { formatEpisode } from "./experience.js";
export { type GameSet, type Games, openGames } from "./games.js";
export {
  factsOfTable,
  type Learned,
  learnFromPlay,
  learnFromTable,
  type PlayLearningOptions,
  type TableLearningOptions,
} from "./learn.js";
export { openRun, type Run } from "./open-run.js";
export { importOptional } from "./optional.js";
export type { Outcome } from "./outcome.js";
export { loadBackend, loadOntology } from "./parts.js";
export { blameUncaught, findModule, type PluginOptions } from "./plugins.js";
export type { EpisodeMetrics } from "./run-format.js";
export { type RunLog, readRunLog } from "./run-log.js";
export { flagOf, type PartialSettings, resolveSettings, type Settings, settingsSchema } from "./settings.js";
export type { Phase, PhaseTimes } from "./stopwatch.js";
export { type TrainOptions, type TrainResult, train } from "./train.js";
export { packageVersions } from "./versions.js";
export { makeFolder, replaceFile, writingTo } from "./writing.js";
