/** The mark before the decimals. The other one, or a space, may stand between thousands. */
export type DecimalMark = "." | ",";

const PATTERNS: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};

/** The number that a cell shows; null if it shows none. */
export function parseNumber(cell: string, mark: DecimalMark): number | null {
  if (/^-?\d{1,15}$/.test(cell)) return Number(cell);
  const text = cell.normalize("NFKC").replace("−", "-");
  if (!PATTERNS[mark].test(text)) return null;
  const plain = mark === "." ? text.replace(/[, '’]/g, "") : text.replace(/[. '’]/g, "").replace(",", ".");
  return Number.isFinite(Number(plain)) ? Number(plain) : null;
}

const MAX_INTEGER = 2 ** 31 - 1;

/** Greater powers of ten are not exact in binary. */
const MAX_DECIMALS = 22;

function shift(value: number, decimals: number): number {
  return decimals < 0 ? value / 10 ** -decimals : value * 10 ** decimals;
}

/**
 * A number times 10^decimals, as one of clingo's integers. It is rounded up, so `<= T` and `> T` give the same
 * answer as on the exact number, also for a value with more decimals than any in training.
 */
export function toInteger(value: number, decimals: number): number {
  const nearest = Math.round(shift(value, decimals));
  const above = shift(nearest, -decimals) < value ? nearest + 1 : nearest;
  return Math.max(-MAX_INTEGER, Math.min(MAX_INTEGER, above)) | 0;
}

/** The fewest decimals that make all the numbers 32-bit integers; below zero for huge ones, undefined if none do. */
export function exactDecimals(numbers: readonly number[]): number | undefined {
  const largest = numbers.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const fits = (decimals: number) => decimals <= MAX_DECIMALS && shift(largest, decimals) < MAX_INTEGER - 1;
  const exact = (decimals: number) =>
    numbers.every((value) => shift(Math.round(shift(value, decimals)), -decimals) === value);
  let decimals = 0;
  while (!fits(decimals)) decimals--;
  while (fits(decimals) && !exact(decimals)) decimals++;
  return fits(decimals) && decimals >= -MAX_DECIMALS ? decimals : undefined;
}

/** Of a cell that shows a number. */
export function significantDigits(cell: string): number {
  return cell.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "").length;
}
