import { createRandom } from "@explorer/core";
import type { Settings } from "./settings.js";

/** The objective, feedback, description, inventory and previous command. */
const CONTEXT_PARTS = 5;

export const LAYER_NAMES = ["text", "command", "context", "actor", "critic"] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

export function forEachLayer<T>(make: (name: LayerName) => T): Record<LayerName, T> {
  return Object.fromEntries(LAYER_NAMES.map((name) => [name, make(name)])) as Record<LayerName, T>;
}

/** Trainable numbers with Adam's running moments. An update makes new ones, so an episode's weights never move. */
export interface Parameter {
  readonly values: Float32Array;
  readonly mean: Float32Array;
  readonly variance: Float32Array;
  /** A word is updated only by episodes that use it, so each parameter has its own count. */
  readonly updates: number;
}

export interface Model {
  readonly settings: Settings;
  /** Each holds its weight matrix row by row, then its bias. */
  readonly layers: Readonly<Record<LayerName, Parameter>>;
  readonly words: ReadonlyMap<string, Parameter>;
}

export interface Gradients {
  readonly layers: Readonly<Record<LayerName, Float32Array>>;
  readonly words: ReadonlyMap<string, Float32Array>;
}

/** An LSTM's inputs end with its own last output; its outputs are the input, forget and output gates and the candidate. */
export function shapeOf(settings: Settings, name: LayerName): { inputs: number; outputs: number } {
  const { embeddingSize, hiddenSize } = settings;
  switch (name) {
    case "text":
    case "command":
      return { inputs: embeddingSize + hiddenSize, outputs: 4 * hiddenSize };
    case "context":
      return { inputs: (CONTEXT_PARTS + 1) * hiddenSize, outputs: 4 * hiddenSize };
    case "actor":
      return { inputs: hiddenSize, outputs: hiddenSize };
    case "critic":
      return { inputs: hiddenSize, outputs: 1 };
  }
}

export function sizeOf(settings: Settings, name: LayerName): number {
  const { inputs, outputs } = shapeOf(settings, name);
  return (inputs + 1) * outputs;
}

export interface Layer {
  readonly weights: Float32Array;
  readonly bias: Float32Array;
}

/** Views of the two parts of a layer's values, or of their gradient. */
export function partsOf(settings: Settings, name: LayerName, values: Float32Array): Layer {
  const { inputs, outputs } = shapeOf(settings, name);
  return { weights: values.subarray(0, inputs * outputs), bias: values.subarray(inputs * outputs) };
}

export function layerOf(model: Model, name: LayerName): Layer {
  return partsOf(model.settings, name, model.layers[name].values);
}

function untrained(values: Float32Array): Parameter {
  const zeros = new Float32Array(values.length);
  return { values, mean: zeros, variance: zeros, updates: 0 };
}

function uniform(length: number, deviation: number, ...seed: (number | string)[]): Float32Array {
  const random = createRandom(...seed);
  return Float32Array.from({ length }, () => (2 * random.next() - 1) * Math.sqrt(3) * deviation);
}

export function createModel(settings: Settings): Model {
  const layers = forEachLayer((name) => {
    const { inputs, outputs } = shapeOf(settings, name);
    const values = new Float32Array(sizeOf(settings, name));
    // The heads start at zero: the first policy is uniform, and no advantage appears before a reward does.
    if (name === "actor" || name === "critic") return untrained(values);
    values.set(uniform(inputs * outputs, inputs ** -0.5, settings.seed, "layer", name));
    // A forget gate that starts open lets early observations reach later choices.
    const { hiddenSize } = settings;
    if (name === "context") partsOf(settings, name, values).bias.fill(1, hiddenSize, 2 * hiddenSize);
    return untrained(values);
  });
  return { settings, layers, words: new Map() };
}

/** A word that was never trained has a vector that depends only on the seed, so reading it changes nothing. */
export function wordOf({ settings, words }: Model, word: string): Parameter {
  return words.get(word) ?? untrained(uniform(settings.embeddingSize, 1, settings.seed, "word", word));
}
