/** The 0.975 quantile of Student's t distribution, for 1, 2, ... degrees of freedom. */
const T_QUANTILES = [
  12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306, 2.2622, 2.2281, 2.201, 2.1788, 2.1604,
  2.1448, 2.1314, 2.1199, 2.1098, 2.1009, 2.093, 2.086, 2.0796, 2.0739, 2.0687, 2.0639, 2.0595, 2.0555,
  2.0518, 2.0484, 2.0452, 2.0423, 2.0395, 2.0369, 2.0345, 2.0322, 2.0301, 2.0281, 2.0262, 2.0244, 2.0227,
  2.0211, 2.0195, 2.0181, 2.0167, 2.0154, 2.0141, 2.0129, 2.0117, 2.0106, 2.0096,
];

/** The most seeds that the table gives an exact interval for. */
export const MAX_SEEDS = T_QUANTILES.length + 1;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  const middle = (values.length - 1) / 2;
  return mean(values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** Half the width of the 95% interval of the mean, t * s / sqrt(n). One value says nothing of spread: null. */
export function margin95(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  const t = T_QUANTILES[values.length - 2];
  if (t === undefined) throw new RangeError(`Intervals are tabulated for up to ${MAX_SEEDS} values.`);
  // Equal values must give exactly 0, which rounding in the mean would spoil.
  if (values.every((value) => value === values[0])) return 0;
  const centre = mean(values);
  const variance = sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1);
  return t * Math.sqrt(variance / values.length);
}
