import type { Label } from "../teach/lesson.js";
import type { KnowHow } from "../text/know-how.js";
import { knowledgeOf } from "../text/knowledge.js";
import type { Event, Memory } from "../text/memory.js";
import { type Option, optionOf, optionsOf } from "../text/options.js";
import { GO, keyOf } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import type { Plan, TextLesson } from "./text-progress.js";

/**
 * The deeds of an episode that get credit, by their places among its events: those that paid, and the last of each
 * verb that was done to a thing before a deed with that thing paid. This is the paper's reward shaping.
 */
function creditedIn({ events, sight }: Memory, travel: Travel): number[] {
  const credited: number[] = [];
  const owed = new Map<string, Set<string>>();
  for (const [place, event] of [...events.entries()].reverse()) {
    const [thing = ""] = event.args;
    const hasPaid = event.reward > 0 || (sight.won && place === events.length - 1);
    const isOwed = owed.get(thing)?.has(event.verb) === false && event.reward === 0;
    if (!travel.isDeed(event) || !(hasPaid || (isOwed && (event.changed || event.args.length > 1)))) continue;
    credited.unshift(place);
    if (hasPaid) for (const arg of event.args) owed.set(arg, new Set());
    // Whatever was done to a thing before it was last picked up has been undone.
    if (travel.knowHow.does(event.verb, "take")) owed.delete(thing);
    else owed.get(thing)?.add(event.verb);
  }
  return credited;
}

/** What an episode's rewards give as a plan, with no replay to check it. */
export function planOfTrace(end: Memory, knowHow: KnowHow): Plan {
  const steps = creditedIn(end, new Travel(end, knowHow)).map((place) => end.events[place] as Event);
  const { score, won } = end.sight;
  return {
    steps: steps.map((event) => optionOf(event, event.room, knowHow)),
    commands: steps.map(({ command }) => command),
    score,
    won,
  };
}

/** Labels from rewards alone, for play that cannot be repeated. `memories` has one before each command, and one after the last. */
export function lessonsOfTrace(game: number, memories: readonly Memory[], knowHow: KnowHow): TextLesson[] {
  const end = memories.at(-1) as Memory;
  const credited = creditedIn(end, new Travel(end, knowHow));
  const keyAt = (place: number): string => keyOf(optionOf(end.events[place] as Event, null, knowHow));
  return end.events.flatMap((event, place) => {
    const isHurt = event.reward < 0 || (end.sight.lost && place === end.events.length - 1);
    const isRight = credited.includes(place) && !isHurt;
    if (!isHurt && !isRight && !knowHow.does(event.verb, "help")) return [];
    const travel = new Travel(memories[place] as Memory, knowHow);
    const later = new Set(credited.filter((one) => one > place).map(keyAt));
    const isTaken = (option: Option): boolean => keyOf(option) === keyAt(place);
    const options = optionsOf(travel).filter(
      (option) => isTaken(option) || (option.verb !== GO && knowHow.does(option.verb, "help")),
    );
    const labels = options.flatMap((option): [string, Label][] => {
      if (isTaken(option)) return [[keyOf(option), isHurt ? "harmful" : isRight ? "right" : "wasteful"]];
      return isRight && !later.has(keyOf(option)) ? [[keyOf(option), "passed"]] : [];
    });
    return [{ game, knowledge: knowledgeOf(travel, options), labels, isOptional: false, fallback: [] }];
  });
}
