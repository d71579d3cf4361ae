import { atom, formatAtom, formatTerm, integer } from "@explorer/core";
import { nthVariable } from "../induce/features.js";
import { type Frame, TEXT_TITLE } from "../induce/policy-text.js";
import { termOf } from "../text/describer.js";
import { type Counted, HASTE, WORDING } from "../text/know-how.js";
import { nounOf } from "../text/names.js";
import { EXPLORE, type Option, REVISIT } from "../text/options.js";
import { RESERVED, STALE, UNREAD } from "../text/predicates.js";
import { COMMAND } from "../vocabulary.js";
import { GO } from "../text/scene.js";
import { isInstrument, mayChange } from "./browse.js";
import type { Experience } from "./experience.js";
import type { Lexicon } from "./lexicon.js";
import type { Habits, Reading, TextLesson } from "./text-progress.js";

/** The confidences at which an action of the agent's own may stand: before all learned rules, before the unsure ones, or last. */
const PLACES = [0, 0.5, 0.995];
const HASTES = [0, 0.1, 0.3];
const SAMPLE = 3;
const WORDS_A_LINE = 16;

export function isOfKind({ verb, noun, isPortable }: Reading, option: Pick<Option, "verb" | "args">, portable: boolean): boolean {
  return verb === option.verb && (noun === null ? isPortable === portable : noun === nounOf(option.args[0] ?? ""));
}

/** The habits of the teacher: to look everywhere, and to read every kind of thing that the lessons have an answer about. */
export function curiosity(lessons: readonly TextLesson[], { fixed }: Lexicon, experience: Experience): Habits {
  const readings = new Map<string, Reading>();
  for (const { answers, portable, history } of lessons.map(({ knowledge }) => knowledge)) {
    const taken = history.filter(({ verb, args }) => experience.knowHow.does(verb, "take") && isInstrument(args[0] ?? "", experience));
    for (const one of [...taken, ...answers.filter(({ isReading, verb }) => isReading && verb !== "")]) {
      const { verb, args } = one;
      const noun = fixed.has(nounOf(args[0] ?? "")) ? nounOf(args[0] as string) : null;
      const kind = { verb, arity: args.length, noun, isPortable: portable.includes(args[0] ?? "") };
      const again = "text" in one && experience.tally("changed", verb, nounOf(args[0] ?? "")) > 1 && mayChange(one, experience);
      for (const reading of [{ ...kind, again: false }, ...(again ? [{ ...kind, again }] : [])]) readings.set(JSON.stringify(reading), reading);
    }
  }
  return { readings: [...readings.keys()].sort().map((key) => readings.get(key) as Reading), explore: PLACES[experience.of(GO).hurt > 0 ? 0 : 2] as number, revisit: PLACES[1] as number, haste: 0 };
}

/** Where many nouns of one kind are worth reading, they are likely to be a sample, and other games to have others. */
function widened(readings: readonly Reading[]): Reading[] {
  const kindOf = (reading: Reading): string => JSON.stringify({ ...reading, noun: null });
  const isSample = (reading: Reading): boolean => readings.filter((one) => kindOf(one) === kindOf(reading)).length >= SAMPLE;
  return [...new Set(readings.map((reading) => (isSample(reading) ? kindOf(reading) : JSON.stringify(reading))))].map((text) => JSON.parse(text) as Reading);
}

/** Drops the readings that play does as well without, halving the set wherever it does not, and then tries the other settings. */
export async function economise(start: Habits, hasRooms: boolean, isBetter: (habits: Habits, isForced?: boolean) => Promise<boolean>): Promise<void> {
  let habits = start;
  const adopt = async (changed: Habits): Promise<boolean> => {
    const isAdopted = await isBetter(changed);
    if (isAdopted) habits = changed;
    return isAdopted;
  };
  const drop = async (some: readonly Reading[]): Promise<void> => {
    if (some.length === 0 || (await adopt({ ...habits, readings: habits.readings.filter((one) => !some.includes(one)) })) || some.length === 1) return;
    await drop(some.slice(0, some.length >> 1));
    await drop(some.slice(some.length >> 1));
  };
  await drop(habits.readings.filter(({ again }) => again));
  if (habits.readings.length > 0) await adopt({ ...habits, readings: [] });
  // A kind that has no noun takes in those that have one, and would make each of them look needless.
  await drop(habits.readings.filter(({ noun }) => noun === null));
  await drop(habits.readings.filter(({ noun }) => noun !== null));
  const readings = widened(habits.readings);
  if (readings.length < habits.readings.length) {
    habits = { ...habits, readings };
    await isBetter(habits, true);
  }
  for (const explore of PLACES) if (explore !== habits.explore) await adopt({ ...habits, explore });
  for (const revisit of PLACES) if (revisit !== habits.revisit) await adopt({ ...habits, revisit });
  if (!hasRooms) return;
  for (const haste of HASTES) if (haste !== habits.haste) await adopt({ ...habits, haste });
}

function ruleOf({ verb, arity, noun, isPortable, again }: Reading, { knowHow }: Experience): string {
  const args = Array.from({ length: arity }, (_, place) => formatTerm(nthVariable(place)));
  const action = arity === 0 ? verb : `${verb}(${args.join(", ")})`;
  const binder = knowHow.does(verb, "take") ? `admissible(${action}), not done(${verb}, A)` : `${again ? STALE : UNREAD}(${action})`;
  const kind = noun === null ? `${isPortable ? "" : "not "}is(portable, A)` : `called(${formatTerm(termOf(noun))}, A)`;
  const head = RESERVED.includes(verb) ? `${COMMAND}(${[verb, ...args].join(", ")})` : action;
  return `${head} :- ${arity === 0 ? binder : `${binder}, ${kind}`}.`;
}

export function wordingOf({ wording }: Lexicon): Counted[] {
  const words = [...wording];
  return Array.from({ length: Math.ceil(words.length / WORDS_A_LINE) }, (_, line) => ({
    head: atom(WORDING, { kind: "string", value: words.slice(line * WORDS_A_LINE, (line + 1) * WORDS_A_LINE).join(" ") }),
    confidence: 1,
  }));
}

/** A policy's habits and know-how, as the sections around its learned rules. */
export function frameOf({ readings, explore, revisit, haste }: Habits, experience: Experience, lexicon: Lexicon, background?: string): Frame {
  const noted = (text: string, confidence: number): string => (confidence < 1 ? `${text}  %! confidence=${confidence}` : text);
  const lines = (facts: readonly Counted[]): string[] => facts.map(({ head, confidence }) => noted(`${formatAtom(head)}.`, confidence));
  const { facts } = experience.knowHow;
  const looking = [[EXPLORE, explore], [REVISIT, revisit]] as const;
  return {
    title: TEXT_TITLE,
    background,
    before: [
      ["What to read", readings.map((reading) => ruleOf(reading, experience))],
      [
        "When to look around. The agent does so anyway when no rule applies.",
        [
          ...looking.flatMap(([verb, confidence]) => (confidence > 0 ? [noted(`${verb}.`, confidence)] : [])),
          ...(haste > 0 ? [`${formatAtom(atom(HASTE, integer(Math.round(100 * haste))))}.`] : []),
        ],
      ],
    ],
    after: [
      ["What verbs do and need", lines(facts.filter(({ confidence }) => confidence === 1))],
      ["Where things are found", lines(facts.filter(({ confidence }) => confidence < 1)).sort()],
      ["The words that stand for nothing. Any other may join two sentences.", lines(wordingOf(lexicon))],
    ],
  };
}
