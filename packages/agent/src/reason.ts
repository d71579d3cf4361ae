// Why a command was or was not given, as plain data. `inWords` is the only code that words it.

/** An atom that a rule tested, and what it rests on. */
export type Proof = { readonly atom: string } & Origin;

/** `agent` is for what the agent keeps track of or works out, and `absence` for an atom under `not`, which is false. */
export type Origin =
  | { readonly from: "rule"; readonly rule: string; readonly premises: readonly Proof[] }
  | { readonly from: "sentence"; readonly sentence: string }
  | { readonly from: "ontology"; readonly path: readonly string[] }
  | { readonly from: "game" | "agent" | "policy" | "absence" };

/** A rule that asks for an action, or against one. */
export interface Derivation {
  readonly action: string;
  readonly rule: string;
  readonly line: number;
  readonly confidence: number;
  /** What the distance and the repeats take from the confidence. */
  readonly handicap: number;
  readonly repeats: number;
  readonly distance: number;
  readonly destination: string | null;
  readonly premises: readonly Proof[];
}

/** What orders the actions that rules ask for. `merit` is confidence less handicap, and `order` that of the rules. */
export type Preference = "journey" | "merit" | "confidence" | "order" | "distance" | "tie";

/** What orders the commands where no rule decides. `tries` are those in this state, and `uses` those in the episode. */
export type Reluctance = "avoided" | "twin" | "tries" | "uses" | "risky" | "idle";

/** The first test on which two candidates differ, and their values. The lower wins. */
export interface Comparison<Test> {
  readonly test: Test;
  readonly winner: number;
  readonly loser: number;
}

export type Cause =
  /** `towards` if the command is only a step on the way to the action. */
  | { readonly kind: "wanted"; readonly by: Derivation; readonly towards: boolean }
  | {
      readonly kind: "outranked";
      readonly test: Preference;
      readonly winner: Derivation;
      readonly loser: Derivation;
    }
  | { readonly kind: "avoided"; readonly by: Derivation }
  /** Why the action that was just said to be wanted is set aside. */
  | { readonly kind: "tried" | "unreachable"; readonly action: string }
  | { readonly kind: "done"; readonly action: string; readonly times: number }
  | { readonly kind: "waits"; readonly action: string; readonly best: string }
  /** `proof` is that of an atom under `not`. */
  | {
      readonly kind: "fails";
      readonly rule: string;
      readonly line: number;
      readonly condition: string;
      readonly proof?: Proof;
    }
  /** No rule's head matches the action. Without one, the command is none that a rule can ask for. */
  | { readonly kind: "unmatched"; readonly action: string | null }
  | { readonly kind: "twin"; readonly of: string }
  /** It is what the rules want, and the chosen command clears the way for it. */
  | { readonly kind: "later"; readonly after: string }
  /** `silent`: no rule asks for anything. `stuck`: all that they ask for is set aside. */
  | { readonly kind: "inadmissible" | "silent" | "stuck" }
  | { readonly kind: "looks"; readonly place: "unseen" | "changed" }
  /** `explorer` if a plug-in chose, and otherwise the agent took what it had tried least. */
  | { readonly kind: "explores"; readonly explorer: boolean }
  /** The comparison that a command lost in exploring. Without one, it lost a draw. */
  | { readonly kind: "passed"; readonly comparison: Comparison<Reluctance> | null };

/** Why `command` was given, if it is the `chosen` one, and otherwise why it was not. */
export interface Reason {
  readonly command: string;
  readonly chosen: string;
  readonly causes: readonly Cause[];
}
