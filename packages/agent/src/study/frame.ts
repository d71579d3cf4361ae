import { atom, formatAtom, formatTerm, integer } from "@explorer/core";
import { nthVariable } from "../induce/features.js";
import { type Frame, TEXT_TITLE } from "../induce/policy-text.js";
import { termOf } from "../text/describer.js";
import { type Counted, HASTE, type KnowHow, WORDING } from "../text/know-how.js";
import { EXPLORE, REVISIT } from "../text/options.js";
import { RESERVED, STALE, UNREAD } from "../text/predicates.js";
import { COMMAND } from "../vocabulary.js";
import { grammarOf } from "./commands.js";
import type { Experience } from "./experience.js";
import type { Lexicon } from "./lexicon.js";
import type { Habits, Reading } from "./text-progress.js";

const WORDS_A_LINE = 16;

function ruleOf({ verb, arity, noun, isPortable, again }: Reading, knowHow: KnowHow): string {
  const args = Array.from({ length: arity }, (_, place) => formatTerm(nthVariable(place)));
  const action = arity === 0 ? verb : `${verb}(${args.join(", ")})`;
  const binder = knowHow.does(verb, "take")
    ? `admissible(${action}), not done(${verb}, A)`
    : `${again ? STALE : UNREAD}(${action})`;
  const kind =
    noun === null ? `${isPortable ? "" : "not "}is(portable, A)` : `called(${formatTerm(termOf(noun))}, A)`;
  const head = RESERVED.includes(verb) ? `${COMMAND}(${[verb, ...args].join(", ")})` : action;
  return `${head} :- ${arity === 0 ? binder : `${binder}, ${kind}`}.  %! source=counted`;
}

export function wordingOf({ wording }: Lexicon): Counted[] {
  const words = [...wording];
  return Array.from({ length: Math.ceil(words.length / WORDS_A_LINE) }, (_, line) => ({
    head: atom(WORDING, {
      kind: "string",
      value: words.slice(line * WORDS_A_LINE, (line + 1) * WORDS_A_LINE).join(" "),
    }),
    confidence: 1,
  }));
}

/** The rules for where things belong, and the facts of `means`. */
export interface Counts {
  readonly guesses: readonly string[];
  readonly meanings: readonly Counted[];
  readonly bars: readonly string[];
}

/** A policy's habits and know-how, as the sections around its learned rules. */
export function frameOf(
  { readings, explore, revisit, haste }: Habits,
  experience: Experience,
  lexicon: Lexicon,
  { guesses, meanings, bars }: Counts,
  background?: string,
): Frame {
  const { knowHow, verbs } = experience;
  const noted = (text: string, confidence: number): string =>
    confidence < 1 ? `${text}  %! confidence=${confidence}` : text;
  const lines = (facts: readonly Counted[]): string[] =>
    facts.map(({ head, confidence }) => noted(`${formatAtom(head)}.`, confidence));
  const { facts } = knowHow;
  const looking = [
    [EXPLORE, explore],
    [REVISIT, revisit],
  ] as const;
  return {
    title: TEXT_TITLE,
    background,
    before: [
      ["What to read", [...new Set(readings.map((reading) => ruleOf(reading, knowHow)))]],
      [
        "When to look around. The agent does so anyway when no rule applies.",
        [
          ...looking.flatMap(([verb, confidence]) =>
            confidence > 0 ? [`${noted(`${verb}.`, confidence)} source=counted`] : [],
          ),
          ...(haste > 0 ? [`${formatAtom(atom(HASTE, integer(Math.round(100 * haste))))}.`] : []),
        ],
      ],
    ],
    after: [
      ["Where things belong. After a wrong guess, the next surest is tried.", guesses],
      ["What is not to be guessed at", bars],
      ["What verbs do and need", lines(facts.filter(({ confidence }) => confidence === 1))],
      [
        "How commands are worded",
        knowHow
          .verbsThat("choose")
          .flatMap((verb) => verbs.get(verb)?.said?.replace(/\s+/g, " ") ?? [])
          .map((said) => `% Say: ${said}`),
      ],
      ["What the words of objectives ask for", lines(meanings).sort()],
      ["Where things are found", lines(facts.filter(({ confidence }) => confidence < 1)).sort()],
      ["The words that stand for nothing. Any other may join two sentences.", lines(wordingOf(lexicon))],
      [
        "What goes into each command, for games that list none",
        grammarOf(experience).facts.map((fact) => `${formatAtom(fact)}.`),
      ],
    ],
  };
}
