/** Turns texts into vectors of length 1, so that the dot product of two is the likeness of their texts. */
export interface Embedder {
  readonly interfaceVersion: "embedder-v1";
  /** The model, as the user named it. */
  readonly name: string;
  /** Differs between models whose vectors differ. */
  readonly hash: string;
  /** One vector for each text, whatever else is asked with it or before it. Callers must not change them. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  close?(): Promise<void>;
}
