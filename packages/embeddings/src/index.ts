export { createEmbedder, type EmbedderOptions } from "./embedder.js";
export { DEFAULT_MODEL } from "./hub.js";
