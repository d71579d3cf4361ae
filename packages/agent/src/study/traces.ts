import type { Label } from "../teach/lesson.js";
import type { KnowHow } from "../text/know-how.js";
import { type Knowledge, knowledgeOf } from "../text/knowledge.js";
import type { Event, Memory } from "../text/memory.js";
import { kindOf } from "../text/names.js";
import { type Option, optionOf, optionsOf } from "../text/options.js";
import { type Deed, GO, keyOf, OPPOSITES } from "../text/scene.js";
import { Travel } from "../text/travel.js";
import { needsOpening } from "./plans.js";
import type { Stakes } from "./stakes.js";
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
    // What is earned for getting somewhere says nothing of a demonstration's way there, or of one that was guessed.
    if ((isShown || event.isComposed) && event.isExit && place < events.length - 1) continue;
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
  if (plan.steps.length > 0)
    experience.notePlan(game, plan, chart, end.scene.objective, needsOpening(plan, end, knowHow));
  if (isShown) experience.count("shown");
  if (!plan.won) experience.count("unsolved");
  experience.notePlaces(chart, end.scene.objective);
  experience.update();
  return plan;
}

/**
 * Labels from rewards alone. `memories` has one before each command, and one after the last.
 * Where moving `isPerilous`, the moves of a win are right. A demonstration comes with its `stakes`.
 */
export function lessonsOfTrace(
  game: number,
  memories: readonly Memory[],
  knowHow: KnowHow,
  isPerilous = false,
  stakes?: Stakes,
): TextLesson[] {
  const isShown = stakes !== undefined;
  const end = memories.at(-1) as Memory;
  const { events, sight } = end;
  const credited = creditedIn(end, new Travel(end, knowHow), isShown);
  const keys = events.map((event) => keyOf(optionOf(event, null, knowHow)));
  const kindOfDeed = ({ verb, args }: Deed): string => keyOf({ verb, args: args.map(kindOf) });
  const kinds = new Set(credited.map((place) => kindOfDeed(optionOf(events[place] as Event, null, knowHow))));

  /** The lesson before the event at `place`, about the choice that was made at `chosen`. */
  function lessonAt(place: number, chosen: number, label: Label): TextLesson {
    const [travel, { isExit, args }] = [
      new Travel(memories[place] as Memory, knowHow),
      events[chosen] as Event,
    ];
    const later = new Set(credited.filter((one) => one > chosen).map((one) => keys[one]));
    const isTaken = (option: Option): boolean => keyOf(option) === keys[chosen];
    // Moves are judged only beside a move. They stay among the options as in play, since `due` depends on them.
    const options = optionsOf(travel).filter(
      (option) => isTaken(option) || option.verb === GO || knowHow.does(option.verb, "help"),
    );
    const labels = options.flatMap((option): [string, Label][] => {
      if (isTaken(option)) return [[keyOf(option), label]];
      if (option.verb === GO && !isExit) return [];
      const presumed = sight.won ? stakes?.labelOf(option, place) : undefined;
      if (presumed !== undefined) return presumed ? [[keyOf(option), presumed]] : [];
      // A demonstration's order is taken to matter among the deeds with one thing.
      if (isShown && label === "right" && later.has(keyOf(option)) && option.args[0] === args[0])
        return [[keyOf(option), "wasteful"]];
      // What is credited later may have been right here too, and an episode that is not won may have stopped short of a risk.
      if (label !== "right" || later.has(keyOf(option))) return [];
      if (!sight.won && knowHow.does(option.verb, "lose")) return [];
      // What never earned credit was not needed, unless it is about another thing of the same kind.
      if (!keys.includes(keyOf(option)) && kinds.has(kindOfDeed(option))) return [];
      return [[keyOf(option), option.verb === GO ? "passed" : "wasteful"]];
    });
    const isOptional = isExit && label === "right" && !isPerilous && travel.frontiers(false).length > 0;
    return {
      game,
      knowledge: knowledgeOf(travel, options),
      labels,
      isOptional,
      fallback: [],
      isPartial: !stakes?.answers.includes(events[chosen] as Event),
    };
  }

  /** Whether a text tells a move and the way as a whole. A place that it only names is found by exploring. */
  function isRoute(knowledge: Knowledge, move: Event): boolean {
    const moves = events.filter(({ isExit, moved }) => isExit && moved);
    const isWhole = moves.length > 1 && moves.every((one) => isTold(one, knowledge));
    return isTold(move, knowledge) && (isWhole || OPPOSITES.has(move.args[0] as string));
  }

  const foreseen = new Set<number>();
  return events.flatMap((event, place) => {
    if ((memories[place + 1] as Memory).isHurt) return lessonAt(place, place, "harmful");
    // Long runs of one command, such as watching something, would crowd out all else.
    if (
      isShown &&
      event.reward === 0 &&
      keys.slice(0, place).filter((key) => key === keys[place]).length > 2 &&
      !event.isExit
    )
      return [];
    if (credited.includes(place)) return lessonAt(place, place, "right");
    const next = credited.find((one) => one > place);
    if (event.isExit && event.moved && sight.won) {
      if (isPerilous) return lessonAt(place, place, "right");
      if (!isShown || next === undefined || foreseen.has(next)) return [];
      // A move towards a deed that is known of stands for that deed. Any other can be learned only if a text leads to it.
      const lesson = lessonAt(place, next, "right");
      if (!lesson.labels.some(([, label]) => label === "right"))
        return isRoute(lesson.knowledge, event)
          ? lessonAt(place, place, "right")
          : { ...lesson, isOptional: true };
      foreseen.add(next);
      return lesson;
    }
    const isNeededLater = credited.some((one) => one > place && keys[one] === keys[place]);
    const isVain = sight.won || (!event.changed && event.args.length > 0);
    return knowHow.does(event.verb, "help") && isVain && !isNeededLater
      ? lessonAt(place, place, "wasteful")
      : [];
  });
}

/** Whether the objective or a reading has the way that an event took, by its full name. */
function isTold({ args: [way = ""] }: Event, { objective, answers }: Knowledge): boolean {
  const read = answers.flatMap(({ isReading, verb, text }) => (isReading && verb !== "" ? text : []));
  return [objective, ...read].some((text) => text.toLowerCase().includes(way));
}
