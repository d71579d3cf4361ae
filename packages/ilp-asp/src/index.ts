export { type AspBackend, type AspOptions, createAspBackend } from "./backend.js";
