import { createRandom, type Random } from "@explorer/core";
import { Program } from "../act/program.js";
import type { InductionParts } from "../induce/induction.js";
import type { Frame } from "../induce/policy-text.js";
import { FactTable } from "../state/facts.js";
import type { Graph } from "./graph.js";
import { type Play, play } from "./judge.js";
import type { Lesson } from "./lesson.js";
import { type GameRecord, isWinning, type Progress } from "./progress.js";
import { type Effort, type Games, Simulator } from "./simulator.js";
import { TUNING } from "./tuning.js";

export interface TeacherOptions extends InductionParts {
  readonly games: Games;
  readonly budget: Effort;
  readonly maxSteps: number;
  readonly seed: number;
  /** The user's own rules. */
  readonly background?: string;
  /** Names them in errors. */
  readonly backgroundFile?: string;
  /** Lessons from demonstrations. */
  readonly given?: readonly Lesson[];
  warn(message: string): void;
}

/** What the phases of one round share. None of it outlives the round, but for `progress`. */
export class Round {
  readonly simulator: Simulator;
  readonly table = new FactTable();
  readonly random: Random;
  /** What the search for wins and the experiments may spend. */
  readonly steps: number;
  private readonly graphs = new Map<number, Graph>();

  constructor(
    readonly options: TeacherOptions,
    readonly progress: Progress,
  ) {
    const { games, budget, seed } = options;
    const { steps, growth, share, least, most } = TUNING.round;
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

  get frame(): Frame {
    return {
      background: this.options.background,
      templates: this.progress.templates,
      patience: ["history", "none"].includes(this.progress.identity) ? TUNING.repeats : undefined,
    };
  }

  get fitted(): GameRecord[] {
    return this.progress.records.filter(({ isHeldBack }) => !isHeldBack);
  }

  load(text: string): Promise<Program> {
    return Program.load(text, this.options.backgroundFile ?? "policy.lp", {
      solver: this.options.solver,
      table: this.table,
      ontology: this.options.lifting?.ontology,
    });
  }

  /** The steps after which play in a game is given up. */
  lengthOf({ shortest, size }: GameRecord): number {
    return Math.min(this.options.maxSteps, TUNING.overrun * ((shortest ?? size / 2) + 5));
  }

  /** Policies that differ little take mostly the same steps, and those are paid for once in a round. */
  async play(program: Program, record: GameRecord): Promise<Play> {
    const graph = this.graphs.get(record.game) ?? this.simulator.graphOf(record.game);
    this.graphs.set(record.game, graph);
    const plays: Play[] = [];
    while (plays.length < (this.simulator.repeats ? 1 : TUNING.plays / this.progress.records.length)) {
      const played = await play(this.simulator, program, graph, {
        steps: this.lengthOf(record),
        faults: TUNING.faults,
      });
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
