import { InvalidArgumentError } from "commander";
import { MAX_SEEDS } from "./statistics.js";

export function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : 0;
    if (value < 1 || value > max) throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
    return value;
  };
}

/** A week: safely below what a timer can hold. */
const MAX_SECONDS = 604_800;

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(`Give a number of seconds above 0, and at most ${MAX_SECONDS}.`);
}

/** Names with commas between them. A repeated flag adds to the list. */
export function names(text: string, earlier: readonly string[] = []): string[] {
  const typed = text
    .normalize()
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  if (typed.length === 0) throw new InvalidArgumentError("Give one or more names, with commas between them.");
  return [...earlier, ...typed];
}

export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** `3` is seeds 1 to 3; `2,5` and `4-6` name the seeds themselves. */
export function seeds(text: string): number[] {
  const wrong = new InvalidArgumentError(
    `Give a count (3), a list (1,4) or a range (2-5) of up to ${MAX_SEEDS} seeds.`,
  );
  const chosen = (/^\s*\d+\s*$/.test(text) ? `1-${text}` : text).split(",").flatMap((part) => {
    const [, first, last = first] = /^\s*(\d{1,9})\s*(?:-\s*(\d{1,9})\s*)?$/.exec(part) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length >= 1 && length <= MAX_SEEDS)) throw wrong;
    return Array.from({ length }, (_, place) => Number(first) + place);
  });
  const unique = [...new Set(chosen)].sort((a, b) => a - b);
  if (unique.length > MAX_SEEDS) throw wrong;
  return unique;
}
