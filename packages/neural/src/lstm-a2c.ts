import {
  EnvironmentError,
  type Explorer,
  type ExplorerEpisode,
  type ExplorerStart,
  type Random,
} from "@explorer/core";
import { applyGradients } from "./adam.js";
import { createModel, type Gradients, type Model } from "./model.js";
import { Network } from "./network.js";
import { lessonsOf, type Step } from "./returns.js";
import { loadModel, saveModel } from "./saved.js";
import { type LstmA2cOptions, resolveSettings } from "./settings.js";

/** The paper's neural explorer. It reads only the game's text, and learns once at the end of each training episode. */
export function createLstmA2c(options: LstmA2cOptions): Explorer {
  let model = createModel(resolveSettings(options));
  return {
    interfaceVersion: "explorer-v1",
    name: "lstm-a2c",
    begin: (start) =>
      beginEpisode(model, start, (gradients) => {
        model = applyGradients(model, gradients);
      }),
    save: () => saveModel(model),
    load(saved) {
      model = loadModel(saved);
    },
  };
}

function beginEpisode(
  model: Model,
  start: ExplorerStart,
  learn: (gradients: Gradients) => void,
): ExplorerEpisode {
  const network = new Network(model);
  const steps: Step[] = [];
  let current = start.observation;
  let offered: readonly string[] = [];
  network.see(current, "");
  return {
    choose(avoid) {
      const admissible = [...new Set(current.admissibleCommands)];
      if (admissible.length === 0) {
        throw new EnvironmentError(
          "The game offers no admissible command.",
          "LSTM-A2C needs a game that lists its commands at every step.",
        );
      }
      const safe = admissible.filter((command) => !avoid.has(command));
      offered = safe.length > 0 ? safe : admissible;
      // Evaluation draws too: a frozen policy that always took its best command could repeat it for ever.
      return offered[draw(network.policyAt(steps.length, offered), start.random)] as string;
    },
    observe({ command, reward, observation, chosenByExplorer }) {
      steps.push({
        reward: reward - (observation.lost ? model.settings.lossPenalty : 0),
        choice: chosenByExplorer && offered.includes(command) ? { offered, command } : null,
      });
      network.see(observation, command);
      current = observation;
      offered = [];
    },
    async end() {
      if (!start.training) return;
      const lessons = lessonsOf(network, steps, current.won || current.lost, model.settings);
      if (lessons.length === 0) return;
      // Imported here so that only a process that trains pays for loading jax-js.
      const { backward } = await import("./backward.js");
      learn(backward(network, lessons));
    },
  };
}

function draw(probabilities: readonly number[], random: Random): number {
  let left = random.next();
  for (const [place, probability] of probabilities.entries()) {
    left -= probability;
    if (left < 0) return place;
  }
  return probabilities.length - 1;
}
