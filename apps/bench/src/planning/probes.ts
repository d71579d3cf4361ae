// Each runs in a process of its own, whose CPU time and memory it reports, the start of Node included.

import { createRandom } from "@explorer/core";
import { openAgent, openGames, resolveSettings, train } from "@explorer/runtime";
import type { Problem } from "./problems.js";

/** For each problem the length of its plan, or null if it was not solved. */
export interface Attempt {
  readonly steps: readonly (number | null)[];
  readonly seconds: number;
}

const STEPS = { least: 1000, timesBest: 5, most: 10_000 };
const TIMED_STEPS = 3000;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const runOf = (policy: string, seed: number) => ({
  settings: resolveSettings({ seed }),
  policy,
  explorerState: null,
});

export async function trainOnProblems({ games, seed, ilp }: { games: string; seed: number; ilp?: string }) {
  const { policy, rules, totalSteps } = await train({ games: [games], settings: { seed, ilp } });
  return {
    policy,
    rules,
    steps: totalSteps,
    seconds: cpuSeconds(),
    megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  };
}

/** Plays the problems in their order. After `losses` in a row the rest count as lost, since a lost game is a long one. */
export async function solveProblems(job: {
  policy: string;
  seed: number;
  problems: readonly Problem[];
  losses?: number;
}): Promise<Attempt> {
  const { policy, seed, problems, losses = problems.length } = job;
  const { provider, games } = await openGames(problems.map(({ path }) => path));
  const { agent, close } = await openAgent({ run: runOf(policy, seed) });
  const steps: (number | null)[] = [];
  for (const [place, game] of games.entries()) {
    if (steps.length - 1 - steps.findLastIndex((length) => length !== null) >= losses) break;
    const maxSteps = Math.min(
      STEPS.most,
      Math.max(STEPS.least, STEPS.timesBest * (problems[place]?.best ?? 0)),
    );
    const played = await agent.play(await provider.open(game), {
      maxSteps,
      random: createRandom(seed, "evaluation"),
      brief: true,
    });
    steps.push(played.won ? played.steps.length : null);
  }
  await close();
  return { steps: problems.map((_, place) => steps[place] ?? null), seconds: cpuSeconds() };
}

/** What a step costs in the problem with most objects, and in the one that has nearest to a tenth of them. */
export async function stepGrowth({ policy, problems }: { policy: string; problems: readonly Problem[] }) {
  const { provider, games } = await openGames(problems.map(({ path }) => path));
  const { agent, close } = await openAgent({ run: runOf(policy, 1) });
  const sized = [];
  for (const game of games) {
    const { facts = [] } = await (await provider.open(game)).reset();
    sized.push({ game, objects: new Set(facts.flatMap((fact) => fact.match(/\w+(?=[,)])/g) ?? [])).size });
  }
  const large = sized.reduce((one, other) => (other.objects > one.objects ? other : one));
  const distance = ({ objects }: typeof large): number => Math.abs(10 * objects - large.objects);
  const small = sized.reduce((one, other) => (distance(other) < distance(one) ? other : one));
  async function measure({ game, objects }: typeof large) {
    const environment = await provider.open(game);
    const began = cpuSeconds();
    let [steps, size] = [0, 0];
    while (steps < TIMED_STEPS) {
      await agent.play(environment, {
        maxSteps: STEPS.least,
        random: createRandom("speed"),
        brief: true,
        onStep({ facts = [], admissibleCommands }) {
          [steps, size] = [steps + 1, size + facts.length + admissibleCommands.length];
        },
      });
    }
    return { objects, size: size / steps, ms: (1000 * (cpuSeconds() - began)) / steps };
  }
  // The first turn warms the code up.
  await measure(small);
  await measure(large);
  const result = { small: await measure(small), large: await measure(large) };
  await close();
  return result;
}
