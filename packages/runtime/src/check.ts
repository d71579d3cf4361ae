import { InputError } from "@explorer/core";
import { resolveGames } from "./games.js";
import { loadNamed } from "./learner.js";
import { loadBackend, loadExplorer, loadOntology, loadSolver, withResources } from "./parts.js";
import { readProgram } from "./policy-file.js";
import { type PartialSettings, resolveSettings, type Settings } from "./settings.js";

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

/**
 * Loads and closes each part that the settings name, so that a mistyped one is found before any work is handed out.
 * @internal
 */
export function checkSettings(settings: Settings): Promise<void> {
  const usual = resolveSettings();
  return withResources(async (resources) => {
    if (settings.ilp !== usual.ilp) await loadNamed(settings, resources, {});
    if (settings.explorer !== usual.explorer) resources.own(await loadExplorer(settings));
    if (settings.solver !== usual.solver) resources.own(await loadSolver(settings));
    if (settings.ontology !== usual.ontology) await loadOntology(settings.ontology, settings);
    if (settings.background !== null) readProgram(settings.background, "background file");
  });
}
