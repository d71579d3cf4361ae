import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, sha256 } from "@explorer/core";
import {
  checkSettings,
  findModule,
  GAME_DEFAULTS,
  loadEmbedder,
  openGames,
  resolveSettings,
  SEARCH_DEFAULTS,
  type Settings,
} from "@explorer/runtime";
import type { Folders } from "../files.js";
import { AGENTS, type AgentRow, isNeural, isUntrained, SEARCH_AGENTS } from "../suite/agents.js";
import { locate, writeGenerated } from "../suite/sources.js";
import type { Level, Source, Suite } from "../suite/suite.js";
import { builds, versions } from "./installation.js";
import type { GameSet, Job } from "./job.js";
import { programHashes } from "./programs.js";
import { hashOfCommand, withScriptIn } from "./script.js";
import { keyOf } from "./store.js";

const NEURAL_SEEDS = 3;
const FILE_SETTINGS = [
  "explorer",
  "ilp",
  "solver",
  "ontology",
  "embeddings",
  "background",
  "demonstrations",
  "env",
] as const;
const COMMAND_SETTINGS = new Set(["explorer", "ilp"]);

/** What the command line takes from a suite, or changes in it. */
export interface Selection {
  readonly agents?: readonly string[];
  readonly levels?: readonly string[];
  readonly seeds?: readonly number[];
  readonly episodes?: number;
  readonly ilp?: string;
  readonly ilpTimeLimit?: number;
  readonly env?: string;
  readonly savedOnly?: boolean;
  /** Seconds for one job. */
  readonly deadline: number;
}

/** One agent, level and seed. Cells whose jobs have the same key share one result. */
export interface Cell {
  readonly agent: string;
  readonly level: string;
  readonly seed: number;
  readonly job: Job;
}

export interface Plan {
  readonly suite: Suite;
  readonly cells: readonly Cell[];
  readonly warnings: readonly string[];
}

export function pick<T extends { name: string }>(
  all: readonly T[],
  typed: readonly string[] | undefined,
  flag: string,
): T[] {
  const same = (item: T, name: string): boolean => item.name.toLowerCase() === name.toLowerCase();
  const unknown = typed?.find((name) => !all.some((item) => same(item, name)));
  if (unknown !== undefined) {
    throw new InputError(
      `${flag} cannot hold "${unknown}".`,
      `Choose from ${all.map(({ name }) => name).join(", ")}.`,
    );
  }
  return all.filter((item) => typed?.some((name) => same(item, name)) ?? true);
}

/** --agents may also ask for a built-in row that the suite leaves out. */
function pickAgents({ agents }: Suite, typed: readonly string[] | undefined): AgentRow[] {
  const others = [...AGENTS, ...SEARCH_AGENTS].filter(
    ({ name }) => !agents.some((agent) => agent.name.toLowerCase() === name),
  );
  return pick<AgentRow>(typed ? [...agents, ...others] : agents, typed, "--agents");
}

function seedsOf(agent: AgentRow, suite: Suite, selection: Selection): readonly number[] {
  // The informed player draws no random number.
  if (agent.settings === null) return [1];
  const length = isNeural(agent) ? (suite.neuralSeeds ?? Math.min(NEURAL_SEEDS, suite.seeds)) : suite.seeds;
  return selection.seeds ?? Array.from({ length }, (_, place) => place + 1);
}

/** The full path that a setting means in `folder`, if it means one. A bare word is a built-in name or a package. */
export function pathIn(folder: string, value: unknown): string | undefined {
  const isPath = typeof value === "string" && /[./\\]/.test(value) && existsSync(resolve(folder, value));
  return isPath ? resolve(folder, value) : undefined;
}

function withFullPaths(folder: string, settings: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const script = (key: string) =>
    COMMAND_SETTINGS.has(key) ? withScriptIn(folder, settings[key]) : undefined;
  const paths = FILE_SETTINGS.map((key) => [
    key,
    pathIn(folder, settings[key]) ?? script(key) ?? settings[key],
  ]);
  return { ...settings, ...Object.fromEntries(paths) };
}

/** The hash of each file that the settings name, so that an edited plug-in or taxonomy makes a new job. */
export async function fileHashes(settings: Settings): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  const embedder = await loadEmbedder(settings);
  await embedder?.close?.();
  if (embedder) hashes.embeddings = embedder.hash;
  for (const key of FILE_SETTINGS) {
    const path = pathIn(".", settings[key]);
    const command = !path && COMMAND_SETTINGS.has(key) && hashOfCommand(settings[key]);
    if (command) hashes[key] = command;
    if (!path || key in hashes) continue;
    // A package's folder stands for its entry module.
    const entry = statSync(path).isFile() ? pathToFileURL(path) : await findModule(path);
    if (entry) hashes[key] = sha256(readFileSync(new URL(entry)));
  }
  return hashes;
}

function settingsOf(agent: AgentRow, level: Level, suite: Suite, selection: Selection): Settings {
  const { episodes, ...rest }: Record<string, unknown> = {
    ...(agent.settings?.budget ? SEARCH_DEFAULTS : {}),
    ...agent.settings,
  };
  const own: Record<string, unknown> = { ...rest, episodes: isUntrained(agent) ? undefined : episodes };
  for (const key of ["seed", "env"]) {
    if (key in own)
      throw new InputError(
        `The agent "${agent.name}" sets ${key}.`,
        "Set seeds and env for the suite instead.",
      );
  }
  const budget = ({ episodes, maxSteps, env, goals, hideCommands }: Level | Suite) => ({
    episodes,
    maxSteps,
    env,
    goals,
    hideCommands,
  });
  // An override that cannot change a row is left out of it, so that the row's saved jobs still count.
  const plays = agent.settings !== null && !isUntrained(agent);
  const learns = (plays || agent.demonstrations !== undefined) && own.rules !== false && own.ilp !== "none";
  const typed = {
    episodes: plays ? selection.episodes : undefined,
    ilp: learns ? selection.ilp : undefined,
    ilpTimeLimit: learns ? selection.ilpTimeLimit : undefined,
    env: selection.env,
  };
  const written = [budget(suite), budget(level), own].map((layer) => withFullPaths(suite.folder, layer));
  return resolveSettings(GAME_DEFAULTS, ...written, withFullPaths(".", typed));
}

/** Says whose settings are wrong. */
async function blaming<T>(agent: AgentRow, level: Level, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`For the agent "${agent.name}" on ${level.name}: ${cause.problem}`, cause.remedy, {
      cause,
    });
  }
}

async function findGames(level: Level, suite: Suite, env: string, folders: Folders, warnings: string[]) {
  let solved = false;
  const find = async (written: readonly Source[]): Promise<GameSet> => {
    // Another simulator's sources need not be paths at all.
    const sources = written.map((source) =>
      typeof source === "string" && (env === "builtin" || existsSync(resolve(suite.folder, source)))
        ? resolve(suite.folder, source)
        : source,
    );
    await writeGenerated(sources, folders);
    const set = await openGames(
      sources.map((source) => locate(source, folders)),
      env,
    );
    solved = set.provider.solution !== undefined;
    await set.provider.close();
    if (set.games.length === 0) {
      throw new InputError(
        `${JSON.stringify(written)} gives the level ${level.name} no games.`,
        "Name at least one.",
      );
    }
    warnings.push(...set.warnings);
    return { sources, games: set.games.map(({ name, hash }) => ({ name, hash })) };
  };
  const train = await find(level.train);
  const splits: Job["splits"] = [];
  for (const [name, sources] of Object.entries(level.splits)) splits.push({ name, ...(await find(sources)) });
  return { sets: { train, splits }, solved };
}

/** Finds and hashes the games, checks every setting, and lists the jobs. It plays nothing. */
export async function planJobs(whole: Suite, selection: Selection, folders: Folders): Promise<Plan> {
  const suite = {
    ...whole,
    agents: pickAgents(whole, selection.agents),
    levels: pick(whole.levels, selection.levels, "--levels"),
  } as Suite;
  const installed = versions();
  const warnings: string[] = [];
  const cells: Cell[] = [];
  const games = new Map<Level, Awaited<ReturnType<typeof findGames>>>();
  const checked = new Set<string>();
  for (const agent of suite.agents) {
    for (const level of suite.levels) {
      const settings = await blaming(agent, level, async () => {
        const resolved = settingsOf(agent, level, suite, selection);
        // Levels differ only in their budget and games.
        if (selection.savedOnly !== true && !checked.has(agent.name)) await checkSettings(resolved);
        checked.add(agent.name);
        return resolved;
      });
      const found = games.get(level) ?? (await findGames(level, suite, settings.env, folders, warnings));
      games.set(level, found);
      const informed = agent.settings === null;
      if ((informed || agent.demonstrations) && !found.solved) {
        warnings.push(
          `The row ${agent.name} is left out of ${level.name}: ${settings.env} shows no solution.`,
        );
        continue;
      }
      const files = await fileHashes(settings);
      const programs = await programHashes(settings);
      for (const seed of seedsOf(agent, suite, selection)) {
        const job = {
          label: `${agent.name}, ${level.name}, seed ${seed}`,
          informed,
          settings: { ...settings, seed, ...(isUntrained(agent) && { episodes: 0 }) },
          demonstrations: informed ? undefined : agent.demonstrations,
          evalMaxSteps: level.evalMaxSteps ?? suite.evalMaxSteps ?? settings.maxSteps,
          evalHideCommands: level.evalHideCommands ?? suite.evalHideCommands,
          ...found.sets,
          versions: installed,
          builds: builds(),
          files,
          programs,
          deadlineSeconds: selection.deadline,
        };
        cells.push({ agent: agent.name, level: level.name, seed, job: { key: keyOf(job), ...job } });
      }
    }
  }
  if (cells.length === 0)
    throw new InputError(`There is nothing to run. ${warnings[0]}`, "Choose other agents.");
  return { suite, cells, warnings };
}
