import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type EnvironmentProvider, type GameRef, InputError, messageOf, parseInput } from "@explorer/core";
import { z } from "zod";
import { type Command, runToEnd } from "./child.js";
import { Connection } from "./connection.js";
import { createProvider, type Timeouts } from "./provider.js";
import {
  ADAPTERS,
  checkSimulatorName,
  GET_PYTHON,
  type PythonOptions,
  type SimulatorName,
  scriptCommand,
} from "./python.js";

const START_MS = 120_000;
const PATIENCE_MS = 600_000;

function adapterCommand(name: SimulatorName, options: PythonOptions): Command {
  checkSimulatorName(name);
  return scriptCommand(options, ADAPTERS[name].script);
}

/** Plays a real simulator through the Python adapter in this package. */
export function createAdapterProvider(
  name: SimulatorName,
  options: PythonOptions & Timeouts = {},
): EnvironmentProvider {
  // Importing TextWorld or starting a JVM is slow, however little time the user allows for a step.
  const { startTimeoutMs = START_MS } = options;
  const settings = { ...options, ...adapterCommand(name, options), name, startTimeoutMs };
  return createProvider(settings, GET_PYTHON, ADAPTERS[name].hasGoldPaths);
}

export interface SpeedOptions extends PythonOptions {
  /** The steps that are timed. The default is 1,000. */
  readonly steps?: number;
  /** Steps before those, which let a just-in-time compiler settle. The default is as many again. */
  readonly warmUp?: number;
  /** The longest episode. The default is 50. */
  readonly maxSteps?: number;
  readonly seed?: number;
}

export interface Speed {
  readonly steps: number;
  readonly seconds: number;
  readonly stepsPerSecond: number;
}

const speedSchema = z.object({
  steps: z.int().positive().default(1000),
  warmUp: z.int().nonnegative().optional(),
  maxSteps: z.int().positive().default(50),
  seed: z.int().default(1),
});

/**
 * Times random play of one game inside Python, with description, inventory and admissible commands produced at
 * every step. Neither the bridge, start-up nor resets are counted.
 */
export async function measureSimulatorSpeed(
  name: SimulatorName,
  game: string,
  options: SpeedOptions = {},
): Promise<Speed> {
  const given = parseInput(speedSchema, options, "The speed setting", "Give whole numbers.");
  const { steps, warmUp = steps } = given;
  return withAdapter(name, options, async (connection) => {
    await connection.ask("open", { game }, PATIENCE_MS);
    const { seconds } = await connection.ask("measure", { ...given, warmUp }, PATIENCE_MS);
    return { steps, seconds, stepsPerSecond: steps / seconds };
  });
}

/** The simulator's own solution of each game, as a yardstick for steps. It need not be the shortest. */
export function findGoldPaths(
  name: SimulatorName,
  sources: readonly string[],
  options: PythonOptions = {},
): Promise<{ game: GameRef; commands: string[] }[]> {
  return withAdapter(name, options, async (connection) => {
    const paths = [];
    for (const game of (await connection.ask("find", { sources }, PATIENCE_MS)).games) {
      await connection.ask("open", { game: game.id }, PATIENCE_MS);
      paths.push({ game, ...(await connection.ask("gold", {}, PATIENCE_MS)) });
    }
    return paths;
  });
}

async function withAdapter<T>(
  name: SimulatorName,
  options: PythonOptions,
  use: (connection: Connection) => Promise<T>,
): Promise<T> {
  const settings = { name, startTimeoutMs: PATIENCE_MS, missingRemedy: GET_PYTHON };
  const connection = new Connection({ ...adapterCommand(name, options), ...settings });
  try {
    await connection.greet();
    return await use(connection);
  } finally {
    await connection.close();
  }
}

/**
 * Runs tw-make with `args`, such as `["tw-coin_collector", "--level", "3", "--seed", "1"]`. Writes `output`, a
 * `.z8` or `.ulx` file, and the `.json` beside it, in place of any that are there.
 */
export async function makeTextWorldGame(
  args: readonly string[],
  output: string,
  options: PythonOptions = {},
): Promise<void> {
  const format = /\.(z8|ulx)$/.exec(output)?.[1];
  if (!format) throw new InputError(`tw-make cannot write ${output}.`, "End the name with .z8 or .ulx.");
  const folder = dirname(resolve(output));
  const draft = draftFolderIn(folder);
  try {
    const name = basename(output, `.${format}`);
    const all = [...args, "--format", format, "--output", join(draft, `game.${format}`)];
    const made = await runToEnd(scriptCommand(options, "make_game.py", all), PATIENCE_MS);
    if (made.code !== 0 || !existsSync(join(draft, `game.${format}`))) {
      const remedy = made.started ? "Check the arguments." : GET_PYTHON;
      throw new InputError(
        `tw-make ${args.join(" ")} made no game: it ${made.how}.${made.lastWords}`,
        remedy,
      );
    }
    // The compiled file comes last, so that wherever it exists the game is whole.
    for (const ending of ["json", format]) {
      renameSync(join(draft, `game.${ending}`), join(folder, `${name}.${ending}`));
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function draftFolderIn(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    return mkdtempSync(join(folder, ".tw-make-"));
  } catch (cause) {
    throw new InputError(`Cannot write in ${folder}: ${messageOf(cause)}.`, "Choose another folder.", {
      cause,
    });
  }
}
