import type { ColumnEncoding } from "./encoding.js";
import type { Feature } from "./features.js";
import { exactDecimals } from "./numbers.js";

/** How many levels on each side of a threshold show how finely the column is written. */
const NEIGHBOURS = 5;

function decimalsOf(value: number): number {
  const [digits = "", exponent = "0"] = Math.abs(value).toExponential().split("e");
  return Math.max(0, Math.max(0, digits.length - 2) - Number(exponent));
}

/** A short number about midway from a level to the next: at least the one, and less than the other. */
export function cutAbove(levels: Float64Array, rank: number): number {
  const low = levels[rank] as number;
  const high = levels[rank + 1] ?? low;
  const near = levels.subarray(Math.max(0, rank - NEIGHBOURS), rank + 1 + NEIGHBOURS);
  const decimals = Math.min(
    Math.max(...Array.from(near, decimalsOf)),
    1 - Math.floor(Math.log10(high - low)),
  );
  // The nudge keeps a midpoint that is exactly on a digit from falling below it in binary.
  const cut = Number(`${Math.floor((low / 2 + high / 2) * 10 ** decimals + 1e-6)}e${-decimals}`);
  return cut >= low && cut < high ? cut : low;
}

export type Scale = Pick<ColumnEncoding, "decimals" | "cuts">;

/** Integers that keep all of a feature's numbers apart. */
export function scaleOfLevels({ levels }: Feature): Scale {
  const decimals = exactDecimals([...levels]);
  if (decimals !== undefined) return { decimals };
  return { cuts: Array.from(levels.subarray(1), (_, rank) => cutAbove(levels, rank)) };
}

/** Integers that keep every number on its side of each of the cuts, and look like the numbers if they can. */
export function scaleOfCuts({ levels }: Feature, cuts: readonly number[]): Scale {
  const decimals = exactDecimals([...levels, ...cuts]) ?? exactDecimals(cuts);
  return decimals === undefined ? { cuts: [...new Set(cuts)].sort((a, b) => a - b) } : { decimals };
}
