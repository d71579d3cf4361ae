import { LimitError } from "@explorer/core";

/** How large a game may be. Each is far above what a published game needs. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** Opening brackets and braces in a file, which bounds its nesting too. */
  brackets: 1_000_000,
  logicLength: 1_000_000,
  /** Entities, initial facts, quests and rules, each. */
  items: 50_000,
  types: 1_000,
  /** Aliases defined by aliases. */
  aliasDepth: 32,
  /** Conditions and effects in one rule, after its aliases are expanded. */
  ruleAtoms: 256,
  /** Arguments of one predicate, and parents of one type. */
  arity: 16,
  /** Characters in a name or a command template. */
  nameLength: 256,
  groundActions: 250_000,
  /** Conditions and effects of all ground actions together. */
  groundAtoms: 2_500_000,
  /** Facts looked at while grounding. */
  groundingWork: 30_000_000,
  /** Characters in the commands of all ground actions. */
  commandText: 25_000_000,
  /** Characters in one `desc`, as written and as printed. */
  proseLength: 1_000_000,
} as const;

export function pastLimit(file: string, limit: number, what: string): LimitError {
  return new LimitError(
    `The game ${file} is past the limit of ${limit.toLocaleString("en-US")} ${what}.`,
    "Use a smaller game or simpler rules.",
  );
}
