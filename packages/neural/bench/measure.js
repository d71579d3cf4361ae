// node packages/neural/bench/measure.js GAMES [SEEDS] [SHARE]
// Trains for 100 episodes a seed, then evaluates on the training games beside a uniformly random player.
// With SHARE below 1 the explorer chooses that share of the training steps, and chance stands in for rules.
import { createRandom } from "@explorer/core";
import { createTextWorldProvider } from "@explorer/env-textworld";
import { createLstmA2c } from "../dist/index.js";

const MAX_STEPS = 50;
const EPISODES = 100;
const PLAYS = 100;
const [folder, seeds = "5", share = "1"] = process.argv.slice(2);
const provider = createTextWorldProvider();
const { games } = await provider.find([folder]);

let seconds = 0;
async function timed(work) {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  seconds += (user + system) / 1e6;
  return result;
}

async function play(explorer, number, random, training, chance) {
  const env = await provider.open(games[number % games.length]);
  let observation = await env.reset();
  const episode = await timed(() => explorer.begin({ observation, training, random }));
  let steps = 0;
  for (; steps < MAX_STEPS && !observation.won && !observation.lost; steps++) {
    const { score, admissibleCommands } = observation;
    const chosenByExplorer = random.next() < chance;
    const command = chosenByExplorer
      ? await timed(() => episode.choose(new Set()))
      : random.pick(admissibleCommands);
    observation = await env.step(command);
    episode.observe({ command, reward: observation.score - score, observation, chosenByExplorer });
  }
  await timed(() => episode.end());
  await env.close();
  return { steps, won: observation.won, score: observation.score / observation.maxScore };
}

async function evaluate(explorer, chance) {
  let [steps, score] = [0, 0];
  for (let number = 0; number < PLAYS; number++) {
    const result = await play(explorer, number, createRandom("evaluation", number), false, chance);
    steps += result.won ? result.steps : MAX_STEPS;
    score += result.score;
  }
  return `steps ${(steps / PLAYS).toFixed(1)}, score ${(score / PLAYS).toFixed(2)}`;
}

console.log(`random: ${await evaluate(createLstmA2c({ seed: 0 }), 0)}`);
for (let seed = 1; seed <= Number(seeds); seed++) {
  const explorer = createLstmA2c({ seed });
  let [steps, bytes] = [0, 0];
  seconds = 0;
  for (let number = 0; number < EPISODES; number++) {
    steps += (await play(explorer, number, createRandom(seed, number), true, Number(share))).steps;
    bytes = await timed(() => JSON.stringify(explorer.save()).length);
  }
  const cost = `${seconds.toFixed(1)} s of CPU for ${steps} training steps, ${Math.round(bytes / 1000)} kB saved`;
  console.log(`seed ${seed}: ${await evaluate(explorer, 1)}; ${cost}`);
}
await provider.close();
