import type { Reason } from "./reason.js";

/** Why a command was given. */
export interface Decision {
  readonly command: string;
  /** `rule`: a rule derived it. `prepare`: it leads to what a rule wants. `search`: it leads to places not seen yet. `explore`: the explorer chose it. */
  readonly kind: "rule" | "prepare" | "search" | "explore";
  readonly rule: string | null;
  readonly confidence: number | null;
  /** Why this command or any other was or was not given, as plain data. Present when explaining was asked for. */
  reasonFor?(command: string): Reason;
  /** The reason for this command in words: the rule and its proof, a line each. Present when explaining was asked for. */
  readonly explanation?: readonly string[];
  /** The reason against another command in words. Present when explaining was asked for. */
  whyNot?(command: string): string[];
  /** What the agent knew and wanted. Present when explaining was asked for. */
  readonly insight?: Insight;
}

/** What the agent knew and wanted when it made a decision, as plain data. */
export interface Insight {
  readonly room: string;
  /** Every thing met so far. `room` is null for one that was only read about, or is gone. */
  readonly things: readonly { readonly name: string; readonly room: string | null; readonly held: boolean }[];
  /** The ASP atoms that the policy was solved with. */
  readonly facts: readonly string[];
  /** Those that its rules derived from them. */
  readonly derived: readonly string[];
  /** The ways out of each room seen so far. `to` is null for one that has not been taken. */
  readonly map: readonly { readonly room: string; readonly direction: string; readonly to: string | null }[];
  /** Every action that the rules derive or warn against, in the agent's order: the one that it pursues is first. */
  readonly ranking: readonly RankedAction[];
}

export interface RankedAction {
  /** An atom, without `avoid(...)` around it. */
  readonly action: string;
  /** The next command towards it; null if there is none from here. */
  readonly command: string | null;
  readonly confidence: number;
  /** The most confident rule behind it, and its line; null for a statement in full ASP. */
  readonly rule: string | null;
  readonly line: number | null;
  readonly avoid: boolean;
}
