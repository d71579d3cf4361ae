export { createPddlGame, loadPddlGame, type PddlEnvironment } from "./environment.js";
export type { GameFile as PddlGameFile } from "./game-file.js";
export { type ChoreOptions, generateChore } from "./generate/chores.js";
export { readHumanGoals, withGoal } from "./goals.js";
export { playPddlInformed } from "./informed/play.js";
export { createPlanningProvider, type PlanningOptions, type PlanningProvider } from "./planning/provider.js";
export { createPddlProvider, findTrials, isSkippedTrial, type PddlProvider } from "./provider.js";
export { rewordAlfworldGame, type Wording as AlfworldWording } from "./reword.js";
