export { createGame, type GameOptions, loadGame, type TextWorldEnvironment } from "./environment.js";
export * from "./generate/index.js";
export { createTextWorldProvider, type TextWorldProvider } from "./provider.js";
