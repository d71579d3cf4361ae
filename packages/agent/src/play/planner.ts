import type { EpisodeMemory } from "../episode/memory.js";
import { type Option, SURE } from "./options.js";

/** A try that fails costs two commands: the try, and picking the thing up again. */
const TRY_COST = 2;
/** A move may have to be made back again, though one trip can serve several things. */
const MOVE_COST = 1.2;
/** The chance that a place which a rule names is in the part of the house not seen yet. */
const UNSEEN_IS_THERE = 0.6;
/** The confidence in "somewhere not seen yet" when no rule names a place. */
const ELSEWHERE = 0.12;

/** A thing has one place, so rival places compare by their odds: a sure rule leaves little chance to the others. */
const odds = (confidence: number): number => confidence / (1.001 - confidence);

/** Chance for each command spent: the order that finds the one right place soonest. */
function worth({ wish, means, distance }: Option): number {
  const chance = odds(wish.confidence) * (means === "search" ? UNSEEN_IS_THERE : 1);
  return chance / (TRY_COST + (means === "open" ? 1 : 0) + MOVE_COST * distance);
}

/** Of the places for one thing in hand only the best is kept, and none if looking further is better. */
function shortlist(options: readonly Option[], memory: EpisodeMemory): Option[] {
  const best = new Map<string, Option>();
  const kept: Option[] = [];
  for (const option of options) {
    const [thing = "", place] = option.wish.args;
    const rival = best.get(thing);
    if (place === undefined || memory.isHeld(place)) kept.push(option);
    else if (!rival || worth(option) > worth(rival)) best.set(thing, option);
  }
  const unexplored = memory.map.routeToUnexplored();
  for (const option of best.values()) {
    const further = unexplored && odds(ELSEWHERE) / (TRY_COST + MOVE_COST * unexplored.steps) > worth(option);
    kept.push(
      further
        ? { ...option, means: "search", command: unexplored.command, distance: unexplored.steps }
        : option,
    );
  }
  return kept.sort((one, other) => other.wish.confidence - one.wish.confidence);
}

/** Chooses among the options: what can be done here, then what full hands prevent, then the nearest errand. */
export function choose(options: readonly Option[], memory: EpisodeMemory): Option | null {
  const listed = shortlist(options, memory);
  const onThings = listed.filter(({ wish }) => wish.args.length > 0);
  const local = ({ means }: Option): boolean => means === "act" || means === "open";
  // Something put down to make room is wanted again at once, but what it made room for comes first.
  const justDropped =
    memory.last?.released && memory.last.reward <= 0 ? memory.last.action.args[0] : undefined;
  const now = onThings.filter(local);
  const first = now.find(({ wish }) => wish.args[0] !== justDropped) ?? now[0];
  if (first) return first;
  // An action without arguments tends to conclude the others, so it waits for the errands that are sure.
  const errands = onThings.filter(({ means, wish }) => means === "travel" && wish.confidence >= SURE);
  const closing = listed.find((option) => option.wish.args.length === 0 && local(option));
  const makingRoom = listed.find(({ means }) => means === "make-room");
  if (makingRoom) return makingRoom;
  if (closing && errands.length === 0) return closing;
  const trips = listed.filter(({ means }) => means === "travel" || means === "search");
  const length = ({ distance, means, wish }: Option): number =>
    distance + (means === "search" ? 0.5 : 0) + (wish.args.length === 0 && onThings.length > 0 ? 100 : 0);
  const nearest = trips.toSorted((one, other) => length(one) - length(other))[0];
  return nearest ?? null;
}
