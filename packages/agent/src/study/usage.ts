import { addHashes, hashText } from "../state/hash.js";
import type { Describer } from "../text/describer.js";
import { type Filter, isLabel, labelsOf, PREDICATES, type Predicate, type Row } from "../text/predicates.js";
import { keyOf } from "../text/scene.js";
import type { TextLesson } from "./text-progress.js";
import { TUNING } from "./tuning.js";

export const SOURCES = Object.keys(TUNING.features.sources);

/** A predicate with its sources and words, and what the lessons have of it. */
export interface Usage {
  readonly predicate: Predicate;
  readonly labels: readonly string[];
  readonly games: Set<number>;
  lessons: number;
  facts: number;
  /** For each verb and argument: how many of its right and of its wrong choices have such a fact. */
  readonly hits: Map<string, [right: number, wrong: number]>;
  /** The last lesson that had it, and the hashes of its facts there. */
  last: number;
  readonly seen: number[];
  /** Equal for two that hold of the same things in every lesson. */
  print: number;
}

export const sourceOf = ({ predicate, labels }: Usage): string | undefined =>
  PREDICATES[predicate][0].startsWith("S") ? labels[0] : predicate === "answers" ? "text" : undefined;

type Hits = Usage["hits"];

function hit(hits: Hits, key: string, [right, wrong]: readonly [number, number]): void {
  const known = hits.get(key);
  if (!known) hits.set(key, [right, wrong]);
  else [known[0], known[1]] = [known[0] + right, known[1] + wrong];
}

/** For each thing of a lesson, its shares of the right and the wrong choices. The empty name stands for all of them. */
function rolesIn({ knowledge, labels }: TextLesson, totals: Hits): Map<string, Hits> {
  const [roles, byKey] = [new Map<string, Hits>(), new Map(labels)];
  for (const option of knowledge.options) {
    const label = byKey.get(keyOf(option));
    const isWrong = label === "wasteful" || label === "harmful";
    const counts = [Number(label === "right"), Number(isWrong)] as const;
    for (const [place, name] of ["", ...option.args].entries()) {
      const role = roles.get(name) ?? new Map();
      roles.set(name, role);
      for (const hits of [role, totals]) hit(hits, `${option.verb} ${place}`, counts);
    }
  }
  return roles;
}

/**
 * Leaves out the facts about two things of each source that has too many of them to be offered to the learner.
 * They are most of the facts of a wordy game, and a few lessons are enough to tell.
 */
export function withoutLongPairs(lessons: readonly TextLesson[], describer: Describer): Filter {
  const { glance, most } = TUNING.features;
  const isPair = (predicate: Predicate): boolean => /^SW?XX$/.test(PREDICATES[predicate][0]);
  const some = lessons.filter((_, place) => place % Math.ceil(lessons.length / glance) === 0);
  const sizes = new Map<unknown, number>();
  for (const { knowledge } of some)
    for (const [predicate, source] of describer.rowsOf(knowledge))
      if (isPair(predicate)) sizes.set(source, (sizes.get(source) ?? 0) + 1 / some.length);
  const isWordy = [...sizes.values()].reduce((sum, size) => sum + size, 0) > most;
  const keep = (predicate: Predicate, source?: string): boolean =>
    !isWordy || (sizes.get(source) ?? 0) <= most / 8 || !isPair(predicate);
  return Object.assign(keep, { predicates: () => true, sources: () => true });
}

/** Goes through all facts of the lessons. `totals` has the right and wrong choices of each verb and argument. */
export function usagesIn(
  lessons: readonly TextLesson[],
  describer: Describer,
): { usages: Map<string, Usage>; totals: Hits } {
  const [usages, totals]: [Map<string, Usage>, Hits] = [new Map(), new Map()];
  const entries = new Map<Row, { usage: Usage; hash: number; node: string }>();
  const hashes = new Map<string | number, number>();
  const entryOf = (row: Row) => {
    const [predicate] = row;
    let [key, hash, node]: [string, number, string | undefined] = [predicate, 1, undefined];
    for (let place = 1; place < row.length; place++) {
      const arg = row[place] as string | number;
      if (isLabel(PREDICATES[predicate][0][place - 1])) key += `\n${arg}`;
      else {
        if (!hashes.has(arg)) hashes.set(arg, hashText(String(arg)) % 2 ** 31);
        [hash, node] = [Math.imul(hash, 0x01000193) ^ (hashes.get(arg) as number), node ?? String(arg)];
      }
    }
    if (!usages.has(key))
      usages.set(key, {
        predicate,
        labels: labelsOf(row),
        games: new Set(),
        lessons: 0,
        facts: 0,
        hits: new Map(),
        last: -1,
        seen: [],
        print: 0,
      });
    const entry = { usage: usages.get(key) as Usage, hash: hash >>> 2, node: node ?? "" };
    entries.set(row, entry);
    return entry;
  };
  for (const [place, lesson] of lessons.entries()) {
    const roles = rolesIn(lesson, totals);
    for (const row of describer.rowsOf(lesson.knowledge)) {
      const { usage, hash, node } = entries.get(row) ?? entryOf(row);
      if (usage.last !== place) usage.seen.length = 0;
      if (usage.seen.includes(hash)) continue;
      usage.seen.push(hash);
      usage.print = addHashes(usage.print, (hash + 1) * (1000 + place));
      usage.facts++;
      if (PREDICATES[usage.predicate][0].length <= usage.labels.length + 1)
        for (const [key, counts] of roles.get(node) ?? []) hit(usage.hits, key, counts);
      if (usage.last === place) continue;
      [usage.last, usage.lessons] = [place, usage.lessons + 1];
      usage.games.add(lesson.game);
    }
  }
  return { usages, totals };
}

/** Pearson's chi-squared for the verb and argument of which a shape tells most, as if each game were one observation. */
export function evidenceOf({ hits, lessons, games }: Usage, totals: Hits): number {
  const scores = Array.from(hits, ([key, [right, wrong]]) => {
    const [allRight, allWrong] = totals.get(key) as [number, number];
    const [all, own] = [allRight + allWrong, right + wrong];
    return (
      (all * (right * allWrong - wrong * allRight) ** 2) / (allRight * allWrong * own * (all - own)) || 0
    );
  });
  return (Math.max(0, ...scores) * games.size) / lessons;
}

/** Where there is much prose, most of it is chatter, and a search through all of it would find nothing in its time. */
export function withoutChatter(usages: readonly Usage[], totals: Hits, lessons: number): Usage[] {
  const size = (some: readonly Usage[]): number => some.reduce((sum, { facts }) => sum + facts / lessons, 0);
  const sizes = new Map(
    SOURCES.map((source) => [source, size(usages.filter((usage) => sourceOf(usage) === source))]),
  );
  let kept = [...usages];
  for (const source of SOURCES.toSorted(
    (one, other) => (sizes.get(other) as number) - (sizes.get(one) as number),
  )) {
    if (size(kept.filter(sourceOf)) <= TUNING.features.most / (kept.length < usages.length ? 4 : 1)) break;
    kept = kept.filter(
      (usage) => sourceOf(usage) !== source || evidenceOf(usage, totals) >= TUNING.features.telling,
    );
  }
  return kept;
}
