// Carries the loss's gradient back through an episode, one block of cells at a time. jax-js compiles a function
// for each shape, so a few fixed shapes serve episodes and texts of any length, and its caches stop growing.
import { cellGradients, lossGradients, release, tensor } from "./autodiff.js";
import {
  forEachLayer,
  type Gradients,
  type Layer,
  type LayerName,
  layerOf,
  partsOf,
  shapeOf,
  sizeOf,
} from "./model.js";
import { type Cell, centre, type Encoder, type Network } from "./network.js";
import type { Lesson } from "./returns.js";
import { addTo, chunks, gradientOf, type Signal, stack } from "./vectors.js";

const WORDS_PER_BLOCK = 32;
const STEPS_PER_BLOCK = 16;
const FEWEST_COMMANDS = 32;
/** The gradient stops after this many steps in a row that rules chose, so that a rare choice is cheap. */
const LONGEST_GAP = 4;
const NOT_OFFERED = -1e9;

/** Adds consecutive stretches of `gradient` to the signals' own. */
function spread(gradient: Float32Array, signals: readonly Signal[]): void {
  let offset = 0;
  for (const target of signals) {
    addTo(gradientOf(target), gradient, offset);
    offset += target.value.length;
  }
}

function throughLoss(network: Network, lessons: readonly Lesson[], actor: Layer, critic: Layer): void {
  const { model } = network;
  const { hiddenSize, entropyWeight, criticWeight } = model.settings;
  const offered = [...new Set(lessons.flatMap((lesson) => lesson.offered))];
  const columns = new Map(offered.map((command, column) => [command, column]));
  let width = FEWEST_COMMANDS;
  while (width < offered.length) width *= 4;

  const mask = new Float32Array(STEPS_PER_BLOCK * width);
  const advantages = new Float32Array(STEPS_PER_BLOCK * width);
  lessons.forEach((lesson, row) => {
    const place = (command: string): number => row * width + (columns.get(command) as number);
    mask.fill(NOT_OFFERED, row * width, (row + 1) * width);
    for (const command of lesson.offered) mask[place(command)] = 0;
    advantages[place(lesson.command)] = lesson.advantage;
  });
  const states = lessons.map(({ time }) => network.stateAt(time));
  const commands = offered.map((command) => network.command.encode(command));
  const rows = (signals: readonly Signal[], count: number) =>
    tensor(
      stack(
        signals.map(({ value }) => value),
        hiddenSize,
        count,
      ),
      count,
      hiddenSize,
    );
  const column = (of: (lesson: Lesson) => number) =>
    tensor(stack([Float32Array.from(lessons, of)], STEPS_PER_BLOCK), STEPS_PER_BLOCK, 1);

  const result = lossGradients(
    {
      actorWeights: tensor(layerOf(model, "actor").weights, hiddenSize, hiddenSize),
      actorBias: tensor(layerOf(model, "actor").bias, hiddenSize),
      criticWeights: tensor(layerOf(model, "critic").weights, 1, hiddenSize),
      criticBias: tensor(layerOf(model, "critic").bias, 1),
      states: rows(states, STEPS_PER_BLOCK),
      commands: rows(commands, width),
    },
    {
      mask: tensor(mask, STEPS_PER_BLOCK, width),
      advantages: tensor(advantages, STEPS_PER_BLOCK, width),
      returns: column(({ target }) => target),
      entropyWeights: column(() => entropyWeight),
      criticWeights: column(() => criticWeight),
    },
  );
  addTo(actor.weights, release(result.actorWeights));
  addTo(actor.bias, release(result.actorBias));
  addTo(critic.weights, release(result.criticWeights));
  addTo(critic.bias, release(result.criticBias));
  spread(release(result.states), states);
  spread(release(result.commands), commands);
}

/** `levels` are in the order of the forward pass, and the cells of one level are independent. */
function throughLstm(
  network: Network,
  name: LayerName,
  levels: readonly Cell[][],
  size: number,
  sum: Layer,
): void {
  const { hiddenSize } = network.model.settings;
  const { inputs, outputs } = shapeOf(network.model.settings, name);
  const layer = layerOf(network.model, name);
  const [weights, bias] = [tensor(layer.weights, outputs, inputs), tensor(layer.bias, outputs)];
  for (const level of levels.toReversed()) {
    const reached = level.filter(({ output }) => output.gradient);
    for (const cells of chunks(reached, size)) {
      const rows = (width: number, of: (cell: Cell) => Float32Array) =>
        tensor(stack(cells.map(of), width, size), size, width);
      const result = cellGradients(
        {
          weights: weights.ref,
          bias: bias.ref,
          joined: rows(inputs, ({ joined }) => joined),
          previousMemory: rows(hiddenSize, ({ previousMemory }) => previousMemory.value),
        },
        rows(hiddenSize, ({ output }) => gradientOf(output)),
        rows(hiddenSize, ({ memory }) => gradientOf(memory)),
      );
      addTo(sum.weights, release(result.weights));
      addTo(sum.bias, release(result.bias));
      spread(
        release(result.joined),
        cells.flatMap((cell) => cell.inputs),
      );
      spread(
        release(result.previousMemory),
        cells.map((cell) => cell.previousMemory),
      );
    }
  }
  weights.dispose();
  bias.dispose();
}

/** The gradient of a maximum goes to the output that supplied it. */
function throughPooling({ encodings }: Encoder): void {
  for (const { gradient, sources } of encodings.values()) {
    if (!gradient) continue;
    centre(gradient);
    sources.forEach((source, unit) => {
      const target = gradientOf(source);
      target[unit] = (target[unit] as number) + (gradient[unit] as number);
    });
  }
}

/** The gradient of the lessons' loss. It uses up the network, whose signals keep what reached them. */
export function backward(network: Network, lessons: readonly Lesson[]): Gradients {
  const { settings } = network.model;
  const layers = forEachLayer((name) => new Float32Array(sizeOf(settings, name)));
  const sums = forEachLayer((name) => partsOf(settings, name, layers[name]));
  for (const block of chunks(lessons, STEPS_PER_BLOCK)) throughLoss(network, block, sums.actor, sums.critic);
  const nearChoices = network.context.filter((_, step) =>
    lessons.some(({ time }) => step <= time && time - step <= LONGEST_GAP),
  );
  throughLstm(network, "context", chunks(nearChoices, 1), 1, sums.context);
  for (const name of ["text", "command"] as const) {
    throughPooling(network[name]);
    throughLstm(network, name, network[name].levels, WORDS_PER_BLOCK, sums[name]);
  }
  const words = new Map<string, Float32Array>();
  for (const [word, { gradient }] of network.words) if (gradient) words.set(word, gradient);
  return { layers, words };
}
