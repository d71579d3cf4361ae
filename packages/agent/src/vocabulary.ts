/** The head of the rules about what loses: `avoid(push(X))`. */
export const AVOID = "avoid";
/** Wraps an action whose verb cannot be a predicate: `command(count, X)`. */
export const COMMAND = "command";

export function isExceptionName(predicate: string): boolean {
  return /^ab\d+$/.test(predicate);
}
