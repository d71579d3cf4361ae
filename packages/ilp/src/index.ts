export { createFoldBackend, type FoldBackend, type FoldOptions } from "./fold/backend.js";
