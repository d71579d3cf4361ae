import { mix } from "../engine/tuples.js";

/** A set of examples. */
export type Bits = Int32Array;

export const noBits = (size: number): Bits => new Int32Array((size + 31) >>> 5);

export const has = (bits: Bits, member: number): boolean =>
  (((bits[member >>> 5] as number) >>> member) & 1) === 1;

export function put(bits: Bits, member: number): void {
  bits[member >>> 5] = (bits[member >>> 5] as number) | (1 << member);
}

export function both(one: Bits, other: Bits): Bits {
  const bits = one.slice();
  for (let at = 0; at < bits.length; at++) bits[at] = (one[at] as number) & (other[at] as number);
  return bits;
}

export function without(one: Bits, other: Bits): Bits {
  const bits = one.slice();
  for (let at = 0; at < bits.length; at++) bits[at] = (one[at] as number) & ~(other[at] as number);
  return bits;
}

export function either(first: Bits, ...others: readonly Bits[]): Bits {
  const bits = first.slice();
  for (const other of others) {
    for (let at = 0; at < bits.length; at++) bits[at] = (bits[at] as number) | (other[at] as number);
  }
  return bits;
}

export const hashOf = (bits: Bits): number => bits.reduce(mix, 1);

/** The size of the intersection, or of the one set. */
export function count(one: Bits, other: Bits = one): number {
  let total = 0;
  for (let at = 0; at < one.length; at++) {
    let word = (one[at] as number) & (other[at] as number);
    word -= (word >>> 1) & 0x55555555;
    word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
    total += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}

/** `count` for members that have weights. It looks the sum for each byte up in a table. */
export function weigher(weights: Float64Array): typeof count {
  if (weights.every((weight) => weight === 1)) return count;
  const sums = new Float64Array(1024 * noBits(weights.length).length);
  for (let at = 0; at < sums.length; at++) {
    const top = 31 - Math.clz32(at & 255);
    if (top >= 0) sums[at] = (sums[at ^ (1 << top)] as number) + (weights[8 * (at >>> 8) + top] ?? 0);
  }
  return (one, other = one) => {
    let total = 0;
    for (let at = 0; at < one.length; at++) {
      let table = 1024 * at;
      for (let word = (one[at] as number) & (other[at] as number); word !== 0; word >>>= 8, table += 256)
        total += sums[table + (word & 255)] as number;
    }
    return total;
  };
}

/** Up to `limit` members, going round from a word that `turn` picks. */
export function members(bits: Bits, limit: number, turn = 0): number[] {
  const found: number[] = [];
  const start = mix(turn, 1) >>> 1;
  for (let step = 0; step < bits.length; step++) {
    const at = (start + step) % bits.length;
    for (let word = bits[at] as number; word !== 0; word &= word - 1) {
      if (found.length === limit) return found;
      found.push(32 * at + 31 - Math.clz32(word & -word));
    }
  }
  return found;
}
