import { basename } from "node:path";
import {
  type Environment,
  EnvironmentError,
  type EnvironmentProvider,
  type GameRef,
  type GameState,
  InputError,
  parseInput,
} from "@explorer/core";
import { z } from "zod";
import type { Command } from "./child.js";
import { Connection } from "./connection.js";

export interface Timeouts {
  /** How long the child may take over a reset or a step. The default is 30 s. */
  readonly timeoutMs?: number;
  /** The same to start, or to find or open games. The default is 4 × `timeoutMs`, or 120 s for an adapter. */
  readonly startTimeoutMs?: number;
}

export interface BridgeOptions extends Command, Timeouts {
  /** For messages and reports. The default is the command's file name. */
  readonly name?: string;
}

/** A simulator finds its gold path by playing the whole game. */
const GOLD_MS = 600_000;
const DAY_MS = 86_400_000;
const argument = z.string().refine((text) => !text.includes("\0"), "it holds a null character");
const milliseconds = z.number().positive().max(DAY_MS);
const optionsSchema = z.object({
  command: argument.min(1),
  args: z.array(argument).optional(),
  name: z.string().optional(),
  timeoutMs: milliseconds.default(30_000),
  startTimeoutMs: milliseconds.optional(),
});

/** Plays the games of a program that speaks the bridge protocol. It starts when first needed. */
export function createBridgeProvider(options: BridgeOptions): EnvironmentProvider {
  return createProvider(options, "Check the command's path and that it is executable.");
}

export function createProvider(
  options: BridgeOptions,
  missingRemedy: string,
  hasGoldPaths = false,
): EnvironmentProvider {
  const remedy = "Give a command, and time-outs in milliseconds of at most a day.";
  const { timeoutMs, ...given } = parseInput(optionsSchema, options, "The simulator's setting", remedy);
  const name = given.name ?? basename(given.command);
  const startTimeoutMs = given.startTimeoutMs ?? 4 * timeoutMs;

  let current: { connection: Connection; greeted: Promise<void> } | null = null;
  // The child holds one game, so a game is over for us as soon as the next is opened.
  let turn = 0;

  async function connect(): Promise<Connection> {
    if (!current?.connection.alive) {
      const connection = new Connection({ ...given, name, startTimeoutMs, missingRemedy });
      current = { connection, greeted: connection.greet() };
    }
    const { connection, greeted } = current;
    await greeted;
    return connection;
  }

  async function solution(game: GameRef): Promise<string[]> {
    turn++;
    const connection = await connect();
    await connection.ask("open", { game: game.id }, startTimeoutMs);
    return (await connection.ask("gold", {}, Math.max(GOLD_MS, startTimeoutMs))).commands;
  }

  return {
    interfaceVersion: "environment-provider-v1",
    name,
    async find(sources) {
      if (sources.length === 0) throw new InputError("No games were named.", "Name at least one.");
      return (await connect()).ask("find", { sources }, startTimeoutMs);
    },
    async open(game) {
      const mine = ++turn;
      const attempt = async (): Promise<Environment> => {
        const connection = await connect();
        await connection.ask("open", { game: game.id }, startTimeoutMs);
        return createEnvironment(connection, timeoutMs, () => turn === mine);
      };
      // A child that broke while idle may show it only now, and that is not this game's fault.
      const reused = current?.connection.alive;
      return attempt().catch((error: unknown) => {
        if (reused && turn === mine && error instanceof EnvironmentError) return attempt();
        throw error;
      });
    },
    ...(hasGoldPaths && { solution }),
    async close() {
      turn++;
      await current?.connection.close();
    },
  };
}

function createEnvironment(connection: Connection, timeoutMs: number, held: () => boolean): Environment {
  let closed = false;
  let state: GameState | null = null;
  const checkOpen = (): void => {
    if (closed || !held()) throw new InputError("The game is closed.", "Open it again.");
  };
  return {
    interfaceVersion: "environment-v1",
    async reset() {
      checkOpen();
      state = await connection.ask("reset", {}, timeoutMs);
      return state;
    },
    async step(command) {
      checkOpen();
      if (!state) throw new InputError("The game has not started.", "Call reset() before step().");
      if (state.won || state.lost) throw new InputError("The game has ended.", "Call reset() to play again.");
      state = await connection.ask("step", { command }, timeoutMs);
      return state;
    },
    close() {
      closed = true;
    },
  };
}
