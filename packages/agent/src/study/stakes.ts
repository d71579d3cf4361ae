// Demonstrations never show a mistake, so what one would cost has to be presumed.
import { atom, formatAtom } from "@explorer/core";
import { nthVariable } from "../induce/features.js";
import type { Label } from "../teach/lesson.js";
import type { Event, Memory } from "../text/memory.js";
import { nounOf, wordsIn } from "../text/names.js";
import { type Deed, GO, keyOf } from "../text/scene.js";
import type { Experience } from "./experience.js";
import type { TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

/** Whether a verb singles out one thing and nearly always earns points, as the answer to a question does. */
export function isAnswer(verb: string, { verbs }: Experience): boolean {
  const { tries = 0, paid = 0, pairs = 0, took = 0 } = verbs.get(verb) ?? {};
  return verb !== GO && paid > TUNING.verbs.always * tries && pairs + took === 0;
}

const answersIn = ({ events }: Memory, experience: Experience): Event[] =>
  events.filter(({ verb, args }) => args.length > 0 && isAnswer(verb, experience));

/** Whether an objective speaks of the thing of a deed. */
const isNamed = ({ args: [thing = ""] }: Deed, { scene }: Memory): boolean =>
  wordsIn(thing).some((word) => wordsIn(scene.objective).includes(word));

/** What is presumed of the choices that one demonstration has passed over. */
export class Stakes {
  private readonly end: Memory;
  readonly answers: readonly Event[];
  /** For each answer that the objective leaves open, those that other demonstrations gave in its place. */
  private readonly equals: readonly ReadonlySet<string>[];

  /** `memories` has one before each command, and one after the last. `ends` has the last of each demonstration. */
  constructor(
    private readonly memories: readonly Memory[],
    ends: readonly Memory[],
    private readonly experience: Experience,
  ) {
    this.end = memories.at(-1) as Memory;
    this.answers = answersIn(this.end, experience);
    const others = ends.map((end) =>
      answersIn(end, experience).map((answer) => (isNamed(answer, end) ? [] : keyOf(answer))),
    );
    this.equals = this.answers.map(
      (answer, turn) => new Set(isNamed(answer, this.end) ? [] : others.flatMap((keys) => keys[turn] ?? [])),
    );
  }

  /** Of a choice before the event at `place`. Null if it may have been right, and undefined if nothing is presumed. */
  labelOf(choice: Deed, place: number): Label | null | undefined {
    const { end, answers } = this;
    const isAhead = 2 * (this.memories[place] as Memory).sight.score >= end.sight.score;
    const ahead = end.events.slice(place);
    const due = ahead.find((event) => answers.includes(event));
    const isSame = (event: Event): boolean => keyOf(event) === keyOf(choice);
    if (choice.args.length > 0 && isAnswer(choice.verb, this.experience)) {
      if (due?.verb !== choice.verb) return "harmful";
      const isNow = due === ahead[0];
      const equals = this.equals[answers.indexOf(due)] as ReadonlySet<string>;
      if (isSame(due) || equals.has(keyOf(choice))) return isNow ? "right" : null;
      // Where it had several answers to pick from, those that no demonstration picked may be right too.
      const rivals = due.before.acts.map(keyOf).filter((key) => key !== keyOf(due));
      if (rivals.some((key) => equals.has(key)) && rivals.includes(keyOf(choice)))
        return isNow ? "wasteful" : null;
      // While most points are still to be won, a guess between two things of one kind is worth its risk.
      const isSibling =
        nounOf(choice.args[0] as string) === nounOf(due.args[0] as string) && isNamed(choice, end);
      return isAhead || !isSibling || due !== answers.at(-1) ? "harmful" : isNow ? "wasteful" : null;
    }
    const last = end.events.at(-1) as Event;
    const isRival = choice.verb === last.verb && choice.args.length > 1 && choice.args[0] === last.args[0];
    if (isAhead && isRival && !end.events.some(isSame)) return "harmful";
    // What a demonstration puts off until after an answer may have to wait for it.
    if (!due || choice.verb === GO || ahead.findIndex(isSame) < ahead.indexOf(due)) return undefined;
    // It would lead the rules to that thing's answer too early.
    const isForLater = answers.slice(answers.indexOf(due) + 1).some(({ args }) => args[0] === choice.args[0]);
    return isForLater ? "harmful" : "wasteful";
  }
}

function harmfulIn({ knowledge, labels }: TextLesson): Deed[] {
  const harmful = new Set(labels.flatMap(([key, label]) => (label === "harmful" ? key : [])));
  return knowledge.options.filter((option) => harmful.has(keyOf(option)));
}

/** The lines of a policy that keep an explorer from the verbs that are presumed to do harm, once an answer has been given. */
export function barsFor(lessons: readonly TextLesson[], experience: Experience): string[] {
  const risky = lessons.flatMap(harmfulIn);
  const answers = [...new Set(risky.map(({ verb }) => verb))].filter((verb) => isAnswer(verb, experience));
  const actions = risky.map(({ verb, args }) =>
    formatAtom(atom(verb, ...args.map((_, at) => nthVariable(at)))),
  );
  return [...new Set(actions)].flatMap((action) =>
    answers.map(
      (verb) =>
        `avoid(${action}) :- admissible(${action}), done(${verb}, _).  %! confidence=0.01 source=counted`,
    ),
  );
}
