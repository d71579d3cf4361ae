import { checkImplementation, type Episode, type Perceiver, type RelationalLearner } from "@explorer/core";
import { createSolver } from "@explorer/logic";
import { learnerOverColumns } from "./induce/columns.js";
import type { Lifting } from "./induce/lifting.js";
import { formatPolicy, TEXT_TITLE } from "./induce/policy-text.js";
import { FactTable } from "./state/facts.js";
import { TELLING, tellingRate } from "./study/answers.js";
import { declarationsIn } from "./study/background.js";
import { Course, type CourseParts } from "./study/course.js";
import { Experience } from "./study/experience.js";
import { among, curiosity, withReadings } from "./study/habits.js";
import { Logbook } from "./study/logbook.js";
import { neededReadings } from "./study/readings.js";
import type { Reading, TextLesson } from "./study/text-progress.js";
import { TUNING } from "./study/tuning.js";
import { describerParts } from "./text/describer.js";
import { TextPolicy } from "./text/pilot.js";

export interface PolicyLearnerParts
  extends Omit<Partial<CourseParts>, "exceptions" | "refiner" | "lifting">,
    Partial<Lifting> {
  readonly perceiver: Perceiver;
  /** Without it, `backend` serves for every task. */
  readonly learner?: RelationalLearner;
  /** Without it, no rule has an exception. */
  readonly exceptions?: CourseParts["refiner"];
}

export interface InducedPolicy {
  /** The text of `policy.lp`. */
  readonly policy: string;
  readonly warnings: string[];
}

/** Learns a policy for text games from records of play. The result depends on the episodes and their order, and on nothing else. */
export interface PolicyLearner {
  /** An episode that `isShown` is a demonstration: if it is won, all of its deeds are right. */
  record(episode: Episode, isShown?: boolean): void;
  induce(): Promise<InducedPolicy>;
}

export function createPolicyLearner(given: PolicyLearnerParts): PolicyLearner {
  const { backend, exceptions, generalizer, background, solver = createSolver("native") } = given;
  if (exceptions) checkImplementation("ExceptionLearner", exceptions, "The exception learner");
  if (generalizer) checkImplementation("Generalizer", generalizer, "The generalizer");
  const learner =
    given.learner ??
    learnerOverColumns(checkImplementation("IlpBackend", backend, "The ILP back end"), exceptions);
  const options = { ...given, learner, solver, refiner: exceptions, exceptions: exceptions !== undefined };
  const ontology = generalizer?.lifts === false ? undefined : given.ontology;
  const logbook = new Logbook(
    checkImplementation("Perceiver", given.perceiver, "The perceiver"),
    new Experience(),
  );
  const shared = describerParts({ ...given, ontology }, new FactTable());
  // A declaration that cannot be read is refused before any play.
  declarationsIn(background);

  /** A policy, with the readings that it needs of those `allowed`, and its loss in the lessons. */
  async function draft(lessons: readonly TextLesson[], allowed?: readonly Reading[]) {
    const [{ experience }, parts] = [logbook, { ...shared, table: new FactTable() }];
    const course = await Course.of(lessons, experience, parts, options, logbook.sources);
    const { induction, lexicon } = course;
    const list = await induction.learn([]);
    const curious = curiosity(lessons, lexicon, experience);
    const { habits } = TUNING.online;
    const usual = { ...curious, ...habits, explore: Math.min(curious.explore, habits.explore) };
    const textWith = (readings: Reading[]): string =>
      induction.textOf(list, course.frameWith({ ...usual, readings }), { isUntried: true });
    const unread = await TextPolicy.load(textWith([]), "policy.lp", { ...parts, solver });
    // While games are still lost, a text that tells of other things may hold the rule that is missing.
    const isPromising = ({ verb, noun }: Reading): boolean =>
      !logbook.isWinning && noun !== null && tellingRate({ verb, args: [noun] }, experience, 0) > TELLING;
    const readings = await neededReadings(allowed ?? usual.readings, unread, lessons, lexicon, isPromising);
    const loss = induction.lists.loss(list);
    return { policy: textWith(readings), warnings: [...induction.warnings], readings, loss };
  }

  return {
    record: (episode, isShown) => logbook.record(episode, isShown),
    async induce() {
      const lessons = logbook.lessons(logbook.experience.knowHow);
      if (!lessons.some(({ labels }) => labels.some(([, label]) => label === "right" || label === "harmful")))
        return {
          policy: formatPolicy([], undefined, { title: TEXT_TITLE, background }),
          warnings: ["No action has earned or cost anything, so there is nothing to learn from."],
        };
      const full = await draft(lessons);
      // Rules that use a reading by chance make it look needed. One that takes a step for each thing or deed must beat
      // the rules that are learned without it.
      const cheap = full.readings.filter(({ noun, again }) => noun !== null && !again);
      const lean =
        cheap.length < full.readings.length
          ? await draft(
              lessons.map((lesson) => withReadings(lesson, among(cheap))),
              cheap,
            )
          : full;
      const { policy, warnings } =
        lean.loss <= full.loss + TUNING.online.worth * lessons.length ? lean : full;
      return { policy, warnings };
    },
  };
}
