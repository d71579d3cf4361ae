// What any agent offers its callers.
import { type Environment, type Episode, InputError, type Observation, type Random } from "@explorer/core";
import type { Decision } from "./decision.js";
import { listsNothing } from "./text/composer.js";

export interface PlayOptions {
  readonly maxSteps: number;
  readonly random: Random;
  /** Lets the explorer learn. */
  readonly training?: boolean;
  /** Lets the explorer choose every command. The rules only tell it what to avoid. */
  readonly exploreOnly?: boolean;
  /** Adds `explanation` and `whyNot` to the decisions. */
  readonly explain?: boolean;
  /** Leaves the facts and commands out of the steps that are returned. A large game has many at each step. */
  readonly brief?: boolean;
  /** Called with each observation, the opening one included. */
  readonly onStep?: (observation: Observation) => void;
  /** Names the game in errors. */
  readonly name?: string;
  readonly signal?: AbortSignal;
}

export type EpisodeOptions = Omit<PlayOptions, "maxSteps" | "signal">;

export interface PlayedEpisode extends Episode {
  readonly score: number;
  readonly maxScore: number;
  readonly won: boolean;
  readonly lost: boolean;
  /** One for each step. */
  readonly decisions: readonly Decision[];
}

export interface Agent {
  /** The text of the policy in force. */
  readonly policy: string;
  setPolicy(text: string): Promise<void>;
  /** Resets the environment and plays one episode. The caller closes the environment. */
  play(environment: Environment, options: PlayOptions): Promise<PlayedEpisode>;
}

/** An episode whose loop belongs to the caller. Calls must not overlap. */
export interface AgentEpisode {
  /**
   * Decides on the next command. The first call gives the opening observation. In later ones `command` is what
   * was really played to reach `observation`, and by default the last decision's.
   */
  act(observation: Observation, command?: string): Promise<Decision>;
  /** Takes in the last observation, if `act` has not seen it, and tells the explorer. Safe to call twice. */
  end(observation?: Observation, command?: string): Promise<void>;
}

/** With no commands a game is over, unless the player `mayCompose` them. */
export function isOver(observation: Observation, mayCompose: boolean): boolean {
  const { won, lost, admissibleCommands } = observation;
  return won || lost || (admissibleCommands.length === 0 && !(mayCompose && listsNothing(observation)));
}

export const episodeEnded = (): InputError => new InputError("The episode has ended.", "Begin another.");

export const nothingToDecide = (): InputError =>
  new InputError(
    "There is nothing to decide: the game is won or lost, or it offers no command.",
    "End the episode with this observation.",
  );

/** An agent that any harness can drive. */
export interface SteppedAgent extends Agent {
  /** The episode keeps the policy that is in force now. */
  begin(options: EpisodeOptions): AgentEpisode;
}
