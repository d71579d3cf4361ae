import type { Label } from "../teach/lesson.js";
import type { KnowHow } from "../text/know-how.js";
import { knowledgeOf } from "../text/knowledge.js";
import type { Event, Memory } from "../text/memory.js";
import { kindOf } from "../text/names.js";
import { type Option, optionOf, optionsOf } from "../text/options.js";
import { type Deed, GO, keyOf, OPEN } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import type { Survey } from "./survey.js";
import type { Plan, TextLesson } from "./text-progress.js";

/** Whether a command, which was no longer offered after it was given, came to be offered again. */
function isUndone({ command }: Event, later: readonly Event[]): boolean {
  const offers = later.map(({ before }) => before.acts.some((act) => act.command === command));
  return offers[0] === false && offers.includes(true);
}

/**
 * The deeds of an episode that get credit, by their places among its events: those that paid, and the last of each
 * verb that was done to a thing before a deed with that thing paid. This is the paper's reward shaping.
 * In a demonstration that is won, all get it.
 */
function creditedIn({ events, sight }: Memory, travel: Travel, isShown: boolean): number[] {
  const credited: number[] = [];
  const [owed, paidAt] = [new Map<string, Set<string>>(), new Map<string, number>()];
  // A verb that pays when it is right was not right where it did not.
  const paying = new Set(events.flatMap(({ verb, reward }) => (reward > 0 ? verb : [])));
  for (const [place, event] of [...events.entries()].reverse()) {
    const [thing = ""] = event.args;
    const hasPaid = event.reward > 0 || (sight.won && place === events.length - 1);
    const isOwed =
      owed.get(thing)?.has(event.verb) === false &&
      event.reward === 0 &&
      (travel.knowHow.does(event.verb, "take") || !paying.has(event.verb)) &&
      !isUndone(event, events.slice(place + 1, (paidAt.get(thing) ?? place) + 1));
    const hasWorked = event.changed || event.args.length > 1;
    const isTrusted = isShown && sight.won && hasWorked && event.reward >= 0;
    if (!hasPaid && !(travel.isDeed(event) && (isTrusted || (isOwed && hasWorked)))) continue;
    credited.unshift(place);
    for (const arg of hasPaid ? event.args : []) {
      owed.set(arg, new Set());
      paidAt.set(arg, place);
    }
    // Whatever was done to a thing before it was last picked up has been undone.
    if (travel.knowHow.does(event.verb, "take")) owed.delete(thing);
    else owed.get(thing)?.add(event.verb);
  }
  return credited;
}

/** Counts what an episode's rewards give as a plan, with no replay to check it. */
export function noteTrace(game: number, end: Memory, { experience, chart }: Survey, isShown = false): Plan {
  experience.update();
  const { knowHow } = experience;
  const events = creditedIn(end, new Travel(end, knowHow), isShown).map(
    (place) => end.events[place] as Event,
  );
  const plan = {
    steps: events.map((event) => optionOf(event, event.room, knowHow)),
    commands: events.map(({ command }) => command),
    score: end.sight.score,
    won: end.sight.won,
  };
  const isSource = ({ verb, args }: Event): boolean =>
    verb === OPEN && plan.steps.some(({ source }) => source === args[0]);
  if (plan.steps.length > 0) experience.notePlan(game, plan, end.scene.objective, end.events.some(isSource));
  if (!plan.won) experience.count("unsolved");
  experience.notePlaces(chart, end.scene.objective);
  experience.update();
  return plan;
}

/**
 * Labels from rewards alone. `memories` has one before each command, and one after the last.
 * Where moving `isPerilous`, the moves of a win are right.
 */
export function lessonsOfTrace(
  game: number,
  memories: readonly Memory[],
  knowHow: KnowHow,
  isShown = false,
  isPerilous = false,
): TextLesson[] {
  const end = memories.at(-1) as Memory;
  const { events, sight } = end;
  const credited = creditedIn(end, new Travel(end, knowHow), isShown);
  const keys = events.map((event) => keyOf(optionOf(event, null, knowHow)));
  const kindOfDeed = ({ verb, args }: Deed): string => keyOf({ verb, args: args.map(kindOf) });
  const kinds = new Set(credited.map((place) => kindOfDeed(optionOf(events[place] as Event, null, knowHow))));
  return events.flatMap((event, place) => {
    const { isHurt } = memories[place + 1] as Memory;
    const isLed = (isShown || isPerilous) && sight.won && event.isExit && event.moved;
    const isRight = (credited.includes(place) || isLed) && !isHurt;
    const later = new Set(credited.filter((one) => one > place).map((one) => keys[one]));
    // What is credited later may have been right here too, and an episode that is not won may have stopped short of its use.
    const isVain =
      knowHow.does(event.verb, "help") &&
      !later.has(keys[place]) &&
      (sight.won || (!event.changed && event.args.length > 0));
    if (!isHurt && !isRight && !isVain) return [];
    const travel = new Travel(memories[place] as Memory, knowHow);
    const isTaken = (option: Option): boolean => keyOf(option) === keys[place];
    const options = optionsOf(travel).filter(
      (option) => isTaken(option) || (option.verb === GO ? event.isExit : knowHow.does(option.verb, "help")),
    );
    const labels = options.flatMap((option): [string, Label][] => {
      if (isTaken(option)) return [[keyOf(option), isHurt ? "harmful" : isRight ? "right" : "wasteful"]];
      if (!isRight || later.has(keyOf(option))) return [];
      if (!sight.won && knowHow.does(option.verb, "lose")) return [];
      // What never earned credit was not needed, unless it is about another thing of the same kind.
      if (!keys.includes(keyOf(option)) && kinds.has(kindOfDeed(option))) return [];
      return [[keyOf(option), option.verb === GO ? "passed" : "wasteful"]];
    });
    const isOptional = isLed && !isPerilous && travel.frontiers(false).length > 0;
    return [
      { game, knowledge: knowledgeOf(travel, options), labels, isOptional, fallback: [], isPartial: true },
    ];
  });
}
