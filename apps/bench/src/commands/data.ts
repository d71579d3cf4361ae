import { existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { interruption, stdout } from "@explorer/cli/exit";
import { InputError } from "@explorer/core";
import { makeGames, requireTextWorld, TEXTWORLD } from "../data/generators.js";
import { checkOf, gamesOf, type Recipe, recipeOf, type WantedGame } from "../data/recipes.js";
import { fetchFolder } from "../data/repository.js";
import { checkWritable, scratchFolder, writeAtomically } from "../files.js";
import { pick } from "../jobs/plan.js";
import { oneLine } from "../output/text.js";
import { log, startProgress } from "../progress.js";
import { distinct } from "../results.js";
import { findSuite } from "../suite/built-in.js";
import { dataFolder, locate } from "../suite/sources.js";

export interface DataOptions {
  readonly data?: string;
  readonly levels?: readonly string[];
  readonly from?: string;
  readonly workers: number;
  readonly check?: boolean;
  readonly force?: boolean;
}

const pathOf = (data: string, { set, file }: WantedGame): string => join(data, set, file);

function some(paths: readonly string[]): string {
  return paths.length === 1 ? `${paths[0]}` : `${paths[0]} and ${paths.length - 1} more`;
}

function needsOf({ generator, repository }: Recipe, from: string | undefined): string {
  return [
    repository && (from ?? `git and ${repository.url}`),
    generator && `Python with TextWorld ${TEXTWORLD}`,
  ]
    .filter(Boolean)
    .join(", and ");
}

/** Puts the games in place one by one, each after its check, so that a stopped run loses nothing. */
async function obtain(recipe: Recipe, games: readonly WantedGame[], data: string, options: DataOptions) {
  const { generator, repository } = recipe;
  if (generator) await requireTextWorld();
  checkWritable(data);
  const scratch = scratchFolder();
  const source =
    repository && (await fetchFolder(repository, generator ? "*" : "*.json", options.from, scratch));
  const progress = startProgress(games.length, "games");
  const began = performance.now();
  let done = 0;
  const keep = (game: WantedGame, path: string): void => {
    if (checkOf(path) !== game.check) {
      throw new InputError(
        `The source did not give the suite's game ${game.set}/${game.file}.`,
        repository
          ? `Use commit ${repository.commit} of ${repository.url}.`
          : "Run explorer setup-simulators.",
      );
    }
    writeAtomically(pathOf(data, game), readFileSync(path, "utf8"));
    const each = (performance.now() - began) / 1000 / ++done;
    progress.advance(`${game.set}/${game.file}`, false, each * (games.length - done));
  };
  try {
    if (!generator) {
      for (const game of games) keep(game, join(source ?? "", ...game.set.split("/").slice(1), game.file));
      return;
    }
    const shares = Array.from({ length: Math.min(options.workers, games.length) }, (_, worker) =>
      games.filter((_, place) => place % options.workers === worker),
    );
    const script = source ? join(source, generator) : null;
    await Promise.all(
      shares.map((share) => makeGames(share, script, mkdtempSync(join(scratch, "games-")), keep)),
    );
  } finally {
    progress.stop();
  }
}

/** Game files that would be played with the suite's, and so change its figures. */
function strangersIn(data: string, games: readonly WantedGame[]): string[] {
  const known = new Set(games.map((game) => pathOf(data, game)));
  return distinct(games.map(({ set }) => join(data, set)))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => !known.has(path) && /\.json$/i.test(path) && checkOf(path) !== null);
}

export async function data(typed: string, options: DataOptions): Promise<number> {
  const folder = dataFolder(options.data);
  const suite = findSuite(typed, options.data);
  const sources = pick(suite.levels, options.levels, "--levels").flatMap(({ train, splits }) =>
    [train, ...Object.values(splits)].flat(),
  );
  const groups = new Map<string, { recipe: Recipe; games: WantedGame[] }>();
  for (const source of new Map(sources.map((one) => [JSON.stringify(one), one])).values()) {
    const set = typeof source === "object" && "data" in source ? source.data : "";
    const recipe = recipeOf(set);
    // Of a source that we cannot get, this says where it is missing.
    if (!recipe) locate(source, { data: folder, generated: folder });
    else {
      const name = set.replace(/\/.*/, "");
      groups.set(name, { recipe, games: [...(groups.get(name)?.games ?? []), ...gamesOf(recipe, set)] });
    }
  }
  const say = (line: string): number => {
    stdout.write(`${oneLine(line)}\n`);
    return 0;
  };
  if (groups.size === 0)
    return say(
      `The suite ${suite.name} has no games to fetch: its run makes them, or reads them where they are.`,
    );

  const all = [...groups.values()].flatMap(({ games }) => games);
  const wrong = new Set(all.filter((game) => checkOf(pathOf(folder, game)) !== game.check));
  const paths = [...wrong].map((game) => pathOf(folder, game));
  const [changed, strangers] = [paths.filter(existsSync), strangersIn(folder, all)];
  if (strangers.length > 0)
    throw new InputError(
      `Games that are not the suite's lie among them: ${some(strangers)}.`,
      "Move them away.",
    );
  if (changed.length > 0 && !options.force)
    throw new InputError(`Games differ from the suite's: ${some(changed)}.`, "Replace them with --force.");
  if (paths.length > 0 && options.check) {
    const names = paths.map((path) => relative(folder, path));
    throw new InputError(`${folder} lacks ${some(names)}.`, "Leave out --check to get them.");
  }
  for (const [name, { recipe, games }] of groups) {
    const missing = games.filter((game) => wrong.has(game));
    if (missing.length === 0) continue;
    log(
      `${name}: getting ${missing.length} of ${games.length} games into ${folder}. This needs ${needsOf(recipe, options.from)}.`,
    );
    const stopped = interruption();
    await Promise.race([
      obtain(recipe, missing, folder, options),
      new Promise((_, reject) => stopped.addEventListener("abort", () => reject(stopped.reason))),
    ]);
  }
  return say(`All ${all.length} games of ${suite.name} are in ${folder}, and pass their checks.`);
}
