import { expect, it } from "vitest";
import { terminalResults } from "../commands/run.js";
import type { Results } from "../results.js";
import { AWKWARD, sample } from "../testing/sample.js";
import { barPlot, curvePoints, learningCurves, smoothCurve } from "./plots.js";
import { resultTables } from "./tables.js";
import { escapeLatex, escapeMarkdown, resultsCsv } from "./text.js";
import { resultsLatex, resultsMarkdown } from "./write.js";

const { results } = sample("plain");

it("gives the mean, the interval, the settings, the versions and the hashes in every format", () => {
  const [row] = results.rows;
  // 4, 6 and 8 have s = 2, and t(2) = 4.303.
  expect(row).toMatchObject({ agent: "default", seeds: 3, steps: 6, score: 1, score_ci95: 0 });
  expect(row?.steps_ci95).toBeCloseTo(4.968, 3);
  const formats = [
    [terminalResults(results), "6.0 ± 5.0"],
    [resultsMarkdown(results), "| default | 3 | 6.0 ± 5.0 | 1.00 ± 0.00 |"],
    [resultsLatex(results), "default & 3 & 6.0 $\\pm$ 5.0 & 1.00 $\\pm$ 0.00 \\\\"],
    [resultsCsv(results), ",3,0,1,0,6,4.968"],
  ];
  for (const [text, figures] of formats) {
    for (const part of [figures, "episodes=2", "1.2.3", row?.games_hash]) expect(text).toContain(part);
  }
});

it("shows no interval for one seed", () => {
  expect(resultTables(sample("plain", [4]).results)[0]?.rows[0]).toEqual(["default", "1", "4.0", "1.00"]);
});

it("keeps published figures in a labelled table of their own", () => {
  const published = resultTables(results).at(-1);
  expect(published?.title).toBe("Published figures, not measured here");
  expect(published?.rows[0]).toEqual(["Text", "17.59", "0.86", "37.99", "0.74", "49.21", "0.54"]);
  expect(results.rows.map(({ agent }) => agent)).not.toContain("Text");
});

it.each(["=1+1", "+1", "-1", "@A1"])("keeps %s from being a formula", (text) => {
  expect(resultsCsv(sample(text).results)).toContain(`\n"'${text}","'${text}","'${text}","'${text}",3,`);
});

it("escapes LaTeX, and lets no line out of a comment", () => {
  expect(escapeLatex("[a]_b & \\input{c} 5% #~^$")).toBe(
    "{[}a]\\_b \\& \\textbackslash{}input\\{c\\} 5\\% \\#\\textasciitilde{}\\textasciicircum{}\\$",
  );
  const lines = resultsLatex(sample("a\n\\input{b}\r\\input{c}").results).split(/[\r\n]/);
  expect(lines.filter((line) => line.includes("\\input") && !line.startsWith("%"))).toEqual([]);
});

it("escapes Markdown", () => {
  expect(escapeMarkdown("# a|b\n<i>[c](http://d) *e*")).toBe("\\# a\\|b \\<i\\>\\[c\\](http\\://d) \\*e\\*");
  expect(["- a", "1. a", "1.5", "-"].map(escapeMarkdown)).toEqual(["\\- a", "1\\. a", "1.5", "-"]);
  expect(resultsMarkdown(sample(AWKWARD).results)).not.toMatch(/(?<!\\)<img/);
});

it("sends no control code to the terminal", () => {
  expect(terminalResults(sample("a\u001b[2Jb").results)).not.toContain("\u001b");
});

it("draws a bar for each row, with no background and with names as text", async () => {
  const plot = await barPlot(sample(AWKWARD).results, "steps");
  const widths = [...plot.matchAll(/aria-roledescription="bar" d="M[^h]*h([\d.]+)/g)].map(([, width]) =>
    Number(width),
  );
  expect(widths.map((width) => width > 20)).toEqual([true, true]);
  expect(plot).toContain("&lt;img");
  expect(plot).not.toMatch(/<img|fill="(white|#fff)/);
});

it("smooths each seed's curve, and gives their mean with its interval", () => {
  expect(smoothCurve([1, 3, 7], 2)).toEqual([1, 2, 5]);
  // The seeds end with 4, 6 and 8 steps, after 50.
  expect(curvePoints(sample("plain").finished, "steps").slice(0, 2)).toMatchObject([
    { episode: 1, value: 50, ci95: 0 },
    { episode: 2, value: 28, ci95: expect.closeTo(2.484, 3) },
  ]);
});

it("gives an agent one colour in every plot, whichever others the plot shows", async () => {
  const { results, finished } = sample("mine");
  // The informed player has no curve, and its colour is the first that a user's row would borrow.
  const agents = [...results.agents, { name: "informed", description: "" }];
  const whole = {
    ...results,
    agents,
    rows: [...results.rows, { ...results.rows[0], agent: "informed" }],
  } as Results;
  const colours = (svg: string, pattern: RegExp) => [...svg.matchAll(pattern)].map(([, colour]) => colour);
  const bars = colours(await barPlot(whole, "score"), /roledescription="bar"[^>]* fill="(#\w+)"/g);
  expect(new Set(bars).size).toBe(3);
  for (const look of ["screen", "print"] as const) {
    const curves = await learningCurves(whole, finished, "steps", look);
    expect(colours(curves, /mark-line[^>]*><path[^>]* stroke="(#\w+)"/g)).toEqual(bars.slice(0, 2));
  }
});
