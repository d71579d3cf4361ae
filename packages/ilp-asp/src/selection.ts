import { readFileSync } from "node:fs";
import { formatTerm } from "@explorer/core";
import type { Clingo } from "@explorer/logic";
import { type Candidate, type Search, sizeOf } from "./candidates.js";

export interface Selection {
  /** Null if clingo found no model within its limits. */
  readonly rules: Candidate[] | null;
  /** Whether no other subset of the whole pool is shorter. */
  readonly optimal: boolean;
  readonly timedOut: boolean;
}

/** Grounding time grows with the `covers` facts, so the pool is cut to this many. */
const MAX_COVERS = 20_000;

let encoding: string | undefined;

/** Examples that the same rules cover. `lean` is the weight of its positives less that of its negatives. */
interface Group {
  readonly rules: readonly number[];
  readonly parts: Map<number, Group>;
  lean: number;
}

/** The facts for `select.lp`, in an order that does not depend on that of the examples; null if there are too many. */
function factsFor({ sets, errorCost }: Search, pool: readonly Candidate[]): string | null {
  const root: Group = { rules: [], parts: new Map(), lean: 0 };
  const groups = new Set<Group>();
  let covers = 0;
  for (const [word, weight] of sets.weights.entries()) {
    for (let bit = 1; bit !== 0; bit <<= 1) {
      let group = root;
      for (let rule = 0; rule < pool.length; rule++) {
        if (!(((pool[rule] as Candidate).set[word] as number) & bit)) continue;
        const part = group.parts.get(rule) ?? { rules: [...group.rules, rule], parts: new Map(), lean: 0 };
        group.parts.set(rule, part);
        group = part;
      }
      if (!groups.has(group)) covers += group.rules.length;
      if (covers > MAX_COVERS) return null;
      groups.add(group);
      group.lean += word < sets.positiveWords ? weight : -weight;
    }
  }
  const sorted = [...groups]
    .filter((group) => group !== root && group.lean !== 0)
    .map((group) => ({ ...group, key: group.rules.join() }))
    .sort((left, right) => (left.key < right.key ? -1 : 1));
  return [
    ...pool.map((rule, place) => `candidate(${place},${sizeOf(rule)}).`),
    ...sorted.flatMap(({ rules, lean }, place) => [
      `${lean > 0 ? "wanted" : "unwanted"}(${place},${errorCost * Math.abs(lean)}).`,
      ...rules.map((rule) => `covers(${rule},${place}).`),
    ]),
  ].join("\n");
}

/** Has clingo choose from the pool, whose most promising rules come first. */
export async function select(
  clingo: Clingo,
  search: Search,
  pool: readonly Candidate[],
  limits: { conflicts: number; timeLimitMs: number },
): Promise<Selection> {
  let offered = pool;
  let facts = factsFor(search, offered);
  while (facts === null) {
    offered = offered.slice(0, Math.floor(offered.length * 0.7));
    facts = factsFor(search, offered);
  }
  encoding ??= readFileSync(new URL("../asp/select.lp", import.meta.url), "utf8");
  const { models, exhausted, timedOut } = await clingo.run(`${encoding}\n${facts}`, {
    timeLimitMs: limits.timeLimitMs,
    models: 0,
    // Core-guided search proves these covering problems in a few conflicts; branch and bound rarely does.
    args: ["--opt-strategy=usc,oll,stratify", `--solve-limit=${limits.conflicts}`],
  });
  const chosen = models.at(-1)?.atoms.map(({ args }) => Number(args.map(formatTerm)[0]));
  return {
    rules: chosen ? offered.filter((_, place) => chosen.includes(place)) : null,
    optimal: exhausted && offered === pool,
    timedOut,
  };
}
