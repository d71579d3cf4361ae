/** Whether `02/03/2024` has its day or its month first. */
export type DateOrder = "dmy" | "mdy";

/** What a column of times holds. Each is counted in days: since 1970-01-01, or for a clock since midnight. */
export const TIMES = ["date", "datetime", "clock"] as const;
export type Time = (typeof TIMES)[number];

const DAY_MS = 86_400_000;
const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const CLOCK =
  /(?:^|t|,? +)(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:z|utc|gmt)?(?:([+-])(\d\d):?(\d\d)?)?$/;
const DATES = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<year>(19|20)\d\d)[-/](?<month>\d\d)$/,
  /^(?<month>\d\d)\/(?<year>(19|20)\d\d)$/,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/,
  /^(?<day>\d\d)\.(?<month>\d\d)\.(?<year>\d\d)$/,
  /^(?<first>\d\d?)([-/])(?<second>\d\d?)\2(?<year>\d{4}|\d\d)$/,
  /^(?<day>\d\d?)(st|nd|rd|th|\.)?[-/ ]?(?<month>[a-z]{3,9})\.?,?[-/ ]?(?<year>\d{4}|\d\d)$/,
  /^(?<month>[a-z]{3,9})\.?[-/ ]((?<day>\d\d?)(st|nd|rd|th)?,?[-/ ])?(?<year>\d{4})$/,
  /^(?<year>\d{4})[-/ ](?<month>[a-z]{3,9})[-/ ](?<day>\d\d?)$/,
];

/** Two digits from here on are a year of the 1900s, as in POSIX. */
const PIVOT = 69;
/** Two digits from here to the pivot are as likely to be a year of birth as a due date. */
const FIRST_DOUBTFUL_YEAR = 40;

function fieldsOf(cell: string) {
  if (cell.length < 4 || cell.length > 60 || !/\d/.test(cell)) return undefined;
  const text = cell.toLowerCase().replace(/\s+/g, " ");
  const clock = CLOCK.exec(text);
  const rest = text.slice(0, clock?.index).replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /, "");
  const date = DATES.find((form) => form.test(rest))?.exec(rest)?.groups;
  return date || rest === "" ? { date, clock } : undefined;
}

function dayOf({ year = "", first, second, ...named }: Record<string, string>, order: DateOrder): number {
  const { day = "1", month = "" } = first
    ? { day: order === "dmy" ? first : second, month: order === "dmy" ? second : first }
    : named;
  const place = (Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1) - 1;
  const date = new Date(0);
  date.setUTCFullYear(Number(year) + (year.length > 2 ? 0 : Number(year) < PIVOT ? 2000 : 1900), place, +day);
  return date.getUTCMonth() === place ? date.getTime() / DAY_MS : Number.NaN;
}

/** In UTC, if the clock names its offset. */
function fractionOf(clock: RegExpExecArray): number {
  const [, hour, minute, second = "0", half, sign, hours = "0", minutes = "0"] = clock;
  if (Number(hour) > (half ? 12 : 24)) return Number.NaN;
  const whole = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  return ((whole * 60 + Number(minute) - offset) * 60 + Number(second)) / 86_400;
}

/** The days that a cell shows; null if it shows no such time. A `date` passes over the hour. */
export function parseTime(cell: string, time: Time, order: DateOrder): number | null {
  const { date, clock } = fieldsOf(cell) ?? {};
  if (time === "clock" ? date || !clock : !date) return null;
  const days = (date ? dayOf(date, order) : 0) + (clock && time !== "date" ? fractionOf(clock) : 0);
  return Number.isNaN(days) ? null : days;
}

/** Whether a date has its day and month as two numbers that either order could fill. */
export function needsOrder(cell: string): boolean {
  return fieldsOf(cell)?.date?.first !== undefined;
}

export function lacksCentury(cell: string): boolean {
  const year = fieldsOf(cell)?.date?.year ?? "";
  return year.length === 2 && Number(year) >= FIRST_DOUBTFUL_YEAR && Number(year) < PIVOT;
}

export function formatTime(days: number, time: Time): string {
  const date = new Date(Math.round(days * DAY_MS));
  if (Number.isNaN(date.getTime())) return String(days);
  const [day = "", clock = ""] = date
    .toISOString()
    .replace(/(\.000)?Z$/, "")
    .split("T");
  return { date: day, datetime: `${day} ${clock}`, clock }[time];
}
