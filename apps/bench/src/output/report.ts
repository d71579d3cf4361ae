import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { bySeeds, type Finished, type Results } from "../results.js";
import { barPlot, CURVE_WINDOW, learningCurves, MEASURES } from "./plots.js";
import { failureTables, LEGEND, recordTables, resultTables, type Table, warningTables } from "./tables.js";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Browsers hash a script with its line ends made \n, and a Windows checkout may have changed them. */
function asset(name: string): string {
  return readFileSync(new URL(`../../assets/${name}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
}

function htmlTable({ title, groups, header, rows, textColumns, note }: Table): string {
  const kind = (place: number): string => (place < textColumns ? "" : ' class="number"');
  const cell = (text: string, place: number): string => {
    const content =
      place < textColumns ? escapeHtml(text) : escapeHtml(text).replace(/ ±.*/, "<small>$&</small>");
    return `<td${kind(place)}>${content}</td>`;
  };
  const spans = groups?.map(
    ({ name, span }) => `<th colspan="${span}"><span>${escapeHtml(name)}</span></th>`,
  );
  return `<div class="card"><h3>${escapeHtml(title)}</h3><div class="scroll"><table>
<thead>${spans ? `<tr class="groups">${spans.join("")}</tr>` : ""}
<tr>${header.map((text, place) => `<th${kind(place)}>${escapeHtml(text)}</th>`).join("")}</tr></thead>
<tbody>${rows.map((cells) => `<tr>${cells.map(cell).join("")}</tr>`).join("\n")}</tbody>
</table></div>${note ? `<p class="note">${escapeHtml(note)}</p>` : ""}</div>`;
}

function section(id: string, title: string, lead: string, ...parts: string[]): string {
  return `<section id="${id}"><h2>${title}</h2><p class="lead">${lead}</p>${parts.join("\n")}</section>`;
}

function chooser(id: string, label: string): string {
  return `<label>${label} <select id="${id}"></select></label>`;
}

const RULES = `<div class="card"><div class="controls">${chooser("rules-agent", "Agent")}${chooser("rules-level", "Level")}
<label>Filter <input id="rules-filter" type="search" placeholder="a word of a rule"></label><span id="rules-count" class="note"></span></div>
<div class="scroll tall"><table><thead><tr><th>Rule</th><th class="number">For</th><th class="number">Against</th><th class="number">Confidence</th></tr></thead>
<tbody id="rules-list"></tbody></table></div></div>`;

const EPISODE = `<div class="card"><div class="controls">${chooser("episode-agent", "Agent")}${chooser("episode-level", "Level")}${chooser("episode-split", "Split")}</div>
<p id="episode-objective"></p><p id="episode-summary" class="note"></p>
<div class="stepper"><div><div class="controls"><button id="previous" type="button">Previous</button><button id="next" type="button">Next</button>
<span id="step-count" class="note" aria-live="polite"></span></div><ol id="steps"></ol></div>
<dl><dt>Sees</dt><dd id="step-description" class="game"></dd><dt>Carries</dt><dd id="step-inventory" class="game"></dd>
<dt>Does</dt><dd><code id="step-command"></code> <span id="step-kind"></span></dd>
<dt>Because</dt><dd><pre id="step-rule"></pre><pre id="step-explanation" class="note"></pre></dd>
<dt>Answer</dt><dd id="step-feedback" class="game"></dd><dt>Score</dt><dd id="step-score"></dd></dl></div></div>`;

/** One page that needs no other file. Its script puts text from games into the page only as text nodes. */
export async function htmlReport(
  results: Results,
  finished: readonly Finished[],
  plot: string,
): Promise<string> {
  const groups = bySeeds(finished);
  const trained = finished.some(({ result }) => result.curve.length > 0);
  const curves = trained
    ? await Promise.all(MEASURES.map((measure) => learningCurves(results, finished, measure)))
    : [];
  const scores = await barPlot(results, "score");
  const runs = groups.map(([{ agent, level, seed, result }]) => ({
    agent,
    level,
    seed,
    rules: result.rules,
    replays: result.splits.flatMap(({ name, replay }) => (replay ? [{ split: name, ...replay }] : [])),
  }));
  const figure = (svg: string): string => `<figure class="card">${svg}</figure>`;
  const script = asset("report.js");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const games = results.games.flatMap(({ level, set, games }) =>
    games.map(({ name, hash }) => [level, set, name, hash]),
  );
  const everyGame = htmlTable({
    title: "Every game",
    header: ["Level", "Set", "Game", "Hash"],
    rows: games,
    textColumns: 4,
  });
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escapeHtml(results.suite)}: Explorer benchmark</title><style>${asset("report.css")}</style></head><body>
<header><p class="kicker">Explorer benchmark</p><h1>${escapeHtml(results.suite)}</h1><p class="lead">${escapeHtml(results.description)}</p>
<nav><a href="#results">Results</a><a href="#learning">Learning curves</a><a href="#rules">Rules</a><a href="#episode">An episode</a><a href="#record">Record</a></nav></header>
<main>
${section("results", "Results", LEGEND, ...failureTables(results).map(htmlTable), figure(plot), figure(scores), ...resultTables(results).map(htmlTable))}
${section("learning", "Learning curves", curves.length > 0 ? `Training episodes: the mean across seeds, smoothed over the last ${CURVE_WINDOW}.` : "No agent was trained.", ...curves.map(figure))}
${section("rules", "Learned rules", "The policy of each agent's first seed. For and against count the training examples that a rule gets right and wrong.", RULES)}
${section("episode", "An episode, step by step", "The first evaluation game of each split, played by the first seed.", EPISODE)}
${section("record", "Record", "What it takes to repeat this run.", ...[...recordTables(results), ...warningTables(results)].map(htmlTable), `<details><summary>The hash of every game</summary>${everyGame}</details>`)}
</main>
<script type="application/json" id="runs">${JSON.stringify(runs).replaceAll("<", "\\u003c")}</script>
<script type="module">${script}</script></body></html>
`;
}
