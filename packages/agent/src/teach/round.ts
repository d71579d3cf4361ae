import { createRandom, type Episode, type Perceiver, type Random } from "@explorer/core";
import type { Induction } from "../induce/induction.js";
import type { Frame } from "../induce/policy-text.js";
import { FactTable } from "../state/facts.js";
import type { CourseParts } from "../study/course.js";
import type { Play } from "./judge.js";
import type { Lesson } from "./lesson.js";
import { type GameRecord, isWinning, type Progress } from "./progress.js";
import { type Effort, type Games, Simulator } from "./simulator.js";
import { TUNING } from "./tuning.js";

export interface TeacherOptions extends CourseParts {
  readonly games: Games;
  readonly budget: Effort;
  readonly maxSteps: number;
  readonly seed: number;
  /** Names the background in errors. */
  readonly backgroundFile?: string;
  /** Lessons from demonstrations. */
  readonly given?: readonly Lesson[];
  /** Given for games that have only text, whose demonstrations are `shown`. */
  readonly perceiver?: Perceiver;
  readonly shown?: readonly Episode[];
  warn(message: string): void;
}

/** What the phases of one round share. None of it outlives the round, but for `progress`. */
export abstract class Round {
  readonly simulator: Simulator;
  readonly table = new FactTable();
  readonly random: Random;
  /** What the search for wins and the experiments may spend. */
  readonly steps: number;
  /** The rounds in a row without a gain that end training. */
  readonly patience: Readonly<Record<"winning" | "losing", number>> = TUNING.patience;
  /** A smaller fall in the cost of play is no gain for a policy that loses much. */
  readonly gain: number = TUNING.gain;
  /** How much a list's length counts against what it saves in play. */
  readonly caution: number = 1;
  /** Whether each condition of a harmless rule must prove itself in play, whatever the labels say of it. */
  readonly doubtsConditions: boolean = false;
  /** The verbs, with their arities, whose every rule must. */
  readonly doubtedVerbs: readonly string[] = [];
  /** Once a policy has had faults in so many of the games that it may be fitted to, it need not play the others. */
  readonly faults: number = Number.POSITIVE_INFINITY;

  constructor(
    readonly options: TeacherOptions,
    readonly progress: Progress,
    {
      steps,
      growth,
      share,
      least,
      most,
    }: Record<"steps" | "growth" | "share" | "least" | "most", number> = TUNING.round,
  ) {
    const { games, budget, seed } = options;
    this.simulator = new Simulator(games, this.table, progress, budget, options);
    this.random = createRandom(seed, "round", progress.round);
    // Half of what is left must stay for playing the policy.
    this.steps = Math.min(
      steps * (isWinning(progress) ? 1 : growth ** progress.round),
      most,
      Math.max(share * budget.steps, least),
      this.simulator.left / 2,
    );
  }

  /** Whether further rounds can only polish the policy. */
  get isWinning(): boolean {
    return isWinning(this.progress);
  }

  get fitted(): GameRecord[] {
    return this.progress.records.filter(({ isHeldBack }) => !isHeldBack);
  }

  /** As many of the games as the budget has steps and episodes for. */
  pick({ most, episodesEach, stepsEach }: Record<"most" | "episodesEach" | "stepsEach", number>): number[] {
    const { budget, games } = this.options;
    const count = Math.min(
      most,
      Math.ceil(budget.episodes / episodesEach),
      Math.ceil(budget.steps / stepsEach),
    );
    return this.random.shuffle([...games.names.keys()]).slice(0, count);
  }

  /** Sorts the games by size, and holds some back. */
  enrol(sizes: readonly Pick<GameRecord, "game" | "size">[]): void {
    const { every, fewest } = TUNING.games;
    this.progress.records = sizes
      .toSorted((one, other) => one.size - other.size || one.game - other.game)
      .map((one, place) => ({
        ...one,
        isHeldBack: sizes.length >= fewest && place % every === every - 1,
        shortest: null,
        studies: 0,
        isFaulty: true,
      }));
  }

  /** What every policy of this round has besides its learned rules. */
  abstract get frame(): Frame;

  /** Picks the games, and has a first look at them. */
  abstract survey(): Promise<void>;

  /** Solves games and labels choices. */
  abstract gather(): Promise<void>;

  /** All lessons so far, ready to be learned from. Undefined if there is none, or nothing to gain from them. */
  abstract induction(): Promise<Induction | undefined>;

  /** Makes a policy ready to play the training games. */
  abstract playerOf(policy: string): Promise<(record: GameRecord) => Promise<Play>>;

  /** Fits the frame to some rules. `textOf` writes them into a frame. */
  async adapt(_textOf: (frame: Frame) => string): Promise<void> {}

  /** Plays a game, and several times if it does not repeat. */
  protected async averaged(record: GameRecord, play: () => Promise<Play>): Promise<Play> {
    const plays: Play[] = [];
    while (plays.length < (this.simulator.repeats ? 1 : TUNING.plays / this.progress.records.length)) {
      const played = await play();
      if (played.won) noteWin(record, played.steps.length);
      plays.push(played);
    }
    const mean = (key: "cost" | "score" | "wins"): number =>
      plays.reduce((sum, one) => sum + one[key], 0) / plays.length;
    return {
      ...(plays[0] as Play),
      cost: mean("cost"),
      score: mean("score"),
      wins: mean("wins"),
      isFaulty: plays.some(({ isFaulty }) => isFaulty),
    };
  }
}

export function noteWin(record: GameRecord, steps: number): void {
  record.shortest = Math.min(steps, record.shortest ?? steps);
}
