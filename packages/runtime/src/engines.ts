import { type Dirent, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import type { EnvironmentProvider, GameRef } from "@explorer/core";

type Load = (options: { readonly domain?: string }) => Promise<EnvironmentProvider>;

/**
 * The engines beside TextWorld's, by the extension of their game files. Each is imported when its first game is met.
 * Its `find` is given a file or a folder that holds some, and its games' ids are their paths.
 */
const ENGINES: ReadonlyMap<string, Load> = new Map<string, Load>([
  [".tw-pddl", async () => (await import("@explorer/env-pddl")).createPddlProvider()],
  [".pddl", async (options) => (await import("@explorer/env-pddl")).createPlanningProvider(options)],
  [".puzzle", async () => (await import("@explorer/env-puzzles")).createPuzzleProvider()],
]);

/** What `--env builtin` is: each file goes to the engine of its extension, and all else to TextWorld's. */
export async function createBuiltInProvider(options: Parameters<Load>[0] = {}): Promise<EnvironmentProvider> {
  const textWorld = (await import("@explorer/env-textworld")).createTextWorldProvider();
  const loaded = new Map<Load, Promise<EnvironmentProvider>>();

  function engineFor(path: string): Promise<EnvironmentProvider> | undefined {
    const load = loaderOf(path);
    if (load && !loaded.has(load)) loaded.set(load, load(options));
    return load && loaded.get(load);
  }

  async function find(sources: readonly string[]): Promise<{ games: GameRef[]; warnings: string[] }> {
    const claims = await Promise.all(sources.map(claimedFiles));
    if (claims.flat().length === 0) return textWorld.find(sources);
    const found: { games: GameRef[]; warnings: string[] }[] = [];
    for (const [place, source] of sources.entries()) {
      const files = claims[place] ?? [];
      // ALFWorld keeps JSON beside each of its games, and that is worth no warning.
      const isTrial = files.includes(join(source, "game.tw-pddl"));
      if (!files.includes(source)) {
        const { games, warnings } = textWorld.find([source], { allowEmpty: files.length > 0 });
        found.push({ games, warnings: isTrial ? [] : warnings });
      }
      for (const load of new Set(files.map(loaderOf))) {
        const own = files.filter((file) => loaderOf(file) === load);
        found.push(await ((await engineFor(own[0] as string)) ?? textWorld).find([source]));
      }
    }
    // A game that is named twice is played once.
    const games = new Map(found.flatMap(({ games }) => games.map((game) => [game.id, game])));
    return { games: [...games.values()], warnings: found.flatMap(({ warnings }) => warnings) };
  }

  return {
    interfaceVersion: "environment-provider-v1",
    name: textWorld.name,
    find,
    open: (game) => engineFor(game.id)?.then((engine) => engine.open(game)) ?? textWorld.open(game),
    solution: async (game) => ((await engineFor(game.id)) ?? textWorld).solution?.(game),
    async close() {
      textWorld.close();
      for (const engine of loaded.values()) await (await engine).close();
    },
  };
}

function loaderOf(path: string): Load | undefined {
  return ENGINES.get(extname(path).toLowerCase());
}

/** The file itself, or those in the folder, that belong to one of `ENGINES`. */
async function claimedFiles(source: string): Promise<string[]> {
  let entries: Dirent[];
  try {
    entries = readdirSync(source, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  } catch {
    // A file, or a path that cannot be read, which its engine will report.
    return loaderOf(source) ? [source] : [];
  }
  const files = entries.filter(
    (entry) => !entry.isDirectory() && loaderOf(entry.name) && !isSideFile(entry, entries),
  );
  const flat = entries.every((entry) => entry.isFile());
  const trials = flat ? [] : (await import("@explorer/env-pddl")).findTrials(source);
  return [...files.map(({ name }) => join(source, name)).sort(), ...trials];
}

/** ALFWorld keeps a problem in PDDL beside each of its games. */
function isSideFile({ name }: Dirent, entries: readonly Dirent[]): boolean {
  return /\.pddl$/i.test(name) && entries.some((other) => /\.tw-pddl$/i.test(other.name));
}
