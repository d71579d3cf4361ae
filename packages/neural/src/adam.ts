import { forEachLayer, type Gradients, type Model, type Parameter, shapeOf, wordOf } from "./model.js";
import { dot } from "./vectors.js";

const MEAN_DECAY = 0.9;
const VARIANCE_DECAY = 0.999;
const EPSILON = 1e-8;
const MAX_GRADIENT_NORM = 5;
/** A word's vector has much larger elements than a weight matrix, and gets fewer updates. */
const WORD_RATE_FACTOR = 10;

/** One step of Adam (Kingma and Ba, 2015) on the gradient times `scale`. */
function adamStep(parameter: Parameter, gradient: Float32Array, rate: number, scale: number): Parameter {
  const updates = parameter.updates + 1;
  const [values, mean, variance] = [
    parameter.values.slice(),
    parameter.mean.slice(),
    parameter.variance.slice(),
  ];
  const [meanBias, varianceBias] = [1 - MEAN_DECAY ** updates, 1 - VARIANCE_DECAY ** updates];
  for (let i = 0; i < values.length; i++) {
    const slope = scale * (gradient[i] as number);
    const first = MEAN_DECAY * (mean[i] as number) + (1 - MEAN_DECAY) * slope;
    const second = VARIANCE_DECAY * (variance[i] as number) + (1 - VARIANCE_DECAY) * slope * slope;
    mean[i] = first;
    variance[i] = second;
    values[i] =
      (values[i] as number) - (rate * first) / meanBias / (Math.sqrt(second / varianceBias) + EPSILON);
  }
  return { values, mean, variance, updates };
}

export function applyGradients(model: Model, gradients: Gradients): Model {
  const { settings } = model;
  const all = [...Object.values(gradients.layers), ...gradients.words.values()];
  const norm = Math.sqrt(all.reduce((sum, gradient) => sum + dot(gradient, gradient), 0));
  // Rewards too large for 32 bits would otherwise turn every weight into NaN for good.
  if (!Number.isFinite(norm)) return model;
  const scale = Math.min(1, MAX_GRADIENT_NORM / norm);

  // Adam moves every weight about equally far, so a layer with many inputs would saturate at the common rate.
  const layers = forEachLayer((name) => {
    const rate = (settings.learningRate * settings.hiddenSize) / shapeOf(settings, name).inputs;
    return adamStep(model.layers[name], gradients.layers[name], rate, scale);
  });
  const words = new Map(model.words);
  for (const [word, gradient] of gradients.words) {
    if (!words.has(word) && words.size >= settings.maxWords) continue;
    words.set(word, adamStep(wordOf(model, word), gradient, settings.learningRate * WORD_RATE_FACTOR, scale));
  }
  return { settings, layers, words };
}
