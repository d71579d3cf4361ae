export type { CrossValidation } from "./folds.js";
export { type Dialect, formatProgram } from "./format.js";
export {
  createRelationalLearner,
  DEFAULT_TIME_LIMIT_MS,
  type RelationalLearnerOptions,
} from "./learn/learner.js";
export { learnTask, type TaskOptions, type TaskResult } from "./learn-task.js";
export { type Examples, readExamples } from "./read/examples.js";
export { readTask, type TaskFolder } from "./read/task.js";
export { type Score, scoreRules } from "./score.js";
