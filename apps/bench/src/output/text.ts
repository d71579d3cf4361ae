import { stringify } from "csv-stringify/sync";
import { entriesOf, isRow, type Results } from "../results.js";
import { describeSettings, type Table } from "./tables.js";

/** Text from games and suites on one line, with nothing that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}

/** For formats that cannot span columns: each heading carries its group's name. */
function flatHeader({ groups = [], header }: Table): string[] {
  const names = groups.flatMap(({ name, span }) => Array<string>(span).fill(name));
  return header.map((heading, place) =>
    names[place] ? `${names[place]} ${heading.toLowerCase()}` : heading,
  );
}

export function terminalTable(table: Table): string {
  const lines = [flatHeader(table), ...table.rows].map((cells) => cells.map(oneLine));
  const widths = table.header.map((_, place) => Math.max(...lines.map((cells) => cells[place]?.length ?? 0)));
  const [header, ...rows] = lines.map((cells) =>
    cells
      .map((cell, place) => cell[place < table.textColumns ? "padEnd" : "padStart"](widths[place] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  const rule = widths.map((width) => "-".repeat(width)).join("  ");
  return [oneLine(table.title), "", header, rule, ...rows, ...(table.note ? [oneLine(table.note)] : [])].join(
    "\n",
  );
}

/**
 * Besides inline markup, this breaks what would start a block (`# `, `- `, `1. `) or a bare link (`://`, `www.`, `@`).
 * CommonMark lets any ASCII punctuation be escaped.
 */
export function escapeMarkdown(text: string): string {
  return oneLine(text)
    .trim()
    .replace(/[\\`*_[\]<>|&~$#@]|:(?=\/\/)|(?<=www)\.|^[-+=](?=.)|(?<=^\d+)[.)](?= |$)/gi, "\\$&");
}

export function markdownTable(table: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  return [
    `## ${escapeMarkdown(table.title)}`,
    "",
    line(flatHeader(table).map(escapeMarkdown)),
    line(table.header.map((_, place) => (place < table.textColumns ? "---" : "---:"))),
    ...table.rows.map((cells) => line(cells.map(escapeMarkdown))),
    ...(table.note ? ["", escapeMarkdown(table.note)] : []),
  ].join("\n");
}

const LATEX: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "±": "$\\pm$",
  // At the start of a row, these would be read as arguments of the \\ before them.
  "[": "{[}",
  "*": "{*}",
};

export function escapeLatex(text: string): string {
  return oneLine(text).replace(/[\\~^<>|±[*&%$#_{}]/g, (sign) => LATEX[sign] ?? `\\${sign}`);
}

/** Needs the booktabs package. */
export function latexTable(table: Table, caption: string): string {
  const line = (cells: readonly string[]): string => `${cells.join(" & ")} \\\\`;
  const groups = table.groups?.map(({ name, span }) => `\\multicolumn{${span}}{c}{${escapeLatex(name)}}`);
  return [
    "\\begin{table}",
    "\\centering\\small",
    `\\begin{tabular}{${table.header.map((_, place) => (place < table.textColumns ? "l" : "r")).join("")}}`,
    "\\toprule",
    ...(groups ? [line(groups)] : []),
    line(table.header.map(escapeLatex)),
    "\\midrule",
    ...table.rows.map((cells) => line(cells.map(escapeLatex))),
    "\\bottomrule",
    "\\end{tabular}",
    `\\caption{${escapeLatex(`${table.title}. ${caption} ${table.note ?? ""}`.trim())}}`,
    "\\end{table}",
  ].join("\n");
}

export function latexComment(table: Table): string {
  return terminalTable(table).replace(/^/gm, "% ");
}

/** A cell that a spreadsheet would take for a formula starts with an apostrophe. */
export function csv(columns: readonly string[], records: readonly object[]): string {
  // Quoting every text also keeps it in one cell where the spreadsheet splits at semicolons.
  return stringify([...records], { columns, header: true, escape_formulas: true, quoted_string: true });
}

/** The rows as they were measured. Where every seed failed, the figures are empty. */
export function resultsCsv(results: Results): string {
  const columns = [
    ...["suite", "agent", "level", "split", "seeds", "missing_seeds"],
    ...["score", "score_ci95", "steps", "steps_ci95", "won", "seconds"],
    ...["settings", "train_hash", "games_hash", "versions", "failed_seeds", "build"],
  ];
  const records = entriesOf(results).map((row) => ({
    ...row,
    suite: results.suite,
    settings: isRow(row) ? describeSettings(row.settings) : null,
    versions: describeSettings(results.versions).replaceAll("@explorer/", ""),
    build: results.builds.join(" "),
  }));
  return csv(columns, records);
}
