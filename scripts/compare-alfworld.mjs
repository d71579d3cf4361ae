#!/usr/bin/env node
// Plays ALFWorld's games in the built-in engine and in the real simulator, and reports what differs, or their speeds.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { createRandom, ExplorerError, InputError } from "@explorer/core";
import { loadPddlGame, playPddlInformed } from "@explorer/env-pddl";
import { evaluate, openGames } from "@explorer/runtime";

const USAGE = `Usage: node scripts/compare-alfworld.mjs GAMES... [options]
  --games N   how many of the games, evenly spread (25)
  --steps N   random steps in each game (200)
  --run RUN   instead, evaluate this run or policy in both
  --speed     instead, time both on the same commands, with the interpreter in EXPLORER_PYTHON`;

/** Picks a verb first, since most admissible commands only go somewhere. One in fifty is not admissible. */
function pickCommand({ admissibleCommands: commands }, random) {
  if (random.int(50) === 0) return `${random.pick(commands)} again`;
  const verb = random.pick([...new Set(commands.map((command) => command.split(" ")[0]))]);
  return random.pick(commands.filter((command) => command.split(" ")[0] === verb));
}

/** A solution up to its last command, that command in every other game, and then random play. */
async function compareRandom(games, real, steps, compare) {
  for (const [place, game] of games.entries()) {
    const random = createRandom("alfworld", place);
    const pair = [loadPddlGame(game.id), await real.open(game)];
    const { commands } = playPddlInformed(game.id, 50);
    const script = place % 2 === 0 ? commands : commands.slice(0, -1);
    let state;
    for (let step = 0; step <= script.length + steps; step++) {
      const command = !state || state.won ? null : (script[step - 1] ?? pickCommand(state, random));
      const states = await Promise.all(
        pair.map((each) => (command === null ? each.reset() : each.step(command))),
      );
      if (!compare(game, command, ...states)) break;
      [state] = states;
    }
  }
}

async function compareTrained(games, providers, run, compare) {
  const results = [];
  for (const [name, provider] of Object.entries(providers)) {
    const result = await evaluate({ run, games: { provider, games, warnings: [] }, explain: true });
    console.log(`${name}: ${result.won.toFixed(3)} won, in ${result.steps.toFixed(2)} steps`);
    results.push(
      result.episodes.map(({ played }) => (played ? [{ observation: played.start }, ...played.steps] : [])),
    );
  }
  const [ours, real] = results;
  games.forEach((game, place) => {
    ours[place].every(({ command = null, observation }, step) =>
      compare(game, command, observation, real[place][step]?.observation),
    );
  });
}

function cpuSeconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** CPU time. Our side plays the same episodes many times over, as it would in training. */
function compareSpeed(games, steps) {
  const episodes = games.map(({ id }, place) => {
    const [game, random, commands] = [loadPddlGame(id), createRandom("alfworld", place), []];
    for (
      let state = game.reset();
      commands.length < steps && !state.won;
      state = game.step(commands.at(-1))
    ) {
      commands.push(random.pick(state.admissibleCommands));
    }
    return { game: id, commands };
  });
  const rounds = Math.ceil(1000 / games.length);
  const ours = { load: 0, step: 0 };
  for (let round = 0; round < rounds; round++) {
    for (const { game, commands } of episodes) {
      let environment;
      ours.load +=
        cpuSeconds(() => {
          environment = loadPddlGame(game);
          environment.reset();
        }) / rounds;
      ours.step += cpuSeconds(() => commands.map((command) => environment.step(command))) / rounds;
    }
  }
  const script = fileURLToPath(new URL("alfworld_times.py", import.meta.url));
  const output = execFileSync(process.env.EXPLORER_PYTHON || "python3", [script], {
    input: JSON.stringify(episodes),
  });
  const real = JSON.parse(String(output).trim().split("\n").at(-1));
  const count = episodes.flatMap(({ commands }) => commands).length;
  const row = (measure) => {
    const [a, b] = [measure(ours), measure(real)];
    return {
      builtin: +a.toPrecision(3),
      alfworld: +b.toPrecision(3),
      ratio: Math.round(Math.max(a / b, b / a)),
    };
  };
  console.table({
    "steps a second": row(({ step }) => count / step),
    "ms to load": row(({ load }) => (1000 * load) / games.length),
  });
}

async function main() {
  const text = { type: "string" };
  const options = { games: text, steps: text, run: text, speed: { type: "boolean" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [wanted, steps] = [Number(values.games ?? 25), Number(values.steps ?? 200)];
  if (
    positionals.length === 0 ||
    ![wanted, steps].every((number) => Number.isInteger(number) && number > 0)
  ) {
    throw new InputError("Name the games, and give whole numbers above 0.", USAGE);
  }
  const { provider, games: all } = await openGames(positionals, "builtin");
  const length = Math.min(wanted, all.length);
  const games = Array.from({ length }, (_, place) => all[Math.floor((place * all.length) / length)]);
  if (values.speed) return compareSpeed(games, steps);

  const real = await openGames(
    games.map(({ id }) => id),
    "alfworld",
    { envTimeLimit: 600 },
  );
  const totals = { games: games.length, steps: 0, wins: 0, differences: 0 };
  const compare = (game, command, ours, theirs) => {
    totals.steps += Number(command !== null);
    totals.wins += Number(ours.won);
    const fields = Object.keys(ours).filter((field) => !isDeepStrictEqual(ours[field], theirs?.[field]));
    for (const field of fields) console.log(game.name, command, field, [ours[field], theirs?.[field]]);
    totals.differences += fields.length;
    return fields.length === 0;
  };
  try {
    if (values.run)
      await compareTrained(games, { builtin: provider, alfworld: real.provider }, values.run, compare);
    else await compareRandom(games, real.provider, steps, compare);
  } finally {
    await real.provider.close();
  }
  console.log(totals);
  if (totals.differences > 0) process.exitCode = 1;
}

await main().catch((error) => {
  if (!(error instanceof ExplorerError) && !error.code?.startsWith("ERR_PARSE_ARGS")) throw error;
  console.error(error.message);
  process.exitCode = 2;
});
