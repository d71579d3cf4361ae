import * as Plot from "@observablehq/plot";
import { useCallback } from "react";
import { visit } from "../address.js";
import { Plots } from "../parts/plot.js";
import { mean } from "../parts/words.js";
import type { Output } from "../server.js";
import type { Round } from "./rounds.js";

/** The line, and the figures above it, are means over this many of the last points. */
export const WINDOW = 10;

/** The timeline's tracks have the same margins, so that an episode is at one place in both. */
const MARGINS = { marginLeft: 76, marginRight: 24 };

type Points = Output<"curve">;

interface CurveProps {
  points: Points | undefined;
  rounds: readonly Round[];
  planned: number;
  maxSteps: number;
  /** The episode that the view is rewound to. */
  at: number | undefined;
}

export function Curve({ points, rounds, planned, maxSteps, at }: CurveProps) {
  const drawBoth = (width: number, height: number) => {
    const all = points ?? [];
    const shown = all.filter(({ episode }) => episode <= (at ?? planned));
    const draw = (y: "score" | "steps", most: number, share: number, axis: number) => {
      const [place, colour] = [{ x: "episode", y }, `var(--${y})`];
      // The episodes of a round were played by one policy, so each round has a mean of its own.
      const roundOf = ({ episode }: Points[number]) =>
        rounds.findLast((round) => round.episode < episode)?.round;
      const smooth =
        rounds.length > 0
          ? Plot.mapY((values: number[]) => values.map(() => mean(values)), { ...place, z: roundOf })
          : Plot.windowY({ k: WINDOW, anchor: "end" }, place);
      const title = (point: Points[number]) =>
        `Episode ${point.episode}: score ${point.score.toFixed(2)}, ${Math.round(point.steps)} steps\nClick to step through it`;
      const plot = Plot.plot({
        ...MARGINS,
        width,
        height: (height - 16) * share + axis,
        marginTop: 8,
        marginBottom: 6 + axis,
        ariaLabel: `The ${y} of each episode`,
        x: {
          domain: [0, planned],
          axis: axis > 0 ? "bottom" : null,
          label: null,
          tickSize: 0,
          ticks: Math.min(planned, 10),
          tickFormat: ",d",
        },
        y: {
          domain: [0, most],
          ticks: [0, most],
          grid: true,
          tickSize: 0,
          label: null,
          tickFormat: "d",
          clamp: true,
        },
        marks: [
          Plot.text([y], { frameAnchor: "left", dx: -60, fill: colour, fontWeight: 600, fontSize: 12 }),
          Plot.areaY(shown, { ...smooth, fill: colour, fillOpacity: 0.08 }),
          Plot.dot(all, { ...place, r: all.length > 300 ? 1 : 2, fill: colour, fillOpacity: 0.3 }),
          Plot.lineY(shown, { ...smooth, stroke: colour, strokeWidth: 2.25 }),
          Plot.ruleX(at === undefined ? [] : [at], { strokeDasharray: "3 3" }),
          Plot.tip(all, Plot.pointerX({ ...place, title, fill: "var(--card)", stroke: "var(--line)" })),
        ],
      });
      plot.addEventListener(
        "click",
        () => plot.value && visit({ view: "play", episode: plot.value.episode }),
      );
      return plot;
    };
    return [draw("score", 1, 0.38, 0), draw("steps", maxSteps, 0.62, 16)];
  };
  return <Plots draw={useCallback(drawBoth, [points, rounds, planned, maxSteps, at])} />;
}
