import type { Embedder } from "@explorer/core";

/** How alike names are, by a sentence-embedding model. A name must be prepared before it is asked about. */
export class Likeness {
  private readonly vectors = new Map<string, Float32Array>();

  constructor(private readonly embedder: Embedder) {}

  async prepare(names: Iterable<string>): Promise<void> {
    const fresh = [...new Set(names)].filter((name) => !this.vectors.has(name));
    const vectors = fresh.length > 0 ? await this.embedder.embed(fresh) : [];
    for (const [place, name] of fresh.entries()) this.vectors.set(name, vectors[place] as Float32Array);
  }

  /** The cosine of the angle between two names; 0 if either was not prepared. */
  between(one: string, other: string): number {
    const [first, second] = [this.vectors.get(one), this.vectors.get(other)];
    return first && second ? first.reduce((sum, value, at) => sum + value * (second[at] as number), 0) : 0;
  }
}
