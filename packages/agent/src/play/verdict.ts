import type { Atom } from "@explorer/core";
import type { Intent } from "../episode/effect.js";
import type { PolicyRule } from "../policy-file.js";
import { TUNING } from "../tuning.js";
import { matches } from "../vocabulary.js";

/** An action that the rules derive, or warn against. It need not be admissible yet. */
export interface Wish extends Intent {
  /** The same for the same action. */
  readonly key: string;
  readonly atom: Atom;
  readonly confidence: number;
  /** The most confident rule behind it; null if a statement in full ASP derived it. */
  readonly rule: PolicyRule | null;
}

/** A policy's answer set, read. Each list has the most confident first, in an order that does not depend on the solver. */
export interface Verdict {
  readonly wishes: readonly Wish[];
  readonly warnings: readonly Wish[];
  /** The atoms `found_at(X, PLACE)`. */
  readonly whereabouts: readonly Wish[];
  /** The derived atoms that other rules may read. */
  readonly model: readonly Atom[];
}

export const isSure = ({ confidence }: Pick<Wish, "confidence">): boolean => confidence >= TUNING.sure;

/** The warning that overrules an action wished for with this confidence, if any. */
export function warningAgainst(action: Intent, confidence: number, { warnings }: Verdict): Wish | undefined {
  return warnings.find(
    (warning) => matches(warning, action) && (warning.confidence >= confidence || confidence < TUNING.sure),
  );
}

/** Rules for one action overlap, so the best, which comes first, counts in full and the others for half. */
export function combine(confidences: readonly number[]): number {
  if (confidences.length <= 1) return confidences[0] ?? 1;
  return (
    1 - confidences.reduce((doubt, confidence, place) => doubt * (1 - confidence / (place === 0 ? 1 : 2)), 1)
  );
}
