import { atom } from "@explorer/core";
import { comparisons, extremes } from "../induce/definitions.js";
import { type Feature, NUMBER, nthVariable } from "../induce/features.js";
import type { Language } from "../induce/language.js";
import { type Describer, termOf } from "../text/describer.js";
import { obeying } from "../text/options.js";
import { isLabel, PREDICATES, RESERVED, type Shape } from "../text/predicates.js";
import { GO, keyOf } from "../text/scene.js";
import type { Lexicon } from "./lexicon.js";
import type { TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";
import { SOURCES, sourceOf, type Usage, usagesIn, withoutChatter } from "./usage.js";

const THING = "thing";
const ORDER = Object.keys(PREDICATES);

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
    const { knowledge, only } = lesson;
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
      only: only?.flatMap((key) => [key, keys.get(key) ?? []].flat()),
    };
  });
}

/** The shapes of fact that are common enough to be tested. Of those that always hold together, it is the plainest. */
export function languageOfText(
  lessons: readonly TextLesson[],
  describer: Describer,
  { fixed, values, named }: Lexicon,
): { language: Language; shapes: Shape[] } {
  const { usages, totals } = usagesIn(lessons, describer);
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
    return own(sources, sourceOf(usage)) + own(predicates, usage.predicate) + rarity + measure;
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
  const given = kept.map((usage) => featureOf(usage, surchargeOf(usage)));
  const measures = given.filter(({ pattern }) => pattern.predicate === "amount");
  const verbs = new Map(
    lessons.flatMap(({ knowledge }) =>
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
      tiers: TUNING.features.tiers,
      reserved: RESERVED,
    },
    shapes: kept.map(({ predicate, labels }) => [predicate, ...labels]),
  };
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
    namesValue: surcharge >= TUNING.features.value,
    naming: predicate === "called" ? "word" : predicate === "is_a" ? "kind" : undefined,
  };
}
