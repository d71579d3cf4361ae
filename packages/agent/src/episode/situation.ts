import type { Atom, Thing } from "@explorer/core";
import { fact } from "../vocabulary.js";
import type { EpisodeMemory } from "./memory.js";

const MISSING = fact("missing");
const UNCOLLECTED = fact("uncollected");
const UNFINISHED = fact("unfinished");

/** How the things that were read about stand. */
export function situationOf(memory: EpisodeMemory): Atom[] {
  const named = [...memory.percept.things.values()].filter(
    (thing) => thing.named && memory.history(thing.name).placedAt === null,
  );
  // An instruction's verb need not be a command's, so rewards are counted where the text shows no result.
  const undone = ({ name, told, shown }: Thing): boolean =>
    told.length > Math.max(shown.length, memory.history(name).rewards);
  return [
    ...(named.some(({ name }) => !memory.isTangible(name)) ? [MISSING] : []),
    ...(named.some(({ held }) => !held) ? [UNCOLLECTED] : []),
    ...(named.some(undone) ? [UNFINISHED] : []),
  ];
}
