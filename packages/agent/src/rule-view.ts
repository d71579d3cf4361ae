/** A rule of a policy, ready to show. */
export interface RuleView {
  /** The head, such as `insert(X, box)`. Empty for a statement in full ASP. */
  readonly action: string;
  readonly text: string;
  /** The rule in plain English, exceptions included. */
  readonly reading: string;
  readonly confidence: number;
  /** The examples that it covered in training; null if the file does not say. */
  readonly positives: number | null;
  readonly negatives: number | null;
  readonly line: number;
  /** The rules that define its exceptions, and theirs. */
  readonly exceptions: readonly string[];
  /** True for what was simply counted: a base rate, where things were found, or what a verb needs and does. */
  readonly counted?: boolean;
  /** Its place in the order of the rules, from 1, or null for a definition. */
  readonly rank: number | null;
}
