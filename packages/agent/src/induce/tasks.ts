import { type Atom, atom, type RelationalExample, type Situation } from "@explorer/core";
import type { Action } from "../state/actions.js";
import type { Moment } from "../state/state.js";
import type { Label } from "../teach/lesson.js";
import { TUNING } from "../teach/tuning.js";
import { verbKey } from "./coverage.js";
import type { Candidate, List, Lists } from "./decision-list.js";
import type { Verb } from "./signature.js";
import { TARGET } from "./vocabulary.js";

/** What is asked of the learner: when to use a verb, or when to avoid it. */
export interface Task {
  readonly verb: Verb;
  readonly avoids: boolean;
  /** Above 0 for a positive example, below for a negative one, and 0 for none. Its size is the example's weight. */
  worth(label: Label, lesson: number): number;
}

const { loss, examples: EXAMPLES } = TUNING;

/** Which choices are right, and which are harmful, whatever other rules there are. */
export function firstTasks(verb: Verb): Task[] {
  return [
    { verb, avoids: false, worth: (label) => (label === "right" ? 1 : -loss[label]) },
    {
      verb,
      avoids: true,
      worth: (label) => (label === "harmful" ? EXAMPLES.harmful : -Number(label === "right")),
    },
  ];
}

/**
 * A rule to replace a verb's rules, and one to add below them. Either is judged only in the lessons that get so far
 * down the list, and a right choice is worth what the rules below would lose there.
 */
export function mendingTasks(verb: Verb, list: List, lists: Lists): Task[] {
  const isOwn = (rule: Candidate): boolean =>
    rule.verb === verbKey(verb.name, verb.sorts.length) && !rule.avoids;
  const top = Math.max(list.findIndex(isOwn), list.filter((rule) => rule.avoids).length);
  const spots = [
    { rest: list.filter((rule) => !isOwn(rule)), place: top },
    { rest: list, place: Math.max(list.findLastIndex(isOwn) + 1, top) },
  ];
  return spots.map(({ rest, place }) => {
    const { places, losses } = lists.decisions(rest);
    const worth: Task["worth"] = (label, lesson) => {
      if ((places[lesson] as number) < place) return 0;
      return label === "right" ? Math.max(EXAMPLES.least, losses[lesson] as number) : -loss[label];
    };
    return { verb, avoids: false, worth };
  });
}

/** The examples of a task, a situation for each lesson. Those of one lesson share its weight, since only one choice is made there. */
export function situationsOf(
  { verb, worth }: Task,
  states: readonly Moment[],
  facts: readonly (readonly Atom[])[],
  { labels }: Lists,
  most: number = EXAMPLES.most,
): Situation[] {
  const isOwn = (action: Action): boolean =>
    action.verb === verb.name && action.args.length === verb.sorts.length;
  return states.flatMap(({ choices }, lesson) => {
    const valued = choices
      .flatMap((action, choice) => {
        const label = labels[lesson]?.[choice];
        return label && isOwn(action) ? [{ action, value: worth(label, lesson) }] : [];
      })
      .sort((one, other) => one.action.order - other.action.order);
    const examples = [1, -1].flatMap((sign): RelationalExample[] => {
      const own = valued.filter(({ value }) => Math.sign(value) === sign).slice(0, most);
      return own.map(({ action, value }) => ({
        atom: atom(TARGET, ...action.atom.args),
        positive: sign > 0,
        weight: Math.abs(value) / Math.sqrt(own.length),
      }));
    });
    return examples.length > 0 ? [{ facts: facts[lesson] as Atom[], examples }] : [];
  });
}
