#!/usr/bin/env node
// Makes games with tw-make, plays each in the built-in engine and in real TextWorld, and reports what differs.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { createRandom, ExplorerError, InputError } from "@explorer/core";
import { createAdapterProvider, makeTextWorldGame } from "@explorer/env-bridge";
import { loadGame } from "@explorer/env-textworld";

const USAGE = `Usage: node scripts/compare-engines.mjs [options]
  --games N     how many games, of six kinds in turn (60)
  --folder DIR  where they are kept between runs (games/tw-make)
  --episodes N  episodes of each game: the walkthrough, then random play from points along it (6)
  --steps N     random steps in an episode (50)
  --seed N      of the random play (1)
  --policy      instead, train a policy for each kind in the built-in engine and evaluate it in both`;

const nth = (items, n) => items[n % items.length];

function cooking(n, seed) {
  const size = 1 + (n % 5);
  // Without --cook, tw-make fails on most long recipes.
  const all = "--open --cut --cook";
  const skills =
    n === 5 ? "--open --cut" : nth([all, "--cut --cook", "--open --cook", `${all} --split test`], n);
  const rooms = nth([1, 6, 9, 12, 6, 1, 6], n);
  const take = n % 3 === 2 && size > 1 ? size - 1 : size;
  return `tw-cooking --recipe ${size} --take ${take} --go ${rooms} ${skills} --recipe-seed ${seed}`;
}

function simple(n) {
  const rewards = nth(["dense", "balanced", "sparse"], n);
  const goal = nth(["detailed", "brief", "none"], Math.floor(n / 3));
  return `tw-simple --rewards ${rewards} --goal ${goal}${n % 2 ? " --test" : ""}`;
}

function custom(n) {
  const styles = [
    "--theme house",
    "--include-adj --blend-descriptions",
    "--nb-parallel-quests 2",
    "--theme basic --entity-numbering",
    "--include-adj --blend-instructions --quest-breadth 2",
  ];
  const size = `--world-size ${2 + (n % 5)} --nb-objects ${8 + 3 * (n % 7)} --quest-length ${2 + (n % 6)}`;
  return `custom ${size} ${nth(styles, n)}`;
}

/** tw-make's arguments for the nth game of each kind. */
const KINDS = Object.entries({
  cooking,
  "cooking-drop": (n, seed) => `${cooking(n + 1, seed)} --drop`,
  treasure: (n) => `tw-treasure_hunter --level ${1 + ((n * 13) % 30)}`,
  coin: (n) => `tw-coin_collector --level ${nth([3, 105, 12, 204, 110], n)}`,
  simple,
  custom,
});

async function makeGame(index, folder) {
  const [kind, argsOf] = nth(KINDS, index);
  const n = Math.floor(index / KINDS.length);
  const number = 1000 + index;
  const path = join(folder, `${kind}-${number}.${n % 4 === 1 ? "ulx" : "z8"}`);
  // tw-make's generators fail on some seeds.
  for (let attempt = 0; !existsSync(path); attempt++) {
    const seed = number + attempt * 100_000;
    const args = `${argsOf(n, seed)} --seed ${seed}`;
    console.error(`tw-make ${args}`);
    await makeTextWorldGame(args.split(" "), path).catch((error) => {
      if (attempt === 5) throw error;
    });
  }
  return { kind, path };
}

function walkthroughOf(path) {
  const game = JSON.parse(readFileSync(path.replace(/\.\w+$/, ".json"), "utf8"));
  return game.metadata.walkthrough ?? game.quests.flatMap((quest) => quest.commands);
}

/** The first field that differs, apart from white space in feedback. */
function differenceIn(ours, real) {
  const squeeze = (state) => ({ ...state, feedback: state.feedback.replace(/\s+/g, " ").trim() });
  const [left, right] = [squeeze(ours), squeeze(real)];
  // The compiled game ends before it prints these, so TextWorld repeats the previous step's.
  const stale = real.lost ? ["description", "inventory"] : [];
  const field = Object.keys(right).find(
    (key) => !stale.includes(key) && !isDeepStrictEqual(left[key], right[key]),
  );
  return field && { field, ours: left[field], real: right[field] };
}

async function replay(engines, opening, randomSteps, random) {
  const commands = [];
  let [ours, real] = await Promise.all(engines.map((engine) => engine.reset()));
  for (;;) {
    const difference = differenceIn(ours, real);
    if (difference || real.won || real.lost || commands.length === opening.length + randomSteps) {
      return { commands, difference, won: real.won, lost: real.lost };
    }
    const command = opening[commands.length] ?? random.pick(real.admissibleCommands);
    commands.push(command);
    [ours, real] = await Promise.all(engines.map((engine) => engine.step(command)));
  }
}

async function compareReplays(games, { episodes, steps, seed }) {
  const provider = createAdapterProvider("textworld");
  const total = { games: games.length, episodes: 0, steps: 0, won: 0, lost: 0, differences: 0 };
  for (const { path } of games) {
    const [game] = (await provider.find([path])).games;
    const engines = [loadGame(path), await provider.open(game)];
    const walkthrough = walkthroughOf(path);
    for (let episode = 0; episode < episodes; episode++) {
      const random = createRandom(seed, game.name, episode);
      // Random play alone seldom reaches a game's late states.
      const length = [walkthrough.length, 0][episode] ?? random.int(walkthrough.length);
      const { commands, difference, won, lost } = await replay(
        engines,
        walkthrough.slice(0, length),
        steps,
        random,
      );
      total.episodes++;
      total.steps += commands.length;
      total.won += Number(won);
      total.lost += Number(lost);
      if (!difference) continue;
      total.differences++;
      console.error(`${basename(path)} differs in ${difference.field} after ${JSON.stringify(commands)}`);
      console.error(`  ours: ${JSON.stringify(difference.ours)}\n  real: ${JSON.stringify(difference.real)}`);
    }
    for (const engine of engines) await engine.close();
  }
  await provider.close();
  return total;
}

function explorer(...args) {
  const cli = fileURLToPath(new URL("../apps/cli/bin/explorer.js", import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, [cli, ...args, "--json"], { encoding: "utf8", stdio: "pipe" }),
  );
}

function comparePolicies(games, { seed }) {
  const runs = mkdtempSync(join(tmpdir(), "compare-engines-"));
  const total = { games: games.length, kinds: [], differences: 0 };
  try {
    for (const kind of new Set(games.map((game) => game.kind))) {
      const paths = games.filter((game) => game.kind === kind).map((game) => game.path);
      const run = join(runs, kind);
      const { rules } = explorer("train", ...paths, "--out", run, "--seed", String(seed));
      const [ours, real] = [[], ["--env", "textworld"]].map((env) => explorer("eval", run, ...paths, ...env));
      for (const [index, path] of paths.entries()) {
        const [left, right] = [ours, real].map(({ episodes }) => {
          const { score, steps, won } = episodes[index];
          return JSON.stringify({ score, steps, won });
        });
        if (left === right) continue;
        total.differences++;
        console.error(`${basename(path)} differs\n  ours: ${left}\n  real: ${right}`);
      }
      const figures = ({ score, steps }) => ({ score, steps });
      total.kinds.push({ kind, rules, ours: figures(ours), real: figures(real) });
    }
  } finally {
    rmSync(runs, { recursive: true, force: true });
  }
  return total;
}

function readOptions() {
  const numbers = { games: 60, episodes: 6, steps: 50, seed: 1 };
  const options = { folder: { type: "string", default: "games/tw-make" }, policy: { type: "boolean" } };
  for (const [name, value] of Object.entries(numbers))
    options[name] = { type: "string", default: `${value}` };
  let values;
  try {
    ({ values } = parseArgs({ options }));
  } catch (error) {
    throw new InputError(`${error.message}.`, `\n${USAGE}`);
  }
  for (const name of Object.keys(numbers)) {
    if (!/^[1-9]\d*$/.test(values[name])) {
      throw new InputError(`--${name} is "${values[name]}".`, "Give a whole number above 0.");
    }
    values[name] = Number(values[name]);
  }
  return values;
}

try {
  const options = readOptions();
  const games = [];
  for (let index = 0; index < options.games; index++) games.push(await makeGame(index, options.folder));
  const total = await (options.policy ? comparePolicies : compareReplays)(games, options);
  console.log(JSON.stringify(total));
  process.exitCode = total.differences === 0 ? 0 : 1;
} catch (error) {
  if (!(error instanceof ExplorerError)) throw error;
  console.error(error.message);
  process.exitCode = error instanceof InputError ? 2 : 1;
}
