export { createPddlGame, loadPddlGame, type PddlEnvironment } from "./environment.js";
export type { GameFile as PddlGameFile } from "./game-file.js";
export { createPddlProvider, findTrials, type PddlProvider } from "./provider.js";
