import type { Results } from "../results.js";
import type { Table } from "./tables.js";

/** For each level and split whose games have types: the share won, and the steps, of each type. */
export function typeTables({ rows }: Results): Table[] {
  const typed = rows.filter(({ types }) => types?.length);
  const firsts = typed.filter(
    (row) => row === typed.find(({ level, split }) => level === row.level && split === row.split),
  );
  return firsts.map(({ level, split, types = [] }) => ({
    title: `${level}, split ${split}, by task type`,
    header: ["Agent", ...types.map(({ type, games }) => `${type} (${games})`)],
    rows: typed
      .filter((row) => row.level === level && row.split === split)
      .map(({ agent, types = [], missing_seeds: missing }) => [
        missing > 0 ? `${agent} *` : agent,
        ...types.map(({ won, steps }) => `${won.toFixed(2)} / ${steps.toFixed(1)}`),
      ]),
    textColumns: 1,
    note: "Share won / steps, as means across seeds. The number of games is in brackets.",
  }));
}

export function quotedTables({ quoted }: Results): Table[] {
  if (!quoted) return [];
  return [
    {
      title: "Published figures, not measured here",
      header: ["Agent", "Learned from", "Source", "Won"],
      rows: quoted.rows.map(({ agent, learnedFrom, source, won }) => [
        agent,
        learnedFrom,
        source,
        String(won),
      ]),
      textColumns: 3,
      note: quoted.note,
    },
  ];
}
