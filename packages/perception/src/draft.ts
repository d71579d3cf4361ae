import type { Quantity } from "@explorer/core";
import type { Phrase } from "./phrases.js";

/** A list of phrases, with the words between it and the one before. */
export interface Group {
  readonly lead: readonly string[];
  readonly phrases: Phrase[];
}

/** A clause while it is being read. */
export interface Draft {
  readonly sentence: string;
  /** The break that it follows; empty at the start of a sentence. */
  readonly after: string;
  readonly groups: Group[];
  readonly words: string[];
  readonly quantities: Quantity[];
}
