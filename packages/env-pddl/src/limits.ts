import { LimitError } from "@explorer/core";

/** How large a game may be. Each is far above what ALFWorld's largest needs. */
export const LIMITS = {
  fileBytes: 8 * 1024 * 1024,
  /** Parentheses inside parentheses, types under types, and symbols of the grammar that use symbols. */
  depth: 64,
  objects: 8_000,
  /** With the limit of objects, this lets one number stand for a fact. */
  arity: 4,
  /** Types, predicates and actions, each. */
  declarations: 1_000,
  /** Atoms and variables in one action, conjunct of a goal or condition of the grammar. */
  parts: 256,
  /** Admissible commands in one state. */
  commands: 20_000,
  /** The same for an ordinary PDDL problem, whose commands have no text to write. */
  applicable: 500_000,
  /** Facts that hold at once. */
  facts: 200_000,
  /** Facts, objects and pieces of text looked at in one step. */
  work: 2_000_000,
  /** Characters in one text. */
  text: 1_000_000,
} as const;

export function pastLimit(limit: number, what: string): LimitError {
  return new LimitError(
    `it is past the limit of ${limit.toLocaleString("en-US")} ${what}.`,
    "Use a smaller game or simpler rules.",
  );
}

/** Counts the work of one step, so that a game which would take hours is refused at once. */
export class Budget {
  private left: number = LIMITS.work;

  spend(amount: number): void {
    this.left -= amount;
    if (this.left < 0)
      throw pastLimit(LIMITS.work, "facts, objects and pieces of text looked at in one step");
  }

  renew(): void {
    this.left = LIMITS.work;
  }
}
