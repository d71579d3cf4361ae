import {
  checkImplementation,
  type Environment,
  EnvironmentError,
  type EnvironmentProvider,
  ExplorerError,
  type GameRef,
  type GameSet,
  type GameState,
  gameStateSchema,
  InputError,
  sha256,
} from "@explorer/core";
import { findCommand } from "./command.js";
import { createBuiltInProvider } from "./engines.js";
import type { Resources } from "./parts.js";
import { blamed, checkResult, importPlugin, requireModule, sentence } from "./plugins.js";
import { presentGames } from "./presentation.js";
import { type PartialSettings, resolveSettings, type Settings } from "./settings.js";

export type { GameSet };

/** An open set, or paths and descriptions for the `env` setting, or environments that the caller keeps and closes. */
export type Games = GameSet | readonly string[] | readonly Environment[];

const BUILT_IN =
  "builtin, textworld, textworld-express, alfworld, scienceworld, a command that speaks the bridge protocol";

/** Expands files, folders or a simulator's descriptions into games. `env` is what `--env` takes. */
export async function openGames(
  sources: readonly string[],
  env?: string,
  settings?: PartialSettings,
): Promise<GameSet> {
  const provider = await loadProvider(resolveSettings(settings, { env }));
  try {
    const { games, warnings } = await provider.find(sources);
    return { provider, games, warnings };
  } catch (error) {
    await provider.close();
    throw error;
  }
}

export async function resolveGames(games: Games, settings: Settings, resources: Resources): Promise<GameSet> {
  let set: GameSet;
  if (typeof games === "object" && "provider" in games) {
    set = games;
  } else if (!Array.isArray(games)) {
    throw new InputError("The games are not a list.", "Give a list of paths or of environments.");
  } else if (games.every((game) => typeof game === "string")) {
    set = await openGames(games, settings.env, settings);
    resources.own(set.provider);
  } else {
    set = await ownEnvironments(games);
  }
  if (set.games.length === 0)
    throw new InputError(["There are no games to play.", ...set.warnings].join(" "), "Give at least one.");
  return presentGames(set, settings);
}

/**
 * Opens a game for the length of `play`.
 * @internal
 */
export async function withGame<T>(
  provider: EnvironmentProvider,
  game: GameRef,
  play: (environment: Environment) => Promise<T>,
): Promise<T> {
  const environment = await provider.open(game);
  try {
    return await play(environment);
  } finally {
    await environment.close();
  }
}

async function loadProvider(settings: Settings): Promise<EnvironmentProvider> {
  const { env, seed } = settings;
  const timeoutMs = settings.envTimeLimit * 1000;
  if (env === "builtin") return createBuiltInProvider({ domain: settings.domain });
  const bridge = await import("@explorer/env-bridge");
  if (bridge.isSimulatorName(env)) return bridge.createAdapterProvider(env, { timeoutMs });
  const command = await findCommand(env);
  if (command) return bridge.createBridgeProvider({ ...command, name: env, timeoutMs });
  const url = await requireModule("--env", env, BUILT_IN);
  const plugin = await importPlugin("EnvironmentProvider", env, url, { seed });
  const guarded = blamed("EnvironmentProvider", plugin, env);
  return {
    interfaceVersion: "environment-provider-v1",
    name: plugin.name ?? env,
    find: (sources) => guarded.find(sources),
    open: async (game) => checked(await costingOneEpisode(env, () => plugin.open(game)), env, true),
    solution: guarded.solution,
    close: () => guarded.close(),
  };
}

async function ownEnvironments(given: readonly unknown[]): Promise<GameSet> {
  const environments = given.map((value, place) => checked(value, `number ${place + 1}`, false));
  const games: GameRef[] = [];
  for (const [place, environment] of environments.entries()) {
    // The opening state is all that can be known of such a game's content.
    const hash = sha256(JSON.stringify(await environment.reset()));
    games.push({ id: String(place), name: `environment-${place + 1}`, hash });
  }
  const provider: EnvironmentProvider = {
    interfaceVersion: "environment-provider-v1",
    name: "own",
    find: () => ({ games, warnings: [] }),
    open: ({ id }) => environments[Number(id)] as Environment,
    close() {},
  };
  return { provider, games, warnings: [] };
}

/** A user's environment, with each of its answers checked. */
function checked(value: unknown, name: string, ours: boolean): Environment {
  const environment = checkImplementation("Environment", value, `The environment ${name}`);
  const state = async (method: string, call: () => unknown): Promise<GameState> =>
    checkResult(
      gameStateSchema,
      await costingOneEpisode(name, call),
      `The environment ${name}`,
      method,
      "Environment",
    );
  return {
    interfaceVersion: "environment-v1",
    reset: () => state("reset", () => environment.reset()),
    step: (command) => state("step", () => environment.step(command)),
    ...(environment.snapshot &&
      environment.restore && {
        snapshot: () => costingOneEpisode(name, () => environment.snapshot?.()),
        restore: (snapshot) => costingOneEpisode(name, () => environment.restore?.(snapshot)),
      }),
    close: () => (ours ? costingOneEpisode(name, () => environment.close()) : undefined),
  };
}

async function costingOneEpisode<T>(name: string, call: () => T): Promise<Awaited<T>> {
  try {
    return await call();
  } catch (cause) {
    if (cause instanceof ExplorerError) throw cause;
    throw new EnvironmentError(`The environment ${name} failed: ${sentence(cause)}`, "Mend it.", { cause });
  }
}
