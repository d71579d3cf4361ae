import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { distinct, type Finished, type Results } from "../results.js";
import { mean } from "../statistics.js";
import { AGENTS, HEADLINE_AGENTS } from "../suite/agents.js";
import { levelsOf } from "./tables.js";

// There is no background, and this grey has a contrast of about 4 to 1 with both white and near-black.
const INK = "#79808a";
const GRID = "#79808a33";
const MAX_CURVE_POINTS = 200;
/** Room for the number above a bar. */
const MIN_BAR_WIDTH = 26;

type Panel = Extract<TopLevelSpec, { concat: unknown }>["concat"][number];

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

async function render(spec: TopLevelSpec): Promise<string> {
  const view = new View(parse(compile({ ...spec, config }).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

/** With many rows, only the headline ones and the user's own. */
function plottedAgents({ rows }: Results): string[] {
  const all = distinct(rows.map((row) => row.agent));
  if (all.length <= HEADLINE_AGENTS.length + 1) return all;
  const own = all.filter((agent) => !AGENTS.some(({ name }) => name === agent));
  return [...HEADLINE_AGENTS.filter((agent) => all.includes(agent)), ...own];
}

/** Steps by level, a panel for each split. */
export function stepsPlot(results: Results): Promise<string> {
  const agents = plottedAgents(results);
  const shown = results.rows.filter((row) => agents.includes(row.agent));
  const splits = distinct(shown.map((row) => row.split));
  const y = { type: "quantitative", title: "steps" } as const;
  const panel = (split: string): Panel => {
    const rows = shown.filter((row) => row.split === split);
    const levels = levelsOf(results, rows);
    const values = rows.map(({ agent, level, steps, steps_ci95: margin }) => ({
      agent,
      level,
      steps,
      low: Math.max(0, steps - (margin ?? 0)),
      high: steps + (margin ?? 0),
    }));
    return {
      title: { text: `split ${split}`, anchor: "middle", frame: "group", fontSize: 13, offset: 4 },
      data: { values },
      width: levels.length * Math.max(splits.length === 1 ? 190 : 130, agents.length * MIN_BAR_WIDTH),
      height: 230,
      encoding: {
        x: {
          field: "level",
          type: "nominal",
          title: null,
          axis: { labelAngle: 0, ticks: false, labelPadding: 6, labelFontSize: 13 },
          scale: { domain: levels, paddingInner: 0.12, paddingOuter: 0.03 },
        },
        xOffset: { field: "agent", type: "nominal", scale: { domain: agents, paddingInner: 0.08 } },
      },
      layer: [
        {
          mark: "bar",
          encoding: {
            y: { field: "steps", ...y },
            color: { field: "agent", type: "nominal", title: null, scale: colourScale(agents) },
          },
        },
        {
          mark: { type: "rule", color: INK, strokeWidth: 1.5, aria: false },
          encoding: { y: { field: "steps", ...y }, y2: { field: "high" } },
        },
        {
          // The lower half lies on the bar, where the grey would not show.
          mark: { type: "rule", color: "#0009", strokeWidth: 1.5, aria: false },
          encoding: { y: { field: "low", ...y }, y2: { field: "steps" } },
        },
        {
          mark: { type: "text", color: INK, dy: -7, fontSize: 10, aria: false },
          encoding: {
            y: { field: "high", ...y },
            text: { field: "steps", type: "quantitative", format: ".1f" },
          },
        },
      ],
    };
  };
  return render({
    title: {
      text: `${results.suite}: steps a game`,
      subtitle: "Fewer is better. Lines are 95% intervals across seeds.",
    },
    concat: splits.map(panel),
    columns: 2,
    spacing: 20,
    resolve: { scale: { y: "shared" } },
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
    facet: { field: "level", type: "nominal", sort: { field: "levelRank", op: "min" }, title: null },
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
