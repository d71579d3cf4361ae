import { atom, formatAtom } from "@explorer/core";
import { formatRule } from "@explorer/logic";
import { PATIENCE, TEMPLATE } from "../act/program.js";
import { type Clause, renumbered } from "./clause.js";
import type { Vocabulary } from "./vocabulary.js";

export const TITLE = "% A policy for games that give facts.";
export const TEXT_TITLE = "% A policy for text games.";

/** A rule's record: the labelled states in which it decided, and was right or was not. */
export interface Tally {
  readonly right: number;
  readonly wrong: number;
  /** Whether it only stands behind the list. Its record then raises no confidence before it. */
  readonly isApart?: boolean;
}

export type Section = readonly [comment: string, lines: readonly string[]];

/** What every policy of a run has besides its learned rules. */
export interface Frame {
  /** The user's own rules. */
  readonly background?: string;
  readonly patience?: number;
  readonly templates?: readonly string[];
  readonly title?: string;
  /** Further sections, each a comment and its lines, before the learned rules and after them. */
  readonly before?: readonly Section[];
  readonly after?: readonly Section[];
}

/**
 * The share of right choices of each rule, pooled with its neighbours' wherever a later rule would come out surer.
 * That is isotonic regression, and it lets the order of the lines and that of the confidences agree.
 */
function confidencesOf(tallies: readonly Tally[]): number[] {
  const pools: { right: number; all: number; rules: number }[] = [];
  for (const { right, wrong, isApart } of tallies) {
    const pool = { right: right + 0.5, all: right + wrong + 1, rules: 1 };
    for (
      let last = pools.at(-1);
      !isApart && last && last.right / last.all < pool.right / pool.all;
      last = pools.at(-1)
    ) {
      [pool.right, pool.all, pool.rules] = [
        pool.right + last.right,
        pool.all + last.all,
        pool.rules + last.rules,
      ];
      pools.pop();
    }
    pools.push(pool);
  }
  let most = 0.99;
  return pools.flatMap(({ right, all, rules }) => {
    most = Math.min(most, Math.max(0.01, right / all));
    return Array<number>(rules).fill(most);
  });
}

export const lastExceptionIn = (text = ""): number =>
  Math.max(0, ...Array.from(text.matchAll(/\bab(\d+)/g), ([, number]) => Number(number)));

/** Clauses as a program, in their order. Without tallies they have no notes. */
export function formatPolicy(
  clauses: readonly Clause[],
  vocabulary: Vocabulary | undefined,
  frame: Frame = {},
  tallies?: readonly Tally[],
): string {
  const confidences = confidencesOf(tallies ?? []);
  let exceptions = lastExceptionIn([frame.background, frame.after].flat(3).join("\n"));
  const learned = clauses.flatMap((clause, place) => {
    const [main, ...helpers] = renumbered(clause, exceptions + 1);
    exceptions += new Set(helpers.map(({ head }) => head.predicate)).size;
    const tally = tallies?.[place];
    const note = tally
      ? `  %! confidence=${confidences[place]?.toFixed(2)} positives=${tally.right} negatives=${tally.wrong}`
      : "";
    return [formatRule(main) + note, ...helpers.map((rule) => `  ${formatRule(rule)}`)];
  });
  const sections: Section[] = [
    ["Your own rules", frame.background ? [frame.background.trim()] : []],
    ...(frame.before ?? []),
    [
      "Learned rules. The surest one that applies chooses the action, and the earlier of two that are equally sure.",
      learned,
    ],
    [
      "How commands are read",
      (frame.templates ?? []).map((value) => `${formatAtom(atom(TEMPLATE, { kind: "string", value }))}.`),
    ],
    ["Definitions", (vocabulary?.definitionsFor(clauses.flat()) ?? []).map(formatRule)],
    [
      "The facts do not tell what an action will do, so it may be worth another try.",
      frame.patience ? [`${PATIENCE}(${frame.patience}).`] : [],
    ],
    ...(frame.after ?? []),
  ];
  const written = sections.flatMap(([title, lines]) =>
    lines.length > 0 ? `% ${title}\n${lines.join("\n")}\n` : [],
  );
  return [`${frame.title ?? TITLE}\n`, ...written].join("\n");
}
