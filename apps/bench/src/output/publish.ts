import { stdout } from "@explorer/cli/exit";
import { versions } from "../jobs/installation.js";
import { log } from "../progress.js";
import { writeResult } from "./result-file.js";
import type { Table } from "./tables.js";
import { escapeMarkdown, markdownTable, oneLine, terminalTable } from "./text.js";

/** Writes `stem`.json and `stem`.md, and prints the tables or the JSON. */
export function publish(
  stem: string,
  figures: object,
  tables: readonly Table[],
  notes: readonly string[],
  json = false,
): void {
  const value = { format: 1, versions: versions(), ...figures };
  const shown = json ? [JSON.stringify(value)] : [...tables.map(terminalTable), ...notes.map(oneLine)];
  stdout.write(`${shown.join("\n\n")}\n`);
  writeResult(`${stem}.json`, `${JSON.stringify(value, null, 2)}\n`);
  writeResult(`${stem}.md`, `${[...tables.map(markdownTable), ...notes.map(escapeMarkdown)].join("\n\n")}\n`);
  log(`Wrote ${stem}.json and ${stem}.md`);
}
