import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { bySeeds, distinct, entriesOf, type Finished, isRow, type Results } from "../results.js";
import { margin95, mean } from "../statistics.js";
import { AGENTS, HEADLINE_AGENTS } from "../suite/agents.js";
import { FAILED, levelsOf, marksNote } from "./tables.js";

export type Measure = "steps" | "score";
export const MEASURES: readonly Measure[] = ["steps", "score"];

const LOOKS = {
  // There is no background, and this grey has a contrast of about 4 to 1 with both white and near-black.
  screen: { ink: "#79808a", background: "transparent", type: 12 },
  // A paper has its caption for a title, and shrinks a figure to the width of its text.
  print: { ink: "#000000", background: "#ffffff", type: 15 },
};
type Look = keyof typeof LOOKS;

const GRID = "#79808a33";
const MAX_CURVE_POINTS = 200;
/** Room for the number above a bar. */
const MIN_BAR_WIDTH = 28;

type Panel = Extract<TopLevelSpec, { concat: unknown }>["concat"][number];

const COLOURS: Readonly<Record<string, string>> = {
  random: "#a0785a",
  untrained: "#9aa3ad",
  "no-rules": "#e69f00",
  "null-ilp": "#5f6f94",
  "lstm-a2c": "#d9603b",
  none: "#c779a9",
  exhaustive: "#a3a82c",
  ig2: "#52bfd6",
  ig3: "#14968c",
  "no-exceptions": "#e0527e",
  default: "#2f7fe8",
  paper: "#9670d6",
  informed: "#5aab5f",
};

/** Tell lines apart in grey print too. */
const DASHES = [
  [1, 0],
  [7, 3],
  [2, 2],
  [8, 3, 2, 3],
  [4, 4],
  [12, 4],
];

function configOf(look: Look): TopLevelSpec["config"] {
  const { ink, background, type } = LOOKS[look];
  return {
    background,
    font: "Helvetica, Arial, sans-serif",
    view: { stroke: null },
    axis: {
      labelColor: ink,
      titleColor: ink,
      domainColor: ink,
      tickColor: GRID,
      gridColor: GRID,
      labelFontSize: type,
      titleFontSize: type,
      titleFontWeight: "normal",
    },
    axisY: { domain: false, ticks: false, labelPadding: 6, tickCount: 5 },
    header: { labelColor: ink, labelFontSize: type + 1, labelFontWeight: "bold" },
    legend: { labelColor: ink, labelFontSize: type + 1, orient: "bottom", columns: 6, columnPadding: 18 },
    title: {
      color: ink,
      subtitleColor: ink,
      fontSize: type + 3,
      subtitleFontSize: type,
      anchor: "start",
      offset: 12,
    },
  };
}

/** A built-in row always has its colour. A user's rows take those that the whole report leaves free, whichever plot shows them. */
function colourScale(results: Results, shown: readonly string[]): { domain: string[]; range: string[] } {
  const all = results.agents.map(({ name }) => name);
  const palette = Object.keys(COLOURS).reverse();
  const spare = [
    ...palette.filter((name) => !all.includes(name)),
    ...palette.filter((name) => !HEADLINE_AGENTS.includes(name)),
  ];
  const own = all.filter((name) => !palette.includes(name));
  const donor = (agent: string) => (own.includes(agent) ? spare[own.indexOf(agent) % spare.length] : agent);
  return { domain: [...shown], range: shown.map((agent) => COLOURS[donor(agent) ?? ""] ?? LOOKS.screen.ink) };
}

async function render(spec: TopLevelSpec, look: Look): Promise<string> {
  const view = new View(parse(compile({ ...spec, config: configOf(look) }).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

/** The marks are explained in the figure itself, since it travels without the tables. */
function titleOf(results: Results, text?: string, ...lines: string[]) {
  const note = marksNote(entriesOf(results));
  if (text === undefined)
    return note ? { text: note, fontSize: 13, fontWeight: "normal" as const } : undefined;
  return { text, subtitle: [...lines, ...(note ? [note] : [])] };
}

/** With many rows, only the headline ones and the user's own. */
function plottedAgents(results: Results): string[] {
  const all = distinct(entriesOf(results).map((row) => row.agent));
  if (all.length <= HEADLINE_AGENTS.length + 1) return all;
  const own = all.filter((agent) => !AGENTS.some(({ name }) => name === agent));
  return [...HEADLINE_AGENTS.filter((agent) => all.includes(agent)), ...own];
}

/** Steps or score by level, a panel for each split. */
export function barPlot(results: Results, measure: Measure, look: Look = "screen"): Promise<string> {
  const { ink, type } = LOOKS[look];
  const agents = plottedAgents(results);
  const shown = entriesOf(results).filter((row) => agents.includes(row.agent));
  const splits = distinct(shown.map((row) => row.split));
  const y = { type: "quantitative", title: measure } as const;
  const panel = (split: string): Panel => {
    const rows = shown.filter((row) => row.split === split);
    const levels = levelsOf(results, rows);
    const values = rows.map((row) => {
      const { agent, level } = row;
      if (!isRow(row)) return { agent, level, top: 0, label: FAILED };
      const [value, margin] = [row[measure], row[`${measure}_ci95`] ?? 0];
      const low = value < 0 ? value - margin : Math.max(0, value - margin);
      const high = measure === "score" ? Math.min(1, value + margin) : value + margin;
      const label = value.toFixed(measure === "score" ? 2 : 1) + (row.missing_seeds > 0 ? "*" : "");
      return { agent, level, value, low, high, top: Math.max(0, high), label };
    });
    return {
      title: { text: `split ${split}`, anchor: "middle", frame: "group", fontSize: type + 1, offset: 4 },
      data: { values },
      width: levels.length * Math.max(splits.length === 1 ? 190 : 130, agents.length * MIN_BAR_WIDTH),
      height: 230,
      encoding: {
        x: {
          field: "level",
          type: "nominal",
          title: null,
          axis: { labelAngle: 0, ticks: false, labelPadding: 6, labelFontSize: type + 1 },
          scale: { domain: levels, paddingInner: 0.12, paddingOuter: 0.03 },
        },
        xOffset: { field: "agent", type: "nominal", scale: { domain: agents, paddingInner: 0.08 } },
      },
      layer: [
        {
          mark: "bar",
          encoding: {
            y: { field: "value", ...y },
            color: { field: "agent", type: "nominal", title: null, scale: colourScale(results, agents) },
          },
        },
        {
          mark: { type: "rule", color: ink, strokeWidth: 1.5, aria: false },
          encoding: { y: { field: "value", ...y }, y2: { field: "high" } },
        },
        {
          // The lower half lies on the bar, where the grey would not show.
          mark: { type: "rule", color: "#0009", strokeWidth: 1.5, aria: false },
          encoding: { y: { field: "low", ...y }, y2: { field: "value" } },
        },
        {
          mark: { type: "text", color: ink, dy: -7, fontSize: 10, aria: false },
          encoding: {
            y: { field: "top", ...y },
            text: { field: "label" },
          },
        },
      ],
    };
  };
  const aim = measure === "steps" ? "Fewer is better." : "1 is the maximum.";
  const text = look === "screen" ? `${results.suite}: ${measure} a game` : undefined;
  const title = titleOf(results, text, `${aim} Lines are 95% intervals across seeds.`);
  return render(
    { title, concat: splits.map(panel), columns: 2, spacing: 20, resolve: { scale: { y: "shared" } } },
    look,
  );
}

/** The mean of each value and the `window - 1` before it. */
export function smoothCurve(curve: readonly number[], window: number): number[] {
  return curve.map((_, episode) => mean(curve.slice(Math.max(0, episode + 1 - window), episode + 1)));
}

export const CURVE_WINDOW = 10;

/** Every training episode of every agent and level: the smoothed mean across seeds, and half its 95% interval. */
export function curvePoints(finished: readonly Finished[], measure: Measure) {
  return bySeeds(finished).flatMap((group) => {
    const [{ agent, level }] = group;
    const seeds = group.map(({ result }) =>
      smoothCurve(
        result.curve.map((point) => point[measure]),
        CURVE_WINDOW,
      ),
    );
    return (seeds[0] ?? []).map((_, place, { length: episodes }) => {
      const values = seeds.flatMap((curve) => curve[place] ?? []);
      const [value, ci95] = [mean(values), margin95(values)];
      return { agent, level, measure, episode: place + 1, episodes, seeds: values.length, value, ci95 };
    });
  });
}

/** A panel for each level. In print it has the headline agents alone, with their intervals. */
export function learningCurves(
  results: Results,
  finished: readonly Finished[],
  measure: Measure,
  look: Look = "screen",
): Promise<string> {
  const levels = levelsOf(results);
  const headline = plottedAgents(results);
  const values = curvePoints(finished, measure)
    .filter(({ agent }) => look === "screen" || headline.includes(agent))
    .filter(({ episode, episodes }) => (episodes - episode) % Math.ceil(episodes / MAX_CURVE_POINTS) === 0)
    .map((point) => {
      const [low, high] = [point.value - (point.ci95 ?? 0), point.value + (point.ci95 ?? 0)];
      const band =
        measure === "score"
          ? { low: Math.max(low, Math.min(0, point.value)), high: Math.min(1, high) }
          : { low: Math.max(0, low), high };
      return { ...point, ...band, levelRank: levels.indexOf(point.level) };
    });
  const agents = distinct(values.map(({ agent }) => agent));
  const agent = { field: "agent", type: "nominal", title: null } as const;
  const color = { ...agent, scale: colourScale(results, agents) };
  const y = { type: "quantitative", title: measure } as const;
  const band = {
    mark: { type: "area", opacity: 0.14, aria: false },
    encoding: { y: { field: "low", ...y }, y2: { field: "high" }, fill: { ...color, legend: null } },
  } as const;
  const dashes = { strokeDash: { ...agent, scale: { domain: agents, range: DASHES } } };
  const columns = levels.length === 4 ? 2 : Math.min(3, levels.length);
  return render(
    {
      title: titleOf(results),
      data: { values },
      facet: { field: "level", type: "nominal", sort: { field: "levelRank", op: "min" }, title: null },
      columns,
      // Levels may train for different numbers of episodes.
      resolve: { scale: { x: "independent" } },
      spec: {
        width: Math.min(600, 840 / columns),
        height: 190,
        encoding: {
          x: {
            field: "episode",
            type: "quantitative",
            title: "training episode",
            axis: { grid: false, tickCount: 5, tickMinStep: 1 },
          },
        },
        layer: [
          ...(look === "print" ? [band] : []),
          {
            mark: { type: "line", strokeWidth: 1.8, aria: false },
            encoding: { y: { field: "value", ...y }, color, ...(look === "print" && dashes) },
          },
        ],
      },
    },
    look,
  );
}
