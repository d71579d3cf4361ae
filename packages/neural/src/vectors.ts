// Loops here stay inside their arrays, so `as number` stands in for a check that would slow them down.

/** The inner product of `vector` with the stretch of `matrix` that starts at `offset`. */
export function dot(vector: Float32Array, matrix: Float32Array, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += (vector[i] as number) * (matrix[offset + i] as number);
  return sum;
}

/** Adds to `target` the stretch of `source` that starts at `offset`. */
export function addTo(target: Float32Array, source: Float32Array, offset = 0): void {
  for (let i = 0; i < target.length; i++) target[i] = (target[i] as number) + (source[offset + i] as number);
}

/** `weights` has one row for each element of `bias`. */
export function affine(weights: Float32Array, bias: Float32Array, input: Float32Array): Float32Array {
  const output = new Float32Array(bias.length);
  for (let row = 0; row < bias.length; row++) {
    output[row] = (bias[row] as number) + dot(input, weights, row * input.length);
  }
  return output;
}

/** Equally long vectors end to end, then zeros up to `count` vectors. */
export function stack(vectors: readonly Float32Array[], width: number, count = vectors.length): Float32Array {
  const result = new Float32Array(count * width);
  vectors.forEach((vector, place) => {
    result.set(vector, place * width);
  });
  return result;
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, block) =>
    items.slice(block * size, (block + 1) * size),
  );
}

/** A vector of the forward pass, with the gradient that the backward pass gathers for it. */
export interface Signal {
  readonly value: Float32Array;
  /** Null until some gradient reaches it, so that what the loss does not depend on costs nothing. */
  gradient: Float32Array | null;
}

export function signal(value: Float32Array): Signal {
  return { value, gradient: null };
}

export function gradientOf(target: Signal): Float32Array {
  target.gradient ??= new Float32Array(target.value.length);
  return target.gradient;
}
