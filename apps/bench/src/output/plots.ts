import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { distinct, type Finished, type Results } from "../results.js";
import { mean } from "../statistics.js";
import { AGENTS, HEADLINE_AGENTS } from "../suite/agents.js";
import { levelsOf } from "./tables.js";
import { oneLine } from "./text.js";

// There is no background, and this grey has a contrast of about 4 to 1 with both white and near-black.
const INK = "#79808a";
const GRID = "#79808a33";
const MAX_CURVE_POINTS = 200;

const COLOURS: Readonly<Record<string, string>> = {
  random: "#a0785a",
  "no-rules": "#e69f00",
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

const config: TopLevelSpec["config"] = {
  background: "transparent",
  font: "Helvetica, Arial, sans-serif",
  view: { stroke: null },
  axis: {
    labelColor: INK,
    titleColor: INK,
    domainColor: INK,
    tickColor: GRID,
    gridColor: GRID,
    labelFontSize: 12,
    titleFontSize: 12,
    titleFontWeight: "normal",
  },
  axisY: { domain: false, ticks: false, labelPadding: 6, tickCount: 5 },
  header: { labelColor: INK, labelFontSize: 13, labelFontWeight: "bold" },
  legend: { labelColor: INK, labelFontSize: 13, orient: "bottom", columns: 6, columnPadding: 18 },
  title: { color: INK, subtitleColor: INK, fontSize: 15, subtitleFontSize: 12, anchor: "start", offset: 12 },
};

/** A built-in row has the same colour in every plot; a user's rows take those that are left. */
function colourScale(agents: readonly string[]): { domain: string[]; range: string[] } {
  const palette = AGENTS.toReversed().map(({ name }) => name);
  const spare = [...palette.filter((name) => !agents.includes(name)), ...palette];
  let taken = 0;
  const range = agents.map(
    (agent) => COLOURS[palette.includes(agent) ? agent : (spare[taken++ % spare.length] ?? "")] ?? INK,
  );
  return { domain: [...agents], range };
}

/** Panels in the order of a rank that each row of the data carries. */
function byRank(field: string): {
  field: string;
  type: "nominal";
  sort: { field: string; op: "min" };
  title: null;
} {
  return { field, type: "nominal", sort: { field: `${field}Rank`, op: "min" }, title: null };
}

async function render(spec: TopLevelSpec): Promise<string> {
  const view = new View(parse(compile({ ...spec, config }).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

/** Steps by level, a panel for each split. With many rows it shows only the headline ones. */
export function stepsPlot(results: Results): Promise<string> {
  const all = distinct(results.rows.map((row) => row.agent));
  const isOurs = (agent: string): boolean => AGENTS.some(({ name }) => name === agent);
  const headline = [
    ...HEADLINE_AGENTS.filter((agent) => all.includes(agent)),
    ...all.filter((agent) => !isOurs(agent)),
  ];
  const agents = all.length > HEADLINE_AGENTS.length + 1 ? headline : all;
  const levels = levelsOf(results);
  const splits = distinct(results.rows.map((row) => row.split));
  const values = results.rows
    .filter((row) => agents.includes(row.agent))
    .map(({ agent, level, split, steps, steps_ci95: margin }) => ({
      agent,
      agentRank: agents.indexOf(agent),
      level,
      levelRank: levels.indexOf(level),
      split: `split ${split}`,
      splitRank: splits.indexOf(split),
      steps,
      low: Math.max(0, steps - (margin ?? 0)),
      high: steps + (margin ?? 0),
    }))
    .sort((a, b) => a.levelRank - b.levelRank);
  const y = { type: "quantitative", title: "steps" } as const;
  return render({
    title: {
      text: `${oneLine(results.suite)}: steps a game`,
      subtitle: "Fewer is better. Lines are 95% intervals across seeds.",
    },
    data: { values },
    facet: byRank("split"),
    columns: 2,
    spacing: 28,
    resolve: { scale: { x: "independent" } },
    spec: {
      width: splits.length === 1 ? Math.min(800, levels.length * 200 + 100) : 400,
      height: 230,
      encoding: {
        x: {
          field: "level",
          type: "nominal",
          sort: null,
          title: null,
          axis: { labelAngle: 0, ticks: false, labelPadding: 6, labelFontSize: 13 },
          scale: { paddingInner: 0.12, paddingOuter: 0.03 },
        },
        xOffset: { field: "agentRank", type: "ordinal", scale: { paddingInner: 0.08 } },
      },
      layer: [
        {
          mark: { type: "bar", cornerRadiusEnd: 2 },
          encoding: {
            y: { field: "steps", ...y },
            color: { field: "agent", type: "nominal", title: null, scale: colourScale(agents) },
          },
        },
        {
          mark: { type: "rule", color: INK, strokeWidth: 1.5 },
          encoding: { y: { field: "low", ...y }, y2: { field: "high" } },
        },
        {
          mark: { type: "text", color: INK, dy: -7, fontSize: 10 },
          encoding: {
            y: { field: "high", ...y },
            text: { field: "steps", type: "quantitative", format: ".1f" },
          },
        },
      ],
    },
  });
}

/** The mean across seeds of each training episode and the `window - 1` before it. */
export function smoothCurve(curves: readonly (readonly number[])[], window: number): number[] {
  const means = (curves[0] ?? []).map((_, episode) => mean(curves.flatMap((curve) => curve[episode] ?? [])));
  return means.map((_, episode) => mean(means.slice(Math.max(0, episode + 1 - window), episode + 1)));
}

export const CURVE_WINDOW = 10;

/** A panel for each level. `groups` holds the seeds of each agent and level. */
export function learningCurves(
  groups: readonly [Finished, ...Finished[]][],
  levels: readonly string[],
  measure: "steps" | "score",
): Promise<string> {
  const values = groups.flatMap((group) => {
    const [{ agent, level }] = group;
    const curve = smoothCurve(
      group.map(({ result }) => result.curve.map((point) => point[measure])),
      CURVE_WINDOW,
    );
    const stride = Math.ceil(curve.length / MAX_CURVE_POINTS);
    return curve
      .map((value, place) => ({ agent, level, levelRank: levels.indexOf(level), episode: place + 1, value }))
      .filter(({ episode }) => (curve.length - episode) % stride === 0);
  });
  const columns = levels.length === 4 ? 2 : Math.min(3, levels.length);
  return render({
    data: { values },
    facet: byRank("level"),
    columns,
    spec: {
      width: Math.min(600, 840 / columns),
      height: 190,
      mark: { type: "line", strokeWidth: 1.8, aria: false },
      encoding: {
        x: {
          field: "episode",
          type: "quantitative",
          title: "training episode",
          axis: { grid: false, tickCount: 5, tickMinStep: 1 },
        },
        y: { field: "value", type: "quantitative", title: measure },
        color: {
          field: "agent",
          type: "nominal",
          title: null,
          scale: colourScale(distinct(values.map(({ agent }) => agent))),
        },
      },
    },
  });
}
