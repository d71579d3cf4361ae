import type { z } from "zod";

/** What every Explorer error says: the value and the cause in `problem`, then what to do about it. */
export class ExplorerError extends Error {
  readonly problem: string;
  readonly remedy: string;

  constructor(problem: string, remedy: string, options?: ErrorOptions) {
    super(`${problem} ${remedy}`.trim(), options);
    this.name = new.target.name;
    this.problem = problem;
    this.remedy = remedy;
  }
}

/** A file, flag or argument is wrong. */
export class InputError extends ExplorerError {}

/** Input is past a stated limit of size or time. */
export class LimitError extends InputError {}

/** An implementation of one of the interfaces is missing, incompatible or misbehaves. */
export class PluginError extends InputError {}

/** A simulator died, hung or broke its protocol. Only the running episode is lost. */
export class EnvironmentError extends ExplorerError {}

/**
 * The message of anything that was thrown.
 * @internal
 */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Checks outside data against a schema; the error names `what` and the first field that is wrong.
 * @internal
 */
export function parseInput<T>(schema: z.ZodType<T>, value: unknown, what: string, remedy: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = issue?.path.length ? ` at ${issue.path.join(".")}` : "";
  throw new InputError(`${what} is not valid${field}: ${issue?.message}.`, remedy);
}
