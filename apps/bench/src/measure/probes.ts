// Measurements that need a process to themselves, so that none inherits another's compiled code, caches or garbage.
import { createAgent, createCuriousExplorer } from "@explorer/agent";
import { createRandom, type Environment, type GameRef, type Solver } from "@explorer/core";
import { loadGame } from "@explorer/env-textworld";
import { createSolver } from "@explorer/logic";
import { createPerceiver } from "@explorer/perception";
import { learnFromTable, loadOntology, openGames, train } from "@explorer/runtime";
import { solveProblems, stepGrowth, trainOnProblems } from "../planning/probes.js";
import { median } from "../statistics.js";

const MAX_STEPS = 50;

/** Random play, timed as the adapters time the real simulators: the steps alone, after as many to warm up. */
function engine({ game, steps }: { game: string; steps: number }): { stepsPerSecond: number } {
  const environment = loadGame(game);
  const random = createRandom("speed");
  let state = environment.reset();
  let [played, elapsed] = [0, 0];
  for (let step = -steps; step < steps; step++) {
    if (state.won || state.lost || played === MAX_STEPS) [state, played] = [environment.reset(), 0];
    const command = random.pick(state.admissibleCommands);
    const start = performance.now();
    state = environment.step(command);
    if (step >= 0) elapsed += performance.now() - start;
    played++;
  }
  return { stepsPerSecond: (1000 * steps) / elapsed };
}

/** Trains as the command does, with a run folder, and says where the time went. */
async function training({ games, episodes, out }: { games: string; episodes: number; out: string }) {
  const { times, policy } = await train({ games: [games], settings: { episodes }, out, force: true });
  return { times, policy };
}

/** Milliseconds a step, with a frozen policy. Games are played until there are `steps`, twice, and the second pass is timed. */
async function decisions(given: {
  games: string;
  policy: string;
  solver: "native" | "clingo";
  steps: number;
}) {
  const spent = { solver: 0, environment: 0, all: 0, steps: 0, commands: 0 };
  const timed = async <T>(part: keyof typeof spent, work: () => T): Promise<Awaited<T>> => {
    const start = performance.now();
    const result = await work();
    spent[part] += performance.now() - start;
    return result;
  };
  const inner = createSolver(given.solver);
  const solver: Solver = {
    interfaceVersion: "solver-v1",
    name: inner.name,
    async load(program, file) {
      const loaded = await inner.load(program, file);
      return { solve: (facts) => timed("solver", () => loaded.solve(facts)) };
    },
    close: () => inner.close(),
  };
  const { provider, games } = await openGames([given.games]);
  try {
    const parts = {
      perceiver: createPerceiver(),
      explorer: createCuriousExplorer(),
      ontology: await loadOntology("wordnet"),
    };
    const agent = await createAgent({ ...parts, solver, policy: given.policy });
    for (let pass = 0; pass < 2; pass++) {
      Object.assign(spent, { solver: 0, environment: 0, all: 0, steps: 0, commands: 0 });
      for (let place = 0; spent.steps < given.steps; place++) {
        const game = games[place % games.length] as GameRef;
        const real = await provider.open(game);
        const environment: Environment = {
          interfaceVersion: "environment-v1",
          reset: () => timed("environment", () => real.reset()),
          step: (command) => timed("environment", () => real.step(command)),
          close: () => real.close(),
        };
        const { steps } = await timed("all", () =>
          agent.play(environment, {
            maxSteps: Math.min(MAX_STEPS, given.steps),
            random: createRandom("speed"),
          }),
        );
        await environment.close();
        spent.steps += steps.length;
        for (const { observation } of steps) spent.commands += observation.admissibleCommands.length;
      }
    }
  } finally {
    await solver.close();
    await provider.close();
  }
  return {
    stepMs: spent.all / spent.steps,
    decisionMs: (spent.all - spent.environment) / spent.steps,
    solverMs: spent.solver / spent.steps,
    commands: spent.commands / spent.steps,
  };
}

interface TableProbe {
  readonly train: string;
  readonly tenth: string;
  readonly test: string;
  readonly positive: string;
  readonly ilp: string;
  readonly timeLimit: number;
  readonly repeats: number;
}

/** Learns a table once, as a user would, then again for steadier times on all of its rows and on a tenth. */
async function table({ train, tenth, test, positive, ilp, timeLimit, repeats }: TableProbe) {
  const options = { target: "label", positive, settings: { ilp, ilpTimeLimit: timeLimit } };
  const { accuracy, rules, literals, fitMs, stopReason } = await learnFromTable({
    ...options,
    file: train,
    test,
  });
  // A search that was cut off takes its time limit, however many rows there are.
  const steadyMs = async (file: string): Promise<number | null> => {
    const times: number[] = [];
    while (times.length < repeats) {
      const again = await learnFromTable({ ...options, file });
      if (again.stopReason !== "complete") return null;
      times.push(again.fitMs);
    }
    return median(times);
  };
  const stopped_early = stopReason !== "complete";
  const warm = stopped_early ? null : await steadyMs(train);
  const part = warm === null ? null : await steadyMs(tenth);
  const growth = warm === null || part === null ? null : warm / part;
  return { accuracy, rules, literals, fit_ms: fitMs, warm_fit_ms: warm, growth, stopped_early };
}

export const PROBES = { solveProblems, stepGrowth, trainOnProblems, engine, training, decisions, table };
