import { atom, variablesOf } from "@explorer/core";
import { atomsIn } from "../act/demand.js";
import { actionOf } from "../act/program.js";
import type { Clause } from "../induce/clause.js";
import { comparisons, extremes } from "../induce/definitions.js";
import { type Feature, NUMBER, nthVariable } from "../induce/features.js";
import type { Language } from "../induce/language.js";
import { ADMISSIBLE } from "../state/actions.js";
import { type Describer, termOf } from "../text/describer.js";
import { OBEY, type Option, obeying } from "../text/options.js";
import { EVERYTHING, type Filter, isLabel, PREDICATES, RESERVED, type Shape } from "../text/predicates.js";
import { GO, keyOf } from "../text/scene.js";
import type { Lexicon } from "./lexicon.js";
import type { TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";
import {
  evidenceOf,
  SOURCES,
  sourceOf,
  type Usage,
  usagesIn,
  withoutChatter,
  withoutLongPairs,
} from "./usage.js";

export const THING = "thing";
const ORDER = Object.keys(PREDICATES);

/** The options that a lesson is about. */
export function choicesOf({ knowledge, labels, isPartial }: TextLesson): readonly Option[] {
  const keys = new Set(labels.map(([key]) => key));
  return isPartial ? knowledge.options.filter((option) => keys.has(keyOf(option))) : knowledge.options;
}

/** Where texts name several verbs as they would name things, each of their choices is also one of `obey`. */
export function withObeying(lessons: readonly TextLesson[], { values }: Lexicon): readonly TextLesson[] {
  const all = lessons.flatMap(({ knowledge }) => knowledge.options);
  const isNamed = (arity: number): boolean =>
    new Set(
      all.flatMap(({ verb, args }) => (args.length === arity && verb !== GO && values.has(verb) ? verb : [])),
    ).size > 1;
  const arities = [1, 2].filter(isNamed);
  if (arities.length === 0) return lessons;
  return lessons.map((lesson) => {
    const { knowledge } = lesson;
    const own = knowledge.options.filter(({ args }) => arities.includes(args.length));
    const keys = new Map(
      own.flatMap((option) => obeying(option).map((alias) => [keyOf(option), keyOf(alias)] as const)),
    );
    return {
      ...lesson,
      knowledge: { ...knowledge, options: [...knowledge.options, ...own.flatMap(obeying)] },
      labels: lesson.labels.flatMap(([key, label]) =>
        [key, keys.get(key) ?? []].flat().map((one) => [one, label] as const),
      ),
    };
  });
}

/** The kinds of condition that are likely to fit the lessons by chance. */
export interface Doubts {
  /** All but what the words mean and what was done, where objectives are freely worded. */
  readonly words: boolean;
  /** Those that a player's habits decide, where only demonstrations are seen, or few choices among very many. */
  readonly habits: boolean;
}

/** Whether a fact tells where a player stands or what it has just done, or is far from anything that it was told. */
function isIncidental(usage: Usage): boolean {
  const { predicate, labels } = usage;
  return (
    !["objective", "text", "step", undefined].includes(sourceOf(usage)) ||
    ["amount", "meant_for", "word", "offered", "count"].includes(predicate) ||
    (["is", "now"].includes(predicate) && ["last", "here", "can"].includes(labels[0] ?? ""))
  );
}

/** The shapes of fact that are common enough to be tested. Of those that always hold together, it is the plainest. */
export function languageOfText(
  all: readonly TextLesson[],
  describerFor: (keep: Filter) => Describer,
  { fixed, values, named }: Lexicon,
  doubts: Doubts,
): { language: Language; shapes: Shape[] } {
  const stride = all.length / TUNING.features.sample;
  const lessons = all.filter((_, place) => Math.floor(place / stride) !== Math.floor((place - 1) / stride));
  const { usages, totals } = usagesIn(
    lessons,
    describerFor(withoutLongPairs(lessons, describerFor(EVERYTHING))),
  );
  const games = new Set(lessons.map(({ game }) => game)).size;
  const leastFor = ({ predicate }: Usage): number =>
    Math.min(
      games,
      Math.max(TUNING.features.fewest, predicate === "called" ? 0 : TUNING.features.share * games),
    );
  const wordOf = ({ predicate, labels }: Usage): string | undefined =>
    ["called", "heard", "says", "follows", "precedes", "relates", "amount", "stated"].includes(predicate)
      ? labels.at(-1)
      : undefined;
  const surchargeOf = (usage: Usage): number => {
    const word = wordOf(usage) ?? "";
    const { sources, predicates, value } = TUNING.features;
    const own = (costs: Readonly<Record<string, number>>, key = ""): number =>
      Object.hasOwn(costs, key) ? (costs[key] as number) : 0;
    // A value that many games have, such as a verb in a recipe, is likely to be in the test games too.
    const rarity =
      values.has(word) && !fixed.has(word)
        ? usage.predicate === "called" || named.has(word)
          ? value
          : value / 10
        : 0;
    const measure = usage.predicate === "amount" && word !== "any" ? predicates.stated : 0;
    // `meant` has weighed the words in many more games than the lessons have, and other conditions would fit its mistakes.
    const isAside = doubts.words && !["meant", "did"].includes(usage.predicate);
    const doubt = isAside || (doubts.habits && isIncidental(usage)) ? TUNING.meanings.doubt : 0;
    return own(sources, sourceOf(usage)) + own(predicates, usage.predicate) + rarity + measure + doubt;
  };
  const rankOf = (usage: Usage): number[] => [
    surchargeOf(usage),
    ORDER.indexOf(usage.predicate),
    SOURCES.indexOf(usage.labels[0] ?? ""),
    -(wordOf(usage)?.length ?? 0),
  ];
  const prints = new Set<number>();
  const distinct = [...usages.values()]
    .filter(
      (usage) =>
        usage.games.size >= leastFor(usage) &&
        !(PREDICATES[usage.predicate][0].length === usage.labels.length && usage.lessons === lessons.length),
    )
    .map((usage) => ({ usage, rank: rankOf(usage) }))
    .sort(
      (one, other) =>
        one.rank.map((value, place) => value - (other.rank[place] as number)).find(Boolean) ?? 0,
    )
    .map(({ usage }) => usage)
    .filter(({ print }) => prints.size < prints.add(print).size);
  const kept = withoutChatter(distinct, totals, lessons.length);
  const given = kept.map((usage) => ({
    ...featureOf(usage, surchargeOf(usage)),
    isTelling: evidenceOf(usage, totals) >= TUNING.features.urgent && !(doubts.habits && isIncidental(usage)),
  }));
  const measures = given.filter(({ pattern }) => pattern.predicate === "amount");
  const verbs = new Map(
    all.flatMap(({ knowledge }) =>
      knowledge.options.map(
        ({ verb, args }) => [`${verb}/${args.length}`, { name: verb, sorts: args.map(() => THING) }] as const,
      ),
    ),
  );
  return {
    language: {
      verbs: [...verbs.keys()].sort().map((key) => verbs.get(key) as Language["verbs"][number]),
      given,
      derived: measures.flatMap((one) =>
        [comparisons, extremes]
          .flatMap((define) => define({ features: [one] }))
          .map((feature) => ({ ...feature, surcharge: one.surcharge })),
      ),
      landmarks: [],
      tiers: doubts.habits ? TUNING.doubted.tiers : TUNING.features.tiers,
      reserved: RESERVED,
      admits: (clause) => testsVerb(clause) && !(doubts.habits && testsScenery(clause)),
      examples: doubts.habits ? TUNING.doubted.examples : undefined,
    },
    shapes: kept.map(({ predicate, labels }) => [predicate, ...labels]),
  };
}

/** A rule for `obey` must say which verb it means, and cannot be one that avoids: those of the verbs themselves serve. */
function testsVerb([rule]: Clause): boolean {
  const { predicate, args } = actionOf(rule.head);
  const tested = atomsIn(rule).flatMap((one) => (one.predicate === ADMISSIBLE ? [] : variablesOf(one.args)));
  return (
    predicate !== OBEY ||
    (rule.head.predicate === OBEY && variablesOf(args.slice(0, 1)).every((name) => tested.includes(name)))
  );
}

/** Whether a rule asks for the name of a thing that nothing joins to its action. */
function testsScenery([rule]: Clause): boolean {
  const [atoms, joined] = [atomsIn(rule), new Set(variablesOf(rule.head.args))];
  for (const _ of atoms)
    for (const names of atoms.map(({ args }) => variablesOf(args).filter((name) => name !== "_")))
      if (names.some((name) => joined.has(name))) for (const name of names) joined.add(name);
  return atoms.some(
    ({ predicate, args }) =>
      ["called", "is_a"].includes(predicate) && !variablesOf(args).some((name) => joined.has(name)),
  );
}

function featureOf({ predicate, labels }: Usage, surcharge: number): Feature {
  const [left, sorts] = [[...labels], [] as string[]];
  const args = Array.from(PREDICATES[predicate][0], (letter) =>
    isLabel(letter)
      ? termOf(left.shift() as string)
      : nthVariable(sorts.push(letter === "N" ? NUMBER : THING) - 1),
  );
  return {
    pattern: atom(predicate, ...args),
    sorts,
    surcharge,
    namesValue: surcharge >= TUNING.features.value || predicate === "is_a",
  };
}
