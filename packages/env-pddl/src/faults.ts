import { InputError, LimitError } from "@explorer/core";

/** A mistake in a game. `problem` continues "The game X cannot be played: ". */
export function fault(problem: string, remedy = "Correct the game, or copy it again."): InputError {
  return new InputError(`${problem}.`, remedy);
}

export function unsupported(where: string, construct: string): InputError {
  return fault(
    `${where} uses ${construct}, which this engine does not support`,
    "Write the game without it.",
  );
}

/** Puts the game's name before a fault, since the parts that find faults do not know it. */
export function blame(game: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  const Kind = error instanceof LimitError ? LimitError : InputError;
  return new Kind(`The game ${game} cannot be played: ${error.problem}`, error.remedy, { cause: error });
}

export function excerpt(text: string): string {
  const line = text.slice(0, 400).trim().replace(/\s+/g, " ");
  return line.length > 60 ? `${line.slice(0, 60)}...` : line;
}

/** Does the work, and names the game in any fault that it finds. */
export function blaming<T>(game: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw blame(game, error);
  }
}
