// The check at the end of training: some games are played with the policy and without, as evaluation plays them.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { PlayedEpisode, SteppedAgent } from "@explorer/agent";
import {
  createRandom,
  type Environment,
  EnvironmentError,
  type EnvironmentProvider,
  type GameRef,
} from "@explorer/core";
import { withGame } from "../games.js";
import { type Outcome, outcomeOf } from "../outcome.js";
import type { Settings } from "../settings.js";
import { type CheckRecord, losesMuch, type Replay } from "./check-record.js";
import { lossOf, replayOf } from "./evidence.js";

export const MOST_GAMES = 20;
/** One game in so many is also replayed, and as many training games are played if the policy loses. */
const SAMPLED = 4;

export type Effort = CheckRecord["used"];

export interface Trial {
  readonly settings: Settings;
  readonly provider: EnvironmentProvider;
  /** The games to judge by, and others that the policy was fitted to. Without any of the first, the second serve. */
  readonly unfitted: readonly GameRef[];
  readonly fitted: readonly GameRef[];
  readonly games: number;
  readonly allowance: Effort;
  readonly signal?: AbortSignal;
}

interface Result {
  readonly game: GameRef;
  readonly played: PlayedEpisode;
  readonly outcome: Outcome;
}

class Spent extends Error {}

const mean = (results: readonly Result[], key: "score" | "steps"): number =>
  results.reduce((sum, { outcome }) => sum + outcome[key], 0) / results.length;
const isLost = ({ outcome }: Result): boolean => !outcome.won && outcome.score < 1;

/** The games, with every call counted. */
class Arena {
  readonly used = { steps: 0, episodes: 0 };

  constructor(private readonly trial: Trial) {}

  get random() {
    return createRandom(this.trial.settings.seed, "evaluation");
  }

  async play(agent: SteppedAgent, game: GameRef): Promise<Result | undefined> {
    const [{ maxSteps }, { signal }] = [this.trial.settings, this.trial];
    const played = await this.visit(game, (environment) =>
      agent.play(environment, { maxSteps, random: this.random, name: game.name, signal }),
    );
    return played && { game, played, outcome: outcomeOf(game.name, played, maxSteps) };
  }

  /** Undefined if the simulator fails or the allowance runs out. That says nothing of the policy. */
  async visit<T>(game: GameRef, work: (environment: Environment) => Promise<T>): Promise<T | undefined> {
    const { provider, allowance, signal } = this.trial;
    // Playing need never wait, so a signal would otherwise go unheard.
    await nextTurn();
    signal?.throwIfAborted();
    if (this.used.steps >= allowance.steps || this.used.episodes >= allowance.episodes) return undefined;
    try {
      return await withGame(provider, game, (environment) => work(this.metered(environment)));
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof Spent || error instanceof EnvironmentError) return undefined;
      throw error;
    }
  }

  private metered(environment: Environment): Environment {
    const { used, trial } = this;
    return {
      interfaceVersion: "environment-v1",
      reset() {
        used.episodes++;
        return environment.reset();
      },
      step(command) {
        if (used.steps >= trial.allowance.steps) throw new Spent();
        used.steps++;
        return environment.step(command);
      },
      close() {},
    };
  }
}

/** `record` is null if no game could be played to its end both ways. */
export async function playCheck(
  trial: Trial,
  agent: SteppedAgent,
  novice: SteppedAgent,
): Promise<{ record: CheckRecord | null; used: Effort }> {
  const arena = new Arena(trial);
  const isHeldBack = trial.unfitted.length > 0;
  const [own, others]: [Result[], Result[]] = [[], []];
  let replay: Replay | null = null;
  for (const game of (isHeldBack ? trial.unfitted : trial.fitted).slice(0, trial.games)) {
    const result = await arena.play(agent, game);
    const baseline = result && (await arena.play(novice, game));
    if (!result || !baseline) continue;
    if (own.length % SAMPLED === 0)
      replay ??= (await arena.visit(game, (again) => replayOf(game.name, result.played, again))) ?? null;
    own.push(result);
    others.push(baseline);
  }
  if (own.length === 0) return { record: null, used: arena.used };

  const lost = own.filter(isLost);
  const isShort = losesMuch({ games: own.length, lost: lost.length });
  const fitted: Result[] = [];
  for (const game of isShort && isHeldBack ? trial.fitted.slice(0, Math.ceil(trial.games / SAMPLED)) : []) {
    const result = await arena.play(agent, game);
    if (result) fitted.push(result);
  }
  const [worst] = lost.toSorted((one, other) => one.outcome.score - other.outcome.score);
  const record = {
    games: own.length,
    isHeldBack,
    score: mean(own, "score"),
    untrained: mean(others, "score"),
    steps: mean(own, "steps"),
    untrainedSteps: mean(others, "steps"),
    lost: lost.length,
    used: arena.used,
    scores: own.map(({ outcome: { game, score } }, place) => ({
      game,
      score,
      untrained: (others[place] as Result).outcome.score,
    })),
    fitted: fitted.length > 0 ? mean(fitted, "score") : null,
    loss: isShort && worst ? await lossOf(worst.game.name, worst.played, agent, arena.random) : null,
    replay,
  };
  return { record, used: arena.used };
}
