import { type Embedder, formatAtom } from "@explorer/core";
import { Induction } from "../induce/induction.js";
import { type Frame, lastExceptionIn } from "../induce/policy-text.js";
import type { InductionParts } from "../induce/proposer.js";
import { Describer, type DescriberParts } from "../text/describer.js";
import { KnowHow } from "../text/know-how.js";
import { momentOf } from "../text/pilot.js";
import { filterFor, type Shape } from "../text/predicates.js";
import { declaredIn } from "./background.js";
import type { Experience } from "./experience.js";
import { type Counts, frameOf, wordingOf } from "./frame.js";
import type { GoalParts } from "./goal-rules.js";
import { choicesOf, languageOfText, withObeying } from "./language.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { areFreelyWorded, isUnderstood, meaningsOf, misreadAmong } from "./meanings.js";
import { PLACING_SHAPES, Placings } from "./placings.js";
import { barsFor } from "./stakes.js";
import type { Habits, TextLesson } from "./text-progress.js";

export interface CourseParts extends InductionParts, GoalParts {
  /** Lets rules say that a thing is like another. */
  readonly embedder?: Embedder;
  /** The user's own rules. */
  readonly background?: string;
}

/** Lessons in text, made ready for the learner. */
export class Course {
  private constructor(
    readonly lexicon: Lexicon,
    readonly induction: Induction,
    readonly misread: ReadonlySet<number>,
    private readonly counted: Counts,
    private readonly experience: Experience,
    private readonly background: string | undefined,
  ) {}

  static async of(
    all: readonly TextLesson[],
    experience: Experience,
    parts: DescriberParts,
    options: CourseParts,
    { isShown = false, isComposed = false } = {},
  ): Promise<Course> {
    const [lexicon, meanings] = [lexiconOf(all, parts.texts.parse), meaningsOf(experience.goals)];
    const knowHow = new KnowHow([...experience.knowHow.facts, ...meanings, ...wordingOf(lexicon)]);
    const isFree = meanings.length > 0 && areFreelyWorded(experience.goals);
    const goals = isFree ? experience.goals : [];
    const misread = misreadAmong(goals, knowHow.meanings);
    const lessons = all.filter((lesson) => !misread.has(lesson.game) && isUnderstood(lesson, goals, knowHow));
    const wording = wordingOf(lexicon)
      .map(({ head }) => `${formatAtom(head)}.`)
      .join("\n");
    async function prepare(some: readonly TextLesson[], more: readonly Shape[], anchors?: readonly string[]) {
      const { language, shapes } = languageOfText(
        some,
        (keep) => new Describer(parts, knowHow, keep),
        lexicon,
        { words: isFree, habits: isShown || isComposed },
      );
      const own = await declaredIn(options.background, wording, some, { ...parts, solver: options.solver });
      const describer = new Describer({ ...parts, anchors }, knowHow, filterFor([...shapes, ...more]));
      for (const { knowledge } of anchors ? some : []) await describer.names.prepare(knowledge);
      const states = some.map((lesson, place) =>
        momentOf(
          [...describer.factsOf(lesson.knowledge), ...(own.facts[place] ?? [])],
          choicesOf(lesson),
          parts.table,
        ),
      );
      // The facts have the hypernyms already.
      return Induction.over(
        states,
        some,
        { ...language, given: [...own.features, ...language.given] },
        { ...options, lifting: undefined },
        parts.table,
      );
    }
    const placings = new Placings(lessons, knowHow, lastExceptionIn(options.background) + 1);
    const guesses =
      placings.lessons.length === 0
        ? []
        : await placings.rules(
            await prepare(placings.lessons, PLACING_SHAPES, placings.names),
            parts,
            options,
          );
    const induction = await prepare(withObeying(placings.others, lexicon), []);
    const bars = isShown ? barsFor(lessons, experience) : [];
    return new Course(
      lexicon,
      induction,
      misread,
      { guesses, meanings, bars },
      experience,
      options.background,
    );
  }

  frameWith(habits: Habits): Frame {
    return frameOf(habits, this.experience, this.lexicon, this.counted, this.background);
  }
}
