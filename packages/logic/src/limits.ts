import { InputError, LimitError } from "@explorer/core";

/** The limits that docs/solvers.md states. */
export const LIMITS = {
  programCharacters: 2_000_000,
  statements: 100_000,
  nesting: 100,
  bodyLiterals: 500,
  /** Every occurrence counts. */
  ruleVariables: 2_000,
  termSize: 10_000,
  /** Atoms, terms and index entries that the native solver may hold. */
  nativeCells: 1_500_000,
  clingoBytes: 384 * 2 ** 20,
  clingoOutputCharacters: 16_000_000,
  timeMs: 10_000,
} as const;

export const ENDLESS_REMEDY = "Look for a rule that builds ever larger terms or joins too many variables.";

export function checkTimeLimit(timeLimitMs: number = LIMITS.timeMs): number {
  if (!(timeLimitMs >= 0)) {
    throw new InputError(`${timeLimitMs} is not a time limit.`, "Give a number of milliseconds, 0 or more.");
  }
  return timeLimitMs;
}

export function outOfTime(file: string, timeLimitMs: number): LimitError {
  return new LimitError(`Solving ${file} took more than ${timeLimitMs} ms.`, ENDLESS_REMEDY);
}
