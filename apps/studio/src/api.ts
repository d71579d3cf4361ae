import { editing } from "./api/editing.js";
import { learning } from "./api/learning.js";
import type { Parts } from "./api/method.js";
import { playing } from "./api/playing.js";
import { teaching } from "./api/teaching.js";

/** All that the page can ask of the server. The page takes its types from here. */
export function createApi(parts: Parts) {
  return { ...learning(parts), ...playing(parts), ...editing(parts), ...teaching(parts) };
}

export type Api = ReturnType<typeof createApi>;
