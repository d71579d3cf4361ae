import type { Action, Text } from "@explorer/core";

/** An action that need not be admissible, and so may have no command yet. */
export type Intent = Pick<Action, "verb" | "args">;

/** What a step did, as far as the agent can tell. */
export interface Effect {
  readonly action: Action;
  readonly reward: number;
  readonly won: boolean;
  readonly lost: boolean;
  /** The room and the things in hand beforehand. */
  readonly room: string;
  readonly held: readonly string[];
  /** Whether the command was admissible. */
  readonly isOffered: boolean;
  readonly moved: boolean;
  /** The commands of the exits that named a place beforehand. Such a place is reached at once from wherever it is named. */
  readonly trips: readonly string[];
  /** How many things were in hand, if the step showed that no more can be picked up. */
  readonly filledHands: number | null;
  /** Whether the room, the hands or the admissible commands changed. */
  readonly altered: boolean;
  /** True for a refusal or a mere look. */
  readonly idle: boolean;
  readonly acquired: readonly string[];
  /** Whether the first argument left the hands for somewhere in the room. */
  readonly released: boolean;
  /** Things that were in hand and are now nowhere. */
  readonly consumed: readonly string[];
  /** Things that a command names for the first time. */
  readonly revealed: readonly string[];
  /** Commands that became admissible for the first time. */
  readonly enabled: readonly Action[];
  /** Commands that were given earlier and became admissible again on the spot: this step undid them. */
  readonly undid: readonly string[];
  /** What the answer said, and whether that was news of other things or a number. */
  readonly text: Text | null;
  readonly informed: boolean;
}

export const isPaid = ({ reward, won }: Effect): boolean => reward > 0 || won;

/** Moving, picking up and opening mostly serve some later action. */
export const prepares = ({ moved, acquired, action }: Effect): boolean =>
  moved || acquired.length > 0 || action.verb === "open";

/** Whether a step did something to the world for its own sake. */
export const isDeed = (effect: Effect): boolean =>
  isPaid(effect) || !(effect.idle || prepares(effect) || (effect.informed && !effect.altered));

/** What an action is about: its first argument or, without one, the command itself. */
export const subjectOf = ({ verb, args }: Intent): string => args[0] ?? verb;
