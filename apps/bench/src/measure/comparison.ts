import { ABSENT, type Table } from "../output/tables.js";

/** One line of the speed table. */
export interface Comparison {
  readonly measure: string;
  readonly unit: string;
  readonly ours: number;
  /** What `theirs` measures; null when the line stands alone. */
  readonly against: string | null;
  readonly theirs: number | null;
  /** The larger of the two over the smaller, when things are as they should be. */
  readonly ratio: number | null;
  readonly target: string | null;
  /** Null without a target, or without the other side. */
  readonly met: boolean | null;
}

type Sides = Pick<Comparison, "measure" | "unit" | "ours" | "against" | "theirs">;

export function formatNumber(value: number | null): string {
  return value === null ? ABSENT : value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

/** How many times faster we are. A unit "a second" is a rate, and any other is a time. */
export function faster(sides: Sides, times: number | null): Comparison {
  const { ours, theirs, unit } = sides;
  const ratio = theirs === null ? null : unit.endsWith("/s") ? ours / theirs : theirs / ours;
  const met = ratio === null || times === null ? null : ratio >= times;
  return { ...sides, ratio, target: times === null ? null : `at least ${times} times faster`, met };
}

/** How many times larger our figure is than that of a smaller task. */
export function growth(sides: Sides & { theirs: number }, times: number | null): Comparison {
  const ratio = sides.ours / sides.theirs;
  const target = times === null ? null : `at most ${formatNumber(times)} times`;
  return { ...sides, ratio, target, met: times === null ? null : ratio <= times };
}

export function under(measure: string, unit: string, ours: number, limit: number): Comparison {
  const alone = { against: null, theirs: null, ratio: null };
  return { measure, unit, ours, ...alone, target: `under ${limit} ${unit}`, met: ours < limit };
}

export function comparisonTable(rows: readonly Comparison[]): Table {
  const amount = (value: number | null, unit: string): string =>
    value === null ? ABSENT : `${formatNumber(value)} ${unit}`;
  return {
    title: "Speed",
    header: ["Measure", "Against", "Ours", "Theirs", "Ratio", "Target", "Met"],
    textColumns: 2,
    rows: rows.map(({ measure, unit, ours, against, theirs, ratio, target, met }) => [
      measure,
      against ?? ABSENT,
      amount(ours, unit),
      amount(theirs, unit),
      formatNumber(ratio),
      target ?? ABSENT,
      met === null ? ABSENT : met ? "yes" : "NO",
    ]),
  };
}
