// Whether what a thing is decides the second thing of a command, such as where it is put.

import type { KnowHow } from "../text/know-how.js";
import { kindOf, nounOf, wordsIn } from "../text/names.js";
import type { Option } from "../text/options.js";
import { keyOf } from "../text/scene.js";
import type { TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

const { placings: PLACINGS } = TUNING;

/** A thing, and the choices of a second thing for it at one moment. */
export interface Placing {
  readonly lesson: TextLesson;
  readonly thing: string;
  /** Its name without a number, after its states. A thing in another state may belong elsewhere. */
  readonly kind: string;
  readonly states: readonly string[];
  readonly right: readonly Option[];
}

/** A verb with its second thing fixed, as in the paper's `insert_fridge`. */
export const goalOf = ({ verb, args }: Option): string => `${verb} ${args[1]?.replace(/ \d+$/, "")}`;

export function groupBy<T>(items: readonly T[], keyFor: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) if (!groups.get(keyFor(item))?.push(item)) groups.set(keyFor(item), [item]);
  return groups;
}

/** The harmful choices of a thing with a goal that has been right for its like. */
function contradictions(placings: readonly Placing[], lessons: readonly TextLesson[]): number {
  const pairOf = (option: Option): string => `${kindOf(option.args[0] ?? "")} ${goalOf(option)}`;
  const right = new Set(placings.flatMap((one) => one.right.map(pairOf)));
  return lessons.flatMap(({ labels, knowledge }) => {
    const harmful = new Set(labels.flatMap(([key, label]) => (label === "harmful" ? key : [])));
    return knowledge.options.filter((one) => harmful.has(keyOf(one)) && right.has(pairOf(one)));
  }).length;
}

/**
 * Whether a thing that comes again in another game has the same second far more often than chance would have it.
 * Where a wrong guess can lose, that must have been seen, `against` the times that it did.
 */
function isDecidedByThing(placings: readonly Placing[], against: number | undefined): boolean {
  // The same game may have been played many times.
  const opening = ({ lesson: { knowledge } }: Placing): string =>
    `${knowledge.objective} ${knowledge.names.toSorted()}`;
  const agreements = [...groupBy(placings, ({ kind }) => kind).values()].flatMap((own) => {
    const goals = Array.from(groupBy(own, opening).values(), (some) =>
      some.flatMap(({ right }) => right.map(goalOf)),
    );
    return goals.slice(1).map((some, place) => some.some((goal) => goals[place]?.includes(goal)));
  });
  const shares = Array.from(
    groupBy(placings, ({ right }) => goalOf(right[0] as Option)).values(),
    ({ length }) => length / placings.length,
  );
  const chance = shares.reduce((sum, share) => sum + share ** 2, 0);
  const least = chance + PLACINGS.agreed * (1 - chance);
  const trials = agreements.length + (against === undefined ? 0 : against + 1);
  return shares.length > 1 && agreements.filter(Boolean).length >= least * trials;
}

/** Guesses rank the second things of one first, so there must be several, and the objective must leave the choice open. */
export function arePlacings(
  once: readonly Placing[],
  lessons: readonly TextLesson[],
  knowHow: KnowHow,
): boolean {
  const shareOf = (test: (one: Placing) => boolean): number => once.filter(test).length / once.length;
  const hasChoice = ({ lesson, thing }: Placing): boolean =>
    lesson.knowledge.options.filter(({ verb, args }) => knowHow.does(verb, "choose") && args[0] === thing)
      .length > 1;
  const isTold = ({ lesson, right }: Placing): boolean =>
    right.some(({ args }) => wordsIn(lesson.knowledge.objective).includes(nounOf(args[1] as string)));
  const mayLose = once.some(({ right }) => right.some(({ verb }) => knowHow.does(verb, "lose")));
  return (
    shareOf(hasChoice) > 1 / 2 &&
    shareOf(isTold) < PLACINGS.told &&
    isDecidedByThing(once, mayLose ? contradictions(once, lessons) : undefined)
  );
}
