import { fingerprint } from "./files.js";
import type { Failure, GameSet, JobResult } from "./jobs/job.js";
import type { Cell, Plan } from "./jobs/plan.js";
import { margin95, mean } from "./statistics.js";
import type { Published } from "./suite/suite.js";

/** One agent on one split of one level. `*_ci95` is half the interval's width, and null for one seed. */
export interface Row {
  readonly agent: string;
  readonly level: string;
  readonly split: string;
  /** How many seeds finished. */
  readonly seeds: number;
  /** How many were planned and have no result. */
  readonly missing_seeds: number;
  readonly score: number;
  readonly score_ci95: number | null;
  readonly steps: number;
  readonly steps_ci95: number | null;
  readonly won: number;
  /** The mean time of a job, which trains once for all of a level's splits. */
  readonly seconds: number;
  readonly per_seed: readonly { seed: number; score: number; steps: number; won: number; job: string }[];
  readonly settings: Readonly<Record<string, unknown>>;
  readonly train_hash: string;
  readonly games_hash: string;
}

/** The content of results.json. */
export interface Results {
  readonly format: 1;
  readonly suite: string;
  readonly description: string;
  readonly agents: readonly { name: string; description: string }[];
  readonly rows: readonly Row[];
  readonly failures: readonly (Failure & { agent: string; level: string; seed: number })[];
  readonly warnings: readonly string[];
  readonly published: Published | null;
  readonly versions: Readonly<Record<string, string>>;
  readonly games: readonly { level: string; set: string; hash: string; games: GameSet["games"] }[];
}

export type Finished = Cell & { readonly result: JobResult };

export function distinct<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}

/** The cells of each agent and level, in the order of the plan. */
export function bySeeds<T extends Cell>(cells: readonly T[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const cell of cells) {
    const key = JSON.stringify([cell.agent, cell.level]);
    const group = groups.get(key);
    if (group) group.push(cell);
    else groups.set(key, [cell]);
  }
  return [...groups.values()];
}

function hashOf(set: GameSet): string {
  return fingerprint(set.games.map((game) => game.hash)).slice(0, 12);
}

function rowsOf(group: [Finished, ...Finished[]], planned: number): Row[] {
  const [{ agent, level, job }] = group;
  const { seed: _, ...settings } = job.settings;
  return job.splits.map((split) => {
    const perSeed = group.flatMap(({ seed, job, result }) =>
      result.splits
        .filter(({ name }) => name === split.name)
        .map(({ score, steps, won }) => ({ seed, score, steps, won, job: job.key })),
    );
    const [scores, steps] = [perSeed.map((one) => one.score), perSeed.map((one) => one.steps)];
    return {
      agent,
      level,
      split: split.name,
      seeds: perSeed.length,
      missing_seeds: planned - perSeed.length,
      score: mean(scores),
      score_ci95: margin95(scores),
      steps: mean(steps),
      steps_ci95: margin95(steps),
      won: mean(perSeed.map((one) => one.won)),
      seconds: mean(group.map(({ result }) => result.seconds)),
      per_seed: perSeed,
      settings: { ...(job.informed ? {} : settings), evalMaxSteps: job.evalMaxSteps },
      train_hash: hashOf(job.train),
      games_hash: hashOf(split),
    };
  });
}

export function summarise(
  plan: Plan,
  finished: readonly Finished[],
  failures: ReadonlyMap<string, Failure>,
): Results {
  const rows = bySeeds(finished).flatMap((group) => {
    const [{ agent, level }] = group;
    return rowsOf(group, plan.cells.filter((cell) => cell.agent === agent && cell.level === level).length);
  });
  const levels = new Map(plan.cells.map(({ level, job }) => [level, job]));
  const warned = finished.flatMap(({ agent, level, result }) =>
    result.warnings.map((warning) => `${agent}, ${level}: ${warning}`),
  );
  return {
    format: 1,
    suite: plan.suite.name,
    description: plan.suite.description,
    agents: plan.suite.agents
      .filter(({ name }) => plan.cells.some(({ agent }) => agent === name))
      .map(({ name, description }) => ({ name, description })),
    rows,
    failures: plan.cells.flatMap(({ agent, level, seed, job }) => {
      const failure = failures.get(job.key);
      return failure ? [{ agent, level, seed, ...failure }] : [];
    }),
    warnings: distinct([...plan.warnings, ...warned]),
    published: plan.suite.published ?? null,
    versions: plan.versions,
    games: [...levels].flatMap(([level, job]) =>
      [{ name: "(training)", ...job.train }, ...job.splits].map((set) => ({
        level,
        set: set.name,
        hash: hashOf(set),
        games: set.games,
      })),
    ),
  };
}
