import { caves } from "./caves.js";
import { cockpit } from "./cockpit.js";
import { gates } from "./gates.js";
import { gears } from "./gears.js";
import { museum } from "./museum.js";
import { pottery } from "./pottery.js";
import { regatta } from "./regatta.js";
import { rehearsal } from "./rehearsal.js";

export const FAMILIES = { gates, museum, rehearsal, cockpit, regatta, gears, pottery, caves };

export type PuzzleFamily = keyof typeof FAMILIES;

/** Each family's name, and what a player must learn in it. */
export const PUZZLE_FAMILIES: readonly { readonly name: PuzzleFamily; readonly summary: string }[] =
  Object.entries(FAMILIES).map(([name, { summary }]) => ({ name: name as PuzzleFamily, summary }));
