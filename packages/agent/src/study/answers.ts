// What is counted of readings: whether they tell of other things, and whether they change.
import type { Event, Memory } from "../text/memory.js";
import { nounOf } from "../text/names.js";
import type { Deed } from "../text/scene.js";
import type { Tallies } from "./tallies.js";
import { TUNING } from "./tuning.js";

/** The rate above which a kind of reading is taken to tell something. */
export const TELLING = 0.6;
/** An answer with more sentences is a document. */
const BRIEF = 3;

/** Whether the last answer has a number, is long, or names another thing. */
export function isTelling({ events, names }: Memory): boolean {
  const { args, answer } = events.at(-1) as Event;
  const [subject = ""] = args;
  return (
    /\d/.test(answer.replaceAll(subject, "")) ||
    answer.split(/[.!?\n]\s*/).filter((one) => /\w/.test(one)).length > BRIEF ||
    names.some((name) => !subject.includes(name) && answer.toLowerCase().includes(name.toLowerCase()))
  );
}

/** Call it when the last command of `memory` was a reading. */
export function noteReading(tallies: Tallies, memory: Memory, helps: (verb: string) => boolean): void {
  const { events } = memory;
  const { verb, args, command, room, answer } = events.at(-1) as Event;
  const [subject = ""] = args;
  for (const what of isTelling(memory) ? ["read", "told"] : ["read"])
    for (const kind of [[verb], [verb, nounOf(subject)]]) tallies.count(what, ...kind);

  const last = events.slice(0, -1).findLastIndex((one) => one.command === command && one.room === room);
  const isDeed = (one: Event): boolean => !one.isExit && (one.changed || one.reward > 0 || helps(one.verb));
  if (last < 0 || !events.slice(last + 1, -1).some(isDeed)) return;
  tallies.count("again", verb, nounOf(subject));
  if (events[last]?.answer !== answer) tallies.count("changed", verb, nounOf(subject));
}

/** How often such a reading has told of other things. Without a `prior`, that of its verb serves. */
export function tellingRate({ verb, args }: Deed, tallies: Tallies, prior?: number): number {
  const rate = (expected: number, ...kind: string[]): number =>
    (tallies.tally("told", ...kind) + expected) / (tallies.tally("read", ...kind) + 1);
  return rate(prior ?? rate(1, verb), verb, nounOf(args[0] ?? ""));
}

/** Whether the answers about such a thing have been seen to change, or have not been seen often enough to tell. */
export function mayChange({ verb, args }: Deed, tallies: Tallies): boolean {
  const tally = (what: string): number => tallies.tally(what, verb, nounOf(args[0] ?? ""));
  return tally("again") < TUNING.verbs.games || 3 * tally("changed") > tally("again");
}
