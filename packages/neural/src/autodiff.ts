// The only module that touches jax-js. It states the LSTM cell and the loss, and the library differentiates them.
// jax-js frees an array when it is used: `.ref` marks each use but the last.
import { defaultDevice, grad, init, jit, nn, numpy as np } from "@jax-js/jax";

await init("wasm");
defaultDevice("wasm");

export type Tensor = np.Array;

export function tensor(values: Float32Array, ...shape: number[]): Tensor {
  return np.array(values as Float32Array<ArrayBuffer>, { shape });
}

/** Copies a tensor out and frees it. */
export function release(result: Tensor): Float32Array {
  return result.dataSync() as Float32Array;
}

/** The library's own has the gradient NaN below -88, where its exponential overflows. */
function sigmoid(x: Tensor): Tensor {
  return np.tanh(x.mul(0.5)).add(1).mul(0.5);
}

type CellInputs = Record<"weights" | "bias" | "joined" | "previousMemory", Tensor>;

/** Given the gradients of a batch of cells' outputs and memories, those of all that went into them. */
export const cellGradients = jit(
  grad(({ weights, bias, joined, previousMemory }: CellInputs, dOutput: Tensor, dMemory: Tensor) => {
    const gates = np.matmul(joined, weights.transpose()).add(bias);
    const [input, forget, show, candidate] = np.split(gates, 4, 1) as [Tensor, Tensor, Tensor, Tensor];
    const memory = sigmoid(forget)
      .mul(previousMemory)
      .add(sigmoid(input).mul(np.tanh(candidate)));
    const output = sigmoid(show).mul(np.tanh(memory.ref));
    return output.mul(dOutput).add(memory.mul(dMemory)).sum();
  }),
);

type LossInputs = Record<
  "actorWeights" | "actorBias" | "criticWeights" | "criticBias" | "states" | "commands",
  Tensor
>;

interface Targets extends Record<string, Tensor> {
  /** Steps by commands: 0 where the command was offered, else so low that it gets no probability. */
  mask: Tensor;
  /** Steps by commands: the advantage where the explorer chose the command, else 0. */
  advantages: Tensor;
  /** A column each. The weights are 0 in rows of padding. */
  returns: Tensor;
  entropyWeights: Tensor;
  criticWeights: Tensor;
}

/** The gradients of  Σ −advantage · log π(command) − entropyWeight · H(π) + criticWeight · (value − return)². */
export const lossGradients = jit(
  grad((inputs: LossInputs, targets: Targets) => {
    const queries = np.matmul(inputs.states.ref, inputs.actorWeights.transpose()).add(inputs.actorBias);
    const logPolicy = nn.logSoftmax(np.matmul(queries, inputs.commands.transpose()).add(targets.mask), 1);
    const gain = logPolicy.ref.mul(targets.advantages).sum();
    const negativeEntropy = np.exp(logPolicy.ref).mul(logPolicy).mul(targets.entropyWeights).sum();
    const values = np.matmul(inputs.states, inputs.criticWeights.transpose()).add(inputs.criticBias);
    const criticError = np.square(values.sub(targets.returns)).mul(targets.criticWeights).sum();
    return criticError.add(negativeEntropy).sub(gain);
  }),
);
