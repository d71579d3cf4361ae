import { join } from "node:path";
import type { Finished, Results } from "../results.js";
import { barPlot, curvePoints, learningCurves, MEASURES } from "./plots.js";
import { htmlReport } from "./report.js";
import { removeResult, writeResult } from "./result-file.js";
import { failureTables, LEGEND, recordTables, resultTables, warningTables } from "./tables.js";
import { csv, escapeMarkdown, latexComment, latexTable, markdownTable, resultsCsv } from "./text.js";

export function resultsMarkdown(results: Results): string {
  const tables = [resultTables, failureTables, recordTables, warningTables].flatMap((make) => make(results));
  const opening = [`# ${escapeMarkdown(results.suite)}`, escapeMarkdown(results.description), LEGEND];
  return `${[...opening.filter(Boolean), ...tables.map(markdownTable)].join("\n\n")}\n`;
}

export function resultsLatex(results: Results): string {
  const measured = "Mean steps and normalised score, with 95% intervals across seeds.";
  const tables = resultTables(results).map((table) =>
    latexTable(table, table.header.includes("Seeds") ? measured : ""),
  );
  const record = [...failureTables(results), ...recordTables(results)].map(latexComment);
  return `${["% Needs \\usepackage{booktabs}.", ...tables, ...record].join("\n\n")}\n`;
}

/** Each plot by itself, for print, and the points of the curves for those who draw their own. */
async function writeFigures(folder: string, results: Results, finished: readonly Finished[]): Promise<void> {
  const points = MEASURES.flatMap((measure) => curvePoints(finished, measure));
  const columns = ["agent", "level", "measure", "episode", "seeds", "value", "ci95"];
  writeResult(join(folder, "curves.csv"), csv(columns, points));
  for (const measure of MEASURES) {
    writeResult(join(folder, `${measure}.svg`), `${await barPlot(results, measure, "print")}\n`);
    const curves = join(folder, `curves-${measure}.svg`);
    // The curves of an earlier selection must not pass for this one's.
    if (points.length === 0) removeResult(curves);
    else writeResult(curves, `${await learningCurves(results, finished, measure, "print")}\n`);
  }
}

/** Writes every format. Plain ones come first, so that a fault in drawing loses no figure. */
export async function writeOutputs(
  out: string,
  results: Results,
  finished: readonly Finished[],
): Promise<void> {
  writeResult(join(out, "results.json"), `${JSON.stringify(results, null, 2)}\n`);
  writeResult(join(out, "results.csv"), resultsCsv(results));
  writeResult(join(out, "results.md"), resultsMarkdown(results));
  writeResult(join(out, "results.tex"), resultsLatex(results));
  const plot = await barPlot(results, "steps");
  writeResult(join(out, "steps.svg"), `${plot}\n`);
  writeResult(join(out, "report.html"), await htmlReport(results, finished, plot));
  await writeFigures(join(out, "figures"), results, finished);
}
