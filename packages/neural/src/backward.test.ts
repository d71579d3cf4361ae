import { createRandom } from "@explorer/core";
import { describe, expect, it } from "vitest";
import { backward } from "./backward.js";
import { createModel, LAYER_NAMES, type Model, wordOf } from "./model.js";
import { Network } from "./network.js";
import type { Lesson } from "./returns.js";
import { resolveSettings } from "./settings.js";
import { noisyGame } from "./testing/toy.js";
import { addTo, dot } from "./vectors.js";

const random = createRandom("gradients");
const noise = (length: number) => Float32Array.from({ length }, () => 2 * random.next() - 1);

// Long and wide enough to need several blocks of steps, of words and of commands.
const game = noisyGame(1);
const observations = Array.from({ length: 20 }, (_, time) => game.next("", time));
const lessons: Lesson[] = observations
  .map(({ admissibleCommands: offered }, time) => ({
    time,
    offered,
    command: random.pick(offered),
    advantage: 2 * random.next() - 1,
    target: random.next(),
  }))
  .filter(({ time }) => time % 8 !== 1);

function freshModel(): Model {
  const model = createModel(resolveSettings({ seed: 1, embeddingSize: 4, hiddenSize: 6, entropyWeight: 2 }));
  for (const { values } of [model.layers.actor, model.layers.critic]) values.set(noise(values.length));
  return { ...model, words: new Map([["w3", wordOf(model, "w3")]]) };
}

function networkOf(model: Model): Network {
  const network = new Network(model);
  for (const [time, observation] of observations.entries()) network.see(observation, `step${time}`);
  return network;
}

/** The loss as the acting pass computes it, without the library. */
function loss(model: Model): number {
  const network = networkOf(model);
  let sum = 0;
  for (const { time, offered, command, advantage, target } of lessons) {
    sum += model.settings.criticWeight * (network.valueAt(time) - target) ** 2;
    const policy = network.policyAt(time, offered);
    sum -= advantage * Math.log(policy[offered.indexOf(command)] ?? Number.NaN);
    for (const p of policy) sum += model.settings.entropyWeight * p * Math.log(p);
  }
  return sum;
}

describe("the library's gradients", () => {
  it.each([...LAYER_NAMES, "word"] as const)("match finite differences of the acting pass: %s", (name) => {
    const model = freshModel();
    const gradients = backward(networkOf(model), lessons);
    const { values } = name === "word" ? wordOf(model, "w3") : model.layers[name];
    const gradient = (name === "word" ? gradients.words.get("w3") : gradients.layers[name]) ?? noise(0);
    const original = values.slice();
    const norm = Math.sqrt(dot(gradient, gradient));
    const step = 3e-4;
    expect(norm).toBeGreaterThan(1e-3);
    for (const direction of [
      gradient.map((slope) => slope / norm),
      noise(values.length),
      noise(values.length),
    ]) {
      const lossAt = (distance: number): number => {
        values.set(original);
        addTo(
          values,
          direction.map((part) => part * distance),
        );
        return loss(model);
      };
      const measured = (lossAt(step) - lossAt(-step)) / (2 * step);
      expect(Math.abs(measured - dot(gradient, direction))).toBeLessThan(0.02 * norm);
    }
  });

  it("stop four steps before a lone choice", () => {
    const { words } = backward(networkOf(freshModel()), lessons.slice(-1));
    expect([19, 15, 14, 0].map((time) => words.has(`step${time}`))).toEqual([true, true, false, false]);
  });

  it("stay finite when the gates saturate", () => {
    const model = freshModel();
    model.layers.context.values.fill(-200, -12);
    expect(backward(networkOf(model), lessons).layers.context.every(Number.isFinite)).toBe(true);
  });
});
