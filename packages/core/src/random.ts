import { createHash } from "node:crypto";

/** A seeded source of randomness. Nothing in Explorer uses any other. */
export interface Random {
  /** A number in [0, 1). */
  next(): number;
  /** An integer in [0, bound). */
  int(bound: number): number;
  pick<T>(items: readonly T[]): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
}

/** The same parts always give the same stream: `createRandom(seed, "episode", 7)` needs no earlier state. */
export function createRandom(...seed: readonly (number | string)[]): Random {
  // Each SHA-256 of the seed and a counter gives eight numbers.
  const prefix = JSON.stringify(seed);
  let block = Buffer.alloc(0);
  let drawn = 0;
  const next = (): number => {
    if (drawn % 8 === 0) block = createHash("sha256").update(`${prefix}${drawn}`).digest();
    return block.readUInt32LE((drawn++ % 8) * 4) / 2 ** 32;
  };
  const int = (bound: number): number => Math.floor(next() * bound);
  return {
    next,
    int,
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new RangeError("Cannot pick from an empty list.");
      return items[int(items.length)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const copy = [...items];
      for (let last = copy.length - 1; last > 0; last--) {
        const other = int(last + 1);
        [copy[last], copy[other]] = [copy[other] as T, copy[last] as T];
      }
      return copy;
    },
  };
}
