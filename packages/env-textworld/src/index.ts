export { createGame, type GameOptions, loadGame, type TextWorldEnvironment } from "./environment.js";
export * from "./generate/index.js";
export { type InformedPlay, playInformed } from "./informed/play.js";
export { createTextWorldProvider, type TextWorldProvider } from "./provider.js";
