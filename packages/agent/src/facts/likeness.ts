import type { Embedder } from "@explorer/core";
import { TUNING } from "../tuning.js";

/** How alike names are, by a sentence-embedding model. A name must be prepared before it is asked about. */
export class Likeness {
  private readonly vectors = new Map<string, Float32Array>();
  private readonly known = new Map<string, readonly string[]>();
  /** The names that `like` may speak of. */
  private anchors: readonly string[] = [];

  constructor(private readonly embedder: Embedder) {}

  async prepare(names: Iterable<string>): Promise<void> {
    const fresh = [...new Set(names)].filter((name) => !this.vectors.has(name));
    const vectors = fresh.length > 0 ? await this.embedder.embed(fresh) : [];
    for (const [place, name] of fresh.entries()) this.vectors.set(name, vectors[place] as Float32Array);
  }

  async anchorTo(names: readonly string[]): Promise<void> {
    if (names.join("\n") === this.anchors.join("\n")) return;
    await this.prepare(names);
    this.anchors = names;
    this.known.clear();
  }

  /** The cosine of the angle between two names; 0 if either was not prepared. */
  between(one: string, other: string): number {
    const [first, second] = [this.vectors.get(one), this.vectors.get(other)];
    let total = 0;
    for (let at = 0; first && second && at < first.length; at++)
      total += (first[at] as number) * (second[at] as number);
    return total;
  }

  /** The anchors that a name is like. */
  likenessesOf(name: string): readonly string[] {
    const found =
      this.known.get(name) ?? this.anchors.filter((anchor) => this.between(name, anchor) >= TUNING.alike);
    if (this.vectors.has(name)) this.known.set(name, found);
    return found;
  }
}
