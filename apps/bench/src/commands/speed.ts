import { existsSync } from "node:fs";
import { join } from "node:path";
import { generateCooking, generateTidy } from "@explorer/env-textworld";
import type { Phase, PhaseTimes } from "@explorer/runtime";
import { checkWritable, scratchFolder, writeAtomically } from "../files.js";
import { versions } from "../jobs/installation.js";
import {
  type Comparison,
  comparisonTable,
  faster,
  formatNumber,
  growth,
  under,
} from "../measure/comparison.js";
import { describeMachine, probe, timeTraining } from "../measure/processes.js";
import { measureSimulators, NO_SIMULATORS, type Simulators } from "../measure/simulators.js";
import { publish } from "../output/publish.js";
import type { Table } from "../output/tables.js";
import { log } from "../progress.js";
import { median, sum } from "../statistics.js";
import { dataFolder, dataPath } from "../suite/sources.js";

export interface SpeedOptions {
  readonly out?: string;
  readonly json?: boolean;
  readonly data?: string;
  readonly episodes: number;
  readonly steps: number;
  readonly repeats: number;
  readonly simulators: boolean;
}

const STEPS_AN_EPISODE = 50;
const HOUSE = { level: "hard", split: "in", rooms: 3 } as const;
const HOUSE_OBJECTS = 6;
const HOUSES = 5;

interface GameFolder {
  readonly name: string;
  readonly games: string;
}

function writeGames(folder: string, count: number, generate: (seed: number) => unknown): string {
  for (let seed = 1; seed <= count; seed++)
    writeAtomically(join(folder, `${seed}.json`), JSON.stringify(generate(seed)));
  return folder;
}

/** The shared games if they are there, and otherwise ours of the same size. */
function gameFolders({ data: given, episodes }: SpeedOptions, scratch: string, notes: string[]) {
  const data = dataFolder(given);
  const count = Math.min(100, episodes);
  const made = (name: string, generate: (seed: number) => unknown): string =>
    writeGames(join(scratch, name), count, generate);
  if (given !== undefined || existsSync(data)) {
    return {
      tidying: { name: "TWC hard", games: dataPath(data, "twc-paper/hard/train") },
      cooking: { name: "cooking level 4", games: dataPath(data, "cooking/level4/train") },
      played: dataPath(data, "twc-paper/hard/in"),
    };
  }
  notes.push(`There is no shared data in ${data}, so training is timed on generated games.`);
  return {
    tidying: {
      name: "generated hard",
      games: made("tidy", (seed) => generateTidy({ level: "hard", split: "train", seed })),
    },
    cooking: {
      name: "generated cooking",
      games: made("cooking", (seed) => generateCooking({ split: "train", seed })),
    },
    played: made("played", (seed) => generateTidy({ level: "hard", split: "in", seed })),
  };
}

async function medianOf(repeats: number, measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < repeats) values.push(await measure());
  return median(values);
}

async function engineRows(
  real: Simulators,
  { steps, repeats }: SpeedOptions,
  scratch: string,
): Promise<Comparison[]> {
  log("Timing the engine");
  const game = real.game ?? join(scratch, "generated.json");
  if (!real.game)
    writeAtomically(game, JSON.stringify(generateCooking({ split: "train", rooms: 6, seed: 1 })));
  const ours = await medianOf(
    repeats,
    async () => (await probe("engine", { game, steps: 100 * steps })).stepsPerSecond,
  );
  const sides = { measure: "Engine, six-room cooking game", unit: "steps/s", ours };
  return [
    faster({ ...sides, against: "TextWorld, same game", theirs: real.textworld }, 500),
    faster({ ...sides, against: "TextWorldExpress, that size", theirs: real.express }, null),
  ];
}

async function trainingRows(
  set: GameFolder,
  solver: "auto" | "clingo",
  real: Simulators,
  options: SpeedOptions,
  scratch: string,
): Promise<Comparison[]> {
  const { episodes, repeats } = options;
  const name = solver === "auto" ? set.name : `${set.name}, clingo`;
  const run = (count: number) => {
    log(`Timing explorer train: ${name}, ${count} episodes`);
    const flags = ["--episodes", String(count), "--solver", solver, "--out", join(scratch, "run"), "--force"];
    return timeTraining([set.games, ...flags]);
  };
  // Only the default solver's time has a target of its own, which is worth the repeats.
  const short = await medianOf(solver === "auto" ? repeats : 1, async () => (await run(episodes)).seconds);
  const long = await run(10 * episodes);
  const commands = episodes * STEPS_AN_EPISODE;
  const theirs = real.textworld === null ? null : commands / real.textworld;
  const [few, many] = [episodes, 10 * episodes].map((count) => `${count.toLocaleString("en-US")} episodes`);
  const against = `TextWorld, ${commands.toLocaleString("en-US")} steps`;
  return [
    ...(solver === "auto"
      ? [faster({ measure: `Train ${few}: ${name}`, unit: "s", ours: short, against, theirs }, 5)]
      : []),
    growth(
      { measure: `Train ${many}: ${name}`, unit: "s", ours: long.seconds, against: `${few}`, theirs: short },
      12,
    ),
    under(`Peak memory, ${many}: ${name}`, "MB", long.megabytes, 500),
  ];
}

/** The solvers take turns, so that a change in the machine's speed falls on both. */
async function solverRows(
  games: string,
  policy: string,
  { steps, repeats }: SpeedOptions,
): Promise<Comparison[]> {
  log("Timing decisions");
  const time = (solver: "native" | "clingo") => probe("decisions", { games, policy, steps, solver });
  const turns: Record<"native" | "clingo", Awaited<ReturnType<typeof time>>>[] = [];
  while (turns.length < repeats) turns.push({ native: await time("native"), clingo: await time("clingo") });
  const sides = (part: "decisionMs" | "solverMs") => ({
    unit: "ms",
    against: "clingo",
    ours: median(turns.map(({ native }) => native[part])),
    theirs: median(turns.map(({ clingo }) => clingo[part])),
  });
  return [
    faster({ ...sides("decisionMs"), measure: "One decision, native" }, 20),
    faster({ ...sides("solverMs"), measure: "The solver's part of it" }, null),
  ];
}

async function houseRows(policy: string, steps: number, scratch: string): Promise<Comparison[]> {
  log("Timing a house with 10 times the objects");
  const play = (objects: number) => {
    const games = writeGames(join(scratch, `house-${objects}`), HOUSES, (seed) =>
      generateTidy({ ...HOUSE, objects, seed }),
    );
    return probe("decisions", { games, policy, steps, solver: "native" });
  };
  const [small, large] = [await play(HOUSE_OBJECTS), await play(10 * HOUSE_OBJECTS)];
  const [house, against] = [`house of ${10 * HOUSE_OBJECTS} objects`, `${HOUSE_OBJECTS} objects`];
  const commands = { unit: "commands", ours: large.commands, against, theirs: small.commands };
  const step = { unit: "ms", ours: large.stepMs, against, theirs: small.stepMs };
  return [
    growth({ measure: `Admissible, ${house}`, ...commands }, null),
    growth({ measure: `One step, ${house}`, ...step }, large.commands / small.commands),
  ];
}

function phaseTable(phases: readonly { games: string; ms: PhaseTimes }[], episodes: number): Table {
  const total = (ms: PhaseTimes): number => sum(Object.values(ms));
  return {
    title: `Training time by phase, ${episodes} episodes`,
    groups: [{ name: "", span: 1 }, ...phases.map(({ games }) => ({ name: games, span: 2 }))],
    header: ["Phase", ...phases.flatMap(() => ["ms", "Share"])],
    textColumns: 1,
    rows: (Object.keys(phases[0]?.ms ?? {}) as Phase[]).map((phase) => [
      phase,
      ...phases.flatMap(({ ms }) => [
        formatNumber(Math.round(ms[phase])),
        `${Math.round((100 * ms[phase]) / total(ms))}%`,
      ]),
    ]),
    note: "Measured inside train(), so Node's own start is not in it.",
  };
}

/** Measures one thing at a time. A target that is missed is a result, not an error. */
export async function speed(options: SpeedOptions): Promise<number> {
  const { episodes, out = join("bench-results", "speed") } = options;
  const scratch = scratchFolder();
  const notes: string[] = [];
  const { tidying, cooking, played } = gameFolders(options, scratch, notes);
  checkWritable(out);
  const real = options.simulators ? await measureSimulators(scratch, options.steps) : NO_SIMULATORS;
  notes.push(...real.notes);
  const rows = await engineRows(real, options, scratch);
  for (const set of [tidying, cooking])
    rows.push(...(await trainingRows(set, "auto", real, options, scratch)));
  rows.push(...(await trainingRows(tidying, "clingo", real, options, scratch)));

  log("Timing the phases of training");
  const trained = ({ games }: GameFolder) =>
    probe("training", { games, episodes, out: join(scratch, "run") });
  const [first, second] = [await trained(tidying), await trained(cooking)];
  const phases = [
    { games: tidying.name, ms: first.times },
    { games: cooking.name, ms: second.times },
  ];
  rows.push(
    ...(await solverRows(played, first.policy, options)),
    ...(await houseRows(first.policy, options.steps, scratch)),
  );

  const machine = describeMachine();
  const simulators = Object.entries(real.versions).map(([name, version]) => `, ${name} ${version}`);
  const value = { rows, phases, notes, machine, versions: { ...versions(), ...real.versions } };
  const tables = [comparisonTable(rows), phaseTable(phases, episodes)];
  const remarks = [...notes, `Machine: ${machine}${simulators.join("")}.`];
  publish(join(out, "speed"), value, tables, remarks, options.json);
  return 0;
}
