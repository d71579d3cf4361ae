import { InputError } from "@explorer/core";
import { resolveGames } from "./games.js";
import { loadBackend, loadExplorer, loadSolver, withResources } from "./parts.js";
import { type PartialSettings, resolveSettings } from "./settings.js";

export interface CheckOptions {
  /** The setting that names the part to check. */
  readonly part: "ilp" | "explorer" | "solver" | "env";
  readonly settings?: PartialSettings;
  /** For `env`: the games to check. */
  readonly games?: readonly string[];
}

/** Each call has a limit of its own, so this one only ends a law that makes very many slow calls. */
const options = { timeoutMs: 600_000 };

/** Runs a conformance kit on whatever a setting can name, and returns the laws. It throws at a broken one. */
export async function checkPlugin({ part, settings: given, games = [] }: CheckOptions): Promise<string[]> {
  const settings = resolveSettings(given);
  const kits = await import("@explorer/core/conformance");
  if (part !== "env" && games.length > 0) {
    throw new InputError(`The check of --${part} plays no games of yours.`, "Leave them out.");
  }
  if (part === "ilp") return kits.checkIlpBackend(() => loadBackend(settings.ilp, settings), options);
  if (part === "explorer") return kits.checkExplorer(() => loadExplorer(settings), options);
  if (part === "solver") return kits.checkSolver(() => loadSolver(settings), options);
  return withResources(async (resources) => {
    const { provider, games: found } = await resolveGames(games, settings, resources);
    let laws: string[] = [];
    for (const game of found) laws = await kits.checkEnvironment(() => provider.open(game), options);
    return laws;
  });
}
