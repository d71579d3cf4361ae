import { fingerprint } from "./files.js";
import type { Failure, GameSet, Job, JobResult } from "./jobs/job.js";
import type { Cell, Plan } from "./jobs/plan.js";
import { margin95, mean } from "./statistics.js";
import type { Published, Quoted, Suite } from "./suite/suite.js";

/** One agent on one split of one level. `*_ci95` is half the interval's width, and null for one seed. */
export interface Row {
  readonly agent: string;
  readonly level: string;
  readonly split: string;
  /** How many seeds finished. */
  readonly seeds: number;
  /** How many were planned and have no result. */
  readonly missing_seeds: number;
  /** How many of those failed. */
  readonly failed_seeds: number;
  readonly score: number;
  readonly score_ci95: number | null;
  readonly steps: number;
  readonly steps_ci95: number | null;
  readonly won: number;
  /** The mean time of a job, which trains once for all of a level's splits. */
  readonly seconds: number;
  readonly per_seed: readonly { seed: number; score: number; steps: number; won: number; job: string }[];
  /** Only in a suite that has `types`. */
  readonly types?: readonly { type: string; games: number; won: number; steps: number }[];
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
  readonly quoted?: Quoted;
  readonly versions: Readonly<Record<string, string>>;
  /** The hash of the code behind the figures. There are several only if `--saved-only` gathered the jobs of several. */
  readonly builds: readonly string[];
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

/** The games of each type, over all seeds. A type is the start of its games' names. */
function byType(group: readonly Finished[], split: string, types: Readonly<Record<string, string>>) {
  const played = group.flatMap(({ result }) => result.splits.find(({ name }) => name === split)?.games ?? []);
  return Object.entries(types).flatMap(([type, start]) => {
    const own = played.filter(({ game }) => game.startsWith(start));
    const [won, steps] = [mean(own.map(({ won }) => Number(won))), mean(own.map(({ steps }) => steps))];
    return own.length > 0 ? [{ type, games: own.length / group.length, won, steps }] : [];
  });
}

function rowsOf(group: [Finished, ...Finished[]], planned: number, failed: number, { types }: Suite): Row[] {
  const [{ agent, level, job }] = group;
  const { seed: _, ...settings } = job.settings;
  if (job.demonstrations) settings.demonstrations = job.demonstrations;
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
      failed_seeds: failed,
      score: mean(scores),
      score_ci95: margin95(scores),
      steps: mean(steps),
      steps_ci95: margin95(steps),
      won: mean(perSeed.map((one) => one.won)),
      seconds: mean(group.map(({ result }) => result.seconds)),
      per_seed: perSeed,
      ...(types && { types: byType(group, split.name, types) }),
      settings: {
        ...(job.informed ? {} : settings),
        evalMaxSteps: job.evalMaxSteps,
        evalHideCommands: job.evalHideCommands,
      },
      train_hash: hashOf(job.train),
      games_hash: hashOf(split),
    };
  });
}

function countOf(items: readonly { agent: string; level: string }[], agent: string, level: string): number {
  return items.filter((item) => item.agent === agent && item.level === level).length;
}

function buildOf({ builds }: Job): string {
  return builds ? fingerprint(builds).slice(0, 12) : "unrecorded";
}

/** The code that the figures really come from, which with `--saved-only` need not be the installed one. */
function originOf(plan: Plan, finished: readonly Finished[]) {
  const jobs = (finished.length > 0 ? finished : plan.cells).map(({ job }) => job);
  const names = distinct(jobs.flatMap((job) => Object.keys(job.versions)));
  const versions = names.map((name) => [
    name,
    distinct(jobs.flatMap((job) => job.versions[name] ?? [])).join(", "),
  ]);
  const planned = new Set(plan.cells.map(({ job }) => job.key));
  const others = jobs.filter(({ key }) => !planned.has(key)).length;
  const warning = `${others} of the ${jobs.length} results come from another build of Explorer than this one.`;
  return {
    versions: Object.fromEntries(versions),
    builds: distinct(jobs.map(buildOf)),
    warnings: others > 0 ? [warning] : [],
  };
}

/** A place in the tables where no seed has a result, because at least one failed. */
export type Gap = Pick<Row, "agent" | "level" | "split" | "seeds" | "missing_seeds" | "failed_seeds">;

export function isRow(entry: Row | Gap): entry is Row {
  return entry.seeds > 0;
}

/** What every output shows, in the order of the suite: the rows, and the gaps among them. */
export function entriesOf({ agents, games, rows, failures }: Results): (Row | Gap)[] {
  return agents.flatMap(({ name: agent }) =>
    distinct(games.map(({ level }) => level)).flatMap((level): (Row | Gap)[] => {
      const own = rows.filter((row) => row.agent === agent && row.level === level);
      const failed = countOf(failures, agent, level);
      if (own.length > 0 || failed === 0) return own;
      const splits = games.filter((set) => set.level === level).slice(1);
      return splits.map(({ set: split }) => ({
        agent,
        level,
        split,
        seeds: 0,
        missing_seeds: failed,
        failed_seeds: failed,
      }));
    }),
  );
}

export function summarise(
  plan: Plan,
  finished: readonly Finished[],
  failures: ReadonlyMap<string, Failure>,
): Results {
  const failed = plan.cells.flatMap(({ agent, level, seed, job }) => {
    const failure = failures.get(job.key);
    return failure ? [{ agent, level, seed, ...failure }] : [];
  });
  const rows = bySeeds(finished).flatMap((group) => {
    const [{ agent, level }] = group;
    return rowsOf(group, countOf(plan.cells, agent, level), countOf(failed, agent, level), plan.suite);
  });
  const origin = originOf(plan, finished);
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
    failures: failed,
    warnings: distinct([...plan.warnings, ...origin.warnings, ...warned]),
    published: plan.suite.published ?? null,
    ...(plan.suite.quoted && { quoted: plan.suite.quoted }),
    versions: origin.versions,
    builds: origin.builds,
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
