import { distinct, entriesOf, type Gap, isRow, type Results, type Row } from "../results.js";

/** A table of plain text. Each format escapes every string of it. */
export interface Table {
  readonly title: string;
  /** Headings that each span several columns, in a line above `header`. */
  readonly groups?: readonly { name: string; span: number }[];
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many leading columns are words. The rest are numbers, set to the right. */
  readonly textColumns: number;
  readonly note?: string;
}

export const ABSENT = "-";

export const LEGEND =
  "Score is the share of the maximum score. Steps counts a game that is not won as the step limit. Each figure is a mean across seeds, with half the width of its 95% Student-t interval; one seed gives no interval.";

function withMargin(value: number, margin: number | null, digits: number): string {
  return margin === null ? value.toFixed(digits) : `${value.toFixed(digits)} ± ${margin.toFixed(digits)}`;
}

function byLevel(levels: readonly string[], lead: readonly string[]): Pick<Table, "groups" | "header"> {
  return {
    groups: [{ name: "", span: lead.length }, ...levels.map((name) => ({ name, span: 2 }))],
    header: [...lead, ...levels.flatMap(() => ["Steps", "Score"])],
  };
}

export const FAILED = "failed";

/** What the marks among these entries mean, or nothing if there are none. */
export function marksNote(entries: readonly (Row | Gap)[]): string | undefined {
  const notes = [
    entries.some((entry) => isRow(entry) && entry.missing_seeds > 0) &&
      "* Some of the planned seeds have no result.",
    entries.some((entry) => entry.failed_seeds > 0) && "Some jobs failed, and no figure includes them.",
  ];
  return notes.filter(Boolean).join(" ") || undefined;
}

function figures(row: Row | Gap | undefined): string[] {
  if (!row) return [ABSENT, ABSENT];
  if (!isRow(row)) return [FAILED, FAILED];
  const mark = row.missing_seeds > 0 ? " *" : "";
  return [withMargin(row.steps, row.steps_ci95, 1) + mark, withMargin(row.score, row.score_ci95, 2) + mark];
}

/** The levels that have results, in the order of the suite. */
export function levelsOf(results: Results, rows: readonly Gap[] = results.rows): string[] {
  return distinct(results.games.map(({ level }) => level)).filter((level) =>
    rows.some((row) => row.level === level),
  );
}

/** One table for each split, those by type of task, and the published figures if the suite has any. */
export function resultTables(results: Results): Table[] {
  const entries = entriesOf(results);
  const tables = distinct(entries.map((row) => row.split)).map((split): Table => {
    const rows = entries.filter((row) => row.split === split);
    const levels = levelsOf(results, rows);
    return {
      title: `${results.suite}, split ${split}`,
      ...byLevel(levels, ["Agent", "Seeds"]),
      rows: distinct(rows.map((row) => row.agent)).map((agent) => {
        const own = rows.filter((row) => row.agent === agent);
        const seeds = own.map((row) => row.seeds);
        return [
          agent,
          distinct([Math.min(...seeds), Math.max(...seeds)]).join("-"),
          ...levels.flatMap((level) => figures(own.find((row) => row.level === level))),
        ];
      }),
      textColumns: 1,
      note: marksNote(rows),
    };
  });
  tables.push(...typeTables(results), ...quotedTables(results));
  const { published } = results;
  if (published) {
    tables.push({
      title: "Published figures, not measured here",
      ...byLevel(published.levels, ["Agent"]),
      rows: published.rows.map(({ agent, steps, score }) => [
        agent,
        ...steps.flatMap((value, place) => [value.toFixed(2), score[place]?.toFixed(2) ?? ABSENT]),
      ]),
      textColumns: 1,
      note: published.note,
    });
  }
  return tables;
}

/** A table of words, or none if it would be empty. */
function listing(title: string, header: string[], rows: string[][]): Table[] {
  return rows.length > 0 ? [{ title, header, rows, textColumns: header.length }] : [];
}

export function failureTables({ failures }: Results): Table[] {
  return listing(
    "Failed jobs",
    ["Agent", "Level", "Seed", "Reason", "Message"],
    failures.map(({ agent, level, seed, reason, message }) => [agent, level, String(seed), reason, message]),
  );
}

export function warningTables({ warnings }: Results): Table[] {
  return listing(
    "Warnings",
    ["Message"],
    warnings.map((warning) => [warning]),
  );
}

export function describeSettings(settings: Row["settings"]): string {
  return Object.entries(settings)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => `${name}=${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(" ");
}

/** What it takes to repeat the run: settings, games and versions. */
export function recordTables(results: Results): Table[] {
  const settings = results.agents.flatMap(({ name, description }) => {
    const rows = results.rows.filter((row) => row.agent === name);
    return distinct(rows.map((row) => describeSettings(row.settings))).map((text) => {
      const same = rows.filter((row) => describeSettings(row.settings) === text);
      const seeds = distinct(same.flatMap((row) => row.per_seed.map(({ seed }) => seed)));
      return [name, description, levelsOf(results, same).join(", "), seeds.join(", "), text];
    });
  });
  return [
    ...listing("Settings", ["Agent", "What it is", "Levels", "Seeds", "Settings"], settings),
    ...listing(
      "Games",
      ["Level", "Set", "Games", "Hash"],
      results.games.map(({ level, set, games, hash }) => [level, set, String(games.length), hash]),
    ),
    ...listing(
      "Versions",
      ["Package", "Version"],
      [...Object.entries(results.versions), ["build", results.builds.join(", ")]],
    ),
  ];
}

/** For each level and split whose games have types: the share won, and the steps, of each type. */
function typeTables({ rows }: Results): Table[] {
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

function quotedTables({ quoted }: Results): Table[] {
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
