import { formatAtom, integer } from "@explorer/core";
import { missingAtom, numberAtom, readHeader, rowAtom, textAtom } from "./encoding.js";
import type { Table } from "./table.js";
import { checkValues, sourcesOf } from "./values.js";

/** A table's rows as facts for a program from `learnTable`, one line for each row. It needs no target column. */
export function tableFacts(program: string, table: Table, file = "<program>"): string {
  const sources = sourcesOf(readHeader(program, file), table);
  for (const source of sources) checkValues(source, table.file);
  return Array.from({ length: table.rowCount }, (_, place) => {
    const row = integer(place + 1);
    const facts = sources.flatMap(({ encoding, column, values }) => {
      const value = values[(column.cells[place] as number) + 1] ?? null;
      if (value === null) return encoding.missing ? missingAtom(encoding, row) : [];
      return typeof value === "number"
        ? numberAtom(encoding, row, integer(value))
        : textAtom(encoding, row, value);
    });
    return `${[rowAtom(row), ...facts].map(formatAtom).join(". ")}.\n`;
  }).join("");
}
